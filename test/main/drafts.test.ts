import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Drafts } from '../../src/main/drafts';

function dataDir() {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
const draft = (text) => ({ text, base: '' });

test('the last of many quick changes is the one that is kept, for that novel alone', async () => {
  const data = dataDir();
  const drafts = new Drafts(data, '/novel');
  for (let count = 1; count <= 200; count++) void drafts.keep('a.md', draft(String(count)));
  void drafts.keep('b.md', draft('given up'));
  await drafts.keep('b.md', undefined);
  expect([...new Drafts(data, '/novel').all]).toEqual([['a.md', draft('200')]]);
  expect(new Drafts(data, '/other').all.size).toBe(0);
});

test('a file’s name cannot lead a draft out of the user’s data', async () => {
  const data = dataDir();
  await new Drafts(join(data, 'inner'), '/novel').keep('../../../a.md', draft('words'));
  expect(readdirSync(data)).toEqual(['inner']);
});

test('drafts follow a folder that has moved, and replace none that are there', async () => {
  const data = dataDir();
  const drafts = new Drafts(data, '/old');
  await Promise.all([drafts.keep('a.md', draft('old a')), drafts.keep('b.md', draft('old b'))]);
  await new Drafts(data, '/new').keep('b.md', draft('new b'));
  await drafts.moveTo('/new');
  expect(Object.fromEntries(new Drafts(data, '/new').all)).toEqual({
    'a.md': draft('old a'),
    'b.md': draft('new b'),
  });
  expect([...new Drafts(data, '/old').all]).toEqual([['b.md', draft('old b')]]);
});

test('the writer is told when no safety copy can be kept', async () => {
  const data = dataDir();
  const drafts = new Drafts(data, '/novel');
  writeFileSync(join(data, 'unsaved'), 'in the way');
  await expect(drafts.keep('a.md', draft('words'))).rejects.toThrow('Save a.md now');
});
