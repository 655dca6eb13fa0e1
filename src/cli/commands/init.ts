import { resolve } from 'node:path';
import { counted } from '../../core/text/wording';
import { initProject } from '../../workspace/new-project';
import { print } from '../output';

export function init(folder: string): void {
  const added = initProject(resolve(folder));
  if (added.length === 0) return print(`${folder} already has every file. Nothing was changed.`);
  print(
    [
      `Added ${counted(added.length, 'file')} to ${folder}:`,
      ...added.map((file) => `  ${file}`),
    ].join('\n'),
  );
  print('Fill in canon and beats/outline.md, and put each scene in draft/scenes.');
}
