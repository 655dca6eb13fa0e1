import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  type ChangeSet,
  checkedEdits,
  fileAt,
  folderAfter,
  Refusal,
} from '../../core/edits/change-set';
import { type FilePreview, previewOf } from '../../core/edits/proof';
import type { Folder, SourceFile } from '../../core/text/source';
import { decode } from '../disk/decode';
import { isInside } from '../disk/list-folder';
import { causeOf, codeOf } from '../disk/system-errors';
import { editedBytes } from './onto-bytes';

/** One file's bytes before and after. Undefined stands for no file. */
export interface FileWrite {
  path: string;
  before: Buffer | undefined;
  after: Buffer | undefined;
}

/** A change worked out to the byte, but not made. */
export interface PreparedChange {
  label: string;
  writes: readonly FileWrite[];
  preview: readonly FilePreview[];
}

/** The real place of a file that may not exist yet. Nothing outside the folder is ever touched. */
export function placeInside(root: string, path: string): string {
  const wanted = join(root, path);
  let existing = wanted;
  while (!existsSync(existing)) existing = dirname(existing);
  const real = join(realpathSync(existing), wanted.slice(existing.length));
  if (!isInside(root, real) || real === root) {
    throw new Refusal(`${path} is outside the novel’s folder, so nothing was written.`);
  }
  return real;
}

export function bytesAt(place: string): Buffer | undefined {
  try {
    return readFileSync(place);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

export class ChangedMeanwhile extends Refusal {
  constructor(readonly path: string) {
    super(
      `${path} has changed since it was read, so nothing was written. Look again, then try again.`,
    );
  }
}

function bytesOf(root: string, file: SourceFile): Buffer {
  let bytes: Buffer | undefined;
  try {
    bytes = bytesAt(placeInside(root, file.path));
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(`${file.path} was not changed: ${causeOf(error)}.`);
  }
  const now = bytes && decode(file.path, bytes).file;
  if (!bytes || now?.text !== file.text || now.readOnly) throw new ChangedMeanwhile(file.path);
  return bytes;
}

/** `folder` is the disk as it was last read. */
export function prepare(root: string, folder: Folder, change: ChangeSet): PreparedChange {
  // This refuses all that can be known to be wrong without the disk.
  folderAfter(folder, change);
  const writes: FileWrite[] = [
    ...Array.from(checkedEdits(folder, change), ([file, edits]) => {
      const before = bytesOf(root, file);
      return { path: file.path, before, after: editedBytes(before, edits) };
    }),
    ...(change.creates ?? []).map(({ file, text }) => ({
      path: file,
      before: undefined,
      after: Buffer.from(text),
    })),
    ...(change.removes ?? []).map((path) => ({
      path,
      before: bytesOf(root, fileAt(folder, path)),
      after: undefined,
    })),
  ].filter(({ before, after }) => !sameBytes(before, after));
  const written = new Set(writes.map(({ path }) => path));
  const preview = previewOf(folder, change).filter(({ file }) => written.has(file));
  return { label: change.label, writes, preview };
}

export function sameBytes(a: Buffer | undefined, b: Buffer | undefined): boolean {
  return a && b ? a.equals(b) : a === b;
}

export function reversed({ path, before, after }: FileWrite): FileWrite {
  return { path, before: after, after: before };
}
