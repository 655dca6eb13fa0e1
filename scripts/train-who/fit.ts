import { HIDDEN_UNITS, OUTPUT, softmax, type Weights } from '../../src/core/prose/who/ranker';

interface Items {
  names: string[];
  values: number[];
}

export interface Example {
  kind: number;
  context: Items;
  options: readonly Items[];
  /** More than one option is right where one person has been taken for two. */
  right: readonly boolean[];
}

const STEPS = 1000;
const BATCH = 96;
const RATE = 0.02;
/** L2 penalties, against the summed loss: on direct weights, on each kind's own part, and on hidden ones. */
const PENALTY = { shared: 4, own: 15, hidden: 32 };
/** How much more firmly a weight is held to an expected value than to zero. */
const FIRMNESS = 4;

/** A seeded generator, so that training twice gives the same weights. */
function randomFrom(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/**
 * Fits a ranker by Adam. A direct weight in `expected` is drawn towards that value: the data has too
 * few cases to show how firm some rules are, such as that nobody calls themselves by name.
 */
export function fit(examples: readonly Example[], expected: Record<string, number> = {}): Weights {
  const kinds = 1 + examples.reduce((most, { kind }) => Math.max(most, kind), 0);
  // A row is the hidden units, the direct weight that all kinds share, and each kind's own part.
  const [shared, width] = [HIDDEN_UNITS, HIDDEN_UNITS + 1 + kinds];
  const seen = new Set<string>();
  for (const { context, options } of examples)
    for (const { names } of [context, ...options]) for (const name of names) seen.add(name);
  const names = [OUTPUT, ...[...seen].sort()];
  const offsets = new Map(names.map((name, index) => [name, index * width]));
  const [weights, gradient, mean, variance, centre, penalty] = Array.from(
    { length: 6 },
    () => new Float64Array(names.length * width),
  );
  const random = randomFrom(1);
  weights.forEach((_, at) => {
    const column = at % width;
    const prior = column === shared ? expected[names[(at - column) / width]] : undefined;
    centre[at] = prior ?? 0;
    weights[at] = column < shared ? (random() - 0.5) * (at < width ? 1 : 0.4) : centre[at];
    const strength =
      column < shared ? PENALTY.hidden : column > shared ? PENALTY.own : PENALTY.shared;
    penalty[at] = (strength * (prior === undefined ? 1 : FIRMNESS)) / examples.length;
  });
  const indexed = ({ names, values }: Items) => ({
    rows: names.map((name) => offsets.get(name)!),
    values,
  });
  const data = examples.map(({ kind, context, options, right }) => ({
    own: shared + 1 + kind,
    right,
    parts: [...options, context].map(indexed),
  }));

  const learn = ({ own, parts, right }: (typeof data)[number]) => {
    const sums = parts.map(({ rows, values }) => {
      const sum = new Array<number>(shared + 1).fill(0);
      for (let at = 0; at < rows.length; at++) {
        for (let unit = 0; unit <= shared; unit++)
          sum[unit] += values[at] * weights[rows[at] + unit];
        sum[shared] += values[at] * weights[rows[at] + own];
      }
      return sum;
    });
    const context = sums.pop()!;
    sums.at(-1)![shared] += context[shared];
    const chances = softmax(
      sums.map((sum) => {
        let score = sum[shared];
        for (let unit = 0; unit < shared; unit++)
          score += weights[unit] * (sum[unit] = Math.max(0, sum[unit] + context[unit]));
        return score;
      }),
    );
    const rightChance = chances.reduce((sum, chance, at) => sum + (right[at] ? chance : 0), 1e-12);
    // From here each list of sums holds the slope of the loss in those sums.
    context.fill(0);
    sums.forEach((sum, option) => {
      const error = chances[option] * (right[option] ? 1 - 1 / rightChance : 1);
      for (let unit = 0; unit < shared; unit++) {
        gradient[unit] += error * sum[unit];
        context[unit] += sum[unit] = sum[unit] > 0 ? error * weights[unit] : 0;
      }
      context[shared] = sum[shared] = error;
    });
    [...sums, context].forEach((slopes, part) => {
      const { rows, values } = parts[part];
      for (let at = 0; at < rows.length; at++) {
        for (let unit = 0; unit <= shared; unit++)
          gradient[rows[at] + unit] += slopes[unit] * values[at];
        gradient[rows[at] + own] += slopes[shared] * values[at];
      }
    });
  };

  for (let step = 1; step <= STEPS; step++) {
    gradient.fill(0);
    for (let count = 0; count < BATCH; count++) learn(data[Math.floor(random() * data.length)]);
    const rate =
      (RATE * (1 - step / (STEPS + 1)) * Math.sqrt(1 - 0.99 ** step)) / (1 - 0.9 ** step);
    for (let at = 0; at < weights.length; at++) {
      const slope = gradient[at] / BATCH + penalty[at] * (weights[at] - centre[at]);
      mean[at] = 0.9 * mean[at] + 0.1 * slope;
      variance[at] = 0.99 * variance[at] + 0.01 * slope * slope;
      weights[at] -= (rate * mean[at]) / (Math.sqrt(variance[at]) + 1e-8);
    }
  }
  const row = (offset: number) =>
    Array.from({ length: shared + kinds }, (_, column) =>
      column < shared
        ? weights[offset + column]
        : weights[offset + shared] + weights[offset + column + 1],
    ).map((weight) => Math.round(weight * 100) / 100 || 0);
  return Object.fromEntries([...offsets].map(([name, offset]) => [name, row(offset)]));
}
