import { existsSync, realpathSync, writeFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { Refusal } from '../../core/edits/change-set';
import { exported, type ExportFormat } from '../../core/report/export';
import { causeOf, codeOf } from '../../workspace/disk/system-errors';
import { Novel } from '../../workspace/novel';
import { print, requireNovel } from '../output';

function isPartOf({ root, folder }: Novel, path: string): boolean {
  if (!existsSync(path)) return false;
  const name = relative(root, realpathSync.native(path)).split(sep).join('/').normalize();
  return folder.files.has(name) || folder.unread.has(name);
}

function save(novel: Novel, path: string, text: string): void {
  if (isPartOf(novel, path)) {
    throw new Refusal(`${path} is part of the novel, and was left as it is. Choose another name.`);
  }
  try {
    writeFileSync(path, text);
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'its folder is not there' : causeOf(error);
    throw new Refusal(`${path} could not be saved: ${cause}.`);
  }
}

export function exportStory(
  folder: string,
  { format, out }: { format: ExportFormat; out?: string },
): void {
  const novel = Novel.open(folder);
  requireNovel(novel.analysis.project, novel.root);
  const { text } = exported(novel.analysis, format, new Date());
  if (out === undefined) process.stdout.write(text);
  else {
    save(novel, out, text);
    print(`Saved ${out}.`);
  }
}
