import { isVerb, phraseFrom } from '../grammar/phrases';
import { BODY_PARTS, GENERIC_NOUNS, kinWord, personNoun, type Sex } from '../lexicon/lexicon';
import { sentenceOf } from '../lookup';
import { chanceOf, type Belief, type Discourse, type Referent } from './discourse';
import { Features } from './ranker';
import type { Speech } from './speech';
import { sexesAgree, type Role, type Spot } from './spot';

/** The point of the text from which candidates are seen. */
export interface Standpoint {
  sentence: number;
  paragraph: number;
  quotation: number;
  sex: Sex;
}

/** How many mentions back a candidate is looked for, and how many candidates are weighed. */
const MEMORY = 60;
const MOST_CANDIDATES = 7;
const LEAST_WEIGHT = 0.12;

const series = (stem: string, count: number) =>
  Array.from({ length: count }, (_, n) => `${stem}-${n}`);
const byKey = <Key extends string>(stem: string, keys: readonly Key[]) =>
  Object.fromEntries(keys.map((key) => [key, `${stem}-${key}`])) as Record<Key, string>;
const capped = (names: readonly string[], index: number) =>
  names[Math.max(0, Math.min(index, names.length - 1))];

const ROLES: readonly Role[] = ['subject', 'object', 'oblique', 'possessor', 'vocative', 'other'];
const FORMS = [
  'name',
  'pronoun',
  'first-person',
  'second-person',
  'relation',
  'description',
] as const;
const ARTICLES = ['indefinite', 'definite', 'possessed', 'bare', 'generic'] as const;
const RANK = series('rank', 4);
const SUBJECT_RANK = series('subject-rank', 3);
const PRONOUN_RANK = series('pronoun-rank', 2);
const SENTENCES_BACK = series('sentences-back', 5);
const PARAGRAPHS_BACK = series('paragraphs-back', 4);
const SPOKE = series('spoke-turns-back', 4);
const LAST_ROLE = byKey('last-role', ROLES);
const LAST_FORM = byKey('last-form', FORMS);
const OWN_ROLE = byKey('role', ROLES);
const OWN_ARTICLE = byKey('article', ARTICLES);
const ORIGIN = byKey('origin', ARTICLES);
const TURN_GAP = series('paragraphs-since-turn', 4);

/** A candidate, and what has been measured of them. */
export class Candidate extends Features {
  /** The chance that no later mention than the one in hand was of them; likewise by kind. */
  unseen = 1;
  unseenAsSubject = 1;
  unseenAsPronoun = 1;
  near = 0;
  far = 0;

  constructor(readonly referent: Referent) {
    super();
  }
}

function describeReferent(candidate: Candidate, discourse: Discourse, sex: Sex): void {
  const { referent } = candidate;
  candidate.add('salience-near', Math.log1p(candidate.near));
  candidate.add('salience-far', Math.log1p(candidate.far) / 2);
  candidate.add('narrated', Math.log1p(referent.narrated) / 3);
  candidate.add('discussed', Math.log1p(referent.discussed) / 3);
  candidate.add('spoken', Math.log1p(referent.spoken) / 2);
  candidate.add('unseen', candidate.unseen > 0.9);
  candidate.add('named', referent.person.named);
  candidate.add(referent.origin?.article && ORIGIN[referent.origin.article]);
  candidate.add('sex-unknown', sex !== undefined && referent.sex === undefined);
  candidate.add('viewpoint', referent === discourse.viewpoint && !discourse.narrator);
  candidate.add('narrator', referent === discourse.narrator);
}

/**
 * The people who were mentioned lately, and `others`, each measured by how recently and how
 * prominently. An unsure mention counts for its chance, so doubt is carried forward.
 */
