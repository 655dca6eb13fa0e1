import type { Project } from '../core/project/project';
import { FolderError } from '../workspace/disk/list-folder';

export const EXIT = { passed: 0, critical: 1, couldNotRun: 2 } as const;

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Stops a command that was pointed at a folder with no novel in it. */
export function requireNovel({ noNovel }: Project, root: string): void {
  if (noNovel) throw new FolderError(`${root}: ${noNovel}`);
}
