import type { Calendar } from './calendar';
import { findDate } from './find-date';
import { onDay, type StoryDate } from './story-date';
import type { WrittenDate } from './written-date';

export type FigureOrder = 'day-first' | 'month-first';

/** A date, or why the text gives none: the end of a sentence that begins by quoting it. */
export type DateReading = { date: StoryDate; fault?: never } | { date?: never; fault: string };

const FORMS_THAT_WORK = 'Write it as 2024-03-10, 10 March 2024 or March 10, 2024.';

/** The order that the book's dates in figures prove, if they prove just one. */
export function provenOrder(dates: readonly WrittenDate[]): FigureOrder | undefined {
  const inFigures = dates.filter((date) => date.swappable);
  const dayFirst = inFigures.some(({ day, month }) => day.value > 12 && month.value <= 12);
  const monthFirst = inFigures.some(({ day, month }) => month.value > 12 && day.value <= 12);
  if (dayFirst === monthFirst) return undefined;
  return dayFirst ? 'day-first' : 'month-first';
}

/** Reads dates the way one book writes them. */
export class DateReader {
  constructor(
    readonly calendar: Calendar,
    readonly order: FigureOrder | undefined,
  ) {}

  /** The date with its day and month the right way round; undefined if nothing settles that. */
  settled(written: WrittenDate): WrittenDate | undefined {
    const { day, month, swappable } = written;
    if (!swappable || day.value === month.value || day.value > 12) return written;
    if (month.value > 12 || this.order === 'month-first') {
      return { ...written, day: month, month: day, swappable: false };
    }
    return this.order && { ...written, swappable: false };
  }

  /** `assumedYear` serves for a date that gives none. */
  resolve(written: WrittenDate, assumedYear?: number): DateReading {
    const settled = this.settled(written);
    if (!settled) {
      return {
        fault: `could have the day or the month first, and no other date in the book settles which. ${FORMS_THAT_WORK}`,
      };
    }
    const year = settled.year?.value ?? assumedYear;
    if (year === undefined) return { fault: `has no year. ${FORMS_THAT_WORK}` };
    const day = this.calendar.dayOf({ year, month: settled.month.value, day: settled.day.value });
    if (day === undefined) return { fault: 'is a day that does not exist. Correct it.' };
    return { date: onDay(day, settled.time?.value) };
  }

  read(text: string, assumedYear?: number): DateReading {
    const written = findDate(text);
    if (!written) return { fault: `cannot be read as a date. ${FORMS_THAT_WORK}` };
    return this.resolve(written, assumedYear);
  }
}
