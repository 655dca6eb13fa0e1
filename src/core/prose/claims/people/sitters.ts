import { doersOf, mentionAt, mentionsIn, quotationAt, sentenceOf, textOf } from '../..';
import { pastAdverbs } from '../../grammar/clauses';
import { isVerb } from '../../grammar/phrases';
import { BODY_PARTS, isSpeechVerb, POSSESSIVES, SUBJECT_PRONOUNS } from '../../lexicon/lexicon';
import { weakened } from '../../participants';
import type { Mention, Person, Reading, TokenRange } from '../../reading';
import type { Candidates } from './person-claim';
import { holds, wordAt, wordSet } from './vocabulary';
import words from './words/sitters.json';

const MIRRORS = wordSet(words.mirrors);
const PANES = wordSet(words.panes);
const DARKENED = wordSet(words.darkened);
export const SEEING = wordSet(words.seeing);
const WATCHING = wordSet(words.watching);
const ONESELF = wordSet('myself herself himself own reflection reflected');
const OTHERS_IN_VIEW = wordSet('behind beside shoulder');
const RECKONING = wordSet(words.reckoning);

/** How far back, in sentences, a portrait that names nobody may have begun. */
const LONGEST_PORTRAIT = 3;
/** How surely a portrait is of the one person in view, and of the last of several. */
export const [ALONE, AMONG_OTHERS] = [0.88, 0.62];

/** From here on, the grammar's word for whose a thing is stands. */
export const TIED = 0.6;

export const personOf = (mention: Mention | undefined) => mention?.links[0]?.person;

/** From the start of the sentence `back` sentences earlier, within the paragraph, up to a token. */
export function leadUp(reading: Reading, index: number, back: number): TokenRange {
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

export function isActive(reading: Reading, { head, to, possessive }: Mention): boolean {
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
      wordAt(reading, mention.from - 1) !== 'than' &&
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

/** Who is looking at something, in this sentence or the one before. */
export function watcherBefore(reading: Reading, index: number): Person | undefined {
  const { from } = leadUp(reading, index, 1);
  const verb = reading.tokens
    .slice(from, index)
    .findLastIndex(({ tag, lemma }) => tag === 'VERB' && WATCHING.has(lemma));
  return verb < 0 ? undefined : doersOf(reading, from + verb)[0]?.person;
}
