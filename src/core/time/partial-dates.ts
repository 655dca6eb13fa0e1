import type { Calendar } from './calendar';
import { MONTH_PATTERN, monthNamed } from './date-words';
import type { Era } from './invented';
import { indexOfName, namesPattern, numberedMonth, yearFrom, yearPattern } from './invented-dates';
import type { Hemisphere } from './season';
import type { StoryDate } from './story-date';
import type { WrittenDate } from './written-date';

/** A season of the book's year, from one month and day to another, perhaps in the next year. */
export interface SeasonSpan {
  names: readonly string[];
  from: readonly [month: number, day: number];
  to: readonly [month: number, day: number];
}

/** A date less exact than a day. `year` is undefined where the writer leaves it to be carried on. */
export interface PartialDate {
  year: number | undefined;
  /** Undefined if the calendar has no such time in that year. */
  inYear(year: number): StoryDate | undefined;
}

const COMMON_ERAS: readonly Era[] = [
  ...['BC', 'BCE', 'B.C.', 'B.C.E.'].map((mark) => ({
    name: mark,
    mark,
    firstYear: 0,
    backwards: true,
  })),
  ...['CE', 'A.D.', 'C.E.', 'AD'].map((mark) => ({
    name: mark,
    mark,
    firstYear: 1,
    backwards: false,
  })),
];

/** Where each part of a month, season or year may begin and end. They overlap, as people's do. */
const PARTS = [
  { words: /\b(?:early|(?:the )?(?:start|beginning) of)\b/i, from: 0, to: 0.45 },
  {
    words: /\b(?:mid\b-?|mid(?=summer|winter)|high\b|(?:the )?middle of\b)/i,
    from: 0.25,
    to: 0.75,
  },
  { words: /\b(?:late|(?:the )?end of)\b/i, from: 0.55, to: 1 },
  { words: /\b(?:the )?(?:first|1st) (?:week|wk)\b/i, from: 0, to: 0.26 },
  { words: /\b(?:the )?last (?:week|wk)\b/i, from: 0.74, to: 1 },
];
const LINKS = /\b(?:of|in|the)\b|[\s,.]/gi;

const NORTHERN_SEASONS: readonly SeasonSpan[] = [
  { names: ['spring', '봄'], from: [3, 1], to: [6, 20] },
  { names: ['summer', '여름'], from: [6, 1], to: [9, 22] },
  { names: ['autumn', 'fall', '가을'], from: [9, 1], to: [12, 20] },
  { names: ['winter', '겨울'], from: [12, 1], to: [3, 20] },
];

/** Each season by either reckoning: from the first of the month, or from the solstice or equinox. */
export function usualSeasons(hemisphere: Hemisphere): SeasonSpan[] {
  return NORTHERN_SEASONS.map((season, index) => ({
    ...(NORTHERN_SEASONS[(index + (hemisphere === 'south' ? 2 : 0)) % 4] ?? season),
    names: season.names,
  }));
}

const YEAR_WITH_ERA =
  /^,? ?(?:(?:AD|A\.D\.) ?\d{1,4}|\d{1,4} ?(?:B\.?C\.?(?:E\.?)?|A\.?D\.?|C\.?E\.?)(?![a-z]))/;

/** A date with the year that its era makes it: "15 March 44 BC". */
export function withEra(written: WrittenDate, text: string, origin: number): WrittenDate {
  const start = Math.max(written.day.end, written.month.end);
  const [typed] = YEAR_WITH_ERA.exec(text.slice(start - origin, start - origin + 16)) ?? [];
  if (!typed) return written;
  const end = start + typed.length;
  const year = { value: yearFrom(COMMON_ERAS, typed), start: start + typed.search(/\w/), end };
  return { ...written, year, end, text: text.slice(written.start - origin, end - origin) };
}

function erasOf({ spec }: Calendar): readonly Era[] {
  return spec.kind === 'invented' ? spec.eras : COMMON_ERAS;
}

function monthsSpan(calendar: Calendar, year: number, from: number, to = from) {
  const lengths = calendar.monthNames.map((_, index) => calendar.daysInMonth(year, index + 1));
  const start = calendar.dayOf({ year, month: lengths.findIndex(Boolean) + 1, day: 1 }) ?? 0;
  const through = (month: number) =>
    lengths.slice(0, month).reduce((sum, days) => sum + days, start);
  const span = { first: through(from - 1), last: through(to) - 1 };
  return from >= 1 && to <= lengths.length && span.first <= span.last ? span : undefined;
}

function wholeYear(calendar: Calendar, year: number) {
  return monthsSpan(calendar, year, 1, calendar.monthNames.length);
}

