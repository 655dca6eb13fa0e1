import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { Refusal } from '../../core/edits/change-set';
import type { Notice } from '../../core/text/source';
import { causeOf, codeOf } from '../disk/system-errors';
import { bytesAt, type FileWrite, placeInside, reversed, sameBytes } from './prepare';
import { stage, stagingPlace, swapIn } from './swap-file';

const bytes = z
  .base64()
  .transform((text) => Buffer.from(text, 'base64'))
  .optional();
const entrySchema = z.object({
  label: z.string(),
  writes: z.array(z.object({ path: z.string(), before: bytes, after: bytes })),
  newFolders: z.array(z.string()),
});

export interface JournalEntry {
  label: string;
  writes: readonly FileWrite[];
  /** The folders that the change makes, innermost first, which go again when it is taken back. */
  newFolders: readonly string[];
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/**
 * Makes several writes as one. The old bytes are kept in the user's data until the last file is in
 * place, so that a failure, or the next start after a crash, can put them all back.
 */
export class Journal {
  private readonly folder: string;

  constructor(
    private readonly root: string,
    dataDir: string,
  ) {
    this.folder = join(
      dataDir,
      'journals',
      createHash('sha256').update(root).digest('hex').slice(0, 20),
    );
  }

  write(label: string, writes: readonly FileWrite[]): JournalEntry {
    const file = join(this.folder, `${process.pid}.json`);
    const entry = { label, writes, newFolders: this.missingFolders(writes) };
    const done: FileWrite[] = [];
    let subject = `The journal in ${this.folder}`;
    try {
      fs.mkdirSync(this.folder, { recursive: true });
      const encoded = writes.map(({ path, before, after }) => ({
        path,
        before: before?.toString('base64'),
        after: after?.toString('base64'),
      }));
      writeFileAtomic.sync(file, JSON.stringify({ ...entry, writes: encoded }));
      for (const step of [stage, swapIn]) {
        for (const write of writes) {
          subject = write.path;
          step(this.root, write);
          if (step === swapIn) done.push(write);
        }
      }
    } catch (error) {
      this.rollBack(entry, done);
      if (fs.existsSync(file)) fs.rmSync(file);
      if (error instanceof Refusal) throw error;
      throw new Refusal(`${subject} could not be written: ${causeOf(error)}. Nothing was changed.`);
    }
    fs.rmSync(file);
    return entry;
  }

  /** Takes back whatever a crash left half done, and says so. */
  recover(): Notice[] {
    const names = fs.existsSync(this.folder) ? fs.readdirSync(this.folder) : [];
    return names.flatMap((name): Notice[] => {
      const pid = Number.parseInt(name);
      // Writing never yields, so a journal of our own is that of a worker that died.
      if (pid !== process.pid && isRunning(pid)) return [];
      const file = join(this.folder, name);
      try {
        const notices = name.endsWith('.json') ? this.finish(file) : [];
        fs.rmSync(file);
        return notices;
      } catch (error) {
        const message = `A change was cut short and could not be taken back: ${causeOf(error)}. The files as they were are kept in ${file}.`;
        return [{ level: 'ERROR', message }];
      }
    });
  }

  private finish(file: string): Notice[] {
    const stored = entrySchema.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
    const writes = stored.writes.map(({ path, before, after }) => ({ path, before, after }));
    if (writes.every((write) => this.hasLanded(write))) return [];
    this.rollBack({ ...stored, writes }, writes);
    return [
      {
        level: 'WARNING',
        message: `“${stored.label}” was cut short, and has been taken back. Do it again if you want it.`,
      },
    ];
  }

  private hasLanded({ path, after }: FileWrite): boolean {
    return sameBytes(bytesAt(placeInside(this.root, path)), after);
  }

  /** A file that someone else has written since is left as they wrote it. */
  private rollBack({ writes, newFolders }: JournalEntry, done: readonly FileWrite[]): void {
    for (const { path } of writes) {
      const staged = stagingPlace(placeInside(this.root, path));
      if (fs.existsSync(staged)) fs.rmSync(staged);
    }
    for (const write of done.filter((landed) => this.hasLanded(landed)).map(reversed)) {
      stage(this.root, write);
      swapIn(this.root, write);
    }
    this.removeEmpty(newFolders);
  }

  removeEmpty(folders: readonly string[]): void {
    for (const place of folders.map((folder) => join(this.root, folder))) {
      if (fs.existsSync(place) && fs.readdirSync(place).length === 0) fs.rmdirSync(place);
    }
  }

  private missingFolders(writes: readonly FileWrite[]): string[] {
    const missing = new Set<string>();
    for (const { path } of writes) {
      placeInside(this.root, path);
      for (
        let folder = dirname(path);
        !fs.existsSync(join(this.root, folder));
        folder = dirname(folder)
      ) {
        if (folder === '.')
          throw new Refusal(`${this.root} is no longer there, so nothing was written.`);
        missing.add(folder);
      }
    }
    return [...missing].sort((a, b) => b.length - a.length);
  }
}
