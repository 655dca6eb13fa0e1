import { quotationAt } from '../../src/core/prose/lookup';
import type { Referent } from '../../src/core/prose/who/belief';
import { rankersOf, type Task, type Weights } from '../../src/core/prose/who/ranker';
import type { Judge, Question } from '../../src/core/prose/who/discourse';
import { readPeople } from '../../src/core/prose/who/who-is-meant';
import EXPECTATIONS from './expectations.json';
import { fit, type Example, type Penalties } from './fit';
import { commonest, type Excerpt } from './litbank';

export type Models = Record<Task, Weights>;

export const PENALTIES: Record<Task, Penalties> = {
  pronoun: { shared: 4, own: 20 },
  description: { shared: 4, own: 10 },
  speaker: { shared: 2, own: 4 },
  addressee: { shared: 3, own: 6 },
  trust: { shared: 10, own: 30 },
};
const TASKS = Object.keys(PENALTIES) as Task[];

/** The annotated entity that a question asks for; undefined if the annotations do not say. */
function answerTo({ about, token }: Question, { passage, entityAt, speakers }: Excerpt) {
  if (about === 'speaker') return speakers.get(token + 1);
  if (about !== 'addressee') return entityAt[token];
  const { from, to } = quotationAt(passage, token)!;
  return commonest(
    passage.tokens
      .slice(from, to)
      .flatMap(({ word }, at) => (/^your?$/.test(word) ? (entityAt[from + at] ?? []) : [])),
  );
}

function rightOptions(question: Question, excerpt: Excerpt): boolean[] | undefined {
  const answer = answerTo(question, excerpt);
  if (answer === undefined) return undefined;
  const entityOf = ({ person, origin }: Referent) =>
    origin
      ? excerpt.entityAt[origin.head]
      : person.named
        ? excerpt.entityOf.get(person)
        : excerpt.narrator;
  const fitting = question.candidates.filter(({ referent }) => entityOf(referent) === answer);
  // Only a link to the name can raise a finding, so a description is taught to prefer one. A pronoun
  // is not: it would learn to pass over a stranger for whoever was named last.
  const named = fitting.filter(({ referent }) => referent.person.named);
  const best = named.length > 0 && question.about !== 'pronoun' ? named : fitting;
  return [...question.candidates.map((candidate) => best.includes(candidate)), best.length === 0];
}

export function judgeWith(models: Models): Judge {
  return { rankers: rankersOf(models) };
}

/** Reads the excerpts with `models` or, lacking them, with the answers, and notes each choice. */
function examplesFrom(excerpts: readonly Excerpt[], models?: Models): Record<Task, Example[]> {
  const examples: Record<Task, Example[]> = {
    pronoun: [],
    description: [],
    speaker: [],
    addressee: [],
    trust: [],
  };
  const rankers = rankersOf(models ?? {}, true);
  for (const excerpt of excerpts) {
    const review = (question: Question, chances: number[]) => {
      const { task, kind } = question.options[0].ranker;
      const options = question.options.map(({ items }) => items!);
      const right = rightOptions(question, excerpt);
      if (right && (!excerpt.altered || task === 'speaker'))
        examples[task].push({ kind, options, right });
      const first = right?.indexOf(true) ?? options.length - 1;
      return models ? chances : options.map((_, at) => (at === first ? 0.9 : 0));
    };
    readPeople(excerpt.passage, excerpt.roster, excerpt.frame, { rankers, review });
  }
  return examples;
}

/**
 * The rankers learn from a reader that has made no mistake so far. The model of trust then learns
 * from the rankers' own readings, mistakes and all.
 */
export function train(excerpts: readonly Excerpt[]): Models {
  const taught = examplesFrom(excerpts);
  const models = Object.fromEntries(
    TASKS.map((task) => [
      task,
      task === 'trust' ? {} : fit(taught[task], PENALTIES[task], EXPECTATIONS[task]),
    ]),
  ) as Models;
  const { trust } = examplesFrom(excerpts, models);
  return { ...models, trust: fit(trust, PENALTIES.trust) };
}
