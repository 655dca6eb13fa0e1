/**
 * A stretch of the day-number line that holds a moment of the story. Day 0 is 1 January 1970 in
 * the Gregorian calendar. No time zone is involved.
 */
export interface StoryDate {
  /** The earliest day it could be. */
  first: number;
  /** The latest day it could be; equal to `first` when the day is known. */
  last: number;
  precision: 'day' | 'week' | 'month' | 'season' | 'year' | 'range';
  /** Minutes after midnight, where the writer gives a time. */
  minute?: number;
  /** The writer's words, where the days alone would not give them back: "spring 1968". */
  label?: string;
}

/** A run of days, with both ends in it. Either end may be infinite. */
export interface Days {
  first: number;
  last: number;
}

export const MINUTES_A_DAY = 24 * 60;

export function onDay(day: number, minute?: number): StoryDate {
  return { first: day, last: day, precision: 'day', ...(minute !== undefined && { minute }) };
}

/** "21:30". */
export function clockTime(minute: number): string {
  return [Math.floor(minute / 60), minute % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

export function between(first: number, last: number): StoryDate {
  return { first, last, precision: first === last ? 'day' : 'range' };
}

export function isOneDay(date: Days): boolean {
  return date.first === date.last;
}

/** True only if `a` is earlier than `b` under every reading of both. */
export function isBefore(a: StoryDate, b: StoryDate): boolean {
  if (a.last !== b.first) return a.last < b.first;
  return isOneDay(a) && isOneDay(b) && (a.minute ?? Infinity) < (b.minute ?? -Infinity);
}

export function shareADay(a: Days, b: Days): boolean {
  return a.first <= b.last && b.first <= a.last;
}

/** The least and the most days from one date to another: fractions where both give a time. */
export function daysBetween(from: StoryDate, to: StoryDate): { least: number; most: number } {
  const clock =
    from.minute !== undefined && to.minute !== undefined
      ? (to.minute - from.minute) / MINUTES_A_DAY
      : 0;
  const { least, most } = gapBetween(from, to);
  return { least: least + clock, most: most + clock };
}

/** The least and the most days from one stretch to another. */
export function gapBetween(from: Days, to: Days): { least: number; most: number } {
  return { least: to.first - from.last, most: to.last - from.first };
}
