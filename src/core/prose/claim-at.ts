import type { Claim } from './claims/claim';
import { moodAt } from './grammar/mood';
import { quotationAt, rangeOf } from './lookup';
import type { Reading, TokenRange } from './reading';

/** Completes a claim with its range, and with the voice and mood that hold at `moodIndex`. */
export function claimAt<Subject, Property extends string, Value>(
  reading: Reading,
  tokens: TokenRange,
  said: { subject: Subject; property: Property; value: Value },
  moodIndex = tokens.from,
): Claim<Subject, Property, Value> {
  const quotation = quotationAt(reading, tokens.from);
  return {
    ...said,
    range: rangeOf(reading, tokens),
    speech: quotation && { speaker: quotation.speaker },
    mood: moodAt(reading, moodIndex),
  };
}
