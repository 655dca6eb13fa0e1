/** `trust` is asked after each of the others: is the likeliest candidate in fact right? */
export type Task = 'pronoun' | 'description' | 'speaker' | 'addressee' | 'trust';

/** Named measurements. One that is added twice counts twice. */
export class Features {
  readonly names: string[] = [];
  readonly values: number[] = [];

  add(name: string | undefined, value: number | boolean = 1): void {
    if (!value || name === undefined) return;
    this.names.push(name);
    this.values.push(Number(value));
  }
}

/**
 * A log-linear model. Each feature has a weight for each kind of question, as being the subject of
 * the sentence tells for "his" and against "him".
 */
export type Weights = Record<string, readonly number[]>;

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const raised = scores.map((score) => Math.exp(score - top));
  const total = raised.reduce((sum, value) => sum + value, 0);
  return raised.map((value) => value / total);
}

/** Gives each option its probability. */
export type Ranker = (kind: number, options: readonly Features[]) => number[];

export function rankerOf(weights: Weights): Ranker {
  const rows = new Map(Object.entries(weights));
  return (kind, options) =>
    softmax(
      options.map(({ names, values }) => {
        let score = 0;
        for (let at = 0; at < names.length; at++) {
          score += (values[at] ?? 0) * (rows.get(names[at] ?? '')?.[kind] ?? 0);
        }
        return score;
      }),
    );
}
