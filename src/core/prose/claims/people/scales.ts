import type { Candidates } from './person-claim';
import { Vocabulary } from './vocabulary';
import data from './words/scales.json';

/**
 * The values that a feature can take, as points with neighbours. A word stands for some points.
 * Writers use neighbouring words for one thing, so only what is further apart is at odds.
 */
class Scale {
  /** Each term's value is its points, divided by spaces. */
  readonly vocabulary: Vocabulary<string>;
  private readonly pairs = new Set<string>();

  constructor({ neighbours, words }: { neighbours: string[]; words: Record<string, string> }) {
    this.vocabulary = new Vocabulary(words);
    for (const chain of neighbours.map((list) => list.split(' '))) {
      chain.slice(1).forEach((point, index) => {
        this.pairs.add(`${point} ${chain[index]}`).add(`${chain[index]} ${point}`);
      });
    }
  }

  admits(a: readonly string[], b: readonly string[]): boolean {
    return a.some((one) => b.some((other) => one === other || this.pairs.has(`${one} ${other}`)));
  }
}

const hair = new Scale(data.hair);

export const SCALES = {
  hair,
  length: new Scale(data.length),
  texture: new Scale(data.texture),
  fullness: new Scale(data.fullness),
  eyes: new Scale(data.eyes),
  skin: new Scale(data.skin),
  beard: new Scale(data.beard),
  beardColour: hair,
  height: new Scale(data.height),
  build: new Scale(data.build),
  hand: new Scale(data.hand),
  complexion: new Scale(data.complexion),
  tooth: new Scale(data.tooth),
  sight: new Scale(data.sight),
  glasses: new Scale(data.glasses),
  coat: new Scale(data.coat),
};

export type Feature = keyof typeof SCALES;

export interface Look {
  /** Its points on the feature's scale. */
  points: readonly string[];
  /** A height that is given as a measure. */
  inches?: number;
  /** For "a head taller than Tom": the other, and the least difference in inches, negative for shorter. */
  than?: { other: Candidates; inches: number };
  /** It is told of an earlier time: `youth` where that may be childhood. */
  past?: 'earlier' | 'youth';
  /**
   * `stated` is said outright. `implied` follows from another word, as length does from a plait.
   * `partial` is a streak or a fleck. `changed` is dyed, cut, grown or put on.
   */
  manner: 'stated' | 'implied' | 'partial' | 'changed';
}

const INCHES_OF_GRACE = 2;

export function looksAgree(feature: Feature, a: Look, b: Look): boolean {
  if (a.inches && b.inches) return Math.abs(a.inches - b.inches) <= INCHES_OF_GRACE;
  return SCALES[feature].admits(a.points, b.points);
}

export const isGrey = ({ points }: Pick<Look, 'points'>) =>
  points.some((point) => point === 'grey' || point === 'white');
