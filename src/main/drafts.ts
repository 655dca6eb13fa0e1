import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { messageOf } from '../core/text/wording';
import { type Draft, draft } from '../ipc/calls';

const stored = draft.extend({ file: z.string() });

/** A name among the user's data for a path of the writer's. */
export const nameFor = (text: string) =>
  createHash('sha256').update(text).digest('hex').slice(0, 32);

function readDrafts(folder: string): [string, Draft][] {
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => name.endsWith('.json'))
    : [];
  return names.flatMap((name) => {
    try {
      const { file, ...draft } = stored.parse(JSON.parse(readFileSync(join(folder, name), 'utf8')));
      return [[file, draft]];
    } catch (error) {
      // It is left where it is, so that its words can still be got out by hand.
      console.error(`The unsaved words in ${join(folder, name)} cannot be read.`, error);
      return [];
    }
  });
}

/** A novel's unsaved words, kept among the user's data so that they outlive a quit or a crash. */
export class Drafts {
  readonly all: Map<string, Draft>;
  private readonly folder: string;
  private readonly unwritten = new Set<string>();
  private writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly dataDir: string,
    root: string,
  ) {
    this.folder = join(dataDir, 'unsaved', nameFor(root));
    this.all = new Map(readDrafts(this.folder));
  }

  /** Writes go one at a time, and each takes the latest words, so a slow disk builds no queue. */
  keep(file: string, draft: Draft | undefined): Promise<void> {
    if (draft) this.all.set(file, draft);
    else this.all.delete(file);
    this.unwritten.add(file);
    const written = this.writing.then(() => this.write(file));
    this.writing = written.catch(() => undefined);
    return written;
  }

  settled(): Promise<unknown> {
    return this.writing;
  }

  /** Follows a folder that has moved. Words that already wait there are not replaced. */
  async moveTo(root: string): Promise<void> {
    const there = new Drafts(this.dataDir, root);
    for (const [file, draft] of [...this.all].filter(([file]) => !there.all.has(file))) {
      await there.keep(file, draft);
      await this.keep(file, undefined);
    }
  }

  private async write(file: string): Promise<void> {
    if (!this.unwritten.delete(file)) return;
    const [path, draft] = [join(this.folder, `${nameFor(file)}.json`), this.all.get(file)];
    try {
      if (!draft) return await rm(path, { force: true });
      await mkdir(this.folder, { recursive: true });
      await writeFileAtomic(path, JSON.stringify({ file, ...draft }));
    } catch (cause) {
      throw new Error(
        `A safety copy of your unsaved words could not be kept (${messageOf(cause)}). Save ${file} now.`,
        { cause },
      );
    }
  }
}
