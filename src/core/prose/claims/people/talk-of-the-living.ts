import { clauseAround, quotationAt, sentenceOf, stancesAt, textOf } from '../..';
import { pastAdverbs } from '../../grammar/clauses';
import { kinWord, personNoun } from '../../lexicon/lexicon';
import type { Mention, Reading } from '../../reading';
import { leadUp, LOOKS_BACK, RECORDINGS, SAID_OF_THE_DEAD, speaksOfDeath } from './here-and-now';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/life.json';

const LATELY = /\b(?:this morning|an hour (?:ago|earlier|before)|earlier that (?:day|evening))\b/i;
const LATELY_IN_SPEECH =
  /\b(?:this (?:morning|afternoon|evening)|today|tonight|tomorrow|yesterday|last night|just now|has just)\b/i;
const TODAY = /\b(?:this (?:morning|afternoon)|today|just now|an hour ago)\b/i;
const AT_HAND =
  /^(?:out )?(?:at the door|on the (?:tele)?phone|at work|in the (?:kitchen|study|parlou?r|library|barn|bath|yard|shop|office|car)|downstairs|outside|(?:quite |very )?well\b(?![ -]\w)|at the \w+ now)/;
const LIVES_ON = /^on(?: in\b|\W*$)|^in (?:our|my|your|us)\b/;
const IN_TRADE = /^(?:our (?:best |only |new )?|the (?:best|only|new) )(\w+)/;
const OF_THE_LIVING = wordSet(words.ofTheLiving);
const HEREAFTER = wordSet(words.hereafter);
const PASSIVE = wordSet('been be was');
const NOWADAYS = wordSet(words.nowadays);

/** "Tom is running the ferry", "Tom still writes". */
export function isSpokenOfAsLiving(reading: Reading, verb: number): boolean {
  const word = wordAt(reading, verb);
  const isPerfect = /^(has|'s)$/.test(word) && wordAt(reading, verb + 1) === 'been';
  const next = wordAt(reading, pastAdverbs(reading.tokens, verb + (isPerfect ? 2 : 1)));
  const sentence = around(reading, verb, 30);
  const isBeing = word === 'is' || word === "'s" || isPerfect;
  const isPresent = isBeing || (word.endsWith('s') && word !== 'was');
  const isOngoing =
    isBeing &&
    next.endsWith('ing') &&
    !/^(lying|watching|looking|resting|sleeping|turning|spinning|smiling|waiting|nothing|missing)$/.test(
      next,
    );
  const isPresentTalk =
    isOngoing ||
    (isBeing && AT_HAND.test(textOf(reading, { from: verb + 1, to: sentence.to }))) ||
    (isPresent && !isBeing && word !== 'has' && holds(reading, sentence, NOWADAYS));
  // Somebody who has not heard is soon told.
  const soon = { from: leadUp(reading, verb).from, to: sentence.to + 80 };
  return (
    isPresentTalk &&
    !speaksOfDeath(reading, soon) &&
    !holds(reading, sentence, LOOKS_BACK) &&
    !holds(reading, sentence, HEREAFTER)
  );
}

/** It is said as plain fact, and nobody near is mourning or looking back. */
function isUnmourned(reading: Reading, verb: number, stanceAt: number): boolean {
  const lead = leadUp(reading, verb);
  return (
    stancesAt(reading, stanceAt).every((stance) =>
      /^(plain|earlier|future|hearsay)$/.test(stance),
    ) &&
    !speaksOfDeath(reading, { from: lead.from, to: around(reading, verb, 30).to + 40 }) &&
    !holds(reading, lead, LOOKS_BACK)
  );
}

/** In tokens. */
const LONGEST_REMARK = 70;

/** Somebody who holds forth at length may tell the past in the present: "On Monday Tom will go down…". */
function isInNarrative(reading: Reading, verb: number): boolean {
  const { from = 0, to = 0 } = quotationAt(reading, verb) ?? {};
  return to - from > LONGEST_REMARK;
}

/** "Tom wants a word", "Tom will row us over", "Tom is our best pilot". */
export function isCurrent(reading: Reading, verb: number): boolean {
  const clause = clauseAround(reading, verb);
  const [word, next] = [wordAt(reading, verb), reading.tokens[verb + 1]];
  const rest = textOf(reading, { from: verb + 1, to: clause.to });
  const isCountedOn =
    /^(?:will|'ll)$/.test(word) && next?.tag === 'VERB' && !SAID_OF_THE_DEAD.has(next.lemma);
  const trade = word === 'is' ? IN_TRADE.exec(rest)?.[1] : undefined;
  const isAtWork = trade !== undefined && !!personNoun(trade) && !kinWord(trade);
  return (
    (isCountedOn || isAtWork || OF_THE_LIVING.has(word)) &&
    !isInNarrative(reading, verb) &&
    !LIVES_ON.test(rest) &&
    !holds(reading, clause, RECORDINGS) &&
    !holds(reading, clause, HEREAFTER) &&
    isUnmourned(reading, verb, verb - 1)
  );
}

/** "Is Tom coming to supper?" */
export function isAskedAfter(reading: Reading, { from, to }: Mention): boolean {
  const { from: start, to: end } = sentenceOf(reading, from);
  return (
    /^\W?Is$/.test(textOf(reading, { from: start, to: from })) &&
    /^(?:coming|joining|still working)\b(?! back)/.test(textOf(reading, { from: to, to: end })) &&
    !speaksOfDeath(reading, { from: from - 60, to: to + 80 })
  );
}

/** "Tom rang this morning", "Tom asked for you yesterday". */
export function isLately(reading: Reading, verb: number): boolean {
  const clause = clauseAround(reading, verb);
  const times = quotationAt(reading, verb) ? LATELY_IN_SPEECH : LATELY;
  const deed = reading.tokens.slice(verb, clause.to).find(({ tag }) => tag === 'VERB');
  return (
    times.test(textOf(reading, clause)) &&
    !!deed &&
    !holds(reading, { from: verb, to: verb + 3 }, PASSIVE) &&
    !SAID_OF_THE_DEAD.has(deed.lemma) &&
    isUnmourned(reading, verb, verb + 1)
  );
}

/** "Tom came by this morning" cannot be put down to news that has not yet spread. */
export function isDoneToday(reading: Reading, verb: number): boolean {
  const { word = '', lemma, tag } = reading.tokens[verb] ?? {};
  const isPast = tag === 'VERB' && word !== lemma && !/(?:s|ing)$/.test(word);
  return isPast && TODAY.test(textOf(reading, clauseAround(reading, verb)));
}

/** "Ask Tom", said of somebody who is not there. */
export function isReferredTo(reading: Reading, { from, to }: Mention): boolean {
  const sentence = sentenceOf(reading, from);
  const isOrder =
    /^["“'‘]?(?:go and |better |you'd better |I['’]ll |we['’]ll )?(?:ask|fetch|ring|phone)$/i.test(
      textOf(reading, { from: sentence.from, to: from }),
    );
  const isWhole =
    reading.tokens[to]?.tag === 'PUNCT' || /^(?:about|to|if)$/.test(wordAt(reading, to));
  return isOrder && isWhole && !speaksOfDeath(reading, { from: from - 60, to: to + 60 });
}
