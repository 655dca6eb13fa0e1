import {
  clauseAround,
  mentionAt,
  mentionsIn,
  quotationAt,
  stancesAt,
  subjectOf,
  textOf,
} from '../..';
import { memoised } from '../../../text/memo';
import { pastAdverbs } from '../../grammar/clauses';
import { isSpeechVerb } from '../../lexicon/lexicon';
import type { Mention, Reading, TokenRange } from '../../reading';
import { personClaim, type PersonClaim } from './person-claim';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/life.json';

/** `acts` is somebody taking part in the scene; `spoken of` is talk of them in the present tense, and `lately` of what they did yesterday. */
export type LifeClaim = PersonClaim<'life', 'acts' | 'spoken of' | 'lately'>;

const LOOKS_BACK = wordSet(words.looksBack);
const RECORDINGS = wordSet(words.recordings);
const HABITUAL = wordSet(words.habitual);
const SUBORDINATORS = wordSet(words.subordinators);
const SAID_OF_THE_DEAD = wordSet(words.saidOfTheDead);
const IN_COMPANY = wordSet(words.inCompany);
const ADDRESSING = wordSet(words.addressing);
const MEETING = wordSet(words.meeting);
const BESIDE = wordSet('beside behind opposite towards toward');
const AT_A_REMOVE = wordSet('of about for from like');
const WHEREABOUTS =
  /^(?:(?:there|here|back|outside|downstairs|upstairs|beside|behind|next to|(?:at|by|on) the|in the (?!habit|war|army|navy|ground|right|wrong))\b)/;
const LATELY = /\b(?:this morning|an hour (?:ago|earlier|before)|earlier that (?:day|evening))\b/i;
const LATELY_IN_SPEECH =
  /\b(?:this (?:morning|afternoon|evening)|today|tonight|tomorrow|yesterday|last night|just now|has just)\b/i;
const PASSIVE = wordSet('been be was');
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
    // "Tom, laughing with them, cracked his whip".
    const endsAside =
      index > mention.to + 2 &&
      !isObject &&
      wordAt(reading, mention.to) === ',' &&
      tag === 'VERB' &&
      wordAt(reading, index).endsWith('ed') &&
      reading.tokens.slice(mention.to + 1, index).findIndex(({ word }) => word === ',') ===
        index - mention.to - 2;
    return endsAside || (subject && subjects.includes(subject));
  });
}

/** This sentence and the two before it, within their paragraph. */
function leadUp(reading: Reading, index: number): TokenRange {
  const { tokens, sentences } = reading;
  const own = tokens[index]?.sentence ?? 0;
  const first = [own - 2, own - 1].find(
    (at) => sentences[at]?.paragraph === sentences[own]?.paragraph,
  );
  const from = sentences[first ?? own]?.from ?? 0;
  // What somebody has just said does not colour the narration.
  const spoken = quotationAt(reading, index)
    ? undefined
    : reading.quotations.findLast(({ to }) => to > from && to <= (sentences[own]?.from ?? 0));
  return { from: spoken?.to ?? from, to: sentences[own]?.to ?? 0 };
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
    phrase.slice(0, 4).some(({ tag }) => tag === 'ADP') ||
    /^(that|this|next|one|later)$/.test(phrase[0]?.word ?? '');
  return !setsTheScene || phrase.some(({ tag }) => tag === 'VERB' || tag === 'AUX');
}

/** "Tom smiled from the photograph". */
function isInPicture(reading: Reading, verb: number): boolean {
  const after = reading.tokens.slice(verb, around(reading, verb, 8).to);
  const picture = after.findIndex(({ lemma, tag }) => tag === 'NOUN' && RECORDINGS.has(lemma));
  return picture > 0 && after.slice(0, picture).some(({ word }) => /^(from|in|on|of)$/.test(word));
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
      {
        from: isSpeechVerb(reading.tokens[verb])
          ? leadUp(reading, verb).from
          : around(reading, verb, 8).from,
        to: verb,
      },
      RECORDINGS,
    ) &&
    !isInPicture(reading, verb) &&
    stancesAt(reading, verb).every((stance) => stance === 'plain')
  );
}

/** A finite verb for something that only the living do, or "was mending", or "was at the door". */
function isDeed(reading: Reading, verb: number): boolean {
  const [token, next] = [reading.tokens[verb], reading.tokens[verb + 1]];
  if (token?.lemma === 'be' || token?.word === "'s") {
    const at = pastAdverbs(reading.tokens, verb + 1);
    const doing = reading.tokens[at];
    const isThere = WHEREABOUTS.test([1, 2, 3].map((gap) => wordAt(reading, verb + gap)).join(' '));
    return (
      isThere ||
      (!!doing &&
        /(?<!th)ing$/.test(doing.word) &&
        doing.tag !== 'ADJ' &&
        `${doing.word} ${wordAt(reading, at + 1)} ${wordAt(reading, at + 2)}` !== 'going to be' &&
        !SAID_OF_THE_DEAD.has(doing.lemma))
    );
  }
  // "Did a crossword" is a deed, where "did not know" and "did well" are none.
  if (token?.lemma === 'do') return next?.tag === 'DET';
  const isInfinite =
    /^(to|have|be|get)$/.test(reading.tokens[verb - 1]?.lemma ?? '') ||
    /(?<!^s|^r|^br)ing$/.test(token?.word ?? '');
  const isSeeming =
    (token?.lemma === 'look' && next?.tag === 'ADJ') ||
    /^to (have|be)$/.test(`${next?.word} ${wordAt(reading, verb + 2)}`);
  return token?.tag === 'VERB' && !isInfinite && !isSeeming && !SAID_OF_THE_DEAD.has(token.lemma);
}

