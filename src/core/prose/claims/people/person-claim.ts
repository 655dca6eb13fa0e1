import { claimAt } from '../..';
import type { Link, Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';

/** Everybody who may be meant, the likeliest first. */
export type Candidates = readonly Link[];

export interface PersonClaim<Property extends string, Value> extends Claim<
  Candidates,
  Property,
  Value
> {
  /** The tokens of `range`. */
  tokens: TokenRange;
}

/** Given when the text is a line of somebody's entry in canon, where "Blonde" is a whole statement. */
export interface Note {
  /** The line's label in lower case, which may stand for a noun: "hair", "height". */
  label: string;
}

export function personClaim<Property extends string, Value>(
  reading: Reading,
  { from, to }: TokenRange,
  said: { subject: Candidates; property: Property; value: Value },
  moodIndex = from,
): PersonClaim<Property, Value> {
  return { ...claimAt(reading, { from, to }, said, moodIndex), tokens: { from, to } };
}

/** The person whose entry a note is in. */
export function noted({ viewpoint }: Reading): Candidates {
  return viewpoint ? [{ person: viewpoint, confidence: 1 }] : [];
}
