import { clauseAround, nounPhraseAt, objectOf, quotationAt, sentenceOf, stancesAt } from '../..';
import { SUBJECT_PRONOUNS } from '../../lexicon/lexicon';
import type { Reading, TokenRange } from '../../reading';
import DATA from './elapsed-cues.json';
import { type Happening, happeningAt, isNounAt, kindAt, partsOf } from './happenings';
import { phraseLists } from './phrases';
import { surroundings } from './setting';

export const CUES = phraseLists(DATA.cues);

const LONGEST_REFERENCE = 12;
/** How many tokens back "it was a week ago" may find its "it". */
const FURTHEST_ANTECEDENT = 36;
const MOST_GUESSES = 5;

/** The "she" of "six days after the crash she is home", though not of "since the day she left". */
function isNextSubject(reading: Reading, from: number, at: number): boolean {
  const isAfterEvent =
    at === from + 2 && reading.tokens[from]?.word === 'the' && !!kindAt(reading, at - 1);
  return isAfterEvent && SUBJECT_PRONOUNS.has(reading.tokens[at]?.word ?? '');
}

/** From a token to the end of the words that could name one event. */
export function reachFrom(reading: Reading, from: number): TokenRange {
  const { tokens } = reading;
  let to = from;
  const ends = (at: number) =>
    tokens[at]?.sentence !== tokens[from]?.sentence ||
    (tokens[at]?.tag === 'PUNCT' && tokens[at]?.word !== '-') ||
    isNextSubject(reading, from, at) ||
    (at > from && CUES.newClause.startingAt(reading, at) !== undefined) ||
    (tokens[at]?.tag === 'CCONJ' && (at > from + 2 || tokens[at - 1]?.tag !== 'PROPN'));
  while (to < Math.min(tokens.length, from + LONGEST_REFERENCE) && !ends(to)) to++;
  return { from, to };
}

function indexesOf({ from, to }: TokenRange): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, offset) => from + offset);
}

function isVerbAt(reading: Reading, index: number): boolean {
  const { tag, word = '' } = reading.tokens[index] ?? {};
  return (
    ((tag === 'VERB' || tag === 'NOUN') && !isNounAt(reading, index)) ||
    word === 'born' ||
    word === 'married'
  );
}

function affirmed(reading: Reading, index: number | undefined, range: TokenRange) {
  if (index === undefined || stancesAt(reading, index).includes('negation')) return undefined;
  return happeningAt(reading, index, range);
}

/** The event named from a token on: "the funeral", "she had left Quillhythe". */
export function eventFrom(reading: Reading, from: number, end = Infinity): Happening | undefined {
  const range = { from, to: Math.min(end, reachFrom(reading, from).to) };
  const indexes = indexesOf(range);
  const all = indexes.filter((at) => isNounAt(reading, at));
  const nouns = all.filter(
    (at) => reading.tokens[at + 1]?.word !== "'s" || reading.tokens[at + 2]?.tag === 'PROPN',
  );
  const phrase =
    nouns[0] === undefined
      ? undefined
      : (nounPhraseAt(reading, nouns[0]) ?? { from: nouns[0], head: nouns[0] });
  const verb = indexes.find((at) => isVerbAt(reading, at));
  const namesEvent = phrase && phrase.from <= from + 1 && kindAt(reading, phrase.head);
  const byVerb = namesEvent ? undefined : affirmed(reading, verb, range);
  const isDenied =
    !namesEvent && verb !== undefined && stancesAt(reading, verb).includes('negation');
  if (byVerb || isDenied) return byVerb;
  // "The night of the fire" and "the chips thing" are named by their other noun.
  const words = namesEvent ? { from, to: verb ?? range.to } : range;
  for (const head of [...(phrase ? [phrase.head] : []), ...nouns]) {
    const event = happeningAt(reading, head, words);
    if (event) return event;
  }
  return undefined;
}

/** In "she lit the fire a week ago" it is the lighting that is dated. */
function isObject(reading: Reading, noun: number): boolean {
  const before = (nounPhraseAt(reading, noun)?.from ?? noun) - 1;
  return reading.tokens[before]?.tag === 'VERB' && objectOf(reading, before)?.head === noun;
}

