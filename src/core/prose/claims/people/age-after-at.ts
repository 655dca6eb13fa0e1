import { doersOf, mentionAt, mentionsIn, stancesAt } from '../..';
import { pastAdverbs } from '../../grammar/clauses';
import { isVerb } from '../../grammar/phrases';
import type { Reading } from '../../reading';
import type { AgeFigure } from './age-figures';
import { type Age, type Bearer, followsBackstory, GROWN_UP, looksBack } from './age-time';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/ages.json';

const STILL = wordSet(words.stillAge);
const STANDING = wordSet(words.standing);
const LIFE_EVENTS = wordSet(words.lifeEvents);
const SO_FAR = wordSet('never already yet not');
/** Below this age, what somebody "had done" at it is the story of their youth. */
export const SETTLED = 26;
export const LATEST_HOUR = 12;

/** The person whom a clause opens with, after a figure. */
export function personOpeningAt(reading: Reading, index: number) {
  let start = index;
  while (/^(,|—|and|but|yet|now|still|though)$/.test(wordAt(reading, start))) start++;
  const mention = mentionAt(reading, start);
  return mention && !mention.possessive ? mention : undefined;
}

/** "At forty she was still unmarried" tells how things stand; "at nineteen she ran away" looks back. */
function timeOfVerb(reading: Reading, age: AgeFigure, start: number): Age['time'] {
  const { tokens } = reading;
  if (holds(reading, { from: age.to, to: around(reading, start, 3).to }, STILL)) return 'now';
  const first = pastAdverbs(tokens, start);
  const next = pastAdverbs(tokens, first + 1);
  const isCompound = /^(be|have)$/.test(tokens[first]?.lemma ?? '') && isVerb(tokens[next]);
  const { lemma = '', word = '' } = tokens[isCompound ? next : first] ?? {};
  if (
    /(?<!s)s$|^(am|is|have|'m)$/.test(tokens[first]?.word ?? '') &&
    wordAt(reading, first) !== 'was'
  )
    return 'now';
  const isEvent = isCompound
    ? !holds(reading, { from: first, to: next }, SO_FAR) &&
      (LIFE_EVENTS.has(lemma) || word === 'been' || age.least < SETTLED)
    : !STANDING.has(lemma);
  const isOver = looksBack(reading, age.from) || followsBackstory(reading, age.from);
  if (isEvent || isOver) return 'earlier';
  const isOpen = isCompound || age.least <= GROWN_UP + 1 || wordAt(reading, start - 1) === 'i';
  return isOpen ? 'either' : 'now';
}

/** Whose age the figure of "at forty" is, if it is no hour, speed or count. */
export function bearerAfterAt(reading: Reading, age: AgeFigure): Bearer | undefined {
  const { from, to, units, least } = age;
  const at = from - (wordAt(reading, from - 1) === 'at' ? 1 : 4);
  const isPlainlyAge = units === 'age' || at < from - 1;
  const isSetOff = wordAt(reading, at - 1) === ',' && wordAt(reading, to) === ',';
  const isRelative = wordAt(reading, at - 1) === 'who' && wordAt(reading, at - 2) === ',';
  const before = mentionAt(reading, at - (isRelative ? 3 : isSetOff ? 2 : 1));
  const verb = isSetOff ? to + 1 : to;
  const hasVerb = isVerb(reading.tokens[pastAdverbs(reading.tokens, verb)]);
  if (!isPlainlyAge && (least <= LATEST_HOUR || units)) return undefined;
  if (hasVerb && (isSetOff || isRelative || before?.form === 'name')) {
    const subject = before && !before.possessive ? before.links : doersOf(reading, verb);
    return { subject, time: timeOfVerb(reading, age, verb) };
  }
  if (wordAt(reading, at - 1) === ',' && /^[,.]$/.test(wordAt(reading, to))) {
    // "They elected her mayor, at fifty," is the age of the last one spoken of by name or pronoun.
    const last = mentionsIn(reading, { from: around(reading, at, 8).from, to: at }).findLast(
      ({ form, possessive }) => form !== 'description' && !possessive,
    );
    const isPast = stancesAt(reading, at - 2).includes('earlier');
    if (last) return { subject: last.links, time: isPast ? 'earlier' : 'either' };
  }
  // "Bram, hale at seventy, took the oars."
  const isEpithet = wordAt(reading, at - 2) === ',' && wordAt(reading, to) === ',';
  const host = isEpithet && !isVerb(reading.tokens[at - 1]) && mentionAt(reading, at - 3);
  if (host) return { subject: host.links, time: 'either' };
  // "At thirty lengths I tired, and at forty I stopped."
  const earlier = reading.tokens.slice(around(reading, at, 30).from, at);
  if (
    !isPlainlyAge &&
    earlier.some(({ word }, step) => word === 'at' && earlier[step + 1]?.tag === 'NUM')
  )
    return undefined;
  const mention = personOpeningAt(reading, to);
  if (!mention)
    return isPlainlyAge ? { subject: doersOf(reading, at), time: 'earlier' } : undefined;
  const time = timeOfVerb(reading, age, mention.to);
  // Within a sentence, "at thirty" may be a speed, a price or a count.
  const opens = reading.tokens
    .slice(around(reading, at, 3).from, at)
    .every(({ tag }) => /^(PUNCT|CCONJ|ADV)$/.test(tag));
  const isRate = reading.tokens[at - 1]?.tag === 'VERB' && wordAt(reading, to) === 'and';
  return isPlainlyAge || opens || (time !== 'earlier' && !isRate)
    ? { subject: mention.links, time }
    : undefined;
}
