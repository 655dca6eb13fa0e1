import { clauseAround, mentionAt, quotationAt, stancesAt, subjectOf } from '../..';
import { memoised } from '../../../text/memo';
import { isSpeechVerb } from '../../lexicon/lexicon';
import type { Mention, Reading, TokenRange } from '../../reading';
import { personClaim, type PersonClaim } from './person-claim';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/life.json';

/** `acts` is somebody taking part in the scene; `spoken of` is talk of them in the present tense. */
export type LifeClaim = PersonClaim<'life', 'acts' | 'spoken of'>;

const LOOKS_BACK = wordSet(words.looksBack);
const RECORDINGS = wordSet(words.recordings);
const HABITUAL = wordSet(words.habitual);
const SUBORDINATORS = wordSet(words.subordinators);
const SAID_OF_THE_DEAD = wordSet(words.saidOfTheDead);
const IN_COMPANY = wordSet(words.inCompany);
const ADDRESSING = wordSet(words.addressing);
const NOWADAYS = wordSet(words.nowadays);
const GONE = wordSet(`${words.mourning} ${words.deaths} ${words.slain} ${words.remains}`);
const LONGEST_ASIDE = 16;

/** In a book told in the present tense, the past tense is the past. */
const isToldInThePresent = memoised((reading: Reading) => {
  const verbs = reading.mentions
    .filter(({ head, to }) => reading.tokens[to]?.tag === 'VERB' && !quotationAt(reading, head))
    .map(({ to }) => reading.tokens[to]);
  const present = verbs.filter((verb) => verb?.word === verb?.lemma || verb?.word.endsWith('s'));
  // A diary has a good deal of both tenses, so the present must be nearly all.
  return present.length > 3 * (verbs.length - present.length) + 1;
});

/** The verbs whose subject a mention is: after it, past an aside, or before it as in "said Tom". */
function verbsOf(reading: Reading, mention: Mention): number[] {
  const partner =
    wordAt(reading, mention.to) === 'and' ? mentionAt(reading, mention.to + 1) : undefined;
  const isObject = /^(VERB|ADP)$/.test(reading.tokens[mention.from - 1]?.tag ?? '');
  const subjects = partner && !isObject ? [mention, partner] : [mention];
  const { from, to } = around(reading, mention.to - 1, LONGEST_ASIDE);
  const after = Array.from({ length: to - mention.to }, (_, step) => mention.to + step);
  return [mention.from - 1, ...after].filter((index) => {
    const tag = index >= from ? reading.tokens[index]?.tag : undefined;
    const subject =
      tag === 'VERB' || tag === 'AUX' ? subjectOf(reading, index)?.mention : undefined;
    return subject && subjects.includes(subject);
  });
}

/** This sentence and the two before it, within their paragraph. */
function leadUp({ tokens, sentences }: Reading, index: number): TokenRange {
  const own = tokens[index]?.sentence ?? 0;
  const first = [own - 2, own - 1].find(
    (at) => sentences[at]?.paragraph === sentences[own]?.paragraph,
  );
  return { from: sentences[first ?? own]?.from ?? 0, to: sentences[own]?.to ?? 0 };
}

/** "The chair Tom made", "as Tom said": such a clause may lie at any time. "That night Tom…" is none. */
function isSubordinate(reading: Reading, start: number): boolean {
  const lead = reading.tokens.slice(around(reading, start, 8).from, start);
  const opener = lead.at(-1);
  const sentence = around(reading, start, 30);
  // "When he was a boy his mother bought him a boat" is all one stretch of the past.
  const isDatedByClause =
    /^(when|after|before|during)$/.test(wordAt(reading, sentence.from)) &&
    holds(reading, { from: sentence.from, to: start }, wordSet('be have'));
  if (isDatedByClause) return true;
  if (opener?.tag !== 'NOUN') return SUBORDINATORS.has(opener?.word ?? '');
  const phrase = lead.slice(
    lead.findLastIndex(({ tag }) => tag === 'PUNCT' || tag === 'CCONJ') + 1,
  );
  const setsTheScene =
    phrase[0]?.tag === 'ADP' || /^(that|this|next|one|later)$/.test(phrase[0]?.word ?? '');
  return !setsTheScene || phrase.some(({ tag }) => tag === 'VERB' || tag === 'AUX');
}

/** The verb is of the scene's own time, and nothing near it says that this is memory or mourning. */
function isHereAndNow(reading: Reading, verb: number): boolean {
  const { word = '', lemma } = reading.tokens[verb] ?? {};
  const isPresent = word === lemma || (word.endsWith('s') && word !== 'was');
  if (isToldInThePresent(reading) && !isPresent) return false;
  return (
    !holds(reading, clauseAround(reading, verb), HABITUAL) &&
    !holds(reading, around(reading, verb, 20), GONE) &&
    !holds(reading, leadUp(reading, verb), LOOKS_BACK) &&
    // The dead speak and smile on in recordings, but do not walk in at the door.
    !holds(
      reading,
      isSpeechVerb(reading.tokens[verb]) ? leadUp(reading, verb) : around(reading, verb, 8),
      RECORDINGS,
    ) &&
    stancesAt(reading, verb).every((stance) => stance === 'plain')
  );
}

