import { Command, Option } from 'commander';
import colours from 'picocolors';
import type { Checker } from '../../core/checks/finding';
import { checkersIn, published, reportOf, summaryOf } from '../../core/report/reports';
import { terminalReport } from '../../core/report/terminal';
import { Novel } from '../../workspace/novel';
import { EXIT, print, printJson, requireNovel } from '../output';

interface Options {
  json?: boolean;
  report: boolean;
  only?: Checker;
}

function check(folder: string, { json, report, only }: Options): void {
  const novel = Novel.open(folder, { scope: { only } });
  const { analysis } = novel;
  requireNovel(analysis.project, novel.root);
  const now = new Date();
  // The findings are printed first, so that a report that cannot be saved does not hide them.
  if (json) {
    const reports = checkersIn(only).map((checker) => reportOf(analysis, checker, now));
    printJson({ reports, notices: analysis.notices.map(published) });
  } else print(terminalReport(analysis, colours));
  const saved = report ? novel.saveReport(now) : undefined;
  if (saved && !json) print(`The report is in ${saved}.`);
  process.exitCode = summaryOf(analysis.findings).passed ? EXIT.passed : EXIT.critical;
}

export const checkCommand = new Command('check')
  .description('check a novel against its timeline and canon')
  .argument('<dir>', 'the novel’s folder')
  .option('--json', 'print the reports and notices as JSON')
  .option('--no-report', 'write nothing to check_reports')
  .addOption(new Option('--only <checker>', 'run one checker').choices(['timeline', 'canon']))
  .addHelpText('after', '\nExit status: 0 passed, 1 a critical problem, 2 could not run.')
  .action(check);
