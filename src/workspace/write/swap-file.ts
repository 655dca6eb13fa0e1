import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../../core/edits/change-set';
import { bytesAt, ChangedMeanwhile, type FileWrite, placeInside, sameBytes } from './prepare';
import { bytesOfHandle, holdReplaced } from './replaced-files';

/** Tells apart the copies that are made in one millisecond. */
let copies = 0;

/** Beside the file, so that the rename stays on one disk. Its name is one that is never read. */
export function stagingPlace(place: string): string {
  return join(dirname(place), `.${basename(place)}.throughline.tmp`);
}

/** Writes the new bytes beside the file, where a full disk or a missing permission harms nothing. */
export function stage(root: string, { path, before, after }: FileWrite): void {
  const place = placeInside(root, path);
  if (!sameBytes(bytesAt(place), before)) throw new ChangedMeanwhile(path);
  const stats = before && fs.statSync(place);
  if (stats) {
    // A rename would replace a locked file without complaint.
    if (!(stats.mode & 0o222))
      throw new Refusal(`${path} is read-only, so nothing was written. Unlock it, then try again.`);
    fs.accessSync(place, fs.constants.W_OK);
  }
  if (!after) return;
  const staged = stagingPlace(place);
  fs.mkdirSync(dirname(place), { recursive: true });
  fs.rmSync(staged, { force: true });
  fs.writeFileSync(staged, after, { flag: 'wx', flush: true });
  if (!stats) return;
  fs.chmodSync(staged, stats.mode);
  if (process.getuid?.() === 0) fs.chownSync(staged, stats.uid, stats.gid);
}

/** Gives an outside writer's save its place back or, if they have saved again, a file beside it. */
function restore(root: string, write: FileWrite & { after: Buffer }): void {
  try {
    stage(root, write);
    swapIn(root, write);
  } catch {
    const place = placeInside(root, write.path);
    const stamp = new Date().toISOString().replaceAll(':', '-');
    const copy = place.replace(/\.\w+$/, ` (conflicted copy ${stamp} ${++copies})$&`);
    fs.rmSync(stagingPlace(place), { force: true });
    fs.writeFileSync(copy, write.after, { flag: 'wx', flush: true });
  }
}

/** Takes over the replaced file's handle. Throws if a save has already slipped into it. */
function keepLateSaves(root: string, { path, before, after }: FileWrite, old: number): void {
  let standing = after;
  const rescue = (saved: Buffer) => {
    // An editor empties a file before it writes, and those words are still to come.
    if (saved.length === 0) return;
    restore(root, { path, before: standing, after: saved });
    standing = saved;
  };
  const displaced = bytesOfHandle(old);
  holdReplaced(old, displaced, rescue);
  if (sameBytes(displaced, before)) return;
  rescue(displaced.length === 0 && before ? before : displaced);
  throw new ChangedMeanwhile(path);
}

/** Puts the staged bytes in the file's place in one step, unless someone else has written there. */
export function swapIn(root: string, write: FileWrite): void {
  const { path, before, after } = write;
  const place = placeInside(root, path);
  const staged = stagingPlace(place);
  // Held open, the old file shows a save that slips in between the last look and the rename.
  // Windows cannot rename over an open file, and there an editor's open file stops the rename.
  const old = before && process.platform !== 'win32' ? fs.openSync(place, 'r') : undefined;
  try {
    const inode = old === undefined ? undefined : fs.fstatSync(old).ino;
    if (!sameBytes(bytesAt(place), before)) throw new ChangedMeanwhile(path);
    // An editor that saves by renaming leaves no such trace, so this look comes last. A rename
    // that moves nothing still waits its turn, and so lets one that is under way finish first.
    if (inode !== undefined && after) fs.renameSync(staged, staged);
    if (inode !== undefined && fs.statSync(place).ino !== inode) throw new ChangedMeanwhile(path);
    if (after) fs.renameSync(staged, place);
    else fs.unlinkSync(place);
  } catch (error) {
    if (old !== undefined) fs.closeSync(old);
    throw error;
  }
  if (old !== undefined) keepLateSaves(root, write, old);
}
