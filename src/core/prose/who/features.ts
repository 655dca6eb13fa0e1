import { pastAdverbs } from '../grammar/clauses';
import { phraseFrom } from '../grammar/phrases';
import { BODY_PARTS, GENERIC_NOUNS, kinWord, personNoun } from '../lexicon/lexicon';
import { sentenceOf } from '../lookup';
import type { Token } from '../reading';
import { guess, type Belief } from './belief';
import { gatherCandidates, mark, type Candidate } from './candidates';
import { describeConversation } from './conversation';
import cues from './cues.json';
import type { Discourse } from './discourse';
import { ARTICLES, namedBy, ROLES } from './feature-names';
import { Features, type Ranker } from './ranker';
import { sexesAgree, type Spot } from './spot';

const OWN_ROLE = namedBy('role', ROLES);
const OWN_ARTICLE = namedBy('article', ARTICLES);
const OWN_SUBJECT = namedBy('own-subject-of', ROLES);
const FAR_SUBJECT = namedBy('far-subject-of', ROLES);
/** How many mentions either way are searched for the topic of a sentence, or for a name ahead. */
const REACH = 16;

const verbClasses = (stem: string) =>
  new Map(
    Object.entries(cues.verbs).flatMap(([name, verbs]) =>
      verbs.split(' ').map((verb) => [verb, `${stem}-${name}`]),
    ),
  );
const WATCHING = new Set(cues.watching.split(' '));
const DOES = verbClasses('does-verb');
const FOLLOWS = verbClasses('follows-verb');

/** Only the viewpoint wonders, only others seem, and nobody watches their own eyes. */
function describeVerb(tokens: readonly Token[], spot: Spot, context: Features): void {
  const before = tokens[spot.from - 1];
  if (spot.role === 'subject') {
    let verb = pastAdverbs(tokens, spot.to);
    while (tokens[verb]?.tag === 'AUX' && tokens[pastAdverbs(tokens, verb + 1)]?.tag === 'VERB')
      verb = pastAdverbs(tokens, verb + 1);
    context.add(DOES.get(tokens[verb]?.lemma ?? ''));
    context.add('opens-object-clause', before?.tag === 'VERB' || before?.word === 'that');
  } else if (before?.tag === 'ADP') {
    context.add('follows-at', before.word === 'at' || before.word === 'to');
    context.add('follows-with', before.word === 'with');
  } else context.add(FOLLOWS.get(before?.lemma ?? ''));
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
  describeVerb(tokens, spot, context);
  context.add('opens-scene', spot.paragraph === 0);
  context.add('told-by-narrator', discourse.narrator !== undefined);
  context.add('has-viewpoint', discourse.viewpoint !== undefined);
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
  const head = spot.role === 'possessor' ? phraseFrom(passage, spot.from)?.head : undefined;
  const owned = tokens[head ?? -1]?.word ?? '';
  const ownsBodyPart = BODY_PARTS.has(owned);
  context.add('owns-body-part', ownsBodyPart);
  context.add('owns-person', personNoun(owned) !== undefined);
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
    if (ownsBodyPart && WATCHING.has(tokens[spot.from - 1]?.lemma ?? ''))
      mark(candidates, 'watches', subject.belief);
    context.add('subject-is-other-sex', !sexesAgree(subject.spot.sex, spot.sex));
  }
  const before = recent.filter((each) => each.spot.sentence === spot.sentence - 1);
  mark(
    candidates,
    'object-before',
    before.findLast(({ spot: { role } }) => role === 'object' || role === 'oblique')?.belief,
  );
  mark(
    candidates,
    'object-here',
    mates.findLast(({ spot: { role } }) => role === 'object' || role === 'oblique')?.belief,
  );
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
    const topic = history
      .slice(-3 * REACH)
      .findLast(
        (each) =>
          each.spot.quotation >= 0 && each.spot.form === 'pronoun' && each.spot.sex === spot.sex,
      );
    mark(candidates, 'topic-of-talk', topic?.belief);
  } else if (turn && spot.paragraph - turn.speech.lastParagraph < 2) {
    const own = spot.paragraph === turn.speech.lastParagraph;
    mark(candidates, own ? 'speaker-here' : 'speaker-before', turn.speaker);
    mark(candidates, own ? 'addressee-here' : 'addressee-before', turn.addressee);
  }
  if (spot.article) describeNoun(discourse, spot, context, candidates);
  return { context, candidates };
}
