import { z } from 'zod';
import { Refusal } from '../../core/edits/change-set';
import { type Choices, choicesSchema, lineEditSchema } from '../../core/planning/choices';
import { NothingToPlan } from '../../core/planning/plan/plan';
import { type PlanRun, planRun } from '../../core/planning/run/run';
import { canStartDrafts, startingDraft } from '../../core/planning/starting/start-draft';
import { startingOutline } from '../../core/planning/starting/start-outline';
import { boardSheet, boardView, editingSheet } from '../../core/planning/views/board';
import { sheetView, wizardView } from '../../core/planning/views/wizard';
import type { Project } from '../../core/project/project';
import { memoised } from '../../core/text/memo';
import { command, query } from './define';

const id = z.string().regex(/^[\w-]+$/);
const choices = choicesSchema;

const runNow = (project: Project, chosen: Choices) =>
  planRun(project, chosen, new Date().toISOString());

/** The wizard asks about one run many times, as the writer goes from sheet to sheet. */
const latestRun = memoised<Project, { key?: string; run?: PlanRun }>(() => ({}));

export function previewRun(project: Project, chosen: Choices): PlanRun {
  const latest = latestRun(project);
  const key = JSON.stringify(chosen);
  const run = latest.run && latest.key === key ? latest.run : runNow(project, chosen);
  Object.assign(latest, { key, run });
  return run;
}

export const plannerQueries = {
  planBoard: query(z.object({}), ({ analysis: { project } }) => ({
    chapters: boardView(project),
    canStartDrafts: canStartDrafts(project),
  })),

  boardSheet: query(z.object({ id }), ({ analysis }, args) =>
    boardSheet(analysis.project, args.id),
  ),

  /** The plan that the choices give, or why there can be none. */
  planWizard: query(z.object({ choices }), ({ analysis: { project } }, args) => {
    try {
      return { plan: wizardView(previewRun(project, args.choices)) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { obstacle: error.message, lacksOutline: error instanceof NothingToPlan };
    }
  }),

  wizardSheet: query(z.object({ choices, key: z.string() }), ({ analysis }, args) =>
    sheetView(previewRun(analysis.project, args.choices), args.key),
  ),
};

export const plannerCommands = {
  generateSheets: command(
    z.object({ choices }),
    ({ project }, args) => runNow(project, args.choices).change,
  ),

  editSheet: command(z.object({ id, edit: lineEditSchema }), ({ project }, args) =>
    editingSheet(project, args.id, args.edit),
  ),

  startDraft: command(z.object({ id }), ({ project }, args) => startingDraft(project, args.id)),

  startOutline: command(z.object({ from: z.enum(['drafts', 'acts']) }), ({ project }, { from }) =>
    startingOutline(project, from),
  ),
};
