import { UTCDate } from '@date-fns/utc';
import { format, getDaysInMonth, getISODay } from 'date-fns';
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

export function utcDateOf(day: number): UTCDate {
  return new UTCDate(day * millisecondsInDay);
}

export function dayOfUtcDate(date: Date): number {
  return Math.floor(date.getTime() / millisecondsInDay);
}

function utcDateFrom({ year, month, day }: DateParts): UTCDate {
  // The constructor would take the year 42 for 1942.
  const date = new UTCDate(0);
  date.setFullYear(year, month - 1, day);
  return date;
}

const A_MONDAY = 4;

export const gregorian: Calendar = {
  spec: { kind: 'gregorian' },
  monthNames: Array.from({ length: 12 }, (_, month) => format(utcDateOf(month * 31), 'MMMM')),
  weekdayNames: Array.from({ length: 7 }, (_, day) => format(utcDateOf(A_MONDAY + day), 'EEEE')),
  dayOf(parts) {
    const date = utcDateFrom(parts);
    const exists = date.getMonth() === parts.month - 1 && date.getDate() === parts.day;
    return exists ? dayOfUtcDate(date) : undefined;
  },
  partsOf(day) {
    const date = utcDateOf(day);
    return { year: date.getFullYear(), month: date.getMonth() + 1, day: date.getDate() };
  },
  daysInMonth: (year, month) => getDaysInMonth(utcDateFrom({ year, month, day: 1 })),
  weekdayOf: (day) => getISODay(utcDateOf(day)) - 1,
  format(day, style) {
    const date = utcDateOf(day);
    const isBC = date.getFullYear() < 1 && PATTERNS[style].endsWith('y');
    return `${format(date, PATTERNS[style])}${isBC ? ' BC' : ''}`;
  },
};
