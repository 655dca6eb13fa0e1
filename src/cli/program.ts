import { Command, CommanderError } from 'commander';
import colours from 'picocolors';
import { description, version } from '../../package.json';
import { Refusal } from '../core/edits/change-set';
import { noticeText } from '../core/report/terminal';
import { messageOf } from '../core/text/wording';
import { FolderError } from '../workspace/disk/list-folder';
import { codeOf } from '../workspace/disk/system-errors';
import { COMMANDS } from './commands';
import { EXIT } from './output';

const program = new Command('throughline')
  .description(description)
  .version(version)
  .showHelpAfterError('(“--help” lists the options.)')
  .exitOverride();
for (const command of COMMANDS) {
  program.addCommand(command.copyInheritedSettings(program));
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

export async function run(args: readonly string[]): Promise<void> {
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    const wasAsked = error instanceof CommanderError && error.exitCode === 0;
    process.exitCode = wasAsked ? EXIT.passed : EXIT.couldNotRun;
    if (error instanceof Refusal || error instanceof FolderError) {
      console.error(noticeText({ level: 'ERROR', message: messageOf(error) }, colours));
    } else if (!(error instanceof CommanderError)) console.error(error);
  }
}
