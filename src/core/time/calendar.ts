import { memoised } from '../text/memo';
import { countedCalendar } from './counted';
import { gregorian } from './gregorian';
import { inventedCalendar, type InventedSpec } from './invented';
import { yearlessCalendar, type YearlessSpec } from './yearless';

export interface DateParts {
  year: number;
  /** From 1. */
  month: number;
  /** From 1. */
  day: number;
}

/** A calendar as plain data, so that it can be sent to the window. */
export type CalendarSpec =
  { kind: 'gregorian' } | { kind: 'counted' } | YearlessSpec | InventedSpec;

/**
 * `full`: Friday 15 March 2024. `long`: 15 March 2024. `short`: 15 Mar. `month`: March 2024.
 * `year`: 2024, or empty where the book has no years. `day`: 15. `iso` is what `date:` reads back.
 */
export type DayStyle = 'full' | 'long' | 'short' | 'month' | 'year' | 'day' | 'iso';

/** Names the days of the day-number line. */
export interface Calendar {
  spec: CalendarSpec;
  monthNames: readonly string[];
  /** In the order of a week's columns; empty if the book has no weekdays. */
  weekdayNames: readonly string[];
  /** Undefined if the calendar has no such day. */
  dayOf(parts: DateParts): number | undefined;
  partsOf(day: number): DateParts;
  daysInMonth(year: number, month: number): number;
  /** An index into `weekdayNames`; undefined for a day outside the week. */
  weekdayOf(day: number): number | undefined;
  format(day: number, style: DayStyle): string;
}

export const calendarOf = memoised((spec: CalendarSpec): Calendar => {
  switch (spec.kind) {
    case 'gregorian':
      return gregorian;
    case 'counted':
      return countedCalendar;
    case 'yearless':
      return yearlessCalendar(spec);
    case 'invented':
      return inventedCalendar(spec);
  }
});

/** Its months are January to December, so our seasons and holidays fall where they do for us. */
export function hasOurMonths({ spec }: Calendar): boolean {
  return spec.kind === 'gregorian' || spec.kind === 'yearless';
}

/** Its years are the story's own, so a date of birth can be set against them. */
export function hasYears({ spec }: Calendar): boolean {
  return spec.kind === 'gregorian' || spec.kind === 'invented';
}
