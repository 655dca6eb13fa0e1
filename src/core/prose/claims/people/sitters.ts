import {
  doersOf,
  mentionAt,
  mentionsIn,
  personNoun,
  quotationAt,
  sentenceOf,
  subjectOf,
  textOf,
} from '../..';
import { memoised } from '../../../text/memo';
import { pastAdverbs } from '../../grammar/clauses';
import { isVerb } from '../../grammar/phrases';
import { BODY_PARTS, isSpeechVerb, POSSESSIVES, SUBJECT_PRONOUNS } from '../../lexicon/lexicon';
import type { Mention, Person, Reading, TokenRange } from '../../reading';
import type { Candidates } from './person-claim';
import { holds, wordAt, wordSet } from './vocabulary';
import words from './words/sitters.json';

const COPULAS = wordSet(words.copulas);
const SORTS = wordSet(words.sorts);
const MIRRORS = wordSet(words.mirrors);
const PANES = wordSet(words.panes);
const DARKENED = wordSet(words.darkened);
export const SEEING = wordSet(words.seeing);
const ONESELF = wordSet('myself herself himself own reflection reflected');
const OTHERS_IN_VIEW = wordSet('behind beside shoulder');
const RECKONING = wordSet(words.reckoning);
const POINTERS = wordSet('a an this some that');

/** How far back, in sentences, a portrait that names nobody may have begun. */
const LONGEST_PORTRAIT = 3;
/** How surely a portrait is of the one person in view, and of the last of several. */
const [ALONE, AMONG_OTHERS] = [0.88, 0.62];

/** From here on, the grammar's word for whose a thing is stands. */
export const TIED = 0.6;

export const weakened = (links: Candidates, factor: number): Candidates =>
  links.map(({ person, confidence }) => ({ person, confidence: confidence * factor }));

const personOf = (mention: Mention | undefined) => mention?.links[0]?.person;

/** From the start of the sentence `back` sentences earlier, within the paragraph, up to a token. */
function leadUp(reading: Reading, index: number, back: number): TokenRange {
  const own = reading.tokens[index]?.sentence ?? 0;
  const { paragraph } = sentenceOf(reading, index);
  const first = reading.sentences
    .slice(Math.max(0, own - back), own + 1)
    .find((sentence) => sentence.paragraph === paragraph);
  return { from: first?.from ?? index, to: index };
}

/** Whoever is looking into a mirror, or at a dark window, just before a token. */
export function reflectedAt(reading: Reading, index: number): Candidates {
  const range = leadUp(reading, index, 1);
  const isSelf = holds(reading, range, ONESELF);
  let isReflection = false;
  for (let at = range.from; at < index && !isReflection; at++) {
    const word = wordAt(reading, at);
    const isLookedInto = holds(reading, { from: at - 4, to: at }, wordSet('in into at from'));
    const isDark = DARKENED.has(wordAt(reading, at - 1));
    isReflection =
      word === 'reflection' ||
      (MIRRORS.has(word) && (isLookedInto || isVerb(reading.tokens[at + 1]))) ||
      (PANES.has(word) && isLookedInto && (isSelf || isDark));
  }
  const whole = { from: range.from, to: sentenceOf(reading, index).to };
  const isOwn =
    isReflection &&
    /\b(my|own) reflection\b/.test(
      textOf(reading, { from: sentenceOf(reading, index).from, to: index }),
    );
  if (!isReflection || (!isOwn && holds(reading, whole, OTHERS_IN_VIEW))) return [];
  const own = mentionsIn(reading, range).findLast(
    ({ head, to }) => ONESELF.has(wordAt(reading, head)) || ONESELF.has(wordAt(reading, to)),
  );
  const { viewpoint } = reading;
  return own?.links ?? (viewpoint ? [{ person: viewpoint, confidence: ALONE }] : []);
}

function isActive(reading: Reading, { head, to, possessive }: Mention): boolean {
  if (possessive) return holds(reading, { from: to, to: to + 3 }, BODY_PARTS);
  return (
    SUBJECT_PRONOUNS.has(wordAt(reading, head)) ||
    isVerb(reading.tokens[pastAdverbs(reading.tokens, to)])
  );
}

/** The people in a stretch who may sit for a portrait: not the onlooker, nor "a child" of a simile. */
function inView(reading: Reading, range: TokenRange): Mention[] {
  const voice = quotationAt(reading, range.to);
  return mentionsIn(reading, range).filter((mention) => {
    const isFigurative = /^(like|as|than)$/.test(wordAt(reading, mention.from - 1));
    return (
      quotationAt(reading, mention.head) === voice &&
      !!personOf(mention) &&
      personOf(mention)?.name !== reading.viewpoint?.name &&
      !(mention.form === 'description' && (isFigurative || mention.possessive))
    );
  });
}

