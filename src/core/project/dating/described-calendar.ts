import { memoised } from '../../text/memo';
import { numberFrom } from '../../text/numbers';
import type { Sourced, SourceFile, Span } from '../../text/source';
import { calendarOf } from '../../time/calendar';
import { gregorian } from '../../time/gregorian';
import type { Era, InventedSpec } from '../../time/invented';
import { findInventedDate, indexOfName } from '../../time/invented-dates';
import type { SeasonSpan } from '../../time/partial-dates';
import {
  CalendarFault,
  type Item,
  nameAndRemark,
  namedIn,
  requireDistinct,
} from './calendar-items';
import { monthsFrom, MOST_DAYS, withLeapRule } from './calendar-months';
import { type CalendarNotes, calendarNotesIn } from './calendar-notes';

export interface DescribedCalendar {
  spec: InventedSpec;
  seasons: readonly Sourced<SeasonSpan>[];
  /** The lines that it was read from. */
  spans: readonly Span[];
}

function erasFrom(items: readonly Item[]): Era[] {
  let nextYear: number | undefined = 1;
  const eras = items.map((item): Era => {
    const { name, remark } = nameAndRemark(item);
    const mark = /\b\p{Lu}(?:\.?\p{Lu})+\.?/u.exec(remark)?.[0] ?? name;
    if (/backward|counts? down|counted down/i.test(remark) || /^before\b/i.test(name))
      return { name, mark, firstYear: 0, backwards: true };
    const firstYear = Number(
      /(?:from|begins?|began|starts?)\D*(\d+)/i.exec(remark)?.[1] ?? nextYear,
    );
    if (!(firstYear >= (nextYear ?? 2))) {
      throw new CalendarFault(
        `it does not put ${name} after the era before it. Write “${name} (${mark}), from year 3001”, counting from the first era’s year 1.`,
        item.span,
      );
    }
    const length = /(\d[\d,]*) years/.exec(remark)?.[1];
    nextYear = length ? firstYear + (numberFrom(length) ?? 0) : undefined;
    return { name, mark, firstYear, backwards: false };
  });
  const start = eras.find(({ backwards }) => !backwards)?.firstYear ?? 1;
  return eras.map((era) => (era.backwards ? { ...era, firstYear: start - 1 } : era));
}

/** Turns the week so that the day which the writer names falls on the weekday which they name. */
function withKnownDay(spec: InventedSpec, { known, text }: CalendarNotes): InventedSpec {
  if (/(?:every|each) month (?:begins|starts|opens)/i.test(text))
    return { ...spec, firstWeekday: 'monthly' };
  const [item] = known;
  if (!item) return spec;
  const calendar = calendarOf(spec);
  const written = findInventedDate(spec, item.value);
  const day = written
    ? calendar.dayOf({
        year: written.year?.value ?? 1,
        month: written.month.value,
        day: written.day.value,
      })
    : 0;
  const [named] = namedIn(spec.weekdays, item.value);
  const unturned = day === undefined ? undefined : calendar.weekdayOf(day);
  if (named === undefined || unturned === undefined) {
    throw new CalendarFault(
      `“${item.value}” must give a day that exists and one of its weekdays.`,
      item.span,
    );
  }
  return {
    ...spec,
    firstWeekday: (named - unturned + spec.weekdays.length) % spec.weekdays.length,
  };
}

/** A table gives a season month by month, so rows of one name in a row are one season. */
function seasonsFrom(items: readonly Item[], { months }: InventedSpec): Sourced<SeasonSpan>[] {
  const seasons: Sourced<SeasonSpan>[] = [];
  for (const item of items) {
    const { name, remark } = nameAndRemark(item);
    const named = namedIn(
      months.map((month) => month.name),
      remark,
    );
    const [first, last] = [named[0], named.at(-1)];
    if (first === undefined || last === undefined) {
      throw new CalendarFault(
        `the season ${name} names none of its months. Write “${name} (${months[0]?.name} to ${months.at(-1)?.name})”.`,
        item.span,
      );
    }
    const previous = seasons.at(-1)?.value.names[0] === name ? seasons.pop() : undefined;
    const from = previous?.value.from ?? [first + 1, 1];
    seasons.push({
      value: { names: [name], from, to: [last + 1, MOST_DAYS] },
      span: previous?.span ?? item.span,
    });
  }
  const [opening, closing] = [seasons[0], seasons.at(-1)];
  if (
    !opening ||
    !closing ||
    opening === closing ||
    opening.value.names[0] !== closing.value.names[0]
  )
    return seasons;
  return [
    ...seasons.slice(1, -1),
    { ...closing, value: { ...closing.value, to: opening.value.to } },
  ];
}

function isOurs({ months, weekdays }: CalendarNotes): boolean {
  const areOurs = (items: readonly Item[], names: readonly string[]) =>
    items.length < 2 ||
    (items.length === names.length &&
      items.every((item) => indexOfName(names, nameAndRemark(item).name) >= 0));
  return areOurs(months, gregorian.monthNames) && areOurs(weekdays, gregorian.weekdayNames);
}

function calendarFrom(given: CalendarNotes): DescribedCalendar {
  const { span } = given;
  const borrows = given.months.length < 2;
  const notes = borrows
    ? {
        ...given,
        months: gregorian.monthNames.map((value) => ({ value, span })),
        leap:
          given.leap.length > 0
            ? given.leap
            : [{ value: 'February, every 4, every 100, every 400', span }],
      }
    : given;
  requireDistinct(notes.weekdays, 'weekdays');
  const spec = withKnownDay(
    {
      kind: 'invented',
      ...withLeapRule(monthsFrom(notes), notes),
      weekdays:
        notes.weekdays.length > 1 ? notes.weekdays.map((item) => nameAndRemark(item).name) : [],
      eras: erasFrom(notes.eras),
      firstWeekday: 0,
      numbered: false,
    },
    notes,
  );
  const { months, weekdays, festivals, leap, eras, known, seasons } = given;
  const spans = [months, weekdays, festivals, leap, eras, known, seasons]
    .flat()
    .map((item) => item.span);
  return { spec, seasons: seasonsFrom(notes.seasons, spec), spans: [...new Set(spans)] };
}

/** The calendar that a file describes, or its fault. Undefined if it describes none but ours. */
export const calendarDescribedIn = memoised(
  (file: SourceFile): DescribedCalendar | CalendarFault | undefined => {
    const notes = calendarNotesIn(file);
    try {
      return notes && !isOurs(notes) ? calendarFrom(notes) : undefined;
    } catch (error) {
      if (error instanceof CalendarFault) return error;
      throw error;
    }
  },
);
