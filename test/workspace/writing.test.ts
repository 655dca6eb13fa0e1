import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { edited, Refusal, replacing } from '../../src/core/edits/change-set';
import { normalised } from '../../src/workspace/disk/decode';
import { editedBytes } from '../../src/workspace/write/onto-bytes';
import { contentsOf, onDisk, openOnDisk, writeFiles } from '../support/disk';

const [A, B] = ['draft/scenes/a.md', 'draft/scenes/b.md'];
const FILES = { [A]: 'The cat sat.\n', [B]: 'The cat ran.\n' };

function catsToDogs({ folder }) {
  const edits = [A, B].map((path) => {
    const file = folder.files.get(path);
    const start = file.text.indexOf('cat');
    return replacing(file, { start, end: start + 3 }, 'dog');
  });
  return {
    label: 'Cats to dogs',
    edits,
    creates: [{ file: 'beats/scenes/new.md', text: 'New.\n' }],
  };
}

afterEach(() => vi.restoreAllMocks());

it('changes only its ranges, whatever the line ends, mark and accents', () => {
  const odd = '\uFEFFCafe\u0301\r\nmixed\nends\rand the cafe\u0301 cat sat.';
  const novel = openOnDisk({ ...FILES, [A]: odd });
  novel.apply(catsToDogs(novel));
  expect(contentsOf(novel.root)[A]).toBe(odd.replace('cat', 'dog'));
});

it('maps any edit onto the bytes as they were saved', () => {
  const text = fc
    .array(fc.constantFrom('a', ' ', '\n', '\r\n', 'e\u0301', 'é', '한'.normalize('NFD')), {
      maxLength: 30,
    })
    .map((parts) => parts.join(''));
  const property = fc.property(
    text,
    fc.nat(),
    fc.nat(),
    fc.constantFrom('', 'x', 'x\ny'),
    (saved, a, b, typed) => {
      const clean = normalised(saved);
      const [start, end] = [a, b].map((n) => n % (clean.length + 1)).sort((x, y) => x - y);
      const edit = { start, end, text: typed };
      expect(normalised(editedBytes(Buffer.from(saved), [edit]).toString())).toBe(
        edited(clean, [edit]),
      );
    },
  );
  fc.assert(property, { seed: 7, numRuns: 500 });
});

it('previews without writing, then undoes and redoes byte for byte', () => {
  const novel = openOnDisk(FILES);
  const prepared = novel.prepare(catsToDogs(novel));
  expect(prepared.preview.map(({ file, kind }) => `${kind} ${file}`)).toEqual([
    `edited ${A}`,
    `edited ${B}`,
    'created beats/scenes/new.md',
  ]);
  expect(contentsOf(novel.root)).toEqual(FILES);

  novel.commit(prepared);
  const after = contentsOf(novel.root);
  expect(after).toEqual({
    [A]: 'The dog sat.\n',
    [B]: 'The dog ran.\n',
    'beats/scenes/new.md': 'New.\n',
  });
  novel.undo();
  expect(contentsOf(novel.root)).toEqual(FILES);
  expect(fs.readdirSync(novel.root)).toEqual(['draft']);
  novel.redo();
  expect(contentsOf(novel.root)).toEqual(after);
});

it.each([
  [
    'a file changed since the preview',
    (root) => writeFiles(root, { [B]: 'The cat ran far.\n' }),
    /b\.md has changed since/,
  ],
  [
    'a file made since the preview',
    (root) => writeFiles(root, { 'beats/scenes/new.md': 'Mine.' }),
    /new\.md has changed since/,
  ],
  ['a read-only file', (root) => fs.chmodSync(join(root, B), 0o444), /b\.md is read-only/],
  [
    'a file where a folder should be',
    (root) => writeFiles(root, { beats: '' }),
    /new\.md could not be written/,
  ],
  [
    'a folder that links outside',
    (root) => fs.symlinkSync(onDisk(), join(root, 'beats')),
    /outside the novel’s folder/,
  ],
])('writes nothing at all for %s', (_, meddle, message) => {
  const novel = openOnDisk(FILES);
  const prepared = novel.prepare(catsToDogs(novel));
  meddle(novel.root);
  const before = contentsOf(novel.root);
  expect(() => novel.commit(prepared)).toThrow(message);
  expect(contentsOf(novel.root)).toEqual(before);
});

it.each(['writeFileSync', 'renameSync'])(
  'takes everything back when the disk fills during %s',
  (call) => {
    const novel = openOnDisk(FILES);
    const real = fs[call];
    vi.spyOn(fs, call).mockImplementation((path, ...rest) => {
      if (String(path).includes('new.md'))
        throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      return real(path, ...rest);
    });
    expect(() => novel.apply(catsToDogs(novel))).toThrow(
      /new\.md could not be written: the disk is full/,
    );
    expect(contentsOf(novel.root)).toEqual(FILES);
  },
);

