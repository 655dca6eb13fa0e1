import { memoised } from '../../text/memo';
import { NUMBER_PATTERN, numberFrom, ordinalFrom } from '../../text/numbers';
import type { Sourced, SourceFile, Span } from '../../text/source';
import { folded } from '../../text/wording';
import { calendarOf } from '../../time/calendar';
import { gregorian } from '../../time/gregorian';
import type { Era, InventedSpec, MonthSpec } from '../../time/invented';
import { findInventedDate, indexOfName, namesPattern } from '../../time/invented-dates';
import type { SeasonSpan } from '../../time/partial-dates';
import { type CalendarNotes, calendarNotesIn } from './calendar-notes';

export interface DescribedCalendar {
  spec: InventedSpec;
  seasons: readonly Sourced<SeasonSpan>[];
  /** The lines that it was read from. */
  spans: readonly Span[];
}

/** Why a calendar cannot be. The message completes "The calendar cannot be used: …". */
export class CalendarFault extends Error {
  constructor(
    message: string,
    readonly span: Span,
  ) {
    super(message);
  }
}

type Item = Sourced<string>;

const MOST_MONTHS = 99;
const MOST_DAYS = 999;
const COMMON_YEAR = 2001;
const NUMBER = new RegExp(String.raw`(?<![\w-])-?(?:${NUMBER_PATTERN})\b`, 'i');
const EACH = new RegExp(
  String.raw`(${NUMBER_PATTERN}) days (?:each|apiece)|(?:months of|each (?:month )?(?:has|of|is|lasts)|every month (?:has|is|lasts)) (${NUMBER_PATTERN}) days`,
  'i',
);
const OUTSIDE = /outside|festival|intercalary|no month|feast day/i;
const LEAP_ONLY = /only in (?:a )?leap|leap years? only|^\W*in leap years/i;

