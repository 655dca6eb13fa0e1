import people from '../lexicon/people.json';
import type { Person } from '../reading';
import type { Referent } from './belief';
import type { Discourse } from './discourse';
import type { Spot } from './spot';

const ANIMALS = new Set(people.animals);
const AGES = [
  { words: new Set(people.infant), from: 0, to: 4 },
  { words: new Set(people.young), from: 0, to: 34 },
  { words: new Set(people.old), from: 45, to: Infinity },
];

export function suitsAge({ passage, roster }: Discourse, spot: Spot, person: Person): boolean {
  const age = roster.ageOf(person);
  if (age === undefined) return true;
  const tokens = passage.tokens.slice(spot.from, spot.to);
  const implied = AGES.find(({ words }) => tokens.some(({ word }) => words.has(word)));
  return !implied || (implied.from <= age && age <= implied.to);
}

function isSubjectOfClause({ history }: Discourse, spot: Spot, referent: Referent): boolean {
  const subject = history.slice(-3).findLast((each) => each.spot.role === 'subject');
  const sameSentence =
    subject?.spot.sentence === spot.sentence && subject.spot.quotation === spot.quotation;
  return sameSentence && subject.belief[0]?.referent === referent;
}

/**
 * How far a description suits somebody, from 0 to 1, by what the ranking model cannot learn: its
 * training books have no canon to give ages, and few of them keep to one viewpoint.
 */
export function plausibility(discourse: Discourse, spot: Spot, referent: Referent): number {
  if (referent.nouns.has(spot.word)) return 1;
  if (ANIMALS.has(spot.word) || ANIMALS.has(referent.origin?.word ?? '')) return 0.02;
  if (!suitsAge(discourse, spot, referent.person)) return 0.03;
  if (isSubjectOfClause(discourse, spot, referent)) return 0.05;
  if (referent === discourse.viewpoint && spot.quotation < 0) return 0.25;
  // "The man with the book" is told apart by the book because he has no name.
  const isSpecified = /^(?:with|at|behind|from|who)$/.test(
    discourse.passage.tokens[spot.to]?.word ?? '',
  );
  return isSpecified && referent.person.named ? 0.25 : 1;
}
