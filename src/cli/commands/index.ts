import { Command, Option } from 'commander';
import { EXPORT_FORMATS } from '../../core/report/export/formats';

/** A command's code is loaded only when it is run. */
function loaded<Args extends unknown[]>(load: () => Promise<(...args: Args) => unknown>) {
  return async (...args: Args) => void (await (await load())(...args));
}

function withModelOptions(command: Command, purpose: string): Command {
  return command
    .option('--model <name>', `also have a model on this computer ${purpose}`)
    .option('--model-url <url>', 'its server’s loopback address, such as http://127.0.0.1:11434');
}

const checkCommand = withModelOptions(new Command('check'), 'read the book')
  .description('check a novel against its timeline and canon')
  .argument('<dir>', 'the novel’s folder')
  .option('--json', 'print the reports and notices as JSON')
  .option('--no-report', 'write nothing to check_reports')
  .addOption(new Option('--only <checker>', 'run one checker').choices(['timeline', 'canon']))
  .addHelpText('after', '\nExit status: 0 passed, 1 a critical problem, 2 could not run.')
  .action(loaded(async () => (await import('./check')).check));

const inspectCommand = new Command('inspect')
  .description('show what was understood of a folder')
  .argument('<dir>', 'the novel’s folder')
  .option('--json', 'print it as JSON')
  .action(loaded(async () => (await import('./inspect')).inspect));

const planCommand = withModelOptions(new Command('plan'), 'suggest answers to open questions')
  .description('write a beat sheet for every scene of the outline, and update the state files')
  .argument('<dir>', 'the novel’s folder')
  .option('--dry-run', 'say what would be written, and write nothing')
  .option('--json', 'print the summary as JSON')
  .addHelpText('after', '\nExit status: 0 planned, 2 could not run.')
  .action(loaded(async () => (await import('./plan')).plan));

const initCommand = new Command('init')
  .description('start a novel, adding only the files that are missing')
  .argument('<dir>', 'the novel’s folder, which is made if need be')
  .action(loaded(async () => (await import('./init')).init));

const exportCommand = new Command('export')
  .description('write the story’s calendar, scene table, timeline or continuity report')
  .argument('<dir>', 'the novel’s folder')
  .addOption(
    new Option(
      '--format <format>',
      'ics: calendar; csv: Aeon Timeline or a spreadsheet; svg: timeline; html: report',
    )
      .choices(EXPORT_FORMATS)
      .makeOptionMandatory(),
  )
  .option('--out <file>', 'where to save it (default: standard output)')
  .action(loaded(async () => (await import('./export')).exportStory));

export const COMMANDS = [checkCommand, inspectCommand, planCommand, initCommand, exportCommand];
