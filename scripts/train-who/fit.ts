import { softmax, type Weights } from '../../src/core/prose/who/ranker';

export interface Example {
  kind: number;
  options: readonly { names: string[]; values: number[] }[];
  /** More than one option is right where one person has been taken for two. */
  right: readonly boolean[];
}

/** L2 penalties, against one example's loss: on what all kinds share, and on each kind's own part. */
export interface Penalties {
  shared: number;
  own: number;
}

const STEPS = 120;
const RATE = 0.15;

/** How much more firmly a weight is held to an expected value than to zero. */
const FIRMNESS = 4;

/**
 * Fits a ranker by Adam over all the examples at once, so training twice gives the same weights.
 * A weight in `expected` is drawn towards that value: fifty excerpts have too few cases to show how
 * firm some rules are, such as that nobody calls themselves by name.
 */
export function fit(
  examples: readonly Example[],
  penalties: Penalties,
  expected: Record<string, number> = {},
): Weights {
  const kinds = 1 + Math.max(...examples.map(({ kind }) => kind));
  const width = 1 + kinds;
  const names = [
    ...new Set(examples.flatMap(({ options }) => options.flatMap((each) => each.names))),
  ].sort();
  const offsets = new Map(names.map((name, index) => [name, index * width]));
  const [weights, gradient, mean, variance] = [0, 1, 2, 3].map(
    () => new Float64Array(names.length * width),
  );
  const data = examples.map(({ kind, options, right }) => ({
    own: 1 + kind,
    right,
    options: options.map(({ names, values }) => ({
      rows: names.map((name) => offsets.get(name)!),
      values,
    })),
  }));

  names.forEach((name, index) => (weights[index * width] = expected[name] ?? 0));

  const learn = ({ own, options, right }: (typeof data)[number]) => {
    const chances = softmax(
      options.map(({ rows, values }) =>
        rows.reduce((sum, row, at) => sum + values[at] * (weights[row] + weights[row + own]), 0),
      ),
    );
    const rightChance = chances.reduce((sum, chance, at) => sum + (right[at] ? chance : 0), 1e-12);
    options.forEach(({ rows, values }, option) => {
      const error = chances[option] * (right[option] ? 1 - 1 / rightChance : 1);
      for (let at = 0; at < rows.length; at++) {
        gradient[rows[at]] += error * values[at];
        gradient[rows[at] + own] += error * values[at];
      }
    });
  };

  for (let step = 1; step <= STEPS; step++) {
    gradient.fill(0);
    data.forEach(learn);
    const rate =
      (RATE * (1 - step / (STEPS + 1)) * Math.sqrt(1 - 0.99 ** step)) / (1 - 0.8 ** step);
    weights.forEach((weight, at) => {
      const centre = at % width ? undefined : expected[names[at / width]];
      const penalty = at % width ? penalties.own : penalties.shared;
      const slope =
        gradient[at] +
        (centre === undefined ? penalty * weight : FIRMNESS * penalty * (weight - centre));
      mean[at] = 0.8 * mean[at] + 0.2 * slope;
      variance[at] = 0.99 * variance[at] + 0.01 * slope * slope;
      weights[at] -= (rate * mean[at]) / (Math.sqrt(variance[at]) + 1e-8);
    });
  }
  const row = (offset: number) =>
    Array.from(
      { length: kinds },
      (_, kind) => Math.round((weights[offset] + weights[offset + 1 + kind]) * 100) / 100 || 0,
    );
  return Object.fromEntries([...offsets].map(([name, offset]) => [name, row(offset)]));
}
