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
const LONG_AGO = wordSet('ago childhood born remembered');
const PAST = wordSet('was were been turned being had reached');
export const GROWN_UP = 18;

/** The sentence, or the one before it in its paragraph, has turned to an earlier time. */
export function looksBack(reading: Reading, index: number): boolean {
  const { from, to } = around(reading, index, 14);
  for (let at = from; at < to; at++) {
    // What follows "and" or "but" is another matter: "he was ten, and had never once lied".
    if (at > index && /^(and|but|;|so)$/.test(wordAt(reading, at))) break;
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
  if (!holds(reading, lead, PAST) || wordAt(reading, index - 2) === 'just') return 'now';
  if (looksBack(reading, index)) return 'earlier';
  const isOpen = most < GROWN_UP || holds(reading, lead, wordSet('i'));
  // What somebody says that they were, they are no longer.
  if (quotationAt(reading, index) && holds(reading, lead, wordSet('i you'))) return 'earlier';
  if (followsBackstory(reading, index)) return isOpen ? 'earlier' : 'either';
  return isOpen ? 'either' : 'now';
}
