import type { Sex } from '../lexicon/lexicon';
import type { Passage, Person } from '../reading';
import type { Speech } from './speech';
import type { Spot } from './spot';

/** Somebody whom the scene has brought up. */
export interface Referent {
  person: Person;
  /** Theirs, or else what the scene's pronouns have shown. */
  sex: Sex;
  /** The words that brought in somebody unnamed. */
  origin: Spot | undefined;
  /** How much they have been mentioned so far: in narration, in speech, and as a speaker. */
  narrated: number;
  discussed: number;
  spoken: number;
  /** The nouns that have been used for them. */
  nouns: Set<string>;
}

/** A probability for each of a few people, the likeliest first. It may add up to less than 1. */
export type Belief = readonly { referent: Referent; chance: number }[];

export interface Resolved {
  spot: Spot;
  belief: Belief;
}

/** One paragraph's speech. */
export interface Turn {
  speech: Speech;
  speaker: Belief;
  addressee: Belief;
}

/** What a reader holds in mind at one point of a scene. */
export interface Discourse {
  passage: Passage;
  speeches: readonly Speech[];
  /** The mentions so far, in order. */
  history: Resolved[];
  /** The turns so far, in order. */
  turns: Turn[];
  viewpoint: Referent | undefined;
  /** Set where the narration says "I". */
  narrator: Referent | undefined;
  /** Who a spot means by its name alone; empty for any other. */
  byName: (spot: Spot | undefined) => Belief;
}

export function chanceOf(belief: Belief | undefined, referent: Referent): number {
  if (belief) for (const each of belief) if (each.referent === referent) return each.chance;
  return 0;
}

export function scaled(belief: Belief, factor: number): Belief {
  return belief.map(({ referent, chance }) => ({ referent, chance: chance * factor }));
}

const LEAST_CHANCE = 0.03;

/** Adds beliefs together, and drops what is too unlikely to matter. */
export function pooled(...beliefs: Belief[]): Belief {
  const pool: { referent: Referent; chance: number }[] = [];
  for (const belief of beliefs) {
    for (const { referent, chance } of belief) {
      const known = pool.find((each) => each.referent === referent);
      if (known) known.chance += chance;
      else pool.push({ referent, chance });
    }
  }
  return pool.filter(({ chance }) => chance >= LEAST_CHANCE).sort((a, b) => b.chance - a.chance);
}
