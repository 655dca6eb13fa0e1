import { softmax, type Features, type Weights } from '../../src/core/prose/who/ranker';

export interface Example {
  context: Features;
  options: readonly Features[];
  /** More than one option is right where one person has been taken for two. */
  right: readonly boolean[];
}

export interface Shape {
  hidden: number;
  epochs: number;
  /** The weight of the L2 penalty, against one example's loss. */
  penalty: number;
}

const BATCH = 32;
const RATE = 0.02;

/** A seeded generator, so that training twice gives the same weights. */
function randomNumbers(): () => number {
  let state = 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Fits a ranker by Adam, to make the right options likely. */
export function fit(examples: readonly Example[], { hidden, epochs, penalty }: Shape): Weights {
  const width = hidden + 1;
  const names = [
    ...new Set(
      examples.flatMap(({ context, options }) =>
        [context, ...options].flatMap((each) => each.names),
      ),
    ),
  ].sort();
  const offsets = new Map(names.map((name, index) => [name, index * width]));
  const output = names.length * width;
  const random = randomNumbers();
  const weights = Float64Array.from({ length: output + width }, (_, at) =>
    at % width ? (random() - 0.5) * 0.4 : 0,
  );
  const [gradient, mean, variance] = [0, 1, 2].map(() => new Float64Array(weights.length));
  const pack = ({ names, values }: Features) => ({
    rows: names.map((name) => offsets.get(name)!),
    values,
  });
  const data = examples.map(({ context, options, right }) => ({
    context: pack(context),
    options: options.map(pack),
    right,
  }));
  type Packed = ReturnType<typeof pack>;

  const forward = ({ rows, values }: Packed, sums: Float64Array) => {
    for (let at = 0; at < rows.length; at++) {
      for (let unit = 0; unit < width; unit++) sums[unit] += values[at] * weights[rows[at] + unit];
    }
    return sums;
  };
  const backward = ({ rows, values }: Packed, slopes: Float64Array) => {
    for (let at = 0; at < rows.length; at++) {
      for (let unit = 0; unit < width; unit++)
        gradient[rows[at] + unit] += values[at] * slopes[unit];
    }
  };
  const scratch = Array.from({ length: 32 }, () => new Float64Array(width));
  const [shared, slopes, sharedSlopes] = [0, 1, 2].map(() => new Float64Array(width));
  const learn = ({ context, options, right }: (typeof data)[number]) => {
    forward(context, shared.fill(0));
    const chances = softmax(
      options.map((option, at) => {
        scratch[at].set(shared);
        const sums = forward(option, scratch[at]);
        let score = sums[0];
        for (let unit = 1; unit < width; unit++)
          score += Math.max(0, sums[unit]) * weights[output + unit];
        return score;
      }),
    );
    const rightChance = chances.reduce((sum, chance, at) => sum + (right[at] ? chance : 0), 1e-12);
    sharedSlopes.fill(0);
    options.forEach((option, at) => {
      const error = chances[at] - (right[at] ? chances[at] / rightChance : 0);
      if (Math.abs(error) < 1e-3) return;
      slopes[0] = error;
      for (let unit = 1; unit < width; unit++) {
        const active = scratch[at][unit] > 0;
        slopes[unit] = active ? error * weights[output + unit] : 0;
        sharedSlopes[unit] += slopes[unit];
        if (active) gradient[output + unit] += error * scratch[at][unit];
      }
      backward(option, slopes);
    });
    backward(context, sharedSlopes);
  };

  const steps = Math.ceil((epochs * data.length) / BATCH);
  for (let step = 1; step <= steps; step++) {
    gradient.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++) learn(data[Math.floor(random() * data.length)]);
    const rate =
      (RATE * (1 - step / (steps + 1)) * Math.sqrt(1 - 0.999 ** step)) / (1 - 0.9 ** step);
    for (let at = 0; at < weights.length; at++) {
      const slope = gradient[at] / BATCH + (penalty / data.length) * weights[at];
      mean[at] = 0.9 * mean[at] + 0.1 * slope;
      variance[at] = 0.999 * variance[at] + 0.001 * slope * slope;
      weights[at] -= (rate * mean[at]) / (Math.sqrt(variance[at]) + 1e-8);
    }
  }
  const rounded = (from: number, to: number) =>
    Array.from(weights.subarray(from, to), (weight) => Math.round(weight * 100) / 100 || 0);
  return {
    rows: Object.fromEntries(
      names.map((name, index) => [name, rounded(index * width, (index + 1) * width)]),
    ),
    output: rounded(output + 1, output + width),
  };
}
