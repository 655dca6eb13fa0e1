import colours from 'picocolors';
import type { Checker } from '../../core/checks/finding';
import { checkersIn, published, reportOf, verdictOn } from '../../core/report/reports';
import { terminalReport } from '../../core/report/terminal';
import { Novel } from '../../workspace/novel';
import { chosenModel, type ModelOptions } from '../model-options';
import { EXIT, print, printJson, requireNovel } from '../output';

interface Options extends ModelOptions {
  json?: boolean;
  report: boolean;
  only?: Checker;
}

export async function check(folder: string, options: Options): Promise<void> {
  const { json, report, only } = options;
  const novel = Novel.open(folder, { scope: { only } });
  requireNovel(novel.ruled.project, novel.root);
  const model = await chosenModel(novel, options);
  if (model) await (await import('../read-with-model')).readWithModel(novel, model, only);
  const { analysis } = novel;
  const now = new Date();
  // The findings are printed first, so that a report that cannot be saved does not hide them.
  if (json) {
    const reports = checkersIn(only).map((checker) => reportOf(analysis, checker, now));
    printJson({ reports, notices: analysis.notices.map(published) });
  } else print(terminalReport(analysis, colours));
  const saved = report ? novel.saveReport(now) : undefined;
  if (saved && !json) print(`The report is in ${saved}.`);
  process.exitCode = verdictOn(analysis.findings).passed ? EXIT.passed : EXIT.critical;
}