export function gatherCandidates(
  discourse: Discourse,
  from: Standpoint,
  others: readonly (Referent | undefined)[],
) {
  const { history } = discourse;
  const candidates: Candidate[] = [];
  const candidateFor = (referent: Referent, always: boolean) => {
    for (const candidate of candidates) if (candidate.referent === referent) return candidate;
    if (!always && candidates.length >= MOST_CANDIDATES) return undefined;
    return candidates[candidates.push(new Candidate(referent)) - 1];
  };
  let rank = 0;
  let subjectRank = 0;
  let pronounRank = 0;
  for (let index = history.length - 1; index >= Math.max(0, history.length - MEMORY); index--) {
    const mention = history[index];
    if (!mention || !sexesAgree(mention.spot.sex, from.sex)) continue;
    const { spot, belief } = mention;
    const back = Math.max(0, from.sentence - spot.sentence);
    // Narration points back to narration, and speech to speech, far more than to each other.
    const sameVoice = spot.quotation < 0 === from.quotation < 0;
    const isSubject = spot.role === 'subject' && sameVoice;
    const isPronoun = spot.form === 'pronoun' && sameVoice;
    let fitted = false;
    for (const { referent, chance } of belief) {
      if (chance < LEAST_WEIGHT || !sexesAgree(referent.sex, from.sex)) continue;
      if (from.sex && referent === discourse.narrator && from.quotation < 0) continue;
      const candidate = candidateFor(referent, false);
      if (!candidate) continue;
      fitted = true;
      const weight = chance * (sameVoice ? 1 : 0.3) * (spot.role === 'subject' ? 1.5 : 1);
      candidate.near += weight / (1 + back * back);
      candidate.far += weight / (1 + back / 8);
      const last = chance * candidate.unseen;
      if (last > LEAST_WEIGHT) {
        candidate.add(sameVoice ? capped(RANK, rank) : 'last-in-other-voice', last);
        candidate.add(capped(SENTENCES_BACK, back < 3 ? back : back < 7 ? 3 : 4), last);
        candidate.add(capped(PARAGRAPHS_BACK, from.paragraph - spot.paragraph), last);
        candidate.add(LAST_ROLE[spot.role], last);
        candidate.add(LAST_FORM[spot.form], last);
        if (from.quotation >= 0 && spot.quotation === from.quotation)
          candidate.add('in-this-speech', last);
        candidate.unseen *= 1 - (sameVoice ? chance : chance / 2);
        if (!sameVoice) candidate.unseen *= 0.9;
      }
      if (isSubject && subjectRank < SUBJECT_RANK.length) {
        candidate.add(SUBJECT_RANK[subjectRank], chance * candidate.unseenAsSubject);
        if (subjectRank === 0 && back < 2)
          candidate.add(back ? 'subject-before' : 'subject-here', chance);
        candidate.unseenAsSubject *= 1 - chance;
      }
      if (isPronoun && pronounRank < PRONOUN_RANK.length) {
        candidate.add(PRONOUN_RANK[pronounRank], chance);
        if (pronounRank === 0 && back < 2)
          candidate.add(back ? 'pronoun-before' : 'pronoun-here', chance);
      }
    }
    if (!fitted || spot.sameAs) continue;
    if (sameVoice) rank++;
    if (isSubject) subjectRank++;
    if (isPronoun) pronounRank++;
  }
  for (const other of others)
    if (other && sexesAgree(other.sex, from.sex)) candidateFor(other, true);
  for (const candidate of candidates) describeReferent(candidate, discourse, from.sex);
  return candidates;
}

export function mark(
  candidates: readonly Candidate[],
  name: string | undefined,
  belief: Belief | undefined,
) {
  if (belief?.length)
    for (const each of candidates) each.add(name, chanceOf(belief, each.referent));
}

/** The turns before this speech's own paragraph, the latest first. */
export function turnsBefore({ turns }: Discourse, speech: Speech) {
  const own =
    turns.at(-1)?.speech.lastParagraph === speech.paragraph || turns.at(-1)?.speech === speech;
  return turns.slice(-SPOKE.length - 1, own ? -1 : undefined).reverse();
}

/** Where each candidate stands in the conversation around a speech. */
export function describeConversation(
  discourse: Discourse,
  index: number,
  context: Features,
  candidates: Candidate[],
) {
  const { speeches, byName } = discourse;
  const speech = speeches[index];
  if (!speech) return;
  const earlier = turnsBefore(discourse, speech);
  const [last] = earlier;
  const gap = speech.paragraph - (last?.speech.lastParagraph ?? -Infinity) - 1;
  context.add(capped(TURN_GAP, gap));
  earlier.forEach((turn, back) => mark(candidates, SPOKE[back], turn.speaker));
  if (gap === 0) {
    mark(candidates, 'just-spoke', last?.speaker);
    mark(candidates, 'just-addressed', last?.addressee);
  } else mark(candidates, 'was-addressed', last?.addressee);
  mark(candidates, 'called-here', byName(speech.vocative));
  for (const spot of speech.inside.slice(0, 20)) {
    if (spot.form === 'name' && spot.role !== 'vocative')
      mark(candidates, 'named-here', byName(spot));
  }
  for (const next of speeches.slice(index + 1, index + 6)) {
    const ahead = next.paragraph - speech.lastParagraph;
    if (ahead > 2) break;
    if (ahead > 0)
      mark(
        candidates,
        ahead === 1 ? 'speaks-next' : 'speaks-after-next',
        byName(next.tag ?? next.beatBefore),
      );
    mark(candidates, ahead === 1 ? 'called-next' : 'called-later', byName(next.vocative));
  }
}

