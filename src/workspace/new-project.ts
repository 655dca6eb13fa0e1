import { existsSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Refusal } from '../core/edits/change-set';
import { SCENES_FOLDER } from '../core/formats/native';
import { causeOf } from './disk/system-errors';
import { Novel } from './novel';

/** Built into the program, so that they are found wherever and however it is installed. */
const RESOURCES = import.meta.glob<string>('../../resources/{new,sample}-novel/**/*.{md,json}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw new Refusal(`${path} could not be made: ${causeOf(error)}.`);
  }
}

/** Adds the files that the folder lacks, and returns their paths. */
function addMissing(
  folder: string,
  kit: string,
  label: string,
  fill = (text: string) => text,
): string[] {
  makeFolder(folder);
  const novel = Novel.open(folder);
  const { files, unread } = novel.folder;
  const present = new Set([...files.keys(), ...unread].map((path) => path.toLowerCase()));
  const creates = Object.entries(RESOURCES).flatMap(([path, text]) => {
    const file = path.split(`/${kit}/`)[1];
    return file && !present.has(file) && !existsSync(join(folder, file))
      ? [{ file, text: fill(text) }]
      : [];
  });
  novel.apply({ label, creates });
  return creates.map(({ file }) => file);
}

export function initProject(folder: string, now = new Date()): string[] {
  const inJson = (text: string) => JSON.stringify(text).slice(1, -1);
  const added = addMissing(folder, 'new-novel', 'Start a novel', (text) =>
    text
      .replaceAll('{{title}}', () => inJson(basename(folder)))
      .replaceAll('{{now}}', now.toISOString()),
  );
  makeFolder(join(folder, SCENES_FOLDER));
  return added;
}

export function copySample(folder: string): void {
  addMissing(folder, 'sample-novel', 'Copy the sample novel');
}
