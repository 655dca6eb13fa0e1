import { z } from 'zod';
import { Refusal } from '../../core/edits/change-set';
import { type Choices, choicesSchema, lineEditSchema } from '../../core/planning/choices';
import { NothingToPlan } from '../../core/planning/plan/plan';
import { type PlanRun, planRun } from '../../core/planning/run/run';
import { addingChapter, nextChapterOf } from '../../core/planning/starting/add-chapter';
import { canStartDrafts, startingDraft } from '../../core/planning/starting/start-draft';
import { startingOutline } from '../../core/planning/starting/start-outline';
import { boardSheet, boardView, editingSheet } from '../../core/planning/views/board';
import { sheetView, wizardView } from '../../core/planning/views/wizard';
import type { Project } from '../../core/project/project';
import { memoised } from '../../core/text/memo';
import { command, query } from './define';

const id = z.string().regex(/^[\w-]+$/);
const line = z
  .string()
  .trim()
  .max(2000)
  .regex(/^[^\n\r]*$/);

const runNow = (project: Project, chosen: Choices) =>
  planRun(project, chosen, new Date().toISOString());

/** The window asks about one run many times, as the writer goes from sheet to sheet. */
const latestRun = memoised<Project, { key?: string; run?: PlanRun | Refusal }>(() => ({}));

/** What the choices would give, or why nothing can be planned. */
function preview(project: Project, chosen: Choices): PlanRun | Refusal {
  const latest = latestRun(project);
  const key = JSON.stringify(chosen);
  if (latest.run && latest.key === key) return latest.run;
  try {
    latest.run = runNow(project, chosen);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    latest.run = error;
  }
  latest.key = key;
  return latest.run;
}

export function previewRun(project: Project, chosen: Choices): PlanRun | undefined {
  const run = preview(project, chosen);
  return run instanceof Refusal ? undefined : run;
}

export const plannerQueries = {
  planBoard: query(z.object({}), ({ analysis: { project } }) => ({
    chapters: boardView(project),
    canStartDrafts: canStartDrafts(project),
  })),

  nextChapter: query(z.object({}), ({ analysis }) => nextChapterOf(analysis.project)),

  boardSheet: query(z.object({ id, choices: choicesSchema }), ({ analysis: { project } }, args) =>
    boardSheet(project, args.id, previewRun(project, args.choices)),
  ),

  planWizard: query(z.object({ choices: choicesSchema }), ({ analysis: { project } }, args) => {
    const run = preview(project, args.choices);
    if (!(run instanceof Refusal)) return { plan: wizardView(run) };
    return { obstacle: run.message, lacksOutline: run instanceof NothingToPlan };
  }),

  wizardSheet: query(
    z.object({ choices: choicesSchema, key: z.string() }),
    ({ analysis }, args) => {
      const run = previewRun(analysis.project, args.choices);
      return run && sheetView(run, args.key);
    },
  ),
};

export const plannerCommands = {
  generateSheets: command(
    z.object({ choices: choicesSchema }),
    ({ project }, args) => runNow(project, args.choices).change,
  ),

  editSheet: command(z.object({ id, edit: lineEditSchema }), ({ project }, args) =>
    editingSheet(project, args.id, args.edit),
  ),

  addChapter: command(
    z.object({ title: line, scenes: z.array(line.min(1)).max(99) }),
    ({ project }, args) => addingChapter(project, args),
  ),

  startDraft: command(z.object({ id }), ({ project }, args) => startingDraft(project, args.id)),

  startOutline: command(z.object({ from: z.enum(['drafts', 'acts']) }), ({ project }, { from }) =>
    startingOutline(project, from),
  ),
};
