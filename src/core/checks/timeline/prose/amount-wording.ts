import { inWords } from '../../../text/numbers';
import { DAYS_IN, describeDays } from '../../../time/duration';

const ROUNDINGS = [
  { below: 14, days: 1, unit: 'day' },
  { below: 75, days: 7, unit: 'week' },
  { below: 690, days: DAYS_IN.month, unit: 'month' },
  { below: Infinity, days: DAYS_IN.year, unit: 'year' },
];

/** A number of days as a novelist would put it: "a day", "three weeks", "eleven years". */
export function amountInWords(days: number): string {
  const { days: size = 1, unit = 'day' } = ROUNDINGS.find(({ below }) => days < below) ?? {};
  const count = Math.round(days / size);
  return count === 1 ? `a ${unit}` : `${inWords(count)} ${unit}s`;
}

/** "12 days", or "3 days to 9 days" where the dates leave it open. */
export function describeGap({ least, most }: { least: number; most: number }): string {
  if (most === Infinity) return `at least ${describeDays(Math.max(0, least))}`;
  if (most <= 0) return 'less than a day';
  const [low, high] = [describeDays(Math.max(0, least)), describeDays(most)];
  if (low === high) return high;
  return least <= 0
    ? `at most ${high}`
    : `${low.replace(/ days?$/, high.endsWith('days') ? '' : '$&')} to ${high}`;
}

/** Leads up to an event: "12 days after", "on the same day as". */
export function describeApart(gap: Parameters<typeof describeGap>[0], side: 'after' | 'before') {
  return gap.most <= 0 ? 'on the same day as' : `${describeGap(gap)} ${side}`;
}
