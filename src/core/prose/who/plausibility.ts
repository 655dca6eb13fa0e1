import people from '../lexicon/people.json';
import type { Person } from '../reading';
import type { Belief, Referent } from './belief';
import { mark, type Candidate } from './candidates';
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

/** The mention that a subject or possessive pronoun most naturally carries on from, if any. */
function leadOf({ history, conversation, passage }: Discourse, spot: Spot): Belief | undefined {
  if (spot.quotation >= 0 || (spot.role !== 'subject' && spot.role !== 'possessor'))
    return undefined;
  const turn = conversation.at(-1);
  if (turn?.speech.to === spot.from && turn.speech.lastParagraph === spot.paragraph)
    return turn.speaker;
  const last = history
    .slice(-6)
    .findLast((each) => each.spot.role === 'subject' && each.spot.quotation < 0);
  const isStranger =
    last?.spot.article !== undefined || last?.belief[0]?.referent.origin !== undefined;
  const isFresh =
    isStranger &&
    last !== undefined &&
    last.spot.sex === spot.sex &&
    last.spot.paragraph === spot.paragraph;
  const isMain = last && last.spot.from - (passage.sentences[last.spot.sentence]?.from ?? 0) < 3;
  return isFresh && isMain && spot.sentence - last.spot.sentence < 2 ? last.belief : undefined;
}

/** Marks the speaker whom a pronoun follows, or a stranger who has just been made the subject. */
export function markLead(discourse: Discourse, spot: Spot, candidates: readonly Candidate[]): void {
  mark(candidates, 'leads', leadOf(discourse, spot));
}

/** Marks whatever makes a description unlikely for somebody. */
export function markMisfit(discourse: Discourse, spot: Spot, candidate: Candidate): void {
  const { referent } = candidate;
  if (referent.nouns.has(spot.word)) return;
  const next = discourse.passage.tokens[spot.to]?.word ?? '';
  candidate.add(
    'other-species',
    ANIMALS.has(spot.word) || ANIMALS.has(referent.origin?.word ?? ''),
  );
  candidate.add('other-age', !suitsAge(discourse, spot, referent.person));
  candidate.add('subject-of-clause', isSubjectOfClause(discourse, spot, referent));
  // "The man with the book" is told apart by the book because he has no name.
  candidate.add(
    'needs-no-telling-apart',
    referent.person.named && /^(?:with|at|behind|from|who)$/.test(next),
  );
}
