import { groupedBy } from '../../text/grouping';
import type { Span } from '../../text/source';
import { familiarNames } from '../events/names';
import { type Card, summaryOf } from '../plan/card';
import { wordingFor } from '../plan/plan';
import type { PlanRun } from '../run/run';
import type { WrittenSheet } from '../run/sheet-files';
import { planSummary, type PlanSummary } from '../run/summary';
import type { Conflict } from '../sheet/merge';
import { perField, type Sheet, sheetFile } from '../sheet/sheet';
import { type CardView, chapterView, type ChapterView, fromSheet } from './cards';
import { linesShown, type ShownLines } from './lines';

export interface WizardCard extends CardView {
  origin: Card['origin'];
  /** Its events, as the places between which it can be split. */
  pieces: readonly string[];
  povReason: string;
  isPovGuessed: boolean;
  conflicts: number;
}

export interface WizardChapter extends ChapterView<WizardCard> {
  act: string | undefined;
  span: Span | undefined;
  /** Events of a diary's chapter that fit none of its entries for sure. */
  unplaced: string[];
}

export interface WizardView {
  outlineFile: string;
  chapters: WizardChapter[];
  /** Everybody who could have a viewpoint, the likeliest first. */
  cast: { name: string; short: string }[];
  manner: string;
  summary: PlanSummary;
}

export interface SheetView {
  file: string;
  lines: ShownLines;
  alternatives: Sheet['alternatives'];
  conflicts: readonly Conflict[];
}

const shown = ({ blocks, marks, generated }: WrittenSheet) =>
  linesShown(blocks, new Set(marks), generated);

export function wizardView(run: PlanRun): WizardView {
  const { project, plan, sheets } = run;
  const nameOf = familiarNames(project);
  const wording = wordingFor(project);
  const byChapter = groupedBy(sheets, ({ scene }) => scene.chapter);
  const cardOf = (sheet: WrittenSheet): WizardCard => {
    const { key, id, chapter, number, title, origin, pov, draft } = sheet.scene;
    return {
      ...{ key, id, chapter, number, title, origin },
      ...fromSheet(shown(sheet)),
      summary: summaryOf(sheet.scene),
      pieces: wording.piecesOf(sheet.scene),
      pov: pov.name,
      povShort: nameOf(pov.name),
      povReason: pov.reason,
      isPovGuessed: pov.source === 'suggested',
      draft: draft?.id,
      conflicts: sheet.conflicts.length,
    };
  };
  const summary = planSummary(run);
  const names = [...summary.viewpoints, ...project.canon.characters].map(({ name }) => name);
  return {
    summary,
    outlineFile: project.outline?.file ?? '',
    manner: plan.rules.manner,
    cast: [...new Set(names)].map((name) => ({ name, short: nameOf(name) })),
    chapters: plan.chapters.map((chapter) => {
      const own = byChapter.get(chapter.number) ?? [];
      return {
        ...chapterView(chapter),
        act: chapter.act?.title,
        span: chapter.span,
        unplaced: own.flatMap(({ scene }) => scene.unplaced ?? []),
        cards: own.map(cardOf),
      };
    }),
  };
}

/** What Throughline would have written is on offer wherever the writer has put something else. */
export function alternativesFor(
  lines: ShownLines,
  generated: Sheet | undefined,
): Sheet['alternatives'] {
  return perField((field) =>
    [...(generated?.fields[field] ?? []), ...(generated?.alternatives[field] ?? [])].filter(
      ({ text, source }) => source !== 'open' && !lines[field].some((line) => line.text === text),
    ),
  );
}

/** A scene's sheet as the run would leave it. */
export function sheetView({ sheets }: PlanRun, key: string): SheetView | undefined {
  const sheet = sheets.find(({ scene }) => scene.key === key);
  if (!sheet) return undefined;
  const { scene, generated, conflicts } = sheet;
  const lines = shown(sheet);
  return {
    file: sheetFile(scene.id),
    lines,
    conflicts,
    alternatives: alternativesFor(lines, generated),
  };
}
