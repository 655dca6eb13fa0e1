import type { DateReader, DateReading } from '../../time/date-reader';
import type { StoryDate } from '../../time/story-date';
import { SPECIMEN_YEAR } from '../canon/yearly-seasons';
import { type Scene, sceneNameInline } from '../scene';
import type { YearClues } from './opening-year';
import type { Statement } from './statements';

/** A date as read, and for one that gives no year, where its year came from. */
export type StatedReading = DateReading & { yearReasons?: readonly string[] };

/** A date a little before the last is a step back; one long before it is in the next year. */
const LONGEST_STEP_BACK = 90;

const LONGEST_STEP_OVER_NEW_YEAR = 21;
const YEARS_TRIED = [-1, 0, 1];

interface Carried {
  date: StoryDate;
  reasons: readonly string[];
}

function readIn(
  dates: DateReader,
  { written, text }: Statement,
  year: number | undefined,
): DateReading {
  return written ? dates.resolve(written, year) : dates.read(text, year);
}

/** The statement's date in the year that keeps it in step with a neighbour. */
function nextTo(
  dates: DateReader,
  statement: Statement,
  { date }: Carried,
  way: 'after' | 'before' | 'near',
): DateReading {
  const { year } = dates.calendar.partsOf(date.first);
  const direction = way === 'after' ? 1 : -1;
  const readings = YEARS_TRIED.map((step) => readIn(dates, statement, year + direction * step));
  const fits = (other: StoryDate, index: number) => {
    const stepBack = direction > 0 ? date.first - other.last : other.first - date.last;
    const longest = index === 0 ? LONGEST_STEP_OVER_NEW_YEAR : LONGEST_STEP_BACK;
    return stepBack <= (way === 'near' ? 2 * LONGEST_STEP_BACK : longest);
  };
  return (
    readings.find((reading, index) => reading.date && fits(reading.date, index)) ??
    readIn(dates, statement, year)
  );
}

/** Reads each statement. One with no year takes it from the scenes before it, or else after it. */
export function withCarriedYears(
  scenes: readonly Scene[],
  statements: readonly (Statement | undefined)[],
  { dates, yearClues, year }: { dates: DateReader; yearClues: YearClues; year: number | undefined },
): (StatedReading | undefined)[] {
  const readings: (StatedReading | undefined)[] = statements.map(
    (statement) => statement && readIn(dates, statement, undefined),
  );
  const waiting = new Set(
    statements.flatMap((statement, order) =>
      statement && !readings[order]?.date && readIn(dates, statement, SPECIMEN_YEAR).date
        ? order
        : [],
    ),
  );
  const settle = (order: number, reading: DateReading, yearReasons: readonly string[]) => {
    readings[order] = { ...reading, yearReasons };
    waiting.delete(order);
  };
  for (const [order, clue] of yearClues) {
    const statement = statements[order];
    if (statement && waiting.has(order))
      settle(order, readIn(dates, statement, clue.year), clue.reasons);
  }

  const carry = (orders: readonly number[], way: 'after' | 'before') => {
    const latest = new Map<string | undefined, Carried>();
    for (const order of orders) {
      const [scene, statement] = [scenes[order], statements[order]];
      if (!scene || !statement) continue;
      const neighbour = latest.get(scene.strand) ?? latest.get(undefined);
      if (neighbour && waiting.has(order)) {
        settle(
          order,
          nextTo(dates, statement, neighbour, scene.flashback ? 'near' : way),
          neighbour.reasons,
        );
      }
      const { date, yearReasons } = readings[order] ?? {};
      if (!date || scene.flashback) continue;
      const carried = {
        date,
        reasons: yearReasons ?? [`The year is carried from ${sceneNameInline(scene)}.`],
      };
      latest.set(scene.strand, carried).set(undefined, carried);
    }
  };
  const orders = scenes.map((_, order) => order);
  carry(orders, 'after');
  carry(orders.toReversed(), 'before');

  const [first] = waiting;
  const statement = statements[first ?? -1];
  if (first === undefined || !statement || year === undefined) return readings;
  settle(first, readIn(dates, statement, year), [...yearClues.values()][0]?.reasons ?? []);
  carry(orders, 'after');
  return readings;
}