/** Whom a passage is describing at a token, where the grammar ties the words to nobody. */
export function sitterAt(reading: Reading, index: number): Candidates {
  const reflected = reflectedAt(reading, index);
  if (reflected.length > 0) return reflected;
  for (let back = 0; back <= LONGEST_PORTRAIT; back++) {
    const seen = inView(reading, leadUp(reading, index, back));
    const sitter = seen.findLast((mention) => isActive(reading, mention)) ?? seen[0];
    if (!sitter) continue;
    const rival = seen.findLast(
      (other) => other.head > sitter.head && personOf(other) !== personOf(sitter),
    );
    return rival
      ? [...weakened(sitter.links, AMONG_OTHERS), ...weakened(rival.links, 1 - AMONG_OTHERS)]
      : weakened(sitter.links, ALONE);
  }
  return [];
}

/** The article of a description, past the adjectives that its mention may have left out. */
function articleOf({ tokens }: Reading, from: number): number {
  let at = from;
  while (at > from - 10 && tokens[at]?.tag !== 'DET' && !POINTERS.has(tokens[at]?.word ?? '')) {
    const { tag = '', word = '' } = tokens[at - 1] ?? {};
    // The tagger takes the "plump" of "a plump little man" for a noun.
    const isFirst = /^an?$/.test(tokens[at - 2]?.word ?? '') && tokens[at]?.tag === 'ADJ';
    if (!isFirst && !/^(ADJ|ADV|DET|CCONJ)$/.test(tag) && !/^[,-]$|ing$|ed$|^this$/.test(word))
      return from;
    at--;
  }
  return at;
}

/** The subject whom a sentence's opening words lead up to: "A woman of forty, Ann had no patience." */
export function subjectAfterOpening(reading: Reading, index: number): Candidates {
  const { tokens } = reading;
  const { from, to } = sentenceOf(reading, index);
  for (let at = from; at < to; at++) {
    if (isVerb(tokens[at]) && !/ing$/.test(wordAt(reading, at)) && wordAt(reading, at - 1) !== '-')
      break;
    const mention = at >= index && wordAt(reading, at) === ',' && mentionAt(reading, at + 1);
    if (!mention || mention.possessive || /^(description|relation)$/.test(mention.form)) continue;
    const verb = tokens[pastAdverbs(tokens, mention.to)];
    // "A stranger, Ann thought."
    return isVerb(verb) && !isSpeechVerb(verb) && !RECKONING.has(verb?.lemma ?? '')
      ? mention.links
      : [];
  }
  return [];
}

/** "A man came in. It was Tom." */
function revealedAfter(reading: Reading, stranger: Mention): Candidates {
  const { to } = sentenceOf(reading, sentenceOf(reading, stranger.head).to);
  const next = mentionsIn(reading, { from: stranger.to, to }).find(
    ({ form, from }) =>
      form === 'description' ||
      (/^(it|this)$/.test(wordAt(reading, from - 2)) &&
        /^(was|is)$/.test(wordAt(reading, from - 1))),
  );
  const [sex, theirs] = [personOf(stranger)?.sex, personOf(next)?.sex];
  const isNamed = next?.form === 'name' && !next.possessive && wordAt(reading, next.to) !== 'who';
  return isNamed && (!sex || sex === theirs) ? weakened(next.links, 0.95) : [];
}

/** Who "a tall man" really is: in "Tom was a tall man", "Tom came in, a tall man", or in a mirror. */
function behind(reading: Reading, mention: Mention): Candidates {
  const { tokens } = reading;
  let article = articleOf(reading, mention.from);
  // "A laughing sort of person", "a fine figure of a man".
  const of = article - 1;
  if (wordAt(reading, of) === 'of' && SORTS.has(wordAt(reading, of - 1)))
    article = articleOf(reading, of - 1);
  if (!POINTERS.has(wordAt(reading, article))) return [];
  const sentence = sentenceOf(reading, article);
  let lead = article - 1;
  while (lead > sentence.from && tokens[lead]?.tag === 'ADV') lead--;
  if (lead >= sentence.from && COPULAS.has(tokens[lead]?.lemma ?? '')) {
    const subject = subjectOf(reading, lead);
    if (subject?.mention && subject.to <= lead) return subject.mention.links;
  }
  const reflected = reflectedAt(reading, article);
  if (reflected.length > 0) return reflected;
  const opens = lead < sentence.from || wordAt(reading, lead) === 'being';
  const opened = opens ? subjectAfterOpening(reading, mention.to) : [];
  if (opened.length > 0) return opened;
  const isAside = /^[,—:]$/.test(wordAt(reading, lead)) && lead > sentence.from;
  if (!isAside || isActive(reading, mention)) return revealedAfter(reading, mention);
  const named = mentionAt(reading, lead - 1);
  if (named)
    return named.form === 'description' || named.possessive ? [] : weakened(named.links, ALONE);
  const isSeen = holds(reading, { from: sentence.from, to: lead }, SEEING);
  return isSeen || tokens[lead - 1]?.tag === 'PROPN' ? [] : weakened(doersOf(reading, lead), 0.8);
}

const firstMentions = memoised((reading: Reading) => {
  const first = new Map<Person | undefined, Mention>();
  for (const mention of reading.mentions) {
    if (mention.form !== 'description') continue;
    const person = mention.links.find((link) => !link.person.named)?.person;
    if (!first.has(person)) first.set(person, mention);
  }
  return first;
});

