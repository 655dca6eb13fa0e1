/** `trust` is asked after each of the others: is the likeliest candidate in fact right? */
export type Task = 'pronoun' | 'description' | 'speaker' | 'addressee' | 'trust';

/**
 * A log-linear model. Each feature has a weight for each kind of question, as being the subject of
 * the sentence tells for "his" and against "him".
 */
export type Weights = Record<string, readonly number[]>;

/** A model's weights for one kind of question. */
export interface Ranker {
  task: Task;
  kind: number;
  weights: ReadonlyMap<string, number>;
  /** Training needs each measurement, where reading needs only their weighted sum. */
  itemises: boolean;
}

export type Rankers = (task: Task, kind: number) => Ranker;

export function rankersOf(models: Partial<Record<Task, Weights>>, itemises = false): Rankers {
  const made: Partial<Record<Task, Ranker[]>> = {};
  const weightsFor = (task: Task, kind: number) =>
    new Map(Object.entries(models[task] ?? {}).map(([name, row]) => [name, row[kind] ?? 0]));
  return (task, kind) =>
    ((made[task] ??= [])[kind] ??= { task, kind, weights: weightsFor(task, kind), itemises });
}

/** Named measurements of one option, weighed as they come. One that is added twice counts twice. */
export class Features {
  score = 0;
  readonly items: { names: string[]; values: number[] } | undefined;

  constructor(readonly ranker: Ranker) {
    this.items = ranker.itemises ? { names: [], values: [] } : undefined;
  }

  add(name: string | undefined, value: number | boolean = 1): void {
    if (!value || name === undefined) return;
    const amount = value === true ? 1 : value;
    this.score += amount * (this.ranker.weights.get(name) ?? 0);
    this.items?.names.push(name);
    this.items?.values.push(amount);
  }
}

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const raised = scores.map((score) => Math.exp(score - top));
  const total = raised.reduce((sum, value) => sum + value, 0);
  return raised.map((value) => value / total);
}
