import { quotationAt, sentenceOf, stancesAt } from '../..';
import type { Reading } from '../../reading';
import type { Candidates, PersonClaim } from './person-claim';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/ages.json';

export interface Age {
  least: number;
  most: number;
  /**
   * `earlier` is an age that the person has had, and may have no longer: "at twelve she ran away".
   * `either` is one that the words leave open: "I was twelve".
   */
  time: 'now' | 'earlier' | 'either';
  /** It is put in to explain the moment: "Ann, who was only sixteen, blushed". */
  isAside?: boolean;
  /** It is reached on the day spoken of: "turns 17", "her fortieth birthday". */
  birthday?: boolean;
  /** It is only a stage of life, such as "a young man": its years are ours, and are not shown. */
  isStage?: boolean;
  /** Set for "ten years older than Tom": the years, negative for younger, are counted from his age. */
  than?: Candidates;
}

export type AgeClaim = PersonClaim<'age', Age>;

/** Whose age a figure is, and whatever else its setting says of it. */
export type Bearer = { subject: Candidates; moodIndex?: number } & Partial<Age>;

const EARLIER = wordSet(words.earlierAge);
const RECENTLY = wordSet(words.recently);
const LONG_AGO = wordSet('ago childhood born remembered died');
const OCCASIONS = wordSet(words.occasions);
const PAST = wordSet('was were been turned being had reached');
export const GROWN_UP = 18;

/** An age as an onlooker gives it, which may be a tenth out. */
export function guessed({ least, most }: Pick<Age, 'least' | 'most'>) {
  const slack = Math.round(least / 10);
  return { least: least - slack, most: most + slack };
}

/** "She was sixteen, and still at school, when he came": the clause dates all that goes before it. */
function isDatedLater(reading: Reading, index: number): boolean {
  const rest = reading.tokens.slice(index, around(reading, index, 30).to);
  return rest.some(({ word }, at) => word === 'when' && rest[at - 1]?.word === ',');
}

/** The sentence has turned to an earlier time. */
export function looksBack(reading: Reading, index: number): boolean {
  const { from, to } = around(reading, index, 14);
  for (let at = from; at < to; at++) {
    // What follows "and" or "but" is another matter: "he was ten, and had never once lied".
    if (at > index && /^(and|but|;|so)$/.test(wordAt(reading, at)))
      return isDatedLater(reading, at);
    if (at < index && /^(this|that)$/.test(wordAt(reading, at - 1))) continue;
    if (/^\d{4}$/.test(wordAt(reading, at))) return true;
    if (EARLIER.has(wordAt(reading, at)) && wordAt(reading, at + 1) !== 'all') return true;
  }
  return false;
}

/** The sentence before, in the same paragraph, is of an earlier time. */
export function followsBackstory(reading: Reading, index: number): boolean {
  const { from, paragraph } = sentenceOf(reading, index);
  const last = sentenceOf(reading, from - 1);
  if (from === 0 || last.paragraph !== paragraph) return false;
  return stancesAt(reading, last.to - 2).includes('memory') || holds(reading, last, LONG_AGO);
}

/** Whether the age that starts at `index` is the present one. */
export function timeOf(reading: Reading, index: number, most: number): Age['time'] {
  const lead = { from: around(reading, index, 3).from, to: index };
  if (stancesAt(reading, index).includes('earlier')) {
    const isRecent =
      holds(reading, lead, wordSet('just')) ||
      (holds(reading, lead, wordSet('turned had')) &&
        !holds(reading, lead, wordSet('been')) &&
        !holds(reading, around(reading, index, 6), wordSet('when years year')) &&
        holds(reading, around(reading, index, 6), RECENTLY));
    return isRecent ? 'now' : 'earlier';
  }
  if (wordAt(reading, index - 2) === 'just') return 'now';
  if (!holds(reading, lead, PAST)) {
    // A narrator may relive a childhood in the present tense.
    const isRelived =
      most < GROWN_UP && holds(reading, lead, wordSet('i')) && !quotationAt(reading, index);
    return isRelived ? 'either' : 'now';
  }
  // "The summer she was eighteen".
  const isDating =
    wordAt(reading, index - 4) === 'the' && OCCASIONS.has(wordAt(reading, index - 3));
  if (isDating || looksBack(reading, index)) return 'earlier';
  const isOpen = most < GROWN_UP || holds(reading, lead, wordSet('i'));
  // What somebody is said to have been, they are no longer.
  if (quotationAt(reading, index)) return 'earlier';
  if (followsBackstory(reading, index)) return isOpen ? 'earlier' : 'either';
  return isOpen ? 'either' : 'now';
}
