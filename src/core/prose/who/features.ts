import { phraseFrom } from '../grammar/phrases';
import { BODY_PARTS, GENERIC_NOUNS, kinWord, personNoun } from '../lexicon/lexicon';
import { sentenceOf } from '../lookup';
import type { Token } from '../reading';
import { guess, type Belief } from './belief';
import { gatherCandidates, mark, type Candidate } from './candidates';
import type { Discourse, Turn } from './discourse';
import { ARTICLES, capped, namedBy, numbered, ROLES } from './feature-names';
import { Features, type Ranker } from './ranker';
import type { Speech } from './speech';
import { sexesAgree, type Spot } from './spot';

const SPOKE = numbered('spoke-turns-back', 4);
const TURN_GAP = numbered('paragraphs-since-turn', 4);
const OWN_ROLE = namedBy('role', ROLES);
const OWN_ARTICLE = namedBy('article', ARTICLES);
const OWN_SUBJECT = namedBy('own-subject-of', ROLES);
const FAR_SUBJECT = namedBy('far-subject-of', ROLES);
/** How many mentions either way are searched for the topic of a sentence, or for a name ahead. */
const REACH = 16;

/** The turns before this speech's own paragraph, the latest first. */
export function turnsBefore({ conversation }: Discourse, speech: Speech): Turn[] {
  const own = conversation.at(-1)?.speech.lastParagraph === speech.paragraph;
  return conversation.slice(-SPOKE.length - (own ? 1 : 0), own ? -1 : undefined).reverse();
}

/** Where each candidate stands in the conversation around a speech. */
export function describeConversation(
  discourse: Discourse,
  index: number,
  context: Features,
  candidates: Candidate[],
): void {
  const { speeches } = discourse;
  const speech = speeches[index];
  if (!speech) return;
  const earlier = turnsBefore(discourse, speech);
  const last = earlier[0];
  const gap = speech.paragraph - (last?.speech.lastParagraph ?? -Infinity) - 1;
  context.add(capped(TURN_GAP, gap));
  earlier.forEach((turn, back) => mark(candidates, SPOKE[back], turn.speaker));
  mark(candidates, gap === 0 ? 'just-addressed' : 'was-addressed', last?.addressee);
  if (gap === 0) {
    mark(candidates, 'just-spoke', last?.speaker);
    const other = earlier.find((turn) => turn.speaker[0]?.referent !== last?.speaker[0]?.referent);
    mark(candidates, 'other-party', other?.speaker);
    mark(candidates, 'just-called', discourse.byName(last?.speech.vocative));
    const beforeLast = earlier[1];
    if (beforeLast?.speech.lastParagraph === speech.paragraph - 2)
      mark(candidates, 'alternates', beforeLast.speaker);
  } else {
    const lead = discourse.history
      .slice(-REACH)
      .filter(({ spot }) => spot.paragraph === speech.paragraph - 1 && spot.role === 'subject');
    mark(candidates, 'acted-in-paragraph-before', lead.at(-1)?.belief);
  }
  mark(candidates, 'called-here', discourse.byName(speech.vocative));
  const calledSex = speech.inside.find(({ role, sex }) => role === 'vocative' && sex)?.sex;
  for (const each of calledSex ? candidates : []) {
    each.add(
      each.referent.sex === calledSex ? 'sex-of-call' : 'other-sex-than-call',
      each.referent.sex !== undefined,
    );
  }
  const named = speech.inside
    .slice(0, REACH)
    .filter(({ form, role }) => form === 'name' && role !== 'vocative');
  for (const spot of named.slice(0, 2)) mark(candidates, 'named-here', discourse.byName(spot));
  let paragraph = speech.lastParagraph;
  for (const next of speeches.slice(index + 1, index + 6)) {
    const ahead = next.paragraph - speech.lastParagraph;
    if (ahead > 2) break;
    if (ahead > 0)
      mark(
        candidates,
        ahead === 1 ? 'called-next' : 'called-later',
        discourse.byName(next.vocative),
      );
    const speaker =
      next.paragraph > paragraph
        ? discourse.byName(next.tag ?? next.beatBefore ?? next.beatAfter)
        : [];
    mark(candidates, ahead === 1 ? 'speaks-next' : 'speaks-after-next', speaker);
    if (speaker.length > 0) paragraph = next.paragraph;
  }
}

function verbsBetween(tokens: readonly Token[], from: number, to: number): number {
  let verbs = 0;
  for (let at = from; at < to; at++) {
    const token = tokens[at];
    if (token?.tag === 'VERB' || (token?.lemma === 'be' && tokens[at + 1]?.tag !== 'VERB')) verbs++;
  }
  return verbs;
}

