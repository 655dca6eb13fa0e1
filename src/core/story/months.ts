import type { Calendar } from '../time/calendar';
import type { Days } from '../time/story-date';

export function holds({ first, last }: Days, day: number): boolean {
  return first <= day && day <= last;
}

export function daysIn({ first, last }: Days): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function monthAt(calendar: Calendar, day: number): Days {
  const parts = calendar.partsOf(day);
  const first = day - parts.day + 1;
  return { first, last: first + calendar.daysInMonth(parts.year, parts.month) - 1 };
}

/** Every month that has one of the days in it. */
export function monthsOver(calendar: Calendar, { first, last }: Days): Days[] {
  const months: Days[] = [];
  for (let day = first; day <= last;) {
    const month = monthAt(calendar, day);
    months.push(month);
    day = month.last + 1;
  }
  return months;
}

export function yearAt(calendar: Calendar, day: number): Days {
  const { year } = calendar.partsOf(day);
  let { first, last } = monthAt(calendar, day);
  // A calendar that only counts days has one endless year, so the walk is bounded.
  for (let steps = 1; steps < calendar.monthNames.length; steps++) {
    if (calendar.partsOf(first - 1).year === year) first = monthAt(calendar, first - 1).first;
    else if (calendar.partsOf(last + 1).year === year) last = monthAt(calendar, last + 1).last;
  }
  return { first, last };
}

/** A row of a month's grid: a day for each weekday, or days that belong to no week. */
export interface GridRow {
  outsideWeek: boolean;
  /** Undefined where a week is cut short by a day outside it. */
  days: (number | undefined)[];
}

const COLUMNS_WITHOUT_WEEKS = 7;
const LONGEST_FESTIVAL = 10;

export function columnsOf(calendar: Calendar): number {
  return calendar.weekdayNames.length || COLUMNS_WITHOUT_WEEKS;
}

/** The month in weeks, filled out at both ends with the days of its neighbours. */
export function gridOf(calendar: Calendar, month: Days): GridRow[] {
  const width = columnsOf(calendar);
  const rows: GridRow[] = [];
  let previous: number | undefined;
  for (const day of daysIn(wholeWeeks(calendar, month))) {
    const column = calendar.weekdayOf(day);
    const outsideWeek = column === undefined;
    let row = rows.at(-1);
    const wraps = outsideWeek ? row?.days.length === width : column <= (previous ?? -1);
    if (row?.outsideWeek !== outsideWeek || wraps) {
      row = { outsideWeek, days: outsideWeek ? [] : Array.from({ length: width }) };
      rows.push(row);
    }
    row.days[column ?? row.days.length] = day;
    previous = column;
  }
  return rows;
}

export function wholeWeeks(calendar: Calendar, { first, last }: Days): Days {
  const runsOn = (day: number) =>
    (calendar.weekdayOf(day) ?? NaN) + 1 === calendar.weekdayOf(day + 1);
  while (runsOn(first - 1)) first--;
  while (runsOn(last)) last++;
  // A festival between two months is shown at the foot of the first.
  const end = last + LONGEST_FESTIVAL;
  while (
    calendar.weekdayNames.length > 0 &&
    last < end &&
    calendar.weekdayOf(last + 1) === undefined
  )
    last++;
  return { first, last };
}

/** The nearest of the sorted `days` that lies beyond `period`, in the given direction. */
export function nextBusyDay(
  days: readonly number[],
  period: Days,
  direction: 1 | -1,
): number | undefined {
  return direction > 0
    ? days.find((day) => day > period.last)
    : days.findLast((day) => day < period.first);
}
