import { moodAt, quotationAt, rangeOf } from '../..';
import type { Mood, Reading, TokenRange } from '../../reading';
import { isGiven } from './tokens';

/**
 * As `claimAt`, but the mood is worked out when it is first asked for: most colours and place names
 * in a book are of nothing that canon knows. With `mayBeGiven`, "the red box" is asserted even in a
 * denial or a question.
 */
export function lazyClaim<const Said extends object>(
  reading: Reading,
  words: TokenRange,
  said: Said,
  mayBeGiven = false,
) {
  const quotation = quotationAt(reading, words.from);
  let mood: Mood | undefined;
  return {
    ...said,
    range: rangeOf(reading, words),
    speech: quotation && { speaker: quotation.speaker },
    get mood(): Mood {
      if (mood) return mood;
      mood = moodAt(reading, words.from);
      if (mood !== 'asserted' && mayBeGiven && isGiven(reading, words.from)) mood = 'asserted';
      return mood;
    },
  };
}
