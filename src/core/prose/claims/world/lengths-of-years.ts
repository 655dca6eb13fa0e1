import { positionsOf } from '../..';
import { ordinalFrom } from '../../../text/numbers';
import type { Reading, TokenRange } from '../../reading';
import { numeralsIn } from './figures';
import { indexesIn, isWord, skipping, wordAt } from './tokens';
import WORDS from './words/tenures.json';

/** "Forty years", "three decades", "her fortieth year", "their golden wedding". */
export interface Length extends TokenRange {
  number: TokenRange;
  years: number;
  isPlain: boolean;
}

const UNITS = new Map(Object.entries(WORDS.units));
const WEDDINGS = new Map(Object.entries(WORDS.weddings));
const ANCHORS = new Set([...UNITS.keys(), 'century', 'anniversary', 'wedding']);

function lengthAt(reading: Reading, unit: number): Length | undefined {
  const lemma = reading.tokens[unit]?.lemma ?? '';
  const to = unit + 1;
  const length = (from: number, end: number, years: number, isPlain = false) => ({
    from,
    to,
    number: { from, to: end },
    years,
    isPlain,
  });
  if (lemma === 'century') {
    const part = indexesIn({ from: unit - 3, to: unit }).find((at) =>
      isWord(reading, at, 'half', 'quarter'),
    );
    return part === undefined
      ? undefined
      : length(part, to, wordAt(reading, part) === 'half' ? 50 : 25);
  }
  const isOdd = (at: number) =>
    isWord(
      reading,
      at,
      '-',
      'odd',
      'long',
      'good',
      'happy',
      'hard',
      'wedding',
      'straight',
      'full',
      'whole',
    );
  const last = skipping(unit - 1, -1, isOdd);
  const jubilee = WEDDINGS.get(wordAt(reading, last));
  if (jubilee && last === unit - 1 && lemma === 'wedding') return length(last, to, jubilee);
  const first = wordAt(reading, last - 1) === '-' ? last - 2 : last;
  const ordinal = ordinalFrom(
    indexesIn({ from: first, to: last + 1 })
      .map((at) => wordAt(reading, at))
      .join(''),
  );
  if (ordinal) {
    const isTenure =
      lemma === 'anniversary'
        ? wordAt(reading, unit - 1) === 'wedding'
        : lemma === 'year' && isWord(reading, to, 'as', 'of', 'at', 'with', 'on', 'in');
    return isTenure ? length(first, last + 1, ordinal) : undefined;
  }
  const numeral = numeralsIn(reading).find((each) => each.to === last + 1);
  const years = UNITS.get(lemma);
  return numeral && years
    ? length(numeral.from, numeral.to, numeral.value * years, years === 1)
    : undefined;
}

export const lengthsIn = (reading: Reading): Length[] =>
  positionsOf(reading, ANCHORS).flatMap((unit) => lengthAt(reading, unit) ?? []);