/** The sentence, or the one before, has already turned back to what this person had done or used to do. */
function isRetrospect(reading: Reading, mention: Mention): boolean {
  const sentence = reading.tokens[mention.head]?.sentence ?? 0;
  const from = Math.max(
    leadUp(reading, mention.head).from,
    reading.sentences[sentence - 1]?.from ?? 0,
  );
  const name = mention.links[0]?.person.name;
  return mentionsIn(reading, { from, to: mention.from }).some(({ links, to, head }) => {
    const verb = pastAdverbs(reading.tokens, to);
    return (
      links[0]?.person.name === name &&
      !quotationAt(reading, head) &&
      /^(had|'d|would|used)$/.test(wordAt(reading, verb))
    );
  });
}

function acts(reading: Reading, mention: Mention): number | undefined {
  const isCleft =
    wordAt(reading, mention.from - 2) === 'it' && wordAt(reading, mention.to) === 'who';
  const verbs = verbsOf(reading, mention);
  if (verbs[0] === undefined) return undefined;
  const title = mention.form === 'name' ? mentionAt(reading, mention.from - 1) : undefined;
  const start = Math.min(title?.form === 'relation' ? title.from : mention.from, verbs[0]);
  // "…to the fire, where Tom was cracking nuts" goes on with the scene.
  const goesOn =
    /^, (where|while)$/.test(`${wordAt(reading, start - 2)} ${wordAt(reading, start - 1)}`) &&
    reading.tokens[verbs[0]]?.lemma === 'be';
  if ((!goesOn && isSubordinate(reading, start)) || isRetrospect(reading, mention))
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
  const [word, next] = [
    wordAt(reading, verb),
    wordAt(reading, pastAdverbs(reading.tokens, verb + 1)),
  ];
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

/** "Tom rang this morning", "Tom had called that afternoon", "Tom will be here tomorrow". */
function isLately(reading: Reading, verb: number): boolean {
  const clause = clauseAround(reading, verb);
  const times = quotationAt(reading, verb) ? LATELY_IN_SPEECH : LATELY;
  const deed = reading.tokens.slice(verb, clause.to).find(({ tag }) => tag === 'VERB');
  const sentence = around(reading, verb, 30);
  return (
    times.test(textOf(reading, clause)) &&
    !!deed &&
    !SAID_OF_THE_DEAD.has(deed.lemma) &&
    !holds(reading, { from: verb, to: verb + 3 }, PASSIVE) &&
    stancesAt(reading, verb + 1).every((stance) => /^(plain|earlier|future)$/.test(stance)) &&
    !holds(reading, { from: leadUp(reading, verb).from, to: sentence.to + 40 }, GONE) &&
    !holds(reading, leadUp(reading, verb), LOOKS_BACK)
  );
}

/** Whether a phrase stands for somebody who is in the scene: who acts, or is looked at, touched or joined. */
export function isOnStage(reading: Reading, mention: Mention): boolean {
  if (acts(reading, mention) !== undefined) return true;
  const { from } = around(reading, mention.from, 8);
  const lead = reading.tokens.slice(from, mention.from);
  const verb = from + lead.findLastIndex(({ tag }) => tag === 'VERB' || tag === 'AUX');
  const isMet =
    verb >= from &&
    (MEETING.has(reading.tokens[verb]?.lemma ?? '') || BESIDE.has(lead.at(-1)?.word ?? ''));
  return (
    isMet &&
    !holds(reading, { from: verb, to: mention.from }, AT_A_REMOVE) &&
    isHereAndNow(reading, verb)
  );
}

/** "Tom's waiting outside" is no possessive. */
function isContracted(reading: Reading, { to }: Mention): boolean {
  const [mark, next, after] = reading.tokens.slice(to, to + 3);
  if (mark?.word !== "'s" || !next) return false;
  return (
    next.tag === 'ADP' ||
    (/^(next|here|there|already|still)$/.test(next.word) && after?.tag !== 'NOUN') ||
    (next.word.endsWith('ing') &&
      /^(ADP|ADV|DET|PRON)$/.test(after?.tag ?? '') &&
      after?.word !== 'of' &&
      next.tag === 'VERB')
  );
}

/** The sign of life, if any, in a mention of somebody by name or as a relative. */
export function lifeClaimAt(reading: Reading, mention: Mention): LifeClaim | undefined {
  if (mention.form !== 'name' && mention.form !== 'relation') return undefined;
  const isSpoken = !!quotationAt(reading, mention.head);
  const said = {
    subject: mention.links,
    property: 'life',
    value: isSpoken ? 'spoken of' : 'acts',
  } as const;
  const end = { ...mention, to: mention.head + 1 };
  if (isContracted(reading, end)) {
    const isAlive = isSpoken
      ? isSpokenOfAsLiving(reading, end.to)
      : isDeed(reading, end.to) && isHereAndNow(reading, end.to);
    return isAlive ? personClaim(reading, end, said, end.to) : undefined;
  }
  if (mention.possessive) return undefined;
  const verb = isSpoken
    ? verbsOf(reading, mention)
        .slice(0, 1)
        .find((index) => isSpokenOfAsLiving(reading, index))
    : (acts(reading, mention) ?? isInCompany(reading, mention));
  if (verb !== undefined) return personClaim(reading, mention, said, verb);
  const lately = verbsOf(reading, mention)
    .slice(0, 1)
    .find((index) => isLately(reading, index));
  return lately === undefined
    ? undefined
    : personClaim(reading, mention, { ...said, value: 'lately' }, lately);
}
