import { quotationAt } from '../../src/core/prose/lookup';
import type { Referent } from '../../src/core/prose/who/discourse';
import { rankerOf, type Task, type Weights } from '../../src/core/prose/who/ranker';
import type { Judge, Question } from '../../src/core/prose/who/resolver';
import { readPeople } from '../../src/core/prose/who/who-is-meant';
import { fit, type Example, type Shape } from './fit';
import { commonest, type Excerpt } from './litbank';

export type Models = Record<Task, Weights>;

const SHAPES: Record<Task, Shape> = {
  pronoun: { hidden: 8, epochs: 6, penalty: 6 },
  description: { hidden: 4, epochs: 10, penalty: 5 },
  speaker: { hidden: 0, epochs: 40, penalty: 2 },
  addressee: { hidden: 0, epochs: 30, penalty: 2 },
};
const TASKS = Object.keys(SHAPES) as Task[];

/** The annotated entity that a question asks for; undefined if the annotations do not say. */
function answerTo({ task, token }: Question, { passage, entityAt, speakers }: Excerpt) {
  if (task === 'speaker') return speakers.get(token + 1);
  if (task !== 'addressee') return entityAt[token];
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
  // Only a link to the name can raise a finding, so "the girl" is wrong where "Odile" is on offer.
  const named = fitting.filter(({ referent }) => referent.person.named);
  const best = named.length > 0 ? named : fitting;
  return [...question.candidates.map((candidate) => best.includes(candidate)), best.length === 0];
}

export function judgeWith(models: Models): Judge {
  const rankers = Object.fromEntries(TASKS.map((task) => [task, rankerOf(models[task])]));
  return ({ task, context, options }) => rankers[task](context, options);
}

/** Reads the excerpts with `judge` or, lacking one, with the answers, and notes each choice. */
function examplesFrom(excerpts: readonly Excerpt[], judge?: Judge): Record<Task, Example[]> {
  const examples: Record<Task, Example[]> = {
    pronoun: [],
    description: [],
    speaker: [],
    addressee: [],
  };
  for (const excerpt of excerpts) {
    readPeople(excerpt.passage, excerpt.roster, excerpt.frame, (question) => {
      const { task, context, options } = question;
      const right = rightOptions(question, excerpt);
      if (right) examples[task].push({ context, options, right });
      const first = right?.indexOf(true) ?? options.length - 1;
      return judge?.(question) ?? options.map((_, at) => (at === first ? 0.9 : 0));
    });
  }
  return examples;
}

/**
 * The first round learns from a reader that is always right. Later ones learn from the model's own
 * readings, mistakes and all, so that its probabilities allow for the errors that it carries along.
 */
export function train(excerpts: readonly Excerpt[], rounds = 3): Models {
  let models: Models | undefined;
  for (let round = 0; round < rounds; round++) {
    const examples = examplesFrom(excerpts, models && judgeWith(models));
    models = Object.fromEntries(
      TASKS.map((task) => [task, fit(examples[task], SHAPES[task])]),
    ) as Models;
  }
  return models!;
}
