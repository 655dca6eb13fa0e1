import { isGenitive } from '../grammar/phrases';
import { GENERIC_NOUNS, kinWord } from '../lexicon/lexicon';
import people from '../lexicon/people.json';
import type { Person, Token, TokenRange } from '../reading';
import { liesDead, TRUST, type Belief, type Referent } from './belief';
import type { Candidate } from './candidates';
import type { Discourse } from './discourse';
import { namedBy, STAGES } from './feature-names';
import type { Spot, Stage } from './spot';

const ANIMALS = new Set(people.animals);
const AGES = {
  infant: { from: 0, to: 4 },
  child: { from: 0, to: 22 },
  young: { from: 0, to: 36 },
  old: { from: 50, to: Infinity },
};
const STAGE_OF_WORD = new Map(
  STAGES.toReversed().flatMap((stage) => people[stage].map((word) => [word, stage] as const)),
);
const UNTITLED = namedBy('untitled-for', STAGES);
const MISS = namedBy('miss-for', STAGES);
const TITLED = namedBy('titled-for', STAGES);

/** The time of life that a description implies. In "the old boy", its first word decides. */
export function stageOf(tokens: readonly Token[], { from, to }: TokenRange): Stage | undefined {
  let stage: Stage | undefined;
  for (let at = to - 1; at >= from && !isGenitive(tokens[at]); at--)
    stage = STAGE_OF_WORD.get(tokens[at]?.word ?? '') ?? stage;
  return stage;
}

export function suitsAge({ roster }: Discourse, { stage }: Spot, person: Person): boolean {
  const age = stage && roster.ageOf(person);
  return !stage || age === undefined || (AGES[stage].from <= age && age <= AGES[stage].to);
}

/** "The nurse" or "the security man" says what somebody is, as "the man" does not. */
function isParticular({ form, word, trade }: Spot): boolean {
  if (form !== 'description') return false;
  return (
    trade !== undefined ||
    !(
      GENERIC_NOUNS.has(word) ||
      STAGE_OF_WORD.has(word) ||
      kinWord(word) ||
      /^(?:latter|former|figure|some\w+)$/.test(word)
    )
  );
}

/** Neither canon nor the scene has given them the particular noun. */
function lacksRole({ roster }: Discourse, spot: Spot, { person, nouns }: Referent): boolean {
  if (!isParticular(spot)) return false;
  if (spot.trade && GENERIC_NOUNS.has(spot.word)) return !nouns.has(spot.trade);
  return !nouns.has(spot.word) && !roster.withRole(spot.word).includes(person);
}

/** "The man with the book" is told apart by the book because he has no name. */
export function isToldApart({ passage }: Discourse, { form, to }: Spot): boolean {
  return (
    form === 'description' && /^(?:with|at|behind|from|who)$/.test(passage.tokens[to]?.word ?? '')
  );
}

/** Such a description, or a particular noun, is not surely a named person whom nothing shows it to fit. */
export function hedged(discourse: Discourse, spot: Spot, belief: Belief): Belief {
  const isUnfounded = (referent: Referent) =>
    referent.person.named &&
    (lacksRole(discourse, spot, referent) ||
      (isToldApart(discourse, spot) && !referent.nouns.has(spot.word)));
  return belief.map((each) =>
    each.confidence > TRUST.unfoundedNoun && isUnfounded(each.referent)
      ? { ...each, confidence: TRUST.unfoundedNoun }
      : each,
  );
}

/** How far what is known of somebody bears out the words of a description. */
export function markFit(discourse: Discourse, spot: Spot, candidate: Candidate): void {
  const { roster } = discourse;
  const { referent } = candidate;
  const { person, title, stage } = referent;
  candidate.add('holds-role', roster.withRole(spot.word).includes(person));
  if (lacksRole(discourse, spot, referent)) {
    candidate.add(person.named ? 'lacks-role' : 'stranger-lacks-role');
    candidate.add('has-other-role', roster.hasRole(person));
    candidate.add('role-is-anothers', roster.withRole(spot.word).length > 0 && !spot.trade);
    candidate.add('viewpoint-lacks-role', referent === discourse.viewpoint);
    candidate.add('lacks-trade', spot.trade !== undefined);
  }
  if (spot.lifeless) candidate.add(referent.dead ? 'dead-as-said' : 'alive-for-dead');
  else candidate.add('dead-for-living', liesDead(referent));
  if (!spot.stage) return;
  if (roster.ageOf(person) !== undefined)
    candidate.add(suitsAge(discourse, spot, person) ? 'same-age' : 'other-age');
  else if (person.named)
    candidate.add((title ? (title === 'miss' ? MISS : TITLED) : UNTITLED)[spot.stage]);
  if (stage)
    candidate.add((stage === 'old') === (spot.stage === 'old') ? 'same-stage' : 'other-stage');
}

/**
 * Nobody is their own cousin, or speaks of themselves as "the girl", a dog is not its master,
 * and the dead neither speak nor walk in.
 */
export function couldBe(discourse: Discourse, spot: Spot, referent: Referent): boolean {
  const isThem = (belief: Belief | undefined) =>
    belief?.[0]?.referent === referent && belief[0].chance > 0.5;
  if (isThem(spot.owner && discourse.beliefs.get(spot.owner))) return false;
  if (isThem(discourse.turnOf(spot)?.speaker)) return false;
  if (liesDead(referent) && spot.form === 'description' && spot.quotation < 0 && !spot.lifeless) {
    if (discourse.tagged.has(spot) || (referent.person.named && referent.billing === 0))
      return false;
  }
  if (!ANIMALS.has(spot.word) || !referent.person.inCanon) return true;
  return [...ANIMALS].some((noun) => discourse.roster.withRole(noun).includes(referent.person));
}

function isSubjectOfClause({ history }: Discourse, spot: Spot, referent: Referent): boolean {
  const subject = history.slice(-3).findLast((each) => each.spot.role === 'subject');
  const sameSentence =
    subject?.spot.sentence === spot.sentence && subject.spot.quotation === spot.quotation;
  return sameSentence && subject.belief[0]?.referent === referent;
}

/** Marks whatever makes a description unlikely for somebody. */
export function markMisfit(discourse: Discourse, spot: Spot, candidate: Candidate): void {
  const { referent } = candidate;
  markFit(discourse, spot, candidate);
  if (referent.nouns.has(spot.word)) return;
  candidate.add(
    'other-species',
    ANIMALS.has(spot.word) || ANIMALS.has(referent.origin?.word ?? ''),
  );
  candidate.add('subject-of-clause', isSubjectOfClause(discourse, spot, referent));
  candidate.add('needs-no-telling-apart', referent.person.named && isToldApart(discourse, spot));
}
