import { Command } from 'commander';
import { NO_CHOICES } from '../../core/planning/choices';
import { planRun } from '../../core/planning/run/run';
import { planSummary, summaryText } from '../../core/planning/run/summary';
import { readProject } from '../../core/project/read-project';
import { published } from '../../core/report/reports';
import { Novel } from '../../workspace/novel';
import { print, printJson } from '../output';

interface Options {
  dryRun?: boolean;
  json?: boolean;
}

function plan(folder: string, { dryRun = false, json }: Options): void {
  const novel = Novel.open(folder);
  const run = planRun(readProject(novel.folder), NO_CHOICES, new Date().toISOString());
  if (!dryRun) novel.apply(run.change);
  const summary = planSummary(run);
  if (json) printJson({ dryRun, ...summary, notices: summary.notices.map(published) });
  else print(summaryText(summary, dryRun));
}

export const planCommand = new Command('plan')
  .description('write a beat sheet for every scene of the outline, and update the state files')
  .argument('<dir>', 'the novel’s folder')
  .option('--dry-run', 'say what would be written, and write nothing')
  .option('--json', 'print the summary as JSON')
  .addHelpText('after', '\nExit status: 0 planned, 2 could not run.')
  .action(plan);
