import type { Host } from './referents';
import type { Fact, Told } from './tellings';
import type { Witness } from './witness';

/** Points for and against two tellings being of one fact, by their source. */
export type Evidence = Record<string, number>;

export function totalOf(evidence: Evidence): number {
  let total = 0;
  for (const source in evidence) total += evidence[source] ?? 0;
  return total;
}

/** What it takes to raise a finding. A name that both give is worth 10, and a rare word up to 5. */
export const ENOUGH = 5;
export const RULED_OUT = -100;
/** The points for words in common that show one passage to retell another. */
export const RETOLD = 7;
/** Fewer points than this are words that any two passages may share. */
export const BY_CHANCE = 2.5;

/** A passage's detail, and another that may be of the same thing. */
export interface Pair {
  witness: Witness;
  told: Told;
  other: Fact | Told;
  /** A noun or a name that both are said of: the passage's, and the other's. */
  shared: [Host, Host] | undefined;
  /** How many more values the book gives for that noun. */
  variety: number;
  /** The terms that have had their points. */
  counted: readonly string[];
}
