import type { LineEdit } from '../../core/planning/choices';
import type { PlanRun } from '../../core/planning/run/run';
import { suggesting } from '../../core/second-reader/suggestions';
import type { Consultation } from './consultation';

/** The model's answers to a sheet's open questions, or to the one in `field`, as edits to the sheet. */
export async function suggestionsFor(
  model: Consultation,
  run: PlanRun,
  key: string,
  field?: string,
): Promise<LineEdit[]> {
  const sheet = run.sheets.find(({ scene }) => scene.key === key);
  const request = sheet && suggesting(run.project, sheet, field);
  model.distrust();
  return request ? request.editsFrom(await model.ask(request.question)) : [];
}
