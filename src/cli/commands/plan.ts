import { type Choices, NO_CHOICES } from '../../core/planning/choices';
import { type PlanRun, planRun } from '../../core/planning/run/run';
import { planSummary, summaryText } from '../../core/planning/run/summary';
import { readProject } from '../../core/project/read-project';
import { published } from '../../core/report/reports';
import type { Notice } from '../../core/text/source';
import { ModelFault } from '../../model/address';
import { Novel } from '../../workspace/novel';
import type { Consultation } from '../../workspace/second-reader/consultation';
import { suggestionsFor } from '../../workspace/second-reader/suggest';
import { chosenModel, type ModelOptions, showProgress } from '../model-options';
import { print, printJson } from '../output';

interface Options extends ModelOptions {
  dryRun?: boolean;
  json?: boolean;
}

/** Plans again with the model's suggestions. If it fails, what it has not answered stays open. */
async function withSuggestions(model: Consultation, run: PlanRun): Promise<PlanRun> {
  const lines: Choices['lines'] = {};
  const notices: Notice[] = [];
  for (const [index, { scene }] of run.sheets.entries()) {
    showProgress(`The model is suggesting answers: sheet ${index + 1} of ${run.sheets.length}`);
    try {
      lines[scene.key] = await suggestionsFor(model, run, scene.key);
    } catch (error) {
      if (!(error instanceof ModelFault)) throw error;
      notices.push({
        level: 'WARNING',
        message: `The local model made no suggestions from ${scene.id} on. ${error.message}`,
      });
      break;
    }
  }
  showProgress('');
  const suggested = planRun(run.project, { ...NO_CHOICES, lines }, new Date().toISOString());
  return { ...suggested, notices: [...suggested.notices, ...notices] };
}

export async function plan(folder: string, options: Options): Promise<void> {
  const { dryRun = false, json } = options;
  const novel = Novel.open(folder);
  const model = await chosenModel(novel, options);
  const unaided = planRun(readProject(novel.folder), NO_CHOICES, new Date().toISOString());
  const run = model ? await withSuggestions(model, unaided) : unaided;
  if (!dryRun) novel.apply(run.change);
  const summary = planSummary(run);
  if (json) printJson({ dryRun, ...summary, notices: summary.notices.map(published) });
  else print(summaryText(summary, dryRun));
}
