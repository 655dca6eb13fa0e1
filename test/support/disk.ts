import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { onTestFinished } from 'vitest';
import { Novel } from '../../src/workspace/novel';
import { folderOf } from './fixture';

export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** A real folder that goes when the test ends, from a fixture string or from paths and contents. */
export function onDisk(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'throughline-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const isFixture = typeof files === 'string';
  writeFiles(
    root,
    isFixture
      ? Object.fromEntries([...folderOf(files).files].map(([path, { text }]) => [path, text]))
      : files,
  );
  return root;
}

export const openOnDisk = (files) => Novel.open(onDisk(files), { dataDir: onDisk() });

/** Every file under a folder, by its path with `/`. */
export function contentsOf(root) {
  const paths = readdirSync(root, { recursive: true }).filter((path) =>
    statSync(join(root, path)).isFile(),
  );
  return Object.fromEntries(
    paths.sort().map((path) => [path.replaceAll(sep, '/'), readFileSync(join(root, path), 'utf8')]),
  );
}
