/** `trust` is asked after each of the first four: is the likeliest candidate in fact right? */
export const TASKS = [
  'pronoun',
  'description',
  'speaker',
  'addressee',
  'identity',
  'trust',
] as const;
export type Task = (typeof TASKS)[number];

/**
 * A linear model with one small hidden layer beside it. A feature's row holds its weight on each
 * hidden unit, then its direct weight for each kind of question, as being the subject of the
 * sentence tells for "his" and against "him".
 */
export type Weights = Record<string, readonly number[]>;

export const HIDDEN_UNITS = 6;
/** The row that weighs the hidden units' outputs. */
export const OUTPUT = 'output';

/** A model, set for one kind of question. */
export interface Ranker {
  task: Task;
  kind: number;
  rows: ReadonlyMap<string, readonly number[]>;
  /** Training needs each measurement, where reading needs only their weighted sums. */
  itemises: boolean;
}

export type Rankers = (task: Task, kind: number) => Ranker;

export function rankersOf(models: Partial<Record<Task, Weights>>, itemises = false): Rankers {
  const made: Partial<Record<Task, Ranker[]>> = {};
  const rowsOf = (task: Task) =>
    new Map(
      // Rows of one kind of number keep the loop in `add` fast.
      Object.entries(models[task] ?? {}).map(([name, row]) => [
        name,
        row.map((each) => each + 1e-9),
      ]),
    );
  return (task, kind) =>
    ((made[task] ??= [])[kind] ??= { task, kind, rows: rowsOf(task), itemises });
}

const AT_REST = Array.from({ length: HIDDEN_UNITS }, () => 1e-9);

/** Named measurements, weighed as they come. One that is added twice counts twice. */
export class Features {
  direct = 0;
  readonly hidden = AT_REST.slice();
  readonly items: { names: string[]; values: number[] } | undefined;

  constructor(readonly ranker: Ranker) {
    this.items = ranker.itemises ? { names: [], values: [] } : undefined;
  }

  add(name: string | undefined, value: number | boolean = 1): void {
    if (!value || name === undefined) return;
    const amount = value === true ? 1 : value;
    this.items?.names.push(name);
    this.items?.values.push(amount);
    const row = this.ranker.rows.get(name);
    if (!row) return;
    const { hidden } = this;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++)
      hidden[unit] = (hidden[unit] ?? 0) + amount * (row[unit] ?? 0);
    this.direct += amount * (row[HIDDEN_UNITS + this.ranker.kind] ?? 0);
  }
}

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const raised = scores.map((score) => Math.exp(score - top));
  const total = raised.reduce((sum, value) => sum + value, 0);
  return raised.map((value) => value / total);
}

/**
 * The probability of each option. `context` describes the question: it bears on every option through
 * the hidden layer, and directly on the last, which is "somebody else".
 */
export function chancesOf(context: Features, options: readonly Features[]): number[] {
  const output = context.ranker.rows.get(OUTPUT) ?? AT_REST;
  return softmax(
    options.map(({ direct, hidden }, at) => {
      let score = direct + (at === options.length - 1 ? context.direct : 0);
      for (let unit = 0; unit < HIDDEN_UNITS; unit++)
        score +=
          (output[unit] ?? 0) * Math.max(0, (hidden[unit] ?? 0) + (context.hidden[unit] ?? 0));
      return score;
    }),
  );
}
