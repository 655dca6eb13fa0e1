import { moodAt, quotationAt, rangeOf } from '../..';
import type { Range } from '../../../text/source';
import type { Mood, Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { isGiven } from './tokens';

/** A class, since a getter on each of many thousand plain objects makes them large and slow. */
class LazyClaim {
  readonly range: Range;
  readonly #reading: Reading;
  readonly #at: number;
  readonly #mayBeGiven: boolean;
  #mood: Mood | undefined;

  constructor(reading: Reading, words: TokenRange, mayBeGiven: boolean) {
    this.range = rangeOf(reading, words);
    this.#reading = reading;
    this.#at = words.from;
    this.#mayBeGiven = mayBeGiven;
  }

  get speech(): Claim<unknown, string, unknown>['speech'] {
    const quotation = quotationAt(this.#reading, this.#at);
    return quotation && { speaker: quotation.speaker };
  }

  get mood(): Mood {
    if (this.#mood) return this.#mood;
    const mood = moodAt(this.#reading, this.#at);
    const isStillSo = mood !== 'asserted' && this.#mayBeGiven && isGiven(this.#reading, this.#at);
    return (this.#mood = isStillSo ? 'asserted' : mood);
  }
}

/**
 * As `claimAt`, but the mood is worked out when it is first asked for: most colours and place names
 * in a book are of nothing that canon knows. With `mayBeGiven`, "the red box" is asserted even in a
 * denial or a question. Spreading the claim loses its mood and its speech.
 */
export function lazyClaim<const Said extends object>(
  reading: Reading,
  words: TokenRange,
  said: Said,
  mayBeGiven = false,
) {
  return Object.assign(new LazyClaim(reading, words, mayBeGiven), said);
}
