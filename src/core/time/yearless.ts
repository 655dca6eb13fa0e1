import type { Calendar, DayStyle } from './calendar';
import { gregorian } from './gregorian';

/** Our months in a book that never gives a year. Its days lie in a stand-in year, never shown. */
export interface YearlessSpec {
  kind: 'yearless';
  /** The book names weekdays with its dates, and the stand-in year was chosen to fit them. */
  hasWeekdays: boolean;
}

export function yearlessCalendar(spec: YearlessSpec): Calendar {
  const weekdayNames = spec.hasWeekdays ? gregorian.weekdayNames : [];
  const weekdayOf = (day: number) => (spec.hasWeekdays ? gregorian.weekdayOf(day) : undefined);
  function format(number: number, style: DayStyle): string {
    const parts = gregorian.partsOf(number);
    const month = gregorian.monthNames[parts.month - 1] ?? '';
    const long = `${parts.day} ${month}`;
    const full = [weekdayNames[weekdayOf(number) ?? -1], long].filter(Boolean).join(' ');
    const short = gregorian.format(number, 'short');
    return { full, long, iso: long, short, month, year: '', day: String(parts.day) }[style];
  }
  return { ...gregorian, spec, weekdayNames, weekdayOf, format };
}
