import type { Sex } from '../lexicon/lexicon';
import { liesDead, type Belief, type Referent } from './belief';
import type { Discourse } from './discourse';
import { ARTICLES, capped, FORMS, namedBy, numbered, ROLES } from './feature-names';
import { signOf } from './name-index';
import { Features, type Ranker } from './ranker';
import { sexesAgree, type Spot } from './spot';

/** The point of the text from which candidates are seen. */
export interface Standpoint {
  sentence: number;
  paragraph: number;
  quotation: number;
  sex: Sex;
}

/** How many mentions back a candidate is looked for, and how many are weighed. */
const MEMORY = 60;
const MOST_CANDIDATES = 7;
/** How many of the scene's chief people are weighed, however long ago they were mentioned. */
const CHIEF_PEOPLE = 4;
const LEAST_WEIGHT = 0.12;

const RANK = numbered('rank', 4);
const SUBJECT_RANK = numbered('subject-rank', 2);
const PRONOUN_RANK = numbered('pronoun-rank', 2);
const NOUN_RANK = numbered('noun-rank', 2);
const SENTENCES_BACK = numbered('sentences-back', 5);
const PARAGRAPHS_BACK = numbered('paragraphs-back', 4);
const LAST_ROLE = namedBy('last-role', ROLES);
const LAST_FORM = namedBy('last-form', FORMS);
const FRESH_ROLE = namedBy('fresh-noun', ROLES);
const ORIGIN = namedBy('origin', ARTICLES);

/** A candidate, and what has been measured of them. */
export class Candidate extends Features {
  /** The chance that no later mention than the one in hand was of them. */
  unseen = 1;
  /** Their mentions, weighted by nearness: steeply, and gently. */
  near = 0;
  far = 0;

  constructor(
    readonly referent: Referent,
    ranker: Ranker,
  ) {
    super(ranker);
  }
}

function candidateOf(candidates: readonly Candidate[], referent: Referent): Candidate | undefined {
  // eslint-disable-next-line @typescript-eslint/prefer-for-of -- an iterator costs more than the test.
  for (let at = 0; at < candidates.length; at++) {
    if (candidates[at]?.referent === referent) return candidates[at];
  }
  return undefined;
}

export function mark(
  candidates: readonly Candidate[],
  name: string | undefined,
  belief: Belief | undefined,
  weight = 1,
): void {
  belief?.forEach(({ referent, chance }) =>
    candidateOf(candidates, referent)?.add(name, chance * weight),
  );
}

/** What holds of somebody throughout the scene. */
export function describeStanding(candidate: Candidate, discourse: Discourse): void {
  const { referent } = candidate;
  const { person } = referent;
  if (!person.named && referent !== discourse.narrator) return;
  candidate.add('named', person.named);
  candidate.add('in-canon', person.inCanon);
  candidate.add('dead', discourse.roster.isDead(person));
  candidate.add('expected', discourse.voice.expected.includes(person));
  candidate.add('billing', Math.log1p(referent.billing) / 2);
  candidate.add('tags', Math.log1p(referent.tags));
  candidate.add('calls', Math.log1p(referent.calls));
  candidate.add('viewpoint', referent === discourse.viewpoint && !discourse.narrator);
  candidate.add('narrator', referent === discourse.narrator);
}

function describeReferent(candidate: Candidate, discourse: Discourse, from: Standpoint): void {
  const { referent } = candidate;
  const { origin } = referent;
  candidate.add('salience-near', Math.log1p(candidate.near));
  candidate.add('salience-far', Math.log1p(candidate.far) / 2);
  candidate.add('narrated', Math.log1p(referent.narrated) / 3);
  candidate.add('discussed', Math.log1p(referent.discussed) / 3);
  candidate.add('pronouns', Math.min(1, referent.pronouns / 2));
  candidate.add('spoken', Math.log1p(referent.spoken) / 2);
  candidate.add('unseen', candidate.unseen > 0.9);
  candidate.add('lies-dead', liesDead(referent));
  describeStanding(candidate, discourse);
  if (referent.narrated < 1 && referent.spoken < 0.5)
    candidate.add(referent.discussed > 0 ? 'only-spoken-of' : 'not-yet-met');
  if (origin) {
    candidate.add(origin.article ? ORIGIN[origin.article] : 'origin-pronoun');
    candidate.add('origin-unreal', referent.unreal);
    candidate.add('origin-described', origin.head - origin.from > 1);
    candidate.add('origin-in-this-sentence', origin.sentence === from.sentence);
    candidate.add('origin-subject', origin.role === 'subject');
    candidate.add('origin-in-speech', origin.quotation >= 0);
  }
  if (from.sex && !referent.sex) {
    const agreement = Math.tanh(referent.leaning * signOf(from.sex));
    candidate.add('sex-unknown');
    candidate.add(agreement > 0 ? 'sex-likely' : 'sex-unlikely', Math.abs(agreement));
  }
}

/** How many fitting mentions of each kind have been passed, on the way back through the scene. */
interface Passed {
  mentions: number;
  subjects: number;
  pronouns: number;
  nouns: number;
}

