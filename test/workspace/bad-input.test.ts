import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { LARGEST_FILE } from '../../src/workspace/disk/folder-reader';
import { FolderError, MOST_FILES } from '../../src/workspace/disk/list-folder';
import { Novel } from '../../src/workspace/novel';
import { onDisk, writeFiles } from '../support/disk';

const SLIP = {
  'draft/scenes/ch01_s01.md': '---\ndate: 2024-03-15\n---\n# Monday, 15 March 2024\n\nRain.\n',
};
const BAD = 'draft/scenes/ch01_s02.md';
const open = (root) => Novel.open(root, { dataDir: onDisk() });
const holding = (content) => (path) => writeFileSync(path, content);

it.each([
  [
    'binary bytes',
    BAD,
    holding(Buffer.from(Array.from({ length: 900 }, (_, n) => (n * 37) % 256))),
    /binary data/,
  ],
  [
    'bytes that are not UTF-8',
    BAD,
    holding(Buffer.from('The caf\xe9 was shut.', 'latin1')),
    /Save it as UTF-8/,
  ],
  [
    'broken JSON',
    'state/story_state.json',
    holding('{\n"project": {'),
    /not valid JSON \(.* on line 2\)/,
  ],
  [
    'JSON nested without end',
    'state/story_state.json',
    holding('{"a":'.repeat(100_000)),
    /nested too deeply/,
  ],
  [
    'a file past the limit',
    BAD,
    (path) => (writeFileSync(path, ''), truncateSync(path, LARGEST_FILE + 1)),
    /limit of 20 MB/,
  ],
  ['a link to itself', BAD, (path) => symlinkSync(path, path), /loop/],
  ['a link to a folder above', 'draft/scenes/again', (path) => symlinkSync('..', path), /loop/],
  ['a link to nothing', BAD, (path) => symlinkSync('gone.md', path), /not there/],
  [
    'a link out of the folder',
    BAD,
    (path) => symlinkSync(join(onDisk({ 'a.md': 'Private.' }), 'a.md'), path),
    /link out of/,
  ],
  [
    'a sync conflict',
    'draft/scenes/ch01_s01 (Ida’s conflicted copy 2024-05-01).md',
    holding('Rain.'),
    /sync conflict/,
  ],
  [
    'a cloud placeholder',
    BAD,
    (path) => writeFileSync(path.replace('ch01_s02.md', '.ch01_s02.md.icloud'), ''),
    /placeholder/,
  ],
  ['a damaged Word file', 'notes.docx', holding('PK not really'), /damaged/],
])('names %s and checks the rest', (_, file, make, cause) => {
  const root = onDisk(SLIP);
  mkdirSync(join(root, 'state'));
  make(join(root, file));
  const { findings, notices } = open(root).analysis;
  expect(findings.map(({ rule }) => rule)).toEqual(['weekday']);
  const [notice, ...others] = notices.filter((candidate) => candidate.file === file);
  expect(notice.message).toContain(file);
  expect(notice.message).toMatch(cause);
  expect(others).toEqual([]);
});

it('refuses a folder past the limit of files', () => {
  const root = onDisk();
  for (let n = 0; n <= MOST_FILES; n++) writeFileSync(join(root, `${n}.png`), '');
  expect(() => open(root)).toThrow(/more than 20,000 files/);
});

it('refuses what is not a folder', () => {
  const root = onDisk({ 'a.md': '' });
  expect(() => open(join(root, 'gone'))).toThrow(FolderError);
  expect(() => open(join(root, 'a.md'))).toThrow(/is a file/);
});

it('neither reads nor counts what tools and editors leave about', () => {
  const novel = open(onDisk(SLIP));
  const litter = [
    '.git/a.md',
    'check_reports/x/summary.md',
    'draft/scenes/.#a.md',
    'draft/scenes/a.md~',
    'draft/scenes/.a.md.swp',
    '~$ook.docx',
  ];
  writeFiles(novel.root, Object.fromEntries(litter.map((path) => [path, 'Litter.'])));
  const { analysis } = novel;
  novel.refresh(litter);
  novel.refresh();
  expect(novel.analysis).toBe(analysis);
});
