import { positionsOf } from '../..';
import { memoised } from '../../../text/memo';
import { isNumberWord, numberFrom, ordinalFrom } from '../../../text/numbers';
import { readDuration, type Unit } from '../../../time/duration';
import type { Reading, TokenRange } from '../../reading';
import WORDS from './amount-words.json';
import { phraseLists, phrases, wordsIn } from './phrases';

/** A stretch of time as people put it: "three weeks", "a fortnight", "a few days". */
export interface Amount extends TokenRange {
  unit: Unit;
  /** What the words say, in days. */
  days: number;
  /** The fewest and the most days that an honest speaker could mean by them. */
  least: number;
  most: number;
  /** `ordinal` is "the third day"; `vague` is "a few days". */
  form: 'count' | 'ordinal' | 'vague';
}

const UNITS = wordsIn(WORDS.units);
const PARTS_OF_DAY = wordsIn(WORDS.partsOfDay);
const MEASURES = new Set([...UNITS, ...PARTS_OF_DAY]);
const PADDING = wordsIn(WORDS.padding);
const HEDGES = phraseLists(WORDS.hedges);
const VAGUE = WORDS.vague.map((entry) => ({ ...entry, phrases: phrases(entry.phrases) }));
const UNNUMBERED = new Map(Object.entries(WORDS.unnumbered));
const LOOKING_BACK = wordsIn('ago|since');
const RATES = wordsIn(WORDS.rates);
const AND_A_HALF = phrases(['and a half']);
const QUARTERS = phrases(['a|three -? quarter of a|an']);
const LONGEST_NUMBER = 6;

/** The number that ends just before a token, in figures or in words, counting or ranking. */
export function numberBefore(reading: Reading, end: number) {
  const words: string[] = [];
  let found: { from: number; value: number; ordinal: boolean } | undefined;
  for (let from = end - 1; from >= Math.max(0, end - LONGEST_NUMBER); from--) {
    const word = reading.tokens[from]?.word ?? '';
    if (words.length > 0 && (word === '-' || word === 'and')) continue;
    if (words.length > 0 && !isNumberWord(word)) break;
    words.unshift(word);
    const [count, rank] = [numberFrom(words.join(' ')), ordinalFrom(words.join('-'))];
    const value = count ?? rank;
    if (value === undefined) break;
    found = { from, value, ordinal: count === undefined };
  }
  return found;
}

/** People round: "a month" is any of three to six weeks, and "twenty years" may be seventeen. */
function slackOf(count: number, unitDays: number, unit: Unit): number {
  if (unit === 'year') return Math.max(1, count % 5 === 0 ? count * 0.2 : count * 0.05) * unitDays;
  if (unit === 'day' || unit === 'night') return Math.max(1, count * 0.2);
  const units = unit === 'fortnight' ? 0.35 : count < 2 ? 0.5 : 0.7;
  return Math.max(units, count * 0.2) * unitDays;
}

function countBefore(reading: Reading, end: number) {
  const wordAt = (index: number) => reading.tokens[index]?.word;
  const half = AND_A_HALF.endingBefore(reading, end);
  const number = numberBefore(reading, half?.from ?? end);
  if (number) {
    const isRange = ['or', 'to'].includes(wordAt(number.from - 1) ?? '');
    const low = isRange ? numberBefore(reading, number.from - 1) : undefined;
    const high = number.value + (half ? 0.5 : 0);
    return { from: (low ?? number).from, low: low?.value ?? high, high, ordinal: number.ordinal };
  }
  const isTheOne =
    wordAt(end - 1) === 'the' &&
    (wordAt(end + 1) === 'since' || ['within', 'inside'].includes(wordAt(end - 2) ?? '')) &&
    !wordAt(end)?.endsWith('s');
  if (!isTheOne && !['a', 'an', 'another'].includes(wordAt(end - 1) ?? '')) return undefined;
  const quarters = QUARTERS.endingBefore(reading, end);
  if (quarters) {
    const part = wordAt(quarters.from) === 'three' ? 0.75 : 0.25;
    return { from: quarters.from, low: part, high: part, ordinal: false };
  }
  const halved = wordAt(end - 2) === 'half';
  const count = halved ? 0.5 : 1;
  return { from: end - (halved ? 2 : 1), low: count, high: count, ordinal: false };
}

function amountEndingIn(reading: Reading, index: number): Amount | undefined {
  const wordAt = (at: number) => reading.tokens[at]?.word ?? '';
  const isPartOfDay = PARTS_OF_DAY.has(wordAt(index));
  const one = readDuration(isPartOfDay ? '6 hours' : `1 ${wordAt(index)}`);
  if (!one) return undefined;
  const { unit, days: unitDays } = one;
  let end = index;
  while (index - end < 3 && (PADDING.has(wordAt(end - 1)) || wordAt(end - 1) === '-')) end--;

  for (const { phrases: vague, least, most } of VAGUE) {
    const match = wordAt(index).endsWith('s') && vague.endingBefore(reading, end);
    if (!match) continue;
    const from = match.from - Number(wordAt(match.from - 1) === 'a');
    const bounds = { least: least * unitDays, most: most * unitDays };
    return { from, to: index + 1, unit, days: 3 * unitDays, ...bounds, form: 'vague' };
  }

  const count = countBefore(reading, end);
  // "That was weeks ago."
  const some =
    !count &&
    wordAt(index).endsWith('s') &&
    LOOKING_BACK.has(wordAt(index + 1)) &&
    reading.tokens[index - 1]?.tag === 'AUX' &&
    UNNUMBERED.get(unit);
  if (some)
    return {
      from: index,
      to: index + 1,
      unit,
      days: 3 * unitDays,
      least: some.least * unitDays,
      most: some.most * unitDays,
      form: 'vague',
    };
  const isRate = RATES.has(wordAt((count?.from ?? 0) - 1));
  if (!count || isRate || (isPartOfDay && count.high !== 1)) return undefined;
  const half = AND_A_HALF.startingAt(reading, index + 1);
  const high = count.high + (half ? 0.5 : 0);
  const slack = slackOf(high, unitDays, unit);
  const orMore = wordAt(index + 1) === 'or' || HEDGES.atLeast.endingBefore(reading, count.from);
  const orLess = HEDGES.atMost.endingBefore(reading, count.from);
  const least = count.low * unitDays - slack - (count.ordinal ? unitDays : 0);
  return {
    from: count.from,
    to: half?.to ?? index + 1,
    unit,
    days: (count.ordinal ? high - 1 : high) * unitDays,
    least: orLess ? 0 : Math.max(unit === 'year' ? unitDays / 2 : 0, least),
    most: (high * unitDays + slack) * (orMore && !orLess ? 2 : 1),
    form: count.ordinal ? 'ordinal' : 'count',
  };
}

/** In order of position. */
export const amountsIn = memoised((reading: Reading): readonly Amount[] =>
  positionsOf(reading, MEASURES).flatMap((index) => amountEndingIn(reading, index) ?? []),
);
