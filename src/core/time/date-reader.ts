import { type Calendar, hasYears } from './calendar';
import { readCount } from './counted-dates';
import { findDate, findTime } from './find-date';
import { findInventedDate } from './invented-dates';
import { readPartial, type SeasonSpan, usualSeasons, withEra } from './partial-dates';
import { between, onDay, type StoryDate } from './story-date';
import type { WrittenDate } from './written-date';

export type FigureOrder = 'day-first' | 'month-first';

/** A date, or why the text gives none: the end of a sentence that begins by quoting it. */
export type DateReading = { date: StoryDate; fault?: never } | { date?: never; fault: string };

/** What a book's notes add to the reading of its dates. */
export interface DateHabits {
  seasons?: readonly SeasonSpan[];
  /** The day that the book calls Day 1. */
  dayOne?: number | undefined;
}

const RANGE_MARK =
  /\s*(?:\b(?:to|until|till|through|and)\b|\.\.+|[–—]|(?<=[\p{L}\s])-|-(?=[\p{L}\s])|(?<=^\D*\d{1,2})-(?=\d{1,2}\b(?!-))|(?<=\d{4})-(?=\d{4}\b))\s*/giu;
const LONGEST_DATE = 90;
/** What people put around a date: a wiki link, "c.", "(dusk)", a time of day. */
const DECORATION =
  /^\[\[(?:[^\]#]*#)?|\]\]$|^(?:~|c\.|ca\.|circa\b|about\b|around\b|approx\.?|from\b|between\b)|\s*\([^()]*\)$|[,:–—-]?\s*(?:at |in the )?\b(?:dawn|morning|noon|afternoon|dusk|evening|night|midnight|\d\d?:\d\d)$|[.?]$/gi;

const NO_SUCH_DAY = 'is a day that does not exist in the book’s calendar.';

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
  private readonly seasons: readonly SeasonSpan[];
  private readonly dayOne: number | undefined;

  constructor(
    readonly calendar: Calendar,
    readonly order: FigureOrder | undefined,
    { seasons = usualSeasons('north'), dayOne }: DateHabits = {},
  ) {
    this.seasons = seasons;
    this.dayOne = calendar.spec.kind === 'counted' ? 1 : dayOne;
  }

  get formsThatWork(): string {
    const { calendar } = this;
    switch (calendar.spec.kind) {
      case 'counted':
        return 'This book counts its days: write it as Day 12, Days 12-14, Week 3 or +2 days, or pin Day 1 to a date in the calendar.';
      case 'yearless':
        return 'This book’s dates have no years: write it as 10 March, early March or +2 days, or give the first scene a year.';
      case 'invented': {
        const day = calendar.dayOf({ year: 212, month: 1, day: 1 }) ?? 0;
        return `Write it as ${calendar.format(day, 'long')}, ${calendar.format(day, 'month')} or +2 days.`;
      }
      case 'gregorian':
        return 'Write it as 2024-03-10, 10 March 2024, March 10, 2024, May 2024, spring 2024 or +2 days.';
    }
  }

  /** The first date in a text that names its day. Ranges are counted from `origin`. */
  find(text: string, origin = 0): WrittenDate | undefined {
    const { spec } = this.calendar;
    if (spec.kind === 'invented') return findInventedDate(spec, text, origin);
    const written = findDate(text, origin);
    return written && withEra(written, text, origin);
  }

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
      return this.fault(
        'could have the day or the month first, and no other date in the book settles which.',
      );
    }
    const { calendar } = this;
    if (calendar.spec.kind === 'counted' || (settled.year && !hasYears(calendar))) {
      return this.fault('cannot be placed among the book’s other dates.');
    }
    const year = settled.year?.value ?? assumedYear;
    if (year === undefined) return this.fault('has no year.');
    const [month, day] = [settled.month.value, settled.day.value];
    const found = calendar.dayOf({ year, month, day });
    if (found !== undefined) return { date: onDay(found, settled.time?.value) };
    const name = calendar.monthNames[month - 1];
    const length = name ? ` ${name} has ${calendar.daysInMonth(year, month)} days that year.` : '';
    return this.fault(`${NO_SUCH_DAY}${length}`);
  }

  /** A day, a month, a season, a year, a count such as "Day 12", or a range of them. */
  read(text: string, assumedYear?: number): DateReading {
    const bare = text.length > LONGEST_DATE ? '' : text.trim().replace(DECORATION, '').trim();
    const reading = this.readWhole(bare, assumedYear) ?? this.readRange(bare, assumedYear);
    const written = this.find(text);
    if (written && !reading) return this.resolve(written, assumedYear);
    if (!reading?.date) return reading ?? this.fault('cannot be read as a date.');
    const minute = reading.date.precision === 'day' ? findTime(text) : undefined;
    return { date: { ...reading.date, ...(minute !== undefined && { minute }) } };
  }

  private fault(cause: string): DateReading {
    return { fault: `${cause} ${this.formsThatWork}` };
  }

  /** Undefined unless the text is one date and nothing else. */
  private readWhole(text: string, assumedYear: number | undefined): DateReading | undefined {
    const written = this.find(text);
    if (written)
      return written.text.length === text.length ? this.resolve(written, assumedYear) : undefined;
    const count = readCount(text);
    const isOwnYear = this.calendar.spec.kind === 'invented' && /^y/i.test(text);
    if (count && !isOwnYear) {
      if (this.dayOne === undefined) {
        return {
          fault:
            'counts days, but the book’s other dates do not. Pin Day 1 to a date in the calendar, or write the date.',
        };
      }
      const [first, last] = [count.first + this.dayOne - 1, count.last + this.dayOne - 1];
      return { date: { ...count, first, last, ...(first < last && { label: text }) } };
    }
    const partial =
      this.calendar.spec.kind === 'counted'
        ? undefined
        : readPartial(this.calendar, this.seasons, text);
    if (!partial) return undefined;
    if (partial.year !== undefined && !hasYears(this.calendar)) {
      return this.fault('cannot be placed among the book’s other dates.');
    }
    const year = partial.year ?? assumedYear;
    if (year === undefined) return this.fault('has no year.');
    const date = partial.inYear(year);
    return date ? { date } : this.fault('is a month that does not exist in the book’s calendar.');
  }

  /** Either end may leave out what the other gives: "3–9 June 1921", "June 3-9, 1921". */
  private readRange(text: string, assumedYear: number | undefined): DateReading | undefined {
    for (const mark of text.matchAll(RANGE_MARK)) {
      let [from, to] = [text.slice(0, mark.index), text.slice(mark.index + mark[0].length)];
      const isDayAlone = (end: string) => /^\d{1,2}(?:st|nd|rd|th)?(?:,? \d{4})?$/.test(end);
      if (isDayAlone(from)) from = to.replace(/\d+(?:st|nd|rd|th)?/, from);
      else if (isDayAlone(to)) to = from.replace(/\d+(?:st|nd|rd|th)?$/, to);
      const yearOf = (date: StoryDate | undefined) =>
        date && this.calendar.partsOf(date.first).year;
      const ownYear = yearOf(this.readWhole(from, undefined)?.date);
      let end = this.readWhole(to, ownYear ?? assumedYear);
      const year = ownYear ?? yearOf(end?.date);
      let start = this.readWhole(from, year);
      if (!start || !end) continue;
      if (start.date && end.date && year !== undefined && end.date.last < start.date.first) {
        const isEndFixed = this.readWhole(to, undefined)?.date !== undefined;
        if (isEndFixed) start = this.readWhole(from, year - 1) ?? start;
        else end = this.readWhole(to, year + 1) ?? end;
      }
      if (!start.date || !end.date) return end.date ? start : end;
      if (end.date.last < start.date.first) return { fault: 'ends before it begins. Correct it.' };
      return { date: between(start.date.first, end.date.last) };
    }
    return undefined;
  }
}
