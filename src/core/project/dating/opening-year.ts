import { memoised } from '../../text/memo';
import type { SourceFile } from '../../text/source';
import { listed } from '../../text/wording';
import { findDate } from '../../time/find-date';
import { gregorian } from '../../time/gregorian';
import type { WrittenDate } from '../../time/written-date';
import type { CanonLine } from '../canon';
import { idKey } from '../lookup';
import type { Scene } from '../scene';
import { sceneIdsIn } from '../scene-ids';

/** The year of one scene, from which the years of those around it are carried. */
export interface YearClue {
  year: number;
  reasons: readonly string[];
}

export type YearClues = Map<number, YearClue>;

/** Every arrangement of weekdays and leap day turns up in these. */
const STAND_IN_YEARS = Array.from({ length: 28 }, (_, offset) => 2001 + offset);
const WIDEST_PERIOD = 100;
const LONGEST_STEP_BACK_MONTHS = 3;

/** The lines of a file that hold a date with its year. */
export const fullDatesIn = memoised((file: SourceFile) =>
  (file.text.match(/^.*\d{4}.*$/gm) ?? []).flatMap((line) => {
    const written = /^\W*(?:last )?(?:created|updated|reviewed|revised|modified)/i.test(line)
      ? undefined
      : findDate(line.slice(0, 300));
    return written?.year
      ? [{ written, year: written.year.value, ids: sceneIdsIn(line), file: file.path }]
      : [];
  }),
);

/** Scenes that the notes date with a year: by their ids or, failing that, by their day and month. */
export function yearsFromNotes(
  scenes: readonly Scene[],
  written: readonly (WrittenDate | undefined)[],
  notes: readonly SourceFile[],
): YearClues {
  const orders = new Map(scenes.map(({ id }, order) => [idKey(id), order]));
  const dated = notes.flatMap(fullDatesIn);
  const clueOf = ({ year, file, written: { text } }: (typeof dated)[number]) => ({
    year,
    reasons: [`${file} has ${text}, which gives the year.`],
  });
  const clues: YearClues = new Map();
  const byDay = new Map(
    written
      .map((date, order) => [`${date?.month.value}-${date?.day.value}`, order] as const)
      .reverse(),
  );
  for (const line of dated) {
    const order = orders.get(idKey(line.ids[0] ?? '')) ?? -1;
    const isNear = Math.abs((written[order]?.month.value ?? 6) - line.written.month.value) <= 6;
    if (order >= 0 && isNear && !clues.has(order)) clues.set(order, clueOf(line));
  }
  if (clues.size > 0) return clues;
  const namesake = dated.findLast((line) =>
    byDay.has(`${line.written.month.value}-${line.written.day.value}`),
  );
  const order =
    namesake && byDay.get(`${namesake.written.month.value}-${namesake.written.day.value}`);
  return namesake && order !== undefined ? new Map([[order, clueOf(namesake)]]) : clues;
}

/** How many of a book's dates exist, and fall on the weekday given, if it opens in a year. */
function fitOf(dates: readonly WrittenDate[], openingYear: number): number {
  let [year, month, fit] = [openingYear, 0, 0];
  for (const date of dates) {
    if (date.month.value < month - LONGEST_STEP_BACK_MONTHS) year++;
    month = date.month.value;
    const day = gregorian.dayOf({ year, month, day: date.day.value });
    if (day !== undefined)
      fit += date.weekday && date.weekday.value !== gregorian.weekdayOf(day) ? 0 : 1;
  }
  return fit;
}

function bestYears(dates: readonly WrittenDate[], years: readonly number[]): number[] {
  const telling = dates.some(
    ({ weekday, month, day }) => weekday ?? (month.value === 2 && day.value === 29),
  );
  const fits = years.map((year) => (telling ? fitOf(dates, year) : 0));
  const best = Math.max(...fits);
  return years.filter((_, index) => fits[index] === best);
}

/** The years in which canon's Time Period lets the story open: "1893", "the 1920s", "1914-1918". */
function periodYears({ text }: CanonLine): number[] {
  const [, first, decade, , last] =
    /\b([12]\d{3})(['’]?s\b)?(\s*(?:[-–]|to|and|or)\s*([12]\d{3}))?/.exec(text) ?? [];
  const [from, to] = [Number(first), Number(last ?? first) + (decade ? 9 : 0)];
  return to - from <= WIDEST_PERIOD
    ? Array.from({ length: to - from + 1 }, (_, offset) => from + offset)
    : [];
}

/** The year that the period and the book's weekdays leave, unless they leave it open. */
export function yearFromPeriod(
  period: CanonLine | undefined,
  dates: readonly WrittenDate[],
): YearClue | undefined {
  const years = period ? periodYears(period) : [];
  const fitting = bestYears(dates, years);
  const [year] = fitting;
  const named = dates.find(({ weekday }) => weekday);
  const isDecade = /\d['’]?s\b/.test(period?.text ?? '');
  if (!period || year === undefined || (isDecade && !named)) return undefined;
  const narrowing = `Within that, “${named?.text}” fits ${fitting.length > 1 ? `${listed(fitting.map(String))}; the earliest is taken` : `only ${year}`}.`;
  return {
    year,
    reasons: [
      `${period.span.file} sets the story in “${period.text}”.`,
      ...(named && years.length > 1 ? [narrowing] : []),
    ],
  };
}

/** A year to keep a yearless book's days in, with its weekdays right. */
export function standInYear(dates: readonly WrittenDate[]): number {
  return bestYears(dates, STAND_IN_YEARS)[0] ?? 0;
}