/** "Thawing (30 days)" and "Thawing: 30 days" are a name and a remark. */
function split({ value }: Item): { name: string; remark: string } {
  const at = value.search(/\s*[(:,]|\s+[—–-]\s|\s+\d/);
  return at < 0
    ? { name: value, remark: '' }
    : { name: value.slice(0, at), remark: value.slice(at) };
}

function numberIn(text: string): number | undefined {
  const [typed] = NUMBER.exec(text) ?? [];
  return typed === undefined ? undefined : (numberFrom(typed) ?? Number(typed));
}

function namedIn(names: readonly string[], text: string): number[] {
  return Array.from(text.matchAll(new RegExp(namesPattern(names), 'giu')), ([typed]) =>
    indexOfName(names, typed),
  );
}

function requireDistinct(items: readonly Item[], what: string): void {
  const seen = new Set<string>();
  for (const item of items) {
    const { name } = split(item);
    if (!/\p{L}/u.test(name))
      throw new CalendarFault(`“${item.value}” gives one of the ${what} no name.`, item.span);
    if (seen.has(folded(name)))
      throw new CalendarFault(`two ${what} are called ${name}. Rename one.`, item.span);
    seen.add(folded(name));
  }
}

function monthFrom(item: Item, usualDays: number | undefined, isFestival: boolean): MonthSpec {
  const { name, remark } = split(item);
  const festival = isFestival || OUTSIDE.test(remark);
  const ours = indexOfName(gregorian.monthNames, name) + 1;
  const usual = festival
    ? 1
    : (usualDays ?? (ours ? gregorian.daysInMonth(COMMON_YEAR, ours) : undefined));
  const days = numberIn(remark) ?? usual;
  if (days === undefined) {
    throw new CalendarFault(
      `it does not say how many days ${name} has. Write “${name} (30)”.`,
      item.span,
    );
  }
  const inLeapYears = Number(/(\d+) in (?:a )?leap/i.exec(remark)?.[1] ?? days);
  if (
    !Number.isInteger(days) ||
    Math.max(days, inLeapYears) < 1 ||
    days < 0 ||
    inLeapYears < days ||
    inLeapYears > MOST_DAYS
  ) {
    throw new CalendarFault(
      `${name} cannot have ${days} days. Give it a whole number from 1 to ${MOST_DAYS}, and no fewer in a leap year.`,
      item.span,
    );
  }
  const weekless =
    festival &&
    !/(?:keeps?|has|have) (?:its|their|a) weekday|(?<!not )(?:in|part of) the week/i.test(remark);
  const lengths = LEAP_ONLY.test(remark)
    ? { days: 0, leapDays: inLeapYears }
    : { days, leapDays: inLeapYears - days };
  return { name, ...lengths, festival, weekless };
}

function monthsFrom(notes: CalendarNotes): MonthSpec[] {
  const [, each, every] = EACH.exec(notes.text) ?? [];
  const items = notes.months.filter(({ value }) => !EACH.test(value) || /^\p{Lu}/u.test(value));
  requireDistinct([...items, ...notes.festivals], 'months or festivals');
  const months = items.map((item) => monthFrom(item, numberFrom(each ?? every ?? ''), false));
  if (months.length > MOST_MONTHS)
    throw new CalendarFault(`it has more than ${MOST_MONTHS} months.`, notes.span);
  for (const item of notes.festivals) {
    const { name, remark } = split(item);
    const [, side, neighbour = ''] = /\b(after|before|between)\b(.*)/i.exec(remark) ?? [];
    const [place] = namedIn(
      months.map((month) => month.name),
      neighbour,
    );
    if (side && place === undefined && !/last|year/i.test(neighbour)) {
      throw new CalendarFault(
        `${name} is put ${side}${neighbour.replace(/[),].*/, '')}, which is not one of its months.`,
        item.span,
      );
    }
    const at =
      place === undefined ? months.length : place + Number(side?.toLowerCase() !== 'before');
    months.splice(at, 0, monthFrom(item, undefined, true));
  }
  if (!months[0]?.days)
    throw new CalendarFault('its year must open with a day that every year has.', notes.span);
  return months;
}

function withLeapRule(
  months: MonthSpec[],
  { leap, span }: CalendarNotes,
): Pick<InventedSpec, 'months' | 'leapRule'> {
  const text = leap.map(({ value }) => value).join(' ');
  const where = leap[0]?.span ?? span;
  const leapRule = Array.from(
    text.matchAll(/(?:every|divisible by|multiples? of) ([\w-]+)/gi),
    ([, count = '']) => numberFrom(count) ?? ordinalFrom(count) ?? (count === 'other' ? 2 : 0),
  );
  const leaping = months.find(({ leapDays }) => leapDays > 0);
  if (leapRule.length === 0) {
    if (!leaping && /^(?:$|no\b|none|never)/i.test(text)) return { months, leapRule };
    throw new CalendarFault(
      'it does not say which years are leap years. Write “Leap rule: every 4 years”.',
      where,
    );
  }
  if (
    leapRule.some(
      (cycle, rank) =>
        !Number.isInteger(cycle) || cycle < 2 || cycle % (leapRule[rank - 1] ?? 1) !== 0,
    )
  ) {
    throw new CalendarFault(
      'each number of its leap rule must be at least 2, and a multiple of the one before, as 4, 100 and 400 are.',
      where,
    );
  }
  if (leaping) return { months, leapRule };
  const [place] = namedIn(
    months.map(({ name }) => name),
    text,
  );
  if (place === undefined) {
    throw new CalendarFault(
      `its leap rule does not name the month that gains a day. Add “${months[0]?.name} gains a day”.`,
      where,
    );
  }
  const leapDays = numberIn(/[\w-]+ (?:extra |more )?days\b/i.exec(text)?.[0] ?? '') ?? 1;
  return {
    months: months.map((month, index) => (index === place ? { ...month, leapDays } : month)),
    leapRule,
  };
}

function erasFrom(items: readonly Item[]): Era[] {
  let nextYear: number | undefined = 1;
  const eras = items.map((item): Era => {
    const { name, remark } = split(item);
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
    const { name, remark } = split(item);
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
      items.every((item) => indexOfName(names, split(item).name) >= 0));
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
      weekdays: notes.weekdays.length > 1 ? notes.weekdays.map((item) => split(item).name) : [],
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
