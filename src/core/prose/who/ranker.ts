export type Task = 'pronoun' | 'description' | 'speaker' | 'addressee';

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
 * A network with one hidden layer, which scores each candidate alone. A feature's row holds its
 * direct weight and then its weight on each hidden unit.
 */
export interface Weights {
  rows: Record<string, readonly number[]>;
  output: readonly number[];
}

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const raised = scores.map((score) => Math.exp(score - top));
  const total = raised.reduce((sum, value) => sum + value, 0);
  return raised.map((value) => value / total);
}

/** Gives each candidate its probability. `context` holds what is the same for them all. */
export type Ranker = (context: Features, candidates: readonly Features[]) => number[];

export function rankerOf({ rows, output }: Weights): Ranker {
  const width = output.length + 1;
  const offsets = new Map(Object.keys(rows).map((name, index) => [name, index * width]));
  const table = Float64Array.from(Object.values(rows).flat());
  const shared = new Float64Array(width);
  const sums = new Float64Array(width);
  const accumulate = ({ names, values }: Features, into: Float64Array) => {
    for (let index = 0; index < names.length; index++) {
      const offset = offsets.get(names[index] ?? '');
      if (offset === undefined) continue;
      const value = values[index] ?? 0;
      for (let unit = 0; unit < width; unit++) {
        into[unit] = (into[unit] ?? 0) + value * (table[offset + unit] ?? 0);
      }
    }
  };
  const score = (features: Features) => {
    sums.set(shared);
    accumulate(features, sums);
    let total = sums[0] ?? 0;
    for (let unit = 1; unit < width; unit++)
      total += Math.max(0, sums[unit] ?? 0) * (output[unit - 1] ?? 0);
    return total;
  };
  return (context, candidates) => {
    accumulate(context, shared.fill(0));
    return softmax(candidates.map(score));
  };
}
