import { clauseAround, quotationAt, sentenceOf, stancesAt, textOf } from '../..';
import { pastAdverbs } from '../../grammar/clauses';
import type { Mention, Reading } from '../../reading';
import { leadUp, LOOKS_BACK, RECORDINGS, SAID_OF_THE_DEAD, speaksOfDeath } from './here-and-now';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/life.json';

const LATELY = /\b(?:this morning|an hour (?:ago|earlier|before)|earlier that (?:day|evening))\b/i;
const LATELY_IN_SPEECH =
  /\b(?:this (?:morning|afternoon|evening)|today|tonight|tomorrow|yesterday|last night|just now|has just)\b/i;
const AT_HAND =
  /^(?:out )?(?:at the door|on the (?:tele)?phone|at work|in the (?:kitchen|study|parlou?r|library|barn|bath|yard|shop|office|car)|downstairs|outside)\b/;
const OF_THE_LIVING = wordSet(words.ofTheLiving);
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
  const isCurrent =
    isOngoing ||
    (isBeing && AT_HAND.test(textOf(reading, { from: verb + 1, to: sentence.to }))) ||
    (isPresent && !isBeing && word !== 'has' && holds(reading, sentence, NOWADAYS));
  // Somebody who has not heard is soon told.
  const soon = { from: sentence.from, to: sentence.to + 80 };
  return isCurrent && !speaksOfDeath(reading, soon) && !holds(reading, sentence, LOOKS_BACK);
}

/** "Tom rang this morning", "Tom wants a word", "Tom will be here tomorrow". */
export function isLately(reading: Reading, verb: number): boolean {
  const clause = clauseAround(reading, verb);
  const times = quotationAt(reading, verb) ? LATELY_IN_SPEECH : LATELY;
  const isCurrent =
    !!quotationAt(reading, verb) &&
    OF_THE_LIVING.has(wordAt(reading, verb)) &&
    !holds(reading, clause, RECORDINGS);
  const deed = reading.tokens.slice(verb, clause.to).find(({ tag }) => tag === 'VERB');
  const sentence = around(reading, verb, 30);
  return (
    (isCurrent ||
      (times.test(textOf(reading, clause)) && !!deed && !SAID_OF_THE_DEAD.has(deed.lemma))) &&
    !holds(reading, { from: verb, to: verb + 3 }, PASSIVE) &&
    stancesAt(reading, isCurrent ? verb - 1 : verb + 1).every((stance) =>
      /^(plain|earlier|future)$/.test(stance),
    ) &&
    !speaksOfDeath(reading, { from: leadUp(reading, verb).from, to: sentence.to + 40 }) &&
    !holds(reading, leadUp(reading, verb), LOOKS_BACK)
  );
}

/** "Ask Tom", said of somebody who is not there. */
export function isReferredTo(reading: Reading, { from, to }: Mention): boolean {
  const sentence = sentenceOf(reading, from);
  const isOrder = /^["“'‘]?(?:go and |better |you'd better )?(?:ask|fetch|ring|phone)$/i.test(
    textOf(reading, { from: sentence.from, to: from }),
  );
  const isWhole = reading.tokens[to]?.tag === 'PUNCT';
  return isOrder && isWhole && !speaksOfDeath(reading, { from: from - 60, to: to + 60 });
}
