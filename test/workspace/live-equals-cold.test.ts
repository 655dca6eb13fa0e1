import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { contentsOf, onDisk, openOnDisk, writeFiles } from '../support/disk';

const SAMPLE = contentsOf('resources/sample-novel');
const PATHS = [
  ...Object.keys(SAMPLE),
  'draft/scenes/ch01_s09.md',
  'draft/scenes/ch09_s01.md',
  'notes.md',
];
const SWAPS = [
  [/1932-0\d/, '1932-03'],
  [/Enid/g, 'Edna'],
  [/brass|blue/, 'green'],
  [/^---\n/, ''],
  [/^pov: .*/m, 'pov: Len'],
  [/\n\n[^]*?\n\n/, '\n\n'],
  [/”/, ''],
];

const path = fc.constantFrom(...PATHS);
const step = fc.record({
  kind: fc.constantFrom('edit', 'edit', 'add', 'rename', 'delete'),
  path,
  other: path,
  swap: fc.constantFrom(...SWAPS),
});

/** Returns the paths that a watcher would report. */
function take(root, { kind, path, other, swap }) {
  const file = join(root, path);
  if (kind === 'add') writeFiles(root, { [path]: SAMPLE[other] ?? 'Rain.' });
  else if (!existsSync(file)) return [];
  else if (kind === 'edit')
    writeFiles(root, { [path]: readFileSync(file, 'utf8').replace(...swap) });
  else if (kind === 'rename') renameSync(file, join(root, other));
  else rmSync(file);
  return kind === 'rename' ? [path, other] : [path];
}

const resultOf = ({ analysis: { project, findings, notices } }) => ({
  scenes: project.storyScenes,
  canon: project.canon,
  findings,
  notices,
});

it('gives the same result live as cold, after any edits, adds, renames and deletes', async () => {
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 3, maxLength: 10 }),
    async (steps) => {
      const live = openOnDisk(SAMPLE);
      for (const each of steps) {
        expect(live.analysis.project.scenes.length).toBeGreaterThan(0);
        live.refresh(take(live.root, each));
      }
      // A second copy of the engine shares no cache with the live one.
      vi.resetModules();
      const { Novel: ColdNovel } = await import('../../src/workspace/novel');
      expect(resultOf(live)).toEqual(resultOf(ColdNovel.open(live.root, { dataDir: onDisk() })));
    },
  );
  await fc.assert(property, { seed: 1932, numRuns: 8, endOnFailure: true });
});

it('keeps what it read of every file that has not changed', () => {
  const novel = openOnDisk(SAMPLE);
  const before = novel.folder.files;
  const changed = 'draft/scenes/ch01_s01.md';
  writeFiles(novel.root, { [changed]: 'Rain.' });
  novel.refresh();
  expect(
    [...novel.folder.files]
      .filter(([name, file]) => file !== before.get(name))
      .map(([name]) => name),
  ).toEqual([changed]);
});