function describeSighting(
  candidate: Candidate,
  spot: Spot,
  chance: number,
  from: Standpoint,
  passed: Passed,
) {
  const back = Math.max(0, from.sentence - spot.sentence);
  // Narration points back to narration, and speech to speech, far more than to each other.
  const sameVoice = spot.quotation < 0 === from.quotation < 0;
  const weight = chance * (sameVoice ? 1 : 0.3) * (spot.role === 'subject' ? 1.5 : 1);
  candidate.near += weight / (1 + back * back);
  candidate.far += weight / (1 + back / 8);
  const last = chance * candidate.unseen;
  if (last > LEAST_WEIGHT) {
    candidate.add(sameVoice ? capped(RANK, passed.mentions) : 'last-in-other-voice', last);
    candidate.add(capped(SENTENCES_BACK, back < 3 ? back : back < 7 ? 3 : 4), last);
    candidate.add(capped(PARAGRAPHS_BACK, from.paragraph - spot.paragraph), last);
    candidate.add(LAST_ROLE[spot.role], last);
    candidate.add(LAST_FORM[spot.form], last);
    if (from.quotation >= 0 && spot.quotation === from.quotation)
      candidate.add('in-this-speech', last);
    candidate.unseen *= 1 - (sameVoice ? chance : 0.6 * chance);
  }
  if (!sameVoice) return;
  if (spot.role === 'subject') {
    candidate.add(SUBJECT_RANK[passed.subjects], chance);
    if (back === 1 && spot.subordinate) candidate.add('subordinate-subject-before', chance);
    if (passed.subjects === 0 && back < 2)
      candidate.add(back ? 'subject-before' : 'subject-here', chance);
  }
  if (spot.ownsSubject && passed.subjects === 0) candidate.add('owned-last-subject', chance);
  if (spot.form === 'pronoun') {
    candidate.add(PRONOUN_RANK[passed.pronouns], chance);
    if (passed.pronouns === 0 && back < 2)
      candidate.add(back ? 'pronoun-before' : 'pronoun-here', chance);
  } else {
    candidate.add(NOUN_RANK[passed.nouns], chance);
    // A name or noun that has come since the last pronoun is what turns a run of pronouns.
    if (passed.pronouns === 0 && back < 3) {
      candidate.add(FRESH_ROLE[spot.role], chance / (1 + passed.nouns));
      if (spot.form === 'name') candidate.add('fresh-name', chance / (1 + passed.nouns));
      if (spot.sameAs && spot.article === 'indefinite') candidate.add('just-portrayed', chance);
    }
  }
}

/**
 * The people who were mentioned lately, and `others`, each measured by how recently and how
 * prominently. An unsure mention counts for its chance, so doubt is carried forward.
 */
export function gatherCandidates(
  discourse: Discourse,
  ranker: Ranker,
  from: Standpoint,
  others: readonly (Referent | undefined)[],
): Candidate[] {
  const { history } = discourse;
  const candidates: Candidate[] = [];
  const barred = from.sex && from.quotation < 0 ? discourse.narrator : undefined;
  const candidateFor = (referent: Referent, limit: number) => {
    if (referent === barred || !sexesAgree(referent.sex, from.sex)) return undefined;
    const known = candidateOf(candidates, referent);
    if (known || candidates.length >= limit) return known;
    return candidates[candidates.push(new Candidate(referent, ranker)) - 1];
  };
  const passed: Passed = { mentions: 0, subjects: 0, pronouns: 0, nouns: 0 };
  for (let index = history.length - 1; index >= Math.max(0, history.length - MEMORY); index--) {
    const mention = history[index];
    if (!mention || !sexesAgree(mention.spot.sex, from.sex)) continue;
    const { spot, belief } = mention;
    let fitted = false;
    for (let at = 0, guess = belief[0]; guess; guess = belief[++at]) {
      if (guess.chance < LEAST_WEIGHT) continue;
      const candidate = candidateFor(guess.referent, MOST_CANDIDATES);
      if (!candidate) continue;
      fitted = true;
      describeSighting(candidate, spot, guess.chance, from, passed);
    }
    if (!fitted || spot.sameAs || spot.quotation < 0 !== from.quotation < 0) continue;
    passed.mentions++;
    if (spot.role === 'subject') passed.subjects++;
    if (spot.form === 'pronoun') passed.pronouns++;
    else passed.nouns++;
  }
  for (const other of others) if (other) candidateFor(other, Infinity);
  let chief = 0;
  for (const referent of discourse.peopleOfScene)
    if (chief < CHIEF_PEOPLE && candidateFor(referent, Infinity)) chief++;
  const present = candidates.filter(({ referent }) => referent.narrated + referent.billing >= 1);
  for (const candidate of candidates) describeReferent(candidate, discourse, from);
  if (present.length === 1) present[0]?.add('alone-present');
  if (present.length === 2) for (const candidate of present) candidate.add('one-of-two-present');
  return candidates;
}
