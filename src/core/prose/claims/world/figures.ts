import { positionsOf, positionsWhere, sentenceOf } from '../..';
import { memoised } from '../../../text/memo';
import { isNumberWord, numberFrom, ordinalFrom } from '../../../text/numbers';
import type { Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { lazyClaim } from './lazy-claim';
import { termAt } from './terms';
import {
  around,
  indexesIn,
  isCapitalised,
  isTagged,
  isWord,
  only,
  skipping,
  wordAt,
} from './tokens';
import { cue, vocabulary } from './vocabulary';

/** A number of something. Its subject is the term of what is counted. */
export interface Count extends Claim<string, 'count', number> {
  number: TokenRange;
  /** The counted noun, which may stand earlier: "the boxes… nine of them". */
  noun: number;
  /** "about forty", "two or three". */
  rough: boolean;
  /** `whole` for "all nine" and "there are nine"; `part` for "the first nine" and `least` for "the ninth floor". */
  extent: 'whole' | 'part' | 'least' | 'unmarked';
}

const YEAR = /^(1\d|2[0-9])\d\d$/;
const CURRENCIES: Readonly<Record<string, string>> = { '£': 'pound', $: 'dollar', '€': 'euro' };
const OF_THEM_REACH = 60;
const wholes = vocabulary('the all those these its his her their my our your');

const isNumber = (word: string) => isNumberWord(word) || /^\d[\d,]*(\.\d+)?$/.test(word);
const isNumberAt = (reading: Reading, index: number) => isNumber(wordAt(reading, index));
const numberPositions = positionsWhere(isNumber);

function numberEnd(reading: Reading, from: number): number {
  if (!isNumberWord(wordAt(reading, from))) return from + 1;
  return skipping(from, 1, (at) => {
    if (isNumberWord(wordAt(reading, at))) return true;
    const joins =
      wordAt(reading, at) === '-' ||
      (wordAt(reading, at) === 'and' && isWord(reading, at - 1, 'hundred', 'thousand', '-'));
    return joins && (isNumberWord(wordAt(reading, at + 1)) || wordAt(reading, at + 1) === 'and');
  });
}

function isJoined(word: string, index: number, words: readonly string[]): boolean {
  const [before, own] = [numberFrom(words[index - 1] ?? '') ?? Infinity, numberFrom(word) ?? 0];
  const isScale = own >= 100 || word === 'dozen' || word === 'score';
  return (
    isScale ||
    before >= 100 ||
    (before >= 20 && own < 10) ||
    (before < 10 && own >= 20 && own % 10 === 0 && index === 1)
  );
}

export interface Numeral extends TokenRange {
  value: number;
  /** Four figures that could be a year. */
  yearLike: boolean;
}

/** Every number, in words or figures. */
export const numeralsIn = memoised((reading: Reading): readonly Numeral[] => {
  const numerals: Numeral[] = [];
  let to = 0;
  for (const from of numberPositions(reading)) {
    if (from < to || !isNumberAt(reading, from)) continue;
    to = numberEnd(reading, from);
    const words = indexesIn({ from, to }).map((at) => wordAt(reading, at));
    const isHalved = words[0] === 'dozen' && isWord(reading, from - 2, 'half');
    const value = isHalved ? 6 : numberFrom(words.join(' '));
    // "Two-seven" and "a dozen eighteen-wheelers" are not sums, nor is "B-52" a number.
    const isSum = words.filter((word) => isNumberWord(word)).every(isJoined);
    const isScaled =
      !isNumberWord(wordAt(reading, from)) && isWord(reading, to, 'thousand', 'million', 'billion');
    if (
      value !== undefined &&
      isSum &&
      !isScaled &&
      wordAt(reading, from - 1) !== '-' &&
      !isTagged(reading, from - 1, 'NUM')
    )
      numerals.push({
        from: isHalved ? from - 2 : from,
        to,
        value,
        yearLike: YEAR.test(words.join()),
      });
  }
  return numerals;
});

export function isPlural({ tokens }: Reading, index: number): boolean {
  const token = tokens[index];
  if (token?.word === 'dead') return tokens[index + 1]?.tag !== 'NOUN';
  if (!token || !['NOUN', 'PROPN', 'VERB'].includes(token.tag)) return false;
  if (/^(people|men|women|children|feet|sheep|oxen|geese|cattle|crew|head)$/.test(token.word))
    return true;
  return /[^su]s$/.test(token.word) && (token.tag !== 'VERB' || token.lemma !== token.word);
}

function nounAfter(reading: Reading, { from, to, value }: Numeral): number | undefined {
  if (wordAt(reading, to) === '-')
    return /^\p{L}{2}/u.test(wordAt(reading, to + 1)) ? to + 1 : undefined;
  if (value === 1) return isTagged(reading, to, 'NOUN') ? to : undefined;
  // "All nine of her hens".
  const isAllOf =
    isWord(reading, from - 1, 'all') &&
    isWord(reading, to, 'of') &&
    wholes.has(reading.tokens[to + 1]);
  const start = isAllOf ? to + 2 : to;
  // "Nine ten-gallon copper-bound casks".
  const isInCompound = (at: number) =>
    [at - 1, at, at + 1].some((near) => wordAt(reading, near) === '-');
  const isModifier = (at: number) =>
    !isPlural(reading, at) &&
    (isInCompound(at)
      ? at < start + 8
      : at < start + 4 && isTagged(reading, at, 'ADJ', 'NOUN', 'PROPN'));
  const noun = skipping(start, 1, isModifier);
  return isPlural(reading, noun) ? noun : undefined;
}

/** The plural nouns that "of them" may look back to. */
function nounsBefore(reading: Reading, index: number): number[] {
  const start = sentenceOf(reading, Math.max(0, sentenceOf(reading, index).from - 1)).from;
  const range = { from: Math.max(start, index - OF_THEM_REACH), to: index };
  const isCountable = (at: number) => isTagged(reading, at, 'NOUN') && isPlural(reading, at);
  return indexesIn(range).filter(isCountable).slice(-1);
}

function extentOf(reading: Reading, { from, to }: TokenRange): Count['extent'] {
  const { tokens } = reading;
  const start = wordAt(reading, from - 1) === 'a' ? from - 1 : from;
  const isShare = (at: number) =>
    cue.shares.has(tokens[at]) && !/^last(?:ed|s)$/.test(wordAt(reading, at));
  if (isWord(reading, from - 1, 'all')) return 'whole';
  // "Only four miles" is all of them.
  if ((isShare(start - 1) && !isWord(reading, start - 1, 'only', 'just')) || isShare(to))
    return 'part';
  if (wholes.has(tokens[start - 1]) || wordAt(reading, start - 1) === "'s") return 'whole';
  const verb = skipping(start - 1, -1, (at) => isTagged(reading, at, 'AUX', 'ADV'));
  const isExistence =
    verb < start - 1 &&
    indexesIn({ from: verb, to: start }).some((at) => isWord(reading, at, 'there'));
  return isExistence || isWord(reading, to + 1, 'altogether') ? 'whole' : 'unmarked';
}

function isRough(reading: Reading, { from, to }: TokenRange): boolean {
  const start = wordAt(reading, from - 1) === 'a' ? from - 1 : from;
  const isRange = (joint: number, other: number) =>
    isWord(reading, joint, 'or', 'to', '—') && isNumberAt(reading, other);
  return (
    cue.hedges.has(reading.tokens[start - 1]) ||
    isRange(to, to + 1) ||
    isRange(from - 1, from - 2) ||
    isWord(reading, to, 'odd', 'or') ||
    isWord(reading, to - 1, 'dozen', 'score') ||
    indexesIn(around(reading, to, 4)).some((at) => isWord(reading, at, 'half', 'quarter'))
  );
}

/** "The fifth floor", "upstairs" and "single-storey" each say something of a building's height. */
function storeysIn(reading: Reading): Count[] {
  return positionsOf(reading, ['floor', 'storey', 'story', 'upstairs']).flatMap((noun) => {
    const isUpstairs = wordAt(reading, noun) === 'upstairs';
    const from = isUpstairs ? noun : wordAt(reading, noun - 1) === '-' ? noun - 2 : noun - 1;
    const isSingle = wordAt(reading, from) === 'single';
    const value = isUpstairs ? 2 : isSingle ? 1 : ordinalFrom(wordAt(reading, from));
    if (value === undefined || (wordAt(reading, noun) === 'story' && from === noun - 1)) return [];
    const extent = isSingle ? 'whole' : 'least';
    const said = { subject: 'storey', property: 'count', value, noun, extent } as const;
    return lazyClaim(reading, only(from), { ...said, number: only(from), rough: false });
  });
}

export const countsIn = memoised((reading: Reading): readonly Count[] => [
  ...numeralsIn(reading).flatMap((numeral) => {
    const { from, to, value } = numeral;
    const isLabel =
      isCapitalised(reading, from - 1) && isTagged(reading, from - 1, 'PROPN', 'NOUN');
    if (
      (numeral.yearLike && value % 100 !== 0) ||
      (isLabel && !isNumberWord(wordAt(reading, from)))
    ) {
      return [];
    }
    const count = (noun: number, subject: string, extent: Count['extent']): Count => {
      const said = { subject, property: 'count', value, noun, extent } as const;
      return lazyClaim(reading, numeral, {
        ...said,
        number: { from, to },
        rough: isRough(reading, numeral),
      });
    };
    // "£30" and "a crew of seven" put what is counted first.
    const currency = CURRENCIES[wordAt(reading, from - 1)];
    if (currency) return count(from - 1, currency, 'unmarked');
    const isParty =
      wordAt(reading, from - 1) === 'of' &&
      cue.parties.has(reading.tokens[from - 2]) &&
      !isTagged(reading, to, 'NOUN', 'ADJ');
    if (isParty) return count(from - 2, termAt(reading, from - 2), 'whole');
    const ofThem = wordAt(reading, to) === 'of' && wordAt(reading, to + 1) === 'them';
    const own = nounAfter(reading, numeral);
    const nouns = ofThem ? nounsBefore(reading, from) : own === undefined ? [] : [own];
    // "Four sons more", "two loaves apiece".
    const isShare =
      own !== undefined && isWord(reading, own + 1, 'more', 'apiece', 'each', 'fewer');
    const extent =
      isShare && !isTagged(reading, own + 2, 'ADJ', 'NOUN', 'VERB')
        ? 'part'
        : extentOf(reading, numeral);
    return nouns.map((noun) => count(noun, termAt(reading, noun), extent));
  }),
  ...storeysIn(reading),
]);
