import { quotationAt } from '../../src/core/prose/lookup';
import { SURE, type Link, type Person } from '../../src/core/prose/reading';
import type { Judge } from '../../src/core/prose/who/discourse';
import { readPeople } from '../../src/core/prose/who/who-is-meant';
import type { Excerpt } from './excerpt';

export interface Outcome {
  kind: 'pronoun' | 'description' | 'speaker' | 'addressee';
  token: number;
  /** The person meant has a name somewhere in the excerpt. */
  answerIsNamed: boolean;
  link: Link | undefined;
  right: boolean;
}

/** Reads an excerpt from its bare text, and holds each link against the annotations. */
export function outcomesOf(excerpt: Excerpt, judge: Judge): Outcome[] {
  const { entityAt, speakers, addressees, named } = excerpt;
  const reading = readPeople(excerpt.passage, excerpt.roster, excerpt.frame, judge);
  const origins = new Map<Person, number>();
  for (const { links, head, form } of reading.mentions) {
    const person = links[0]?.person;
    if (person && !person.named && !origins.has(person) && form !== 'first-person')
      origins.set(person, head);
  }
  const entityOf = (person: Person) =>
    person.name === 'the narrator'
      ? excerpt.narrator
      : (excerpt.entityOf.get(person) ?? entityAt[origins.get(person) ?? -1]);
  const outcome = (
    kind: Outcome['kind'],
    token: number,
    answer: string,
    link: Link | undefined,
  ): Outcome => {
    // Taking somebody for a newcomer is right only at their first mention.
    const reintroduced =
      link && origins.get(link.person) === token && entityAt.indexOf(answer) < token - 8;
    const right = link !== undefined && !reintroduced && entityOf(link.person) === answer;
    return { kind, token, answerIsNamed: named.has(answer), link, right };
  };
  const ofMentions = reading.mentions.flatMap(({ form, head, links }) => {
    const answer = entityAt[head];
    if (answer === undefined || form === 'name') return [];
    if (form === 'pronoun') return [outcome('pronoun', head, answer, links[0])];
    return form.endsWith('person') ? [] : [outcome('description', head, answer, links[0])];
  });
  const ofQuotations = [...speakers].map(([token, answer]) =>
    outcome('speaker', token, answer, quotationAt(reading, token)?.speaker),
  );
  const ofHearers = [...addressees].map(([token, answer]) =>
    outcome('addressee', token, answer, quotationAt(reading, token)?.addressee),
  );
  return [...ofMentions, ...ofQuotations, ...ofHearers];
}

function share(outcomes: readonly Outcome[], test = ({ right }: Outcome) => right): string {
  return `${((100 * outcomes.filter(test).length) / outcomes.length).toFixed(1)}% of ${outcomes.length}`;
}

const confidenceOf = ({ link }: Outcome) => (link?.person.named ? link.confidence : 0);

export function accuracyTable(outcomes: readonly Outcome[]) {
  const kinds = [...new Set(outcomes.map(({ kind }) => kind))].sort();
  return Object.fromEntries(
    kinds.map((kind) => {
      const all = outcomes.filter((each) => each.kind === kind);
      const ofNamed = all.filter(({ answerIsNamed }) => answerIsNamed);
      const row = {
        right: share(all),
        'sure links to a name: right': share(all.filter((each) => confidenceOf(each) >= SURE)),
        'named people: sure and right': share(
          ofNamed,
          (each) => each.right && confidenceOf(each) >= SURE,
        ),
      };
      return [kind, row];
    }),
  );
}

/** How often links to a name are right, by the confidence that they were given. */
export function calibrationTable(outcomes: readonly Outcome[]) {
  const bounds = [0.25, 0.5, 0.75, 0.9, 1.01];
  return Object.fromEntries(
    bounds.slice(1).map((upper, at) => {
      const band = outcomes.filter(
        (each) => confidenceOf(each) >= bounds[at] && confidenceOf(each) < upper,
      );
      return [`${bounds[at]} to ${Math.min(1, upper)}`, { right: share(band) }];
    }),
  );
}
