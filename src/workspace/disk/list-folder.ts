import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { isReadable, placeholderFor } from '../../core/formats/file-kinds';
import type { Notice } from '../../core/text/source';
import { isIgnored } from '../ignored';
import { causeOf } from './system-errors';

export const MOST_FILES = 20_000;

/** A folder that cannot be opened at all. The message is for the writer. */
export class FolderError extends Error {}

export interface Listing {
  /** The files of a kind that may be part of a novel. */
  paths: string[];
  emptyFolders: string[];
  /** Links and folders that were not followed, each with its notice. */
  skipped: Map<string, Notice>;
}

export function isInside(root: string, absolute: string): boolean {
  const path = relative(root, absolute);
  return path !== '..' && !path.startsWith(`..${sep}`) && !isAbsolute(path);
}

/** Why a link is not followed; undefined for one to a file in the folder. */
function linkFault(root: string, path: string): string | undefined {
  try {
    const target = realpathSync(join(root, path));
    if (!isInside(root, target))
      return 'it is a link out of the novel’s folder. Move what it points to into the folder';
    return statSync(target).isFile()
      ? undefined
      : 'it is a link to a folder, which could lead round in a loop. That folder is read where it really is';
  } catch (error) {
    return causeOf(error);
  }
}

/** `root` must be a real path. No file is opened, so a folder past the limit is refused at once. */
export function listFolder(root: string): Listing {
  const listing: Listing = { paths: [], emptyFolders: [], skipped: new Map() };
  const skip = (file: string, cause: string) =>
    listing.skipped.set(file, {
      level: 'WARNING',
      file,
      message: `${file} was not read: ${cause}.`,
    });
  let count = 0;
  for (const folders = ['']; folders.length > 0;) {
    const folder = folders.pop() ?? '';
    let entries: Dirent[];
    try {
      entries = readdirSync(join(root, folder), { withFileTypes: true });
    } catch (error) {
      if (!folder) throw new FolderError(`${root} cannot be opened: ${causeOf(error)}.`);
      skip(folder, causeOf(error));
      continue;
    }
    const inFolder = (entry: Dirent) => (folder ? `${folder}/${entry.name}` : entry.name);
    const kept = entries.filter((entry) => !isIgnored(inFolder(entry)));
    if (kept.every(({ name }) => name.startsWith('.'))) listing.emptyFolders.push(folder);
    for (const entry of kept) {
      const path = inFolder(entry);
      if (entry.isDirectory()) folders.push(path);
      else if (++count > MOST_FILES) {
        throw new FolderError(
          `${root} holds more than ${MOST_FILES.toLocaleString('en')} files, which is more than Throughline reads. Open the folder of one novel.`,
        );
      } else if (placeholderFor(path)) {
        skip(
          placeholderFor(path) ?? path,
          'it is in the cloud, and only a placeholder is on this computer. Download it',
        );
      } else {
        const fault = entry.isSymbolicLink()
          ? linkFault(root, path)
          : entry.isFile()
            ? undefined
            : 'it is not an ordinary file';
        if (fault && (isReadable(path) || !entry.name.includes('.'))) skip(path, fault);
        else if (!fault && isReadable(path)) listing.paths.push(path);
      }
    }
  }
  listing.paths.sort();
  return listing;
}
