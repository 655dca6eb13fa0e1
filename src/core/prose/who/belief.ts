import type { Sex } from '../lexicon/lexicon';
import type { Person } from '../reading';
import type { Spot, Stage } from './spot';

/** Somebody whom the scene has brought up. */
export interface Referent {
  person: Person;
  /** Known for certain; otherwise `leaning` holds what pronouns suggest, positive for a woman. */
  sex: Sex;
  leaning: number;
  /** The words that brought in somebody unnamed. */
  origin: Spot | undefined;
  /** Those words were in a simile, a denial, a question or the like. */
  unreal: boolean;
  /** How much they have been mentioned so far: in narration, in speech, as "he" or "she". */
  narrated: number;
  discussed: number;
  pronouns: number;
  spoken: number;
  /** How often the scene's narration names them, from first to last. */
  billing: number;
  /** How often the whole scene tags a speech with their name, and calls them by it. */
  tags: number;
  calls: number;
  /** How sure their latest mention in the third person was. */
  lastConfidence: number;
  /** How sure the latest name or noun for them in the narration was. */
  anchorConfidence: number;
  /** The summed doubt of the links to them since they were last named. */
  doubt: number;
  /** `Discourse.rivalsOf` when they were last named. */
  rivalsWhenNamed: number;
  /** Their turns to speak since the last that had a tag. */
  guessedTurns: number;
  /** The nouns that have been used for them. */
  nouns: Set<string>;
  /** The time of life that the last of those implied, and the title that the scene gives them. */
  stage: Stage | undefined;
  title: string | undefined;
  /** Canon has them dead before the story opens, or the scene has called them dead. */
  dead: boolean;
}

/** The dead who are given speeches by name are in a flashback, or a slip for the rules to find. */
export const liesDead = ({ dead, tags }: Referent) => dead && tags === 0;

export interface Guess {
  referent: Referent;
  /** Its probability if the links before it are right. Later choices are made from this. */
  chance: number;
  /** Its probability all told, which is what a rule is given. */
  confidence: number;
}

/** A few people, the likeliest first. Their probabilities may add up to less than 1. */
export type Belief = readonly Guess[];

export function guess(referent: Referent, chance: number): Guess {
  return { referent, chance, confidence: chance };
}

/** How far each kind of direct evidence is trusted. The ranking models give every other figure. */
export const TRUST = {
  tag: 0.99,
  sameParagraph: 0.96,
  call: 0.95,
  grammar: 0.97,
  construction: 0.9,
  kin: 0.95,
  role: 0.85,
  epithet: 0.9,
  absentRole: 0.6,
  entry: 0.92,
  /** The most for a particular noun, where nothing says that it suits the person. */
  unfoundedNoun: 0.7,
};

export function scaled(belief: Belief, factor: number, trust = factor): Belief {
  return belief.map(({ referent, chance, confidence }) => ({
    referent,
    chance: chance * factor,
    confidence: confidence * trust,
  }));
}

const LEAST_CHANCE = 0.03;

/** Adds beliefs together, and drops what is too unlikely to matter. */
export function pooled(...beliefs: Belief[]): Belief {
  const pool: Guess[] = [];
  for (const belief of beliefs) {
    for (const each of belief) {
      if (each.chance < LEAST_CHANCE) continue;
      const known = pool.find(({ referent }) => referent === each.referent);
      if (known) {
        known.chance += each.chance;
        known.confidence += each.confidence;
      } else
        pool.push({ referent: each.referent, chance: each.chance, confidence: each.confidence });
    }
  }
  return pool.length > 1 ? pool.sort((a, b) => b.chance - a.chance) : pool;
}
