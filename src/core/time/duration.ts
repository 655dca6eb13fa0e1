import { counted } from '../text/wording';
import { NUMBER_PATTERN, numberFrom } from '../text/numbers';

export const DAYS_IN = {
  minute: 1 / 1440,
  hour: 1 / 24,
  day: 1,
  night: 1,
  week: 7,
  fortnight: 14,
  month: 30.44,
  year: 365.25,
  decade: 3652.5,
} as const;

export type Unit = keyof typeof DAYS_IN;

export interface Duration {
  /** Months and years count at their mean length. */
  days: number;
  /** The smallest unit that it was given in. */
  unit: Unit;
  text: string;
}

const ABBREVIATIONS: Record<string, Unit> = {
  min: 'minute',
  h: 'hour',
  hr: 'hour',
  d: 'day',
  w: 'week',
  wk: 'week',
  mo: 'month',
  y: 'year',
  yr: 'year',
};
const UNITS = [...Object.keys(DAYS_IN), ...Object.keys(ABBREVIATIONS)].join('|');
const AMOUNT = `half an?|an?|${NUMBER_PATTERN}`;
const TERM = new RegExp(
  `(?<![\\w.])(?:(${AMOUNT})\\s*(?:-|–|to|or)\\s*)??(${AMOUNT})( and a half)?(?:[\\s-]+|(?<=\\d))(${UNITS})s?\\b( and a half)?`,
  'gi',
);

function amountOf(text: string): number {
  return /^half/i.test(text) ? 0.5 : (numberFrom(text) ?? 1);
}

/** "6 weeks", "a fortnight", "1 day 6 hours". Of a range, "6-8 weeks", the chosen end. */
export function readDuration(text: string, end: 'low' | 'high' = 'low'): Duration | undefined {
  let duration: Duration | undefined;
  for (const [, low, high = '', halfBefore, name = '', halfAfter] of text.matchAll(TERM)) {
    const unit = ABBREVIATIONS[name.toLowerCase()] ?? (name.toLowerCase() as Unit);
    // A second figure in the same or a larger unit restates the first: "42 days (6 weeks)".
    if (duration && DAYS_IN[unit] >= DAYS_IN[duration.unit]) break;
    const amount = amountOf(end === 'low' ? (low ?? high) : high);
    const days = (amount + ((halfBefore ?? halfAfter) ? 0.5 : 0)) * DAYS_IN[unit];
    duration = { days: (duration?.days ?? 0) + days, unit, text: text.trim() };
  }
  return duration;
}

/** "5 hours", "12 days", "3 years": exact up to two years. */
export function describeDays(days: number): string {
  if (days > 0 && days < 2 && !Number.isInteger(days)) {
    return days < 1 / 24
      ? counted(Math.round(days * 1440), 'minute')
      : counted(Math.round(days * 24), 'hour');
  }
  if (days < 2 * DAYS_IN.year) return counted(Math.round(days), 'day');
  return counted(Math.round(days / DAYS_IN.year), 'year');
}