/** How the spot stands to the mentions of its own sentence, and to those that set the topic. */
function describeSentence(
  discourse: Discourse,
  spot: Spot,
  context: Features,
  candidates: Candidate[],
) {
  const { passage, history } = discourse;
  const { tokens } = passage;
  context.add(OWN_ROLE[spot.role]);
  context.add('in-speech', spot.quotation >= 0);
  context.add('reflexive', spot.reflexive ?? false);
  context.add('opens-sentence', spot.from === sentenceOf(passage, spot.head).from);
  context.add(
    'opens-paragraph',
    passage.sentences[spot.sentence - 1]?.paragraph !== spot.paragraph,
  );
  context.add(
    'after-conjunction',
    tokens[spot.from - 1]?.tag === 'CCONJ' || tokens[spot.from - 1]?.tag === 'SCONJ',
  );
  if (spot.role === 'possessor') {
    const owned = tokens[phraseFrom(passage, spot.from)?.head ?? -1]?.word ?? '';
    context.add('owns-body-part', BODY_PARTS.has(owned));
    context.add('owns-person', personNoun(owned) !== undefined);
  }
  const recent = history.slice(-REACH).filter((each) => each.spot.quotation === spot.quotation);
  const subjects = recent.filter((each) => each.spot.role === 'subject');
  const topicIn = (unit: 'sentence' | 'paragraph', index: number) =>
    subjects.find((each) => each.spot[unit] === index)?.belief;
  mark(candidates, 'topic-here', topicIn('sentence', spot.sentence));
  mark(candidates, 'topic-before', topicIn('sentence', spot.sentence - 1));
  mark(candidates, 'topic-of-paragraph', topicIn('paragraph', spot.paragraph));

  const mates = recent.filter((each) => each.spot.sentence === spot.sentence);
  const subject = mates.findLast((each) => each.spot.role === 'subject');
  if (subject) {
    const names = verbsBetween(tokens, subject.spot.to, spot.from) > 1 ? FAR_SUBJECT : OWN_SUBJECT;
    mark(candidates, spot.reflexive ? 'subject-of-reflexive' : names[spot.role], subject.belief);
    context.add('subject-is-other-sex', !sexesAgree(subject.spot.sex, spot.sex));
  }
  const last = mates.at(-1);
  if (!last) return;
  const distance = Math.abs(spot.from - last.spot.to);
  mark(
    candidates,
    'nearness-in-sentence',
    last.belief.map(({ referent, chance }) => guess(referent, (4 * chance) / (4 + distance))),
  );
  if (last.spot.word === spot.word) mark(candidates, 'same-word', last.belief);
  if (last.spot.owner) mark(candidates, 'owner-of-last', mates.at(-2)?.belief);
  const follower = tokens[last.spot.to + (tokens[last.spot.to]?.word === ',' ? 1 : 0)]?.word ?? '';
  if (follower === 'who' || follower === 'whose')
    mark(candidates, 'heads-relative-clause', last.belief);
  if (follower === 'with' || follower === 'in') mark(candidates, 'heads-description', last.belief);
}

/** How well a noun suits each candidate. */
function describeNoun(
  { passage }: Discourse,
  spot: Spot,
  context: Features,
  candidates: Candidate[],
) {
  const next = passage.tokens[spot.to];
  const generic = GENERIC_NOUNS.has(spot.word);
  context.add(spot.article && OWN_ARTICLE[spot.article]);
  context.add('generic-noun', generic);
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
    const { nouns, person } = candidate.referent;
    candidate.add(nouns.has(spot.word) ? 'same-noun' : 'other-noun', nouns.size > 0);
    candidate.add('same-rare-noun', nouns.has(spot.word) && !generic);
    candidate.add('generic-noun-for-name', generic && person.named);
  }
}

/** Who a pronoun or a description might mean, and everything that bears on it. */
export function describeMention(discourse: Discourse, ranker: Ranker, spot: Spot, owners: Belief) {
  const { spots, history, conversation } = discourse;
  const ahead = spots
    .slice(history.length, history.length + REACH)
    .find(
      (next) =>
        next.form === 'name' &&
        next.head > spot.head &&
        next.quotation === spot.quotation &&
        sexesAgree(next.sex, spot.sex),
    );
  const namedAhead = ahead && ahead.sentence - spot.sentence < 3 ? discourse.byName(ahead) : [];
  const candidates = gatherCandidates(discourse, ranker, spot, [
    discourse.narrator ? undefined : discourse.viewpoint,
    namedAhead[0]?.referent,
    spot.article && discourse.withNoun.get(spot.word),
    conversation.at(-2)?.speaker[0]?.referent,
    conversation.at(-2)?.addressee[0]?.referent,
    conversation.at(-1)?.speaker[0]?.referent,
    conversation.at(-1)?.addressee[0]?.referent,
  ]);
  const context = new Features(ranker);
  describeSentence(discourse, spot, context, candidates);
  if (ahead?.sentence !== spot.sentence) mark(candidates, 'named-soon', namedAhead);
  else mark(candidates, ahead.role === 'subject' ? 'subject-ahead' : 'named-ahead', namedAhead);
  mark(candidates, 'is-owner', owners);
  context.add(
    'named-person-fits',
    candidates.some(
      ({ referent }) => referent.person.named && referent.sex && referent.narrated > 0,
    ),
  );
  const tagged = discourse.tagged.get(spot);
  context.add('is-tag', tagged !== undefined);
  if (tagged !== undefined) describeConversation(discourse, tagged, context, candidates);
  const turn = conversation.at(-1);
  if (spot.quotation >= 0) {
    mark(candidates, 'is-speaker', turn?.speaker);
    mark(candidates, 'is-addressee', turn?.addressee);
  } else if (turn && spot.paragraph - turn.speech.lastParagraph < 2) {
    const own = spot.paragraph === turn.speech.lastParagraph;
    mark(candidates, own ? 'speaker-here' : 'speaker-before', turn.speaker);
    mark(candidates, own ? 'addressee-here' : 'addressee-before', turn.addressee);
  }
  if (spot.article) describeNoun(discourse, spot, context, candidates);
  return { context, candidates };
}
