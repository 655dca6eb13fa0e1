import { memoised } from '../../text/memo';
import type { SourceFile } from '../../text/source';
import { DateReader, type FigureOrder, provenOrder } from '../../time/date-reader';
import { findDate } from '../../time/find-date';
import { gregorian } from '../../time/gregorian';
import { isBefore } from '../../time/story-date';
import type { WrittenDate } from '../../time/written-date';
import type { Scene } from '../scene';
import { dateFieldOf } from './statements';

const datesInFigures = memoised((file: SourceFile) =>
  (file.text.match(/\b\d{1,2}([-/.])\d{1,2}\1\d{4}\b/g) ?? []).flatMap(
    (text) => findDate(text) ?? [],
  ),
);

const dateInFields = memoised((fields: Scene['fields']) =>
  findDate(dateFieldOf(fields)?.text ?? ''),
);

/** How many times a scene's own two dates differ, or the story steps back, under one order. */
function clashesUnder(reader: DateReader, scenes: readonly WrittenDate[][]): number {
  const read = scenes.map((dates) => dates.flatMap((date) => reader.resolve(date).date ?? []));
  const inOrder = read.flatMap((dates) => dates.slice(0, 1));
  const stepsBack = inOrder.filter((date, index) => isBefore(date, inOrder[index - 1] ?? date));
  return stepsBack.length + read.filter(([a, b]) => a && b && a.first !== b.first).length;
}

/** The order under which the book makes sense, if it makes sense under just one. */
function coherentOrder(scenes: readonly WrittenDate[][]) {
  const orders: FigureOrder[] = ['day-first', 'month-first'];
  const fitting = orders.filter((order) => !clashesUnder(new DateReader(gregorian, order), scenes));
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** Which way round the book writes 03/04/2024, as its other dates show, in scenes or notes. */
export function figureOrderOf(
  scenes: readonly Scene[],
  notes: readonly SourceFile[],
): FigureOrder | undefined {
  const written = scenes.map(({ fields, dateline }) =>
    [dateInFields(fields), dateline].filter((date) => date !== undefined),
  );
  const all = [...written.flat(), ...notes.flatMap(datesInFigures)];
  if (!all.some((date) => date.swappable)) return undefined;
  const forward = written.filter((_, index) => !scenes[index]?.flashback);
  return provenOrder(all) ?? coherentOrder(forward);
}
