import { UTCDateMini } from '@date-fns/utc/date/mini';
import { format } from 'date-fns';
import { millisecondsInDay } from 'date-fns/constants';
import type { Calendar, DateParts, DayStyle } from './calendar';

const PATTERNS: Record<DayStyle, string> = {
  full: 'EEEE d MMMM y',
  long: 'd MMMM y',
  short: 'd MMM',
  month: 'MMMM y',
  year: 'y',
  day: 'd',
  iso: 'uuuu-MM-dd',
};

function utcDateOf(day: number): Date {
  return new UTCDateMini(day * millisecondsInDay);
}

function dayOfUtcDate(date: Date): number {
  return Math.floor(date.getTime() / millisecondsInDay);
}

/** Rules call this for every claim, so it uses the platform's own date, which is many times quicker. */
function dateFrom({ year, month, day }: DateParts): Date {
  // The constructor would take the year 42 for 1942.
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return date;
}

const A_MONDAY = 4;

export const gregorian: Calendar = {
  spec: { kind: 'gregorian' },
  monthNames: Array.from({ length: 12 }, (_, month) => format(utcDateOf(month * 31), 'MMMM')),
  weekdayNames: Array.from({ length: 7 }, (_, day) => format(utcDateOf(A_MONDAY + day), 'EEEE')),
  dayOf(parts) {
    const date = dateFrom(parts);
    const exists = date.getUTCMonth() === parts.month - 1 && date.getUTCDate() === parts.day;
    return exists ? dayOfUtcDate(date) : undefined;
  },
  partsOf(day) {
    const date = new Date(day * millisecondsInDay);
    return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
  },
  daysInMonth: (year, month) => dateFrom({ year, month: month + 1, day: 0 }).getUTCDate(),
  weekdayOf: (day) => (((Math.floor(day) - A_MONDAY) % 7) + 7) % 7,
  format(day, style) {
    const date = utcDateOf(day);
    const isBC = date.getFullYear() < 1 && PATTERNS[style].endsWith('y');
    return `${format(date, PATTERNS[style])}${isBC ? ' BC' : ''}`;
  },
};
