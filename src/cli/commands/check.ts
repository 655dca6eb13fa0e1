import { Command, Option } from 'commander';
import colours from 'picocolors';
import type { Checker } from '../../core/checks/finding';
import { checkersIn, published, reportOf, summaryOf } from '../../core/report/reports';
import { terminalReport } from '../../core/report/terminal';
import { withOpinion } from '../../core/second-reader/opinion';
import { describeProgress } from '../../core/second-reader/progress';
import { Novel } from '../../workspace/novel';
import { readBook } from '../../workspace/second-reader/read-book';
import { chosenModel, type ModelOptions, showProgress, withModelOptions } from '../model-options';
import { EXIT, print, printJson, requireNovel } from '../output';

interface Options extends ModelOptions {
  json?: boolean;
  report: boolean;
  only?: Checker;
}

async function readWithModel(novel: Novel, options: Options): Promise<void> {
  const model = await chosenModel(novel, options);
  if (!model) return;
  const { opinion } = await readBook(novel.ruled.project, model, {
    onProgress: ({ progress }) =>
      showProgress(`The model is reading: ${describeProgress(progress)}`),
  });
  showProgress('');
  novel.setOpinion((rules) => withOpinion(rules, opinion, options.only));
}

async function check(folder: string, options: Options): Promise<void> {
  const { json, report, only } = options;
  const novel = Novel.open(folder, { scope: { only } });
  requireNovel(novel.ruled.project, novel.root);
  await readWithModel(novel, options);
  const { analysis } = novel;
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

export const checkCommand = withModelOptions(new Command('check'), 'read the book')
  .description('check a novel against its timeline and canon')
  .argument('<dir>', 'the novel’s folder')
  .option('--json', 'print the reports and notices as JSON')
  .option('--no-report', 'write nothing to check_reports')
  .addOption(new Option('--only <checker>', 'run one checker').choices(['timeline', 'canon']))
  .addHelpText('after', '\nExit status: 0 passed, 1 a critical problem, 2 could not run.')
  .action(check);