/** How the spot stands to the mentions of its own sentence. */
export function describeSentence(
  discourse: Discourse,
  spot: Spot,
  context: Features,
  candidates: Candidate[],
) {
  const { passage, history } = discourse;
  const { tokens } = passage;
  const sentence = sentenceOf(passage, spot.head);
  context.add(OWN_ROLE[spot.role]);
  context.add('in-speech', spot.quotation >= 0);
  context.add('reflexive', spot.reflexive ?? false);
  context.add('opens-sentence', spot.from === sentence.from);
  context.add(
    'opens-paragraph',
    passage.sentences[spot.sentence - 1]?.paragraph !== spot.paragraph,
  );
  if (spot.role === 'possessor') {
    const owned = tokens[phraseFrom(passage, spot.from)?.head ?? -1]?.word ?? '';
    context.add('owns-body-part', BODY_PARTS.has(owned));
    context.add('owns-person', personNoun(owned) !== undefined);
  }
  context.add('after-conjunction', /^(?:CCONJ|SCONJ)$/.test(tokens[spot.from - 1]?.tag ?? ''));
  const mates = history
    .slice(-6)
    .filter(
      (each) => each.spot.sentence === spot.sentence && each.spot.quotation === spot.quotation,
    );
  const subject = mates.findLast((each) => each.spot.role === 'subject');
  if (subject) {
    let verbs = 0;
    for (let at = subject.spot.to; at < spot.from; at++) {
      if (
        tokens[at]?.tag === 'VERB' ||
        (isVerb(tokens[at]) && tokens[at + 1]?.tag !== 'VERB' && tokens[at]?.lemma === 'be')
      )
        verbs++;
    }
    const stands = spot.reflexive ? 'reflexive' : spot.role === 'oblique' ? 'object' : spot.role;
    mark(candidates, `${verbs > 1 ? 'far' : 'own'}-subject-of-${stands}`, subject.belief);
    context.add('subject-is-other-sex', !sexesAgree(subject.spot.sex, spot.sex));
  }
  const last = mates.at(-1);
  if (last && spot.from - last.spot.to <= 3) mark(candidates, 'adjacent', last.belief);
  if (last?.spot.word === spot.word) mark(candidates, 'same-word', last.belief);
  if (last?.spot.owner) mark(candidates, 'owner-of-last', mates.at(-2)?.belief);
  if (
    last &&
    /^(?:who|whose|whom)$/.test(
      tokens[last.spot.to + (tokens[last.spot.to]?.word === ',' ? 1 : 0)]?.word ?? '',
    )
  ) {
    mark(candidates, 'heads-relative-clause', last.belief);
  }
}

/** How well a noun suits each candidate. */
export function describeNoun(
  { passage }: Discourse,
  spot: Spot,
  context: Features,
  candidates: Candidate[],
) {
  const next = passage.tokens[spot.to];
  context.add(spot.article && OWN_ARTICLE[spot.article]);
  context.add('generic-noun', GENERIC_NOUNS.has(spot.word));
  context.add('kin-noun', kinWord(spot.word) !== undefined);
  context.add('has-adjective', spot.head - spot.from > 1);
  context.add(
    'is-specified',
    next?.tag === 'ADP' || /^(?:who|that|whom|whose)$/.test(next?.word ?? ''),
  );
  context.add('demonstrative', /^th(?:is|at)$/.test(passage.tokens[spot.from]?.word ?? ''));
  context.add('other', passage.tokens[spot.from + 1]?.word === 'other');
  context.add('noun-has-sex', spot.sex !== undefined);
  for (const candidate of candidates) {
    const { nouns } = candidate.referent;
    candidate.add(nouns.has(spot.word) ? 'same-noun' : 'other-noun', nouns.size > 0);
    candidate.add('same-rare-noun', nouns.has(spot.word) && !GENERIC_NOUNS.has(spot.word));
  }
}