it.skipIf(process.platform === 'win32')(
  'keeps a save that lands between the last look and the rename',
  () => {
    const novel = openOnDisk(FILES);
    const { renameSync } = fs;
    let hasRaced = false;
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (!hasRaced && String(to).endsWith('b.md')) fs.appendFileSync(to, 'Typed just now.\n');
      hasRaced ||= String(to).endsWith('b.md');
      renameSync(from, to);
    });
    expect(() => novel.apply(catsToDogs(novel))).toThrow(Refusal);
    expect(contentsOf(novel.root)).toEqual({ ...FILES, [B]: 'The cat ran.\nTyped just now.\n' });
  },
);

it.skipIf(process.platform === 'win32')(
  'keeps both of two saves on either side of the rename',
  () => {
    const novel = openOnDisk(FILES);
    const { renameSync } = fs;
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      const isRaced = String(to).endsWith('b.md');
      if (isRaced) fs.appendFileSync(to, 'First.\n');
      renameSync(from, to);
      if (isRaced) fs.appendFileSync(to, 'Second.\n');
    });
    expect(() => novel.apply(catsToDogs(novel))).toThrow(Refusal);
    novel.refresh();
    expect(Object.values(contentsOf(novel.root)).join('')).toMatch(/First[^]*Second/);
    expect(novel.analysis.notices.map(({ message }) => message).join()).toContain(
      'conflicted copy',
    );
  },
);

describe.skipIf(process.platform === 'win32')('an editor that has the old file open', () => {
  const saveThrough = (handle) => {
    fs.ftruncateSync(handle);
    fs.writeSync(handle, 'Typed just now.\n');
    fs.closeSync(handle);
  };
  const eventually = (check) => vi.waitFor(check, { timeout: 10_000 });

  it('has its late save put in the file’s place', async () => {
    const novel = openOnDisk(FILES);
    const handle = fs.openSync(join(novel.root, B), 'r+');
    novel.apply(catsToDogs(novel));
    saveThrough(handle);
    await eventually(() => expect(contentsOf(novel.root)[B]).toBe('Typed just now.\n'));
  });

  it('has it put beside a file that has been saved again', async () => {
    const novel = openOnDisk(FILES);
    const handle = fs.openSync(join(novel.root, B), 'r+');
    novel.apply(catsToDogs(novel));
    writeFiles(novel.root, { [B]: 'Later words.\n' });
    saveThrough(handle);
    await eventually(() =>
      expect(Object.values(contentsOf(novel.root))).toContain('Typed just now.\n'),
    );
    expect(contentsOf(novel.root)[B]).toBe('Later words.\n');
  });

  it('leaves no empty file if it has emptied it and not yet written', async () => {
    const novel = openOnDisk(FILES);
    const { renameSync } = fs;
    let handle;
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      if (String(to).endsWith('b.md')) handle ??= fs.openSync(to, 'w');
      renameSync(from, to);
    });
    expect(() => novel.apply(catsToDogs(novel))).toThrow(Refusal);
    expect(contentsOf(novel.root)).toEqual(FILES);
    saveThrough(handle);
    await eventually(() =>
      expect(contentsOf(novel.root)).toEqual({ ...FILES, [B]: 'Typed just now.\n' }),
    );
  });
});

it('does not undo over words written since', () => {
  const novel = openOnDisk(FILES);
  novel.apply(catsToDogs(novel));
  writeFiles(novel.root, { [A]: 'The dog sat, and I wrote on.\n' });
  const before = contentsOf(novel.root);
  expect(() => novel.undo()).toThrow(
    /cannot be undone: draft\/scenes\/a\.md has been changed since/,
  );
  expect(contentsOf(novel.root)).toEqual(before);
  expect(novel.undoLabel).toBeUndefined();
});

it('never writes a file that is not UTF-8, nor outside the folder', () => {
  const novel = openOnDisk({ ...FILES, [A]: Buffer.from('The caf\xe9 cat.', 'latin1') });
  expect(() => novel.apply(catsToDogs(novel))).toThrow(/not saved as UTF-8/);
  expect(() =>
    novel.apply({ label: 'Escape', creates: [{ file: '../escaped.md', text: '' }] }),
  ).toThrow(/outside/);
});

it('checks unsaved text in place of the disk’s, and saves it only over what it began from', () => {
  const novel = openOnDisk(FILES);
  novel.setUnsaved(A, 'One two three four.\n');
  expect(novel.analysis.project.scenes[0].words).toBe(4);
  expect(() => novel.prepare({ label: 'Remove', removes: [A] })).toThrow(/not saved yet/);

  writeFiles(novel.root, { [A]: 'From outside.\n' });
  expect(() => novel.save(A, 'One two three four.\n', FILES[A])).toThrow(/has changed since/);
  novel.save(A, 'One two three four.\n', 'From outside.\n');
  expect(contentsOf(novel.root)[A]).toBe('One two three four.\n');
});
