import { stancesAt } from '../..';
import type { Reading } from '../../reading';
import type { Candidates, PersonClaim } from './person-claim';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/life.json';

export interface Age {
  least: number;
  most: number;
  /** `earlier` is an age that the person has had, and may have no longer: "at twelve she ran away". */
  time: 'now' | 'earlier';
  /** It is reached on the day spoken of: "turns 17", "her fortieth birthday". */
  birthday?: boolean;
  /** It is only a stage of life, such as "a young man": its years are ours, and are not shown. */
  isStage?: boolean;
  /** Set for "ten years older than Tom": the years, negative for younger, are counted from his age. */
  than?: Candidates;
}

export type AgeClaim = PersonClaim<'age', Age>;

const EARLIER = wordSet(words.earlierAge);
const PAST = wordSet('was were been turned');
export const GROWN_UP = 18;

/**
 * Whether the age that starts at `index` is the present one. A past tense may be looking back if
 * it comes with a "when" or a "then", is the narrator's own, or gives an age of childhood.
 */
export function timeOf(reading: Reading, index: number, most: number): Age['time'] {
  if (
    stancesAt(reading, index).includes('earlier') &&
    !holds(reading, around(reading, index, 3), wordSet('just'))
  )
    return 'earlier';
  const { from, to } = around(reading, index, 14);
  const looksBack = reading.tokens
    .slice(from, to)
    .some(({ word }, at) => EARLIER.has(word) && wordAt(reading, from + at + 1) !== 'all');
  const isDated =
    holds(reading, around(reading, index, 6), wordSet('spring summer autumn winter')) &&
    holds(reading, around(reading, index, 5), wordSet('that this'));
  const isOwn = wordAt(reading, index - 2) === 'i' && !(isDated && most >= GROWN_UP);
  const isPast = PAST.has(wordAt(reading, index - 1));
  return isPast && (looksBack || isOwn || most < GROWN_UP) ? 'earlier' : 'now';
}