/** `end` says which is meant of the two winters that touch a year: both, unless the words tell. */
function seasonSpan(
  calendar: Calendar,
  { from, to }: SeasonSpan,
  year: number,
  end: 'early' | 'late' | 'either',
) {
  const dayAt = (inYear: number, [month, day]: SeasonSpan['from']) =>
    calendar.dayOf({
      year: inYear,
      month,
      day: Math.min(day, calendar.daysInMonth(inYear, month)),
    });
  const wraps = to[0] < from[0];
  const first = dayAt(wraps && end !== 'early' ? year - 1 : year, from);
  const last = dayAt(wraps && end !== 'late' ? year + 1 : year, to);
  return first === undefined || last === undefined ? undefined : { first, last };
}

/** Month and year in figures: `2011-06`, `06/2011`, `Y2 M4`, `2011년 6월`. */
function inFigures(calendar: Calendar, text: string): PartialDate | undefined {
  const { year, month } =
    (
      /^(?<year>\d{3,6})[-/.](?<month>\d\d?)$/.exec(text) ??
      /^(?<month>\d\d?)[-/.](?<year>\d{4})$/.exec(text) ??
      /^(?<year>\d{1,4}) ?[년年] ?(?<month>\d\d?) ?[월月]$/.exec(text) ??
      (calendar.spec.kind === 'invented'
        ? /^y(?:ear|r)? ?(?<year>\d+)[ ,]*m(?:onth|o)? ?(?<month>\d\d?)$/i.exec(text)
        : null)
    )?.groups ?? {};
  if (!year || !month) return undefined;
  const { spec } = calendar;
  const place = spec.kind === 'invented' ? numberedMonth(spec, Number(month)) : Number(month);
  return {
    year: yearFrom(erasOf(calendar), year),
    inYear(inYear) {
      const span = monthsSpan(calendar, inYear, place);
      return span && { ...span, precision: 'month' };
    },
  };
}

/** "May 2011", "spring 1968", "1968, early winter", "late June", "44 BC", "the 1920s". */
export function readPartial(
  calendar: Calendar,
  seasons: readonly SeasonSpan[],
  text: string,
): PartialDate | undefined {
  const figures = inFigures(calendar, text);
  if (figures) return figures;
  let rest = text;
  const take = (pattern: RegExp | string) => {
    const [found] =
      (typeof pattern === 'string' ? new RegExp(pattern, 'iu') : pattern).exec(rest) ?? [];
    if (found) rest = rest.replace(found, ' ');
    return found;
  };
  const isInvented = calendar.spec.kind === 'invented';
  const ownMonth = isInvented ? take(namesPattern(calendar.monthNames)) : undefined;
  const part = PARTS.find(({ words }) => take(words));
  const monthName = isInvented ? ownMonth : take(`(?<![a-z])${MONTH_PATTERN}`);
  const seasonName = take(namesPattern(seasons.flatMap(({ names }) => names)));
  const decade = take(/\b\d{3}0['’]?s\b/);
  const straddles = seasonName && take(/(?<=\d{4})[-–/]\d{2,4}\b/);
  const typedYear = decade ?? take(`${yearPattern(erasOf(calendar))}[년年]?`);
  if (rest.replace(LINKS, '') !== '' || !(monthName ?? seasonName ?? typedYear)) return undefined;
  // "12" alone is more likely a row's number than a year.
  if (/^\d\d?$/.test(typedYear ?? '') && !(isInvented && (monthName ?? seasonName)))
    return undefined;

  const month =
    monthName &&
    (isInvented ? indexOfName(calendar.monthNames, monthName) + 1 : monthNamed(monthName));
  const season = seasonName
    ? seasons.find(({ names }) => indexOfName(names, seasonName) >= 0)
    : undefined;
  const end = straddles || part?.from === 0 ? 'early' : part?.to === 1 ? 'late' : 'either';
  const spanIn = (year: number) => {
    if (month) return monthsSpan(calendar, year, month);
    if (season) return seasonSpan(calendar, season, year, typedYear ? end : 'early');
    const [opening, closing] = [
      wholeYear(calendar, year),
      wholeYear(calendar, year + (decade ? 9 : 0)),
    ];
    return opening && closing && { first: opening.first, last: closing.last };
  };
  return {
    year: typedYear === undefined ? undefined : yearFrom(erasOf(calendar), typedYear),
    inYear(year) {
      const span = spanIn(year);
      if (!span) return undefined;
      const length = span.last - span.first;
      const { from = 0, to = 1 } = (season && length > 300 ? undefined : part) ?? {};
      const [first, last] = [
        span.first + Math.floor(length * from),
        span.first + Math.ceil(length * to),
      ];
      const isNamed = part ?? season ?? decade;
      const label = typedYear ? text : `${text} ${calendar.format(first, 'year')}`.trim();
      return {
        first,
        last,
        precision: month ? 'month' : season ? 'season' : 'year',
        ...(isNamed && { label }),
      };
    },
  };
}
