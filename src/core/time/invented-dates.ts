import { memoised } from '../text/memo';
import { ordinalFrom } from '../text/numbers';
import { escapedForPattern, folded } from '../text/wording';
import { type Era, type InventedSpec, yearInEra } from './invented';
import type { DatePart, WrittenDate } from './written-date';

/** The longest first, so that "Thaw" does not cut "Thawing" short. */
export function namesPattern(names: readonly string[]): string {
  const sorted = names.toSorted((a, b) => b.length - a.length);
  const choices = sorted.map((name) => escapedForPattern(name).replace(/['’]/g, "['’]"));
  return String.raw`(?<![\p{L}])(?:${choices.join('|') || '(?!)'})(?![\p{L}])`;
}

export function indexOfName(names: readonly string[], typed: string): number {
  return names.findIndex((name) => folded(name) === folded(typed));
}

/** A year with or without its era: "212", "212 AF", "AF 212", "Year 212 of the Second Age". */
export function yearPattern(eras: readonly Era[]): string {
  const era = namesPattern(eras.flatMap(({ name, mark }) => [name, mark]));
  return String.raw`(?:${era} ?\d{1,6}|(?:(?:the )?year |yr\.? ?|y)?-?\d{1,6}(?!\d|:\d)(?:,? ?(?:of )?(?:the )?${era})?)`;
}

/** The year of the plain count. One with no era is in the last era that counts forwards. */
export function yearFrom(eras: readonly Era[], text: string): number {
  const year = Number(/-?\d+/.exec(text)?.[0]);
  const named = eras.find(({ name, mark }) =>
    new RegExp(namesPattern([name, mark]), 'iu').test(text.replace(/\d+/, ' ')),
  );
  const era = named ?? (year > 0 ? eras.findLast(({ backwards }) => !backwards) : undefined);
  return era ? yearInEra(era, year) : year;
}

/** The place among all the months of the one that a writer numbers, festivals not counted. */
export function numberedMonth({ months }: InventedSpec, number: number): number {
  const month = months.filter(({ festival }) => !festival)[number - 1];
  return month ? months.indexOf(month) + 1 : 0;
}

export const NUMBERED_DATE = String.raw`(?<![\p{L}])y(?:ear|r)?\.? ?(?<year>-?\d{1,6})[ ,./-]{0,3}m(?:onth|o)?\.? ?(?<month>\d{1,2})[ ,./-]{0,3}d(?:ay)?\.? ?(?<day>\d{1,3})`;

const formsOf = memoised((spec: InventedSpec) => {
  const month = `(?<month>${namesPattern(spec.months.map(({ name }) => name))})`;
  const single = spec.months.filter(
    ({ festival, days, leapDays }) => festival && days + leapDays === 1,
  );
  const year = String.raw`(?:,? (?:in )?(?<year>${yearPattern(spec.eras)}))?`;
  const day = String.raw`(?<day>\d{1,3}(?:st|nd|rd|th)?|(?:[a-z]+ty-)?[a-z]*(?:first|second|third|th))`;
  const weekday = namesPattern(spec.weekdays);
  const dates = [
    NUMBERED_DATE,
    String.raw`(?<![\d-])(?<year>\d{1,6})-(?<month>\d{1,2})-(?<day>\d{1,3})(?!\d)`,
    String.raw`(?<![\p{L}\d])${day}(?: day)?(?: of)? ${month}${year}`,
    String.raw`(?<month>${namesPattern(single.map(({ name }) => name))})${year}`,
    // A lone number after a month is its year, unless it is an ordinal or a year follows it.
    String.raw`${month} (?:the )?${day}(?:(?<!\d)|(?=, ?\S*\d))${year}`,
  ];
  return dates.map(
    (form) =>
      new RegExp(
        String.raw`(?:(?<before>${weekday}),? (?:the )?)?${form}(?:[ ,(–—-]{1,4}(?<after>${weekday}))?`,
        'diu',
      ),
  );
});

/** The first full date of an invented calendar in a text. Ranges are counted from `origin`. */
export function findInventedDate(
  spec: InventedSpec,
  text: string,
  origin = 0,
): WrittenDate | undefined {
  const [match] = formsOf(spec)
    .map((form) => form.exec(text))
    .filter((found) => found !== null)
    .sort((a, b) => a.index - b.index);
  if (!match) return undefined;
  const part = (
    group: string,
    value: (typed: string) => number | undefined,
  ): DatePart | undefined => {
    const [start, end] = match.indices?.groups?.[group] ?? [];
    const read = start === undefined ? undefined : value(text.slice(start, end));
    return read === undefined
      ? undefined
      : { value: read, start: origin + (start ?? 0), end: origin + (end ?? 0) };
  };
  const names = spec.months.map(({ name }) => name);
  const month = part('month', (typed) =>
    /^\d+$/.test(typed) ? numberedMonth(spec, Number(typed)) : indexOfName(names, typed) + 1,
  );
  const typedDay = part('day', (typed) =>
    /^\d/.test(typed) ? parseInt(typed) : ordinalFrom(typed),
  );
  if (!month || (match.groups?.day && !typedDay)) return undefined;
  const year = part('year', (typed) => yearFrom(spec.eras, typed));
  const weekdayNamed = (typed: string) => indexOfName(spec.weekdays, typed);
  const weekday = part('before', weekdayNamed) ?? part('after', weekdayNamed);
  const start = origin + match.index;
  return {
    text: match[0],
    start,
    end: start + match[0].length,
    month,
    day: typedDay ?? { value: 1, start: month.start, end: month.start },
    ...(year && { year }),
    ...(weekday && { weekday }),
    swappable: false,
  };
}