/** The candidates, with each stranger who is only another name for somebody given their own. */
export function unmasked(reading: Reading, links: Candidates): Candidates {
  if (links.every(({ person }) => person.named)) return links;
  const pooled = new Map<Person, number>();
  for (const link of links) {
    const mention = link.person.named ? undefined : firstMentions(reading).get(link.person);
    const real = mention ? weakened(behind(reading, mention), link.confidence) : [];
    for (const { person, confidence } of real.length > 0 ? real : [link])
      pooled.set(person, (pooled.get(person) ?? 0) + confidence);
  }
  return Array.from(pooled, ([person, confidence]) => ({ person, confidence })).sort(
    (a, b) => b.confidence - a.confidence,
  );
}

/** Nobody sees their own face: in "Ann watched her eyes" they are the other woman's. */
export function seenBy(reading: Reading, pronoun: Mention): Candidates | undefined {
  // Back over a list of what is seen: "looked at her hands and her eyes".
  let verb = pronoun.from - 1;
  const isListed = /^(and|,)$/.test(wordAt(reading, verb));
  while (
    isListed &&
    verb > pronoun.from - 10 &&
    /^(NOUN|ADJ|CCONJ|PUNCT|PRON)$/.test(reading.tokens[verb]?.tag ?? '')
  )
    verb--;
  if (isListed && !POSSESSIVES.has(wordAt(reading, verb + 1))) return undefined;
  if (/^(at|into)$/.test(wordAt(reading, verb))) verb--;
  if (pronoun.form !== 'pronoun' || !SEEING.has(reading.tokens[verb]?.lemma ?? ''))
    return undefined;
  const [onlooker] = doersOf(reading, verb);
  const sentence = sentenceOf(reading, verb);
  const isOwn = holds(reading, sentence, ONESELF) || holds(reading, sentence, MIRRORS);
  if (!onlooker || onlooker.person !== personOf(pronoun) || isOwn) return undefined;
  const other = mentionsIn(reading, leadUp(reading, verb, LONGEST_PORTRAIT)).findLast((mention) => {
    const person = personOf(mention);
    return person && person !== onlooker.person && person.sex === onlooker.person.sex;
  });
  return weakened(other?.links ?? [], ALONE);
}

/** What is left of a pronoun's link where the portrait is likelier to be of somebody else. */
const DOUBTED = 0.45;

/** "A porter came up": somebody without a name who does something, and may be the next "he". */
function strangerIn(reading: Reading, range: TokenRange, { name, sex }: Person): boolean {
  for (let at = range.to - 1; at >= range.from; at--) {
    const { word = '', tag } = reading.tokens[at] ?? {};
    const mention = mentionAt(reading, at);
    const isTheirs = personOf(mention)?.name === name;
    const isAside = reading.tokens[(mention?.from ?? 0) - 1]?.tag === 'ADP';
    const isNewcomer = /^an?$/.test(wordAt(reading, mention?.from ?? -1));
    if (isTheirs && mention?.form !== 'pronoun' && !isAside && !isNewcomer) return false;
    if (tag !== 'NOUN' || isTheirs || quotationAt(reading, at) !== quotationAt(reading, range.to))
      continue;
    const noun = personNoun(word) ?? (/..ist$/.test(word) ? { sex: undefined } : undefined);
    const acts =
      isVerb(reading.tokens[pastAdverbs(reading.tokens, at + 1)]) ||
      wordAt(reading, at + 1) === 'who';
    if (noun && acts && (!noun.sex || !sex || noun.sex === sex)) return true;
  }
  return false;
}

/** The "she" that comes straight after a speech is its speaker. */
function followsAnothersSpeech(reading: Reading, index: number, { name, sex }: Person): boolean {
  const { from, paragraph } = sentenceOf(reading, index);
  const speech =
    sentenceOf(reading, from - 1).paragraph === paragraph
      ? quotationAt(reading, from - 1)
      : undefined;
  const speaker = speech?.speaker?.person;
  const isPronoun = mentionAt(reading, from)?.form === 'pronoun';
  return isPronoun && !!speaker && speaker.name !== name && (!speaker.sex || speaker.sex === sex);
}

/**
 * "She had red hair" and "he was a man of fifty" bring somebody in: a stranger who has just
 * appeared, if there is one, and seldom the one through whose eyes it is seen.
 */
export function introduced(reading: Reading, links: Candidates, index: number): Candidates {
  const person = links[0]?.person;
  if (!person?.named || reading.implied) return links;
  if (
    followsAnothersSpeech(reading, index, person) ||
    strangerIn(reading, leadUp(reading, index, 1), person)
  )
    return weakened(links, DOUBTED);
  if (person.name !== reading.viewpoint?.name) return links;
  const lead = { from: leadUp(reading, index, 2).from, to: sentenceOf(reading, index).to };
  const isAnchored = mentionsIn(reading, lead).some(
    (mention) =>
      mention.form !== 'pronoun' &&
      mention.form !== 'description' &&
      quotationAt(reading, mention.head) === quotationAt(reading, index) &&
      personOf(mention)?.name === person.name,
  );
  return isAnchored || reflectedAt(reading, index).length > 0 ? links : weakened(links, DOUBTED);
}
