import type { Referent } from '../../src/core/prose/who/belief';
import type { Question } from '../../src/core/prose/who/discourse';
import { rankersOf, TASKS, type Task, type Weights } from '../../src/core/prose/who/ranker';
import { readPeople } from '../../src/core/prose/who/who-is-meant';
import type { Excerpt } from './excerpt';
import EXPECTATIONS from './expectations.json';
import { fit, type Example } from './fit';

export type Models = Record<Task, Weights>;

const byTask = <Value>(valueOf: (task: Task) => Value) =>
  Object.fromEntries(TASKS.map((task) => [task, valueOf(task)])) as Record<Task, Value>;

/** Undefined if the labels do not say. */
function rightOptions({ about: task, token, candidates }: Question, excerpt: Excerpt) {
  const parties = task === 'speaker' ? excerpt.speakers : excerpt.addressees;
  const isParty = task === 'speaker' || task === 'addressee';
  const answer = isParty ? parties.get(token + 1) : excerpt.entityAt[token];
  if (answer === undefined) return undefined;
  const entityOf = ({ person, origin }: Referent) =>
    origin
      ? excerpt.entityAt[origin.head]
      : person.named
        ? excerpt.entityOf.get(person)
        : excerpt.narrator;
  const fitting = candidates.filter(({ referent }) => entityOf(referent) === answer);
  return [...candidates.map((candidate) => fitting.includes(candidate)), fitting.length === 0];
}

/** Reads the excerpts with `models` or, lacking them, with the answers, and notes each choice. */
function examplesFrom(excerpts: readonly Excerpt[], models?: Models): Record<Task, Example[]> {
  const examples = byTask((): Example[] => []);
  const rankers = rankersOf(models ?? {}, true);
  for (const excerpt of excerpts) {
    const review = (question: Question, chances: number[]) => {
      const { task, kind } = question.context.ranker;
      const options = question.options.map(({ items }) => items!);
      const right = rightOptions(question, excerpt);
      if (right && (excerpt.source || task === 'speaker'))
        examples[task].push({ kind, context: question.context.items!, options, right });
      const first = right?.indexOf(true) ?? options.length - 1;
      if (task === 'trust' && !models?.trust.output) return [0.8, 0.2];
      return models ? chances : options.map((_, at) => (at === first ? 0.9 : 0));
    };
    readPeople(excerpt.passage, excerpt.roster, excerpt.frame, { rankers, review });
  }
  return examples;
}

/**
 * The rankers learn from a reader that has made no mistake so far. What comes after them, `trust` and
 * `identity`, learns from the rankers' own readings, mistakes and all; and twice, since trust builds on
 * its own earlier answers.
 */
export function train(excerpts: readonly Excerpt[]): Models {
  const taught = examplesFrom(excerpts);
  const models = byTask((task) => (task === 'trust' ? {} : fit(taught[task], EXPECTATIONS[task])));
  for (let round = 0; round < 2; round++) {
    const { trust, identity } = examplesFrom(excerpts, models);
    models.trust = fit(trust);
    if (round > 0) models.identity = fit([...identity, ...taught.identity], EXPECTATIONS.identity);
  }
  return models;
}