/** A finite verb for something that only the living do, or "was mending", or "was at the door". */
function isDeed(reading: Reading, verb: number): boolean {
  const [token, next] = [reading.tokens[verb], reading.tokens[verb + 1]];
  if (token?.lemma === 'be') {
    const isThere = /^(there|here|at the)\b/.test(`${next?.word} ${wordAt(reading, verb + 2)}`);
    return (
      isThere || (!!next && /(?<!th)ing$/.test(next.word) && !SAID_OF_THE_DEAD.has(next.lemma))
    );
  }
  const isInfinite =
    /^(to|have|be|get)$/.test(reading.tokens[verb - 1]?.lemma ?? '') ||
    /(?<!^s|^r|^br)ing$/.test(token?.word ?? '');
  const isSeeming = token?.lemma === 'look' && next?.tag === 'ADJ';
  return token?.tag === 'VERB' && !isInfinite && !isSeeming && !SAID_OF_THE_DEAD.has(token.lemma);
}

function acts(reading: Reading, mention: Mention): number | undefined {
  const isCleft =
    wordAt(reading, mention.from - 2) === 'it' && wordAt(reading, mention.to) === 'who';
  const verbs = verbsOf(reading, mention);
  if (verbs[0] === undefined || isSubordinate(reading, Math.min(mention.from, verbs[0])))
    return undefined;
  // "Had come and sat" goes on in the past perfect; an aside with "who" may lie at any time.
  const isEarlier = (verb: number) =>
    verbs.some(
      (other) =>
        other < verb &&
        reading.tokens[other]?.lemma === 'have' &&
        wordAt(reading, other - 1) !== 'who',
    );
  const isAside = (verb: number) => {
    const lead = reading.tokens.slice(mention.to, Math.max(mention.to, verb));
    return (
      !isCleft &&
      /^(who|that)$/.test(lead.findLast(({ word }) => /^(who|that|,)$/.test(word))?.word ?? '')
    );
  };
  return verbs.find(
    (verb) =>
      isDeed(reading, verb) &&
      !isAside(verb) &&
      (!isEarlier(verb) || reading.tokens[verb]?.lemma === 'be') &&
      isHereAndNow(reading, verb),
  );
}

/** "She had tea with Tom", "she asked Tom", "she found Tom splitting logs". */
function isInCompany(reading: Reading, mention: Mention): number | undefined {
  const { from, to } = around(reading, mention.from, 6);
  const lead = reading.tokens.slice(from, mention.from);
  const verb = from + lead.findLastIndex(({ tag }) => tag === 'VERB' || tag === 'AUX');
  const lemma = verb >= from ? (reading.tokens[verb]?.lemma ?? '') : '';
  const isObject = verb === mention.from - 1;
  const isBusy = reading.tokens
    .slice(mention.to, to + 2)
    .some(
      ({ word, lemma, tag }) =>
        tag !== 'ADP' &&
        tag !== 'ADJ' &&
        /(?<!th|morn|even)ing$/.test(word) &&
        !SAID_OF_THE_DEAD.has(lemma),
    );
  const isWith =
    lead.at(-1)?.word === 'with' &&
    holds(reading, { from: Math.max(from, verb), to: mention.from }, IN_COMPANY);
  const isMet = isObject && (ADDRESSING.has(lemma) || (lemma === 'find' && isBusy));
  const doer = isWith || isMet ? subjectOf(reading, verb) : undefined;
  if (!doer || isSubordinate(reading, doer.from) || holds(reading, leadUp(reading, verb), GONE))
    return undefined;
  return isHereAndNow(reading, verb) ? verb : undefined;
}

function isSpokenOfAsLiving(reading: Reading, verb: number): boolean {
  const [word, next] = [wordAt(reading, verb), wordAt(reading, verb + 1)];
  const sentence = around(reading, verb, 30);
  const isBeing = word === 'is' || word === "'s";
  const isPresent = isBeing || (word.endsWith('s') && word !== 'was');
  const isOngoing =
    isBeing &&
    next.endsWith('ing') &&
    !/^(lying|watching|looking|resting|sleeping|turning|spinning|smiling|waiting|nothing|missing)$/.test(
      next,
    );
  const isCurrent =
    isOngoing || (isPresent && !isBeing && word !== 'has' && holds(reading, sentence, NOWADAYS));
  // Somebody who has not heard is soon told.
  const soon = { from: sentence.from, to: sentence.to + 80 };
  return isCurrent && !holds(reading, soon, GONE) && !holds(reading, sentence, LOOKS_BACK);
}

/** The sign of life, if any, in a mention of somebody by name or as a relative. */
export function lifeClaimAt(reading: Reading, mention: Mention): LifeClaim | undefined {
  if (mention.possessive || (mention.form !== 'name' && mention.form !== 'relation'))
    return undefined;
  const isSpoken = !!quotationAt(reading, mention.head);
  const verb = isSpoken
    ? verbsOf(reading, mention)
        .slice(0, 1)
        .find((index) => isSpokenOfAsLiving(reading, index))
    : (acts(reading, mention) ?? isInCompany(reading, mention));
  const value = isSpoken ? 'spoken of' : 'acts';
  return verb === undefined
    ? undefined
    : personClaim(reading, mention, { subject: mention.links, property: 'life', value }, verb);
}
