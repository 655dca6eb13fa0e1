import { NUMBER_PATTERN, numberFrom, ordinalFrom } from '../text/numbers';
import { DAYS_IN } from './duration';
import type { StoryDate } from './story-date';

const UNITS = [
  { names: 'years?|yrs?|y', days: DAYS_IN.year, precision: 'year' },
  { names: 'months?|mo|m', days: DAYS_IN.month, precision: 'month' },
  { names: 'weeks?|wks?|w', days: 7, precision: 'week' },
  { names: 'days?|d|nights?', days: 1, precision: 'day' },
] as const;

const COUNT = `-?(?:${NUMBER_PATTERN})`;
const TERMS = UNITS.map((unit) => ({
  ...unit,
  counted: new RegExp(
    String.raw`(?<![a-z])(?:${unit.names})(?:\.? |-)?(${COUNT})(?:(?: ?[-–] ?| to | and )(?:(?:${unit.names}) ?)?(${COUNT}))?(?![\d:])`,
    'i',
  ),
  ranked: new RegExp(String.raw`^(?:the )?([\w-]+) (?:${unit.names})$`, 'i'),
}));
/** Words that may stand beside a count, and leave it no more exact. */
const ASIDES =
  /\b(?:\w+ (?:wk|week)|of|the|in|early|mid|late|spring|summer|autumn|fall|winter)\b|[\s,;./-]/gi;

const countOf = (text: string) =>
  (text.startsWith('-') ? -1 : 1) * (numberFrom(text.replace(/^-/, '')) ?? 0);

/** "Day 12", "Weeks 2-3", "Week 3, Day 2", "Autumn, Year 3": its days, where Day 1 is 1. */
export function readCount(text: string): StoryDate | undefined {
  let rest = text;
  let date: StoryDate | undefined;
  for (const { counted, ranked, days, precision } of TERMS) {
    const [match, low, high] = counted.exec(rest) ?? [];
    const from = low === undefined ? ordinalFrom(ranked.exec(text)?.[1] ?? '') : countOf(low);
    if (from === undefined) continue;
    const to = high === undefined ? from : countOf(high);
    if (to < from) return undefined;
    // "Week 3, Day 17" counts its days from the start, and "Week 3, Day 3" from the week's.
    const isWithin = date && (to - 1) * days <= date.last - date.first;
    const origin = date && isWithin ? date.first : 1;
    const [first, last] = [
      origin + Math.round((from - 1) * days),
      origin + Math.round(to * days) - 1,
    ];
    date = { first, last, precision: to > from ? 'range' : precision };
    rest = match === undefined ? '' : rest.replace(match, ' ');
  }
  return rest.replace(ASIDES, '') === '' ? date : undefined;
}
