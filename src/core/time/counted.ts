import type { Calendar, DayStyle } from './calendar';

/** A book that counts its days has no months, so a view pages through it four weeks at a time. */
const PAGE = 28;
const PAGES_A_YEAR = 13;

function format(day: number, style: DayStyle): string {
  if (style === 'year') return '';
  if (style !== 'month') return `Day ${day}`;
  const first = Math.floor((day - 1) / PAGE) * PAGE + 1;
  return `Days ${first} to ${first + PAGE - 1}`;
}

/** "Day 12" is day 12 of the day-number line. */
export const countedCalendar: Calendar = {
  spec: { kind: 'counted' },
  monthNames: Array.from({ length: PAGES_A_YEAR }, (_, page) => format(page * PAGE + 1, 'month')),
  weekdayNames: [],
  dayOf({ year, month, day }) {
    const exists = month >= 1 && month <= PAGES_A_YEAR && day >= 1 && day <= PAGE;
    return exists ? ((year - 1) * PAGES_A_YEAR + month - 1) * PAGE + day : undefined;
  },
  partsOf(day) {
    const page = Math.floor((day - 1) / PAGE);
    const years = Math.floor(page / PAGES_A_YEAR);
    return { year: years + 1, month: page - years * PAGES_A_YEAR + 1, day: day - page * PAGE };
  },
  daysInMonth: () => PAGE,
  weekdayOf: () => undefined,
  format,
};
