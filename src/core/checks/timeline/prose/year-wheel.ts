import type { Calendar } from '../../../time/calendar';
import { gregorian } from '../../../time/gregorian';
import type { Hemisphere, Season } from '../../../time/season';
import type { Days } from '../../../time/story-date';

/** A stretch of any year, as fractions of it. It may run on into the next. */
export interface Arc {
  start: number;
  length: number;
}

export const WHOLE_YEAR: Arc = { start: 0, length: 1 };

const ANY_YEAR = 2001;

/** The seasons as people name them, early and late: they overlap. */
const LOOSE_SEASONS: Record<Season, [string, string]> = {
  spring: ['02-20', '06-21'],
  summer: ['05-20', '09-30'],
  autumn: ['08-25', '12-21'],
  winter: ['11-01', '03-31'],
};
const STRICT_SEASONS: Record<Season, [string, string]> = {
  spring: ['03-01', '06-20'],
  summer: ['06-01', '09-20'],
  autumn: ['09-01', '12-20'],
  winter: ['12-01', '03-20'],
};

const turned = (fraction: number) => fraction - Math.floor(fraction);

function yearStart(calendar: Calendar, year: number): number {
  return calendar.dayOf({ year, month: 1, day: 1 }) ?? 0;
}

function placeOf(calendar: Calendar, day: number): number {
  const { year } = calendar.partsOf(day);
  const start = yearStart(calendar, year);
  return (day - start) / (yearStart(calendar, year + 1) - start);
}

export function arcBetween(start: number, end: number): Arc {
  return { start: turned(start), length: turned(end - start) };
}

export function arcOfDays(calendar: Calendar, { first, last }: Days): Arc {
  const yearLength = yearStart(calendar, ANY_YEAR + 1) - yearStart(calendar, ANY_YEAR);
  if (last - first >= yearLength - 2) return WHOLE_YEAR;
  return arcBetween(placeOf(calendar, first), placeOf(calendar, last));
}

export function arcOfMonths(calendar: Calendar, from: number, to = from): Arc {
  const first = calendar.dayOf({ year: ANY_YEAR, month: from, day: 1 }) ?? 0;
  const last =
    calendar.dayOf({ year: ANY_YEAR, month: to, day: calendar.daysInMonth(ANY_YEAR, to) }) ?? 0;
  return arcBetween(placeOf(calendar, first), placeOf(calendar, last));
}

/** The place in the year of each `MM-DD`. */
const PLACES = new Map(
  Array.from({ length: 365 }, (_, offset) => {
    const { month, day } = gregorian.partsOf(yearStart(gregorian, ANY_YEAR) + offset);
    return [[month, day].map((part) => String(part).padStart(2, '0')).join('-'), offset / 365];
  }),
);

/** From one `MM-DD` of the northern year to another, or half a year round in the south. */
export function arcOfWindow(from: string, to: string, hemisphere: Hemisphere): Arc {
  const turn = hemisphere === 'south' ? 0.5 : 0;
  return arcBetween((PLACES.get(from) ?? 0) + turn, (PLACES.get(to) ?? 0) + turn);
}

export function arcOfSeason(
  season: Season,
  hemisphere: Hemisphere,
  reach: 'loose' | 'strict',
): Arc {
  return arcOfWindow(...(reach === 'loose' ? LOOSE_SEASONS : STRICT_SEASONS)[season], hemisphere);
}

export function meet(a: Arc, b: Arc): boolean {
  return turned(b.start - a.start) <= a.length || turned(a.start - b.start) <= b.length;
}

export function containsArc(outer: Arc, inner: Arc): boolean {
  return (
    outer.length >= 1 || turned(inner.start - outer.start) + inner.length <= outer.length + 0.002
  );
}
