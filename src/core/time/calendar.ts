import { gregorian } from './gregorian';

export interface DateParts {
  year: number;
  /** From 1. */
  month: number;
  /** From 1. */
  day: number;
}

/** A calendar as plain data, so that it can be sent to the window. */
export interface CalendarSpec {
  kind: 'gregorian';
}

/** `full`: Friday 15 March 2024. `long`: 15 March 2024. `short`: 15 Mar. `month`: March 2024. */
export type DayStyle = 'full' | 'long' | 'short' | 'month' | 'iso';

/** Names the days of the day-number line. */
export interface Calendar {
  spec: CalendarSpec;
  monthNames: readonly string[];
  /** In the order of a week's columns. */
  weekdayNames: readonly string[];
  /** Undefined if the calendar has no such day. */
  dayOf(parts: DateParts): number | undefined;
  partsOf(day: number): DateParts;
  daysInMonth(year: number, month: number): number;
  /** An index into `weekdayNames`; undefined for a day outside the week. */
  weekdayOf(day: number): number | undefined;
  format(day: number, style: DayStyle): string;
}

const CALENDARS = { gregorian };

export function calendarOf(spec: CalendarSpec): Calendar {
  return CALENDARS[spec.kind];
}
