import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { analyse } from '../../src/core/analysis';
import { storyOf } from '../../src/core/story/story-of';
import { LastSeen } from '../../src/main/last-seen';
import { summarise } from '../../src/main/worker/summarise';
import { folderOf } from '../support/fixture';

const analysis = analyse(
  folderOf(`//- ch01_s01 | date: 2024-03-15
Ida rowed out.
//- ch01_s02 | date: 2024-03-02
Ida rowed home.`),
);
const shown = {
  summary: summarise({ analysis, undoLabel: 'Fix' }, false),
  story: storyOf(analysis),
};

let dataDir;
beforeEach(async () => {
  dataDir = mkdtempSync(join(tmpdir(), 'last-seen-'));
  await new LastSeen(dataDir, 'one').keep('/books/ferry', shown);
  return () => rmSync(dataDir, { recursive: true });
});

it('keeps the scenes and their dates, and no finding', () => {
  expect(shown.story.scenes[1]).toMatchObject({ outOfOrder: true, problems: [{}] });
  const { summary, story } = new LastSeen(dataDir, 'one').recall('/books/ferry');
  expect(summary).toMatchObject({ isLastSeen: true, isPartial: true, words: 6, findings: [] });
  expect(summary.undoLabel).toBeUndefined();
  expect(story.scenes[1]).toMatchObject({
    when: shown.story.scenes[1].when,
    outOfOrder: false,
    problems: [],
  });
});

it('recalls nothing of another novel, another build or a damaged file', () => {
  expect(new LastSeen(dataDir, 'one').recall('/books/mill')).toEqual({});
  expect(new LastSeen(dataDir, 'two').recall('/books/ferry')).toEqual({});
  const folder = join(dataDir, 'last-seen');
  writeFileSync(join(folder, readdirSync(folder)[0]), '{"build":"one","sho');
  expect(new LastSeen(dataDir, 'one').recall('/books/ferry')).toEqual({});
});

it('leaves nothing of a novel that is forgotten', () => {
  new LastSeen(dataDir, 'one').forget('/books/ferry');
  expect(readdirSync(join(dataDir, 'last-seen'))).toEqual([]);
});