/** The event that an adverbial such as "three days ago" belongs to. */
export function eventDatedBy(reading: Reading, adverbial: TokenRange): Happening | undefined {
  const { tokens } = reading;
  const start = CUES.hedge.endingBefore(reading, adverbial.from)?.from ?? adverbial.from;
  const link = tokens[adverbial.from - 1]?.word === 'of' ? 'of' : tokens[start - 1]?.word;
  const last = link === 'of' ? adverbial.from - 2 : start - (link === ',' ? 2 : 1);
  const clause = clauseAround(reading, Math.max(0, last));
  const before = { from: Math.max(clause.from, surroundings(reading, start).from), to: start };
  if (link === 'of' && isNounAt(reading, last))
    return happeningAt(reading, last, { from: last, to: last + 1 });
  const isEventNoun = last >= before.from && isNounAt(reading, last) && kindAt(reading, last);
  if (isEventNoun && !isObject(reading, last) && !CUES.concerning.endingBefore(reading, last))
    return happeningAt(reading, last, nounPhraseAt(reading, last) ?? before);
  const verbs = indexesOf(before).filter((at) => isVerbAt(reading, at));
  const verb = verbs.findLast(
    (at) => tokens[at - 1]?.word !== 'to' && tokens[at - 1]?.tag !== 'DET',
  );
  if (verb !== undefined) {
    // "…and who had died a year ago" is said of somebody named earlier in the sentence.
    const isRelative = tokens.slice(before.from, verb).some(({ word }) => word === 'who');
    const event = affirmed(reading, verb, before);
    const isUnowned = isRelative && event?.kind?.once && event.who === undefined;
    return isUnowned
      ? {
          ...event,
          people: partsOf(reading, { from: surroundings(reading, verb).from, to: verb }).people,
        }
      : event;
  }
  const copula = CUES.copula.endingBefore(reading, start);
  if (copula && isNounAt(reading, copula.from - 1))
    return eventFrom(reading, nounPhraseAt(reading, copula.from - 1)?.from ?? copula.from - 2);
  const isCleft =
    CUES.itWas.endingBefore(reading, adverbial.from) &&
    CUES.leadsOn.startingAt(reading, adverbial.to);
  if (!isCleft && tokens.slice(before.from, before.to).some(({ tag }) => tag === 'AUX'))
    return undefined;
  const next = CUES.leadsOn.startingAt(reading, adverbial.to)?.to ?? adverbial.to;
  const range = reachFrom(reading, next);
  if (tokens[next]?.sentence !== tokens[start]?.sentence) return undefined;
  return affirmed(
    reading,
    indexesOf(range).find((at) => isVerbAt(reading, at)),
    range,
  );
}

/** The nouns in a range that name an event which the reader knows of: "after the funeral". */
export function occasionsIn(reading: Reading, range: TokenRange): Happening[] {
  return indexesOf(range).flatMap((at) => {
    const phrase = isNounAt(reading, at) && kindAt(reading, at) && nounPhraseAt(reading, at);
    const isOccasion = phrase && CUES.onOccasion.endingBefore(reading, phrase.from + 1);
    const event = isOccasion && happeningAt(reading, at, phrase);
    return event ? [{ ...event, isGuess: true }] : [];
  });
}

/** The act that a word tells of, or the thing that it names. */
function eventSpokenOf(reading: Reading, at: number): Happening | undefined {
  const phrase = reading.tokens[at]?.tag === 'NOUN' ? nounPhraseAt(reading, at) : undefined;
  if (phrase) {
    // Neither "a storm" nor "she lit the fire" names an occasion that the reader knows of.
    const isKnown = CUES.known.endingBefore(reading, phrase.from + 1) !== undefined;
    const isHandled = isObject(reading, at) && !quotationAt(reading, at);
    return phrase.head === at && !phrase.mention && isKnown && !isHandled
      ? happeningAt(reading, at, phrase)
      : undefined;
  }
  const isAct = isVerbAt(reading, at) || kindAt(reading, at) !== undefined;
  return isAct && !CUES.framing.startingAt(reading, at)
    ? happeningAt(reading, at, clauseAround(reading, at))
    : undefined;
}

/**
 * What "it was a week ago" or a bare "Three days ago" may be said of: whatever the nearest words
 * before it tell of. An answer looks to the other's speech, past any tag.
 */
export function eventsBefore(reading: Reading, index: number): Happening[] {
  const inSpeech = quotationAt(reading, index) !== undefined;
  const places = indexesOf({ from: Math.max(0, index - FURTHEST_ANTECEDENT), to: index });
  const events: Happening[] = [];
  for (const at of places.reverse()) {
    const event = (!inSpeech || quotationAt(reading, at)) && eventSpokenOf(reading, at);
    if (event) events.push({ ...event, isGuess: true });
    // A sentence that tells of an occasion is what is meant, and nothing before it.
    const isDone = sentenceOf(reading, at).from === at && events.some(({ kind }) => kind);
    if (isDone || events.length >= MOST_GUESSES) break;
  }
  return events;
}

/** Nothing in its own sentence says what an amount is the time since: "That was a year ago." */
export function standsAlone(reading: Reading, { from, to }: TokenRange): boolean {
  const start =
    CUES.itWas.endingBefore(reading, from)?.from ??
    CUES.hedge.endingBefore(reading, from)?.from ??
    from;
  const opens =
    start === sentenceOf(reading, from).from ||
    ['PUNCT', 'CCONJ'].includes(reading.tokens[start - 1]?.tag ?? '');
  return opens && CUES.closes.startingAt(reading, to) !== undefined;
}
