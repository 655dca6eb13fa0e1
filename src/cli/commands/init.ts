import { resolve } from 'node:path';
import { Command } from 'commander';
import { counted } from '../../core/text/wording';
import { initProject } from '../../workspace/new-project';
import { print } from '../output';

function init(folder: string): void {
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

export const initCommand = new Command('init')
  .description('start a novel, adding only the files that are missing')
  .argument('<dir>', 'the novel’s folder, which is made if need be')
  .action(init);
