import { lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Folder } from '../../core/text/source';
import { isIgnored } from '../ignored';
import { decode, type FileReading, unread } from './decode';
import { FolderError, type Listing, listFolder } from './list-folder';
import { causeOf } from './system-errors';

const MEGABYTE = 1024 * 1024;
export const LARGEST_FILE = 20 * MEGABYTE;

export type Progress = (label: string, fraction?: number) => void;

interface Entry extends FileReading {
  /** Changes whenever the file does, so that a look at the whole folder reads only what is new. */
  stamp: string;
}

/** Keeps a `Folder` true to the disk, reading only the files that have changed. */
export class FolderReader {
  readonly root: string;
  private entries = new Map<string, Entry>();
  private listing: Listing = { paths: [], emptyFolders: [], skipped: new Map() };
  private current: Folder | undefined;

  constructor(
    path: string,
    private readonly onProgress?: Progress,
  ) {
    try {
      this.root = realpathSync(path);
    } catch (error) {
      throw new FolderError(`${resolve(path)} cannot be opened: ${causeOf(error)}.`);
    }
    if (!statSync(this.root).isDirectory()) {
      throw new FolderError(`${resolve(path)} is a file. Open the folder that holds the novel.`);
    }
  }

  /** `changed` are read whatever their stamps say. If nothing differs, the same Folder comes back. */
  read(changed?: readonly string[]): Folder {
    const forced = new Set(changed?.filter((path) => !isIgnored(path)));
    const onlyEdits =
      changed && this.current && [...forced].every((path) => this.isKnownFile(path));
    const listing = onlyEdits ? this.listing : listFolder(this.root);
    const entries = new Map<string, Entry>();
    let differs = listing !== this.listing && !sameListing(listing, this.listing);
    listing.paths.forEach((path, index) => {
      const known = this.entries.get(path);
      const entry =
        known && onlyEdits && !forced.has(path) ? known : this.entryFor(path, forced.has(path));
      entries.set(path, entry);
      differs ||= entry.file !== known?.file || entry.notice?.message !== known?.notice?.message;
      if (!known && index % 100 === 0)
        this.onProgress?.('Reading the folder', index / listing.paths.length);
    });
    [this.entries, this.listing] = [entries, listing];
    if (differs || !this.current) this.current = this.asFolder();
    return this.current;
  }

  private isKnownFile(path: string): boolean {
    try {
      return this.entries.has(path) && lstatSync(join(this.root, path)).isFile();
    } catch {
      return false;
    }
  }

  private entryFor(path: string, forced: boolean): Entry {
    const known = this.entries.get(path);
    try {
      const { size, mtimeMs, ctimeMs, ino } = statSync(join(this.root, path));
      const stamp = [size, mtimeMs, ctimeMs, ino].join();
      if (known?.stamp === stamp && !forced) return known;
      if (size > LARGEST_FILE) {
        return {
          stamp,
          ...unread(
            path,
            `it is larger than the limit of ${LARGEST_FILE / MEGABYTE} MB. Split it into smaller files`,
          ),
        };
      }
      const { file, notice } = decode(path, readFileSync(join(this.root, path)));
      const isSame = file?.text === known?.file?.text && file?.readOnly === known?.file?.readOnly;
      return { stamp, notice, file: isSame ? known?.file : file };
    } catch (error) {
      return { stamp: '', ...unread(path, causeOf(error)) };
    }
  }

  private asFolder(): Folder {
    const { skipped, emptyFolders } = this.listing;
    const entries = [...this.entries];
    return {
      name: basename(this.root),
      files: new Map(entries.flatMap(([path, { file }]) => (file ? [[path, file]] : []))),
      unread: new Set([
        ...skipped.keys(),
        ...entries.filter(([, { file }]) => !file).map(([path]) => path),
      ]),
      emptyFolders,
      notices: [...skipped.values(), ...entries.flatMap(([, { notice }]) => notice ?? [])],
    };
  }
}

function sameListing(a: Listing, b: Listing): boolean {
  const keyOf = ({ paths, emptyFolders, skipped }: Listing) =>
    JSON.stringify([paths, emptyFolders, [...skipped]]);
  return keyOf(a) === keyOf(b);
}
