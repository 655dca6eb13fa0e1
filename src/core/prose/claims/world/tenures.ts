import { claimAt, kinWord, mentionsIn, personNoun, quotationAt, sentenceOf, sure } from '../..';
import { memoised } from '../../../text/memo';
import { GENERIC_NOUNS } from '../../lexicon/lexicon';
import type { Link, Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { type Length, lengthsIn } from './lengths-of-years';
import { holderOf, REACH, speakerAt } from './tenure-holders';
import { gistOf } from './terms';
import { around, indexesIn, isTagged, isWord, skipping, wordAt } from './tokens';
import { cue, vocabulary } from './vocabulary';
import WORDS from './words/tenures.json';

/** How many years somebody has been married, at work, or anything else. Its range is the number. */
export interface Tenure extends Claim<Link, 'marriage' | 'service' | 'life', number> {
  rough: boolean;
  /** The number counts years, so another can be put in its place. */
  isPlain: boolean;
  /** It is still going on: "has been", not "was". */
  isCurrent: boolean;
  /** It counts only up to some earlier event. */
  isPartWay: boolean;
  /** It is said to have gone on all that time, so it cannot outlast a life. */
  isLasting: boolean;
  /** The terms of what they have been, or been doing. */
  terms: readonly string[];
  /** The words of that, for the age at which it can be begun. */
  lemmas: readonly string[];
}

const NOT_A_TENURE = vocabulary(WORDS.notATenure);
const NOT_AFTER = vocabulary(WORDS.notAfter);
const TAKING_UP = vocabulary(WORDS.takingUp);
const PASTIMES = vocabulary(WORDS.pastimes);
const WORK = vocabulary(WORDS.work);
export const WEDLOCK = vocabulary(WORDS.wedlock);
/** Fewer years than this fit anybody. */
const FEWEST = 2;

/** The words of one voice around a token, as far as they speak of one thing. */
function stretchAround(reading: Reading, { from, to }: TokenRange): TokenRange {
  const sentence = around(reading, from, REACH);
  const voice = quotationAt(reading, from);
  const ends = (at: number) =>
    at < sentence.from ||
    at >= sentence.to ||
    quotationAt(reading, at) !== voice ||
    isWord(
      reading,
      at,
      ';',
      ':',
      'but',
      'because',
      'when',
      'while',
      'though',
      'although',
      'since',
      'until',
      'before',
      'so',
      'if',
      'who',
      'which',
      'where',
      'that',
    ) ||
    (isWord(reading, at, 'and', ',', '—') && !isAside(at));
  // "Forty years, she had run the mill" and "married, now, for forty years" are one statement.
  const isAside = (at: number) =>
    wordAt(reading, at) === ',' &&
    ((at === to && from <= sentence.from + 1) ||
      isWord(reading, at + 1, 'for', 'these', 'man') ||
      at === from - 1);
  return {
    from: skipping(from - 1, -1, (at) => !ends(at)) + 1,
    to: skipping(to, 1, (at) => !ends(at)),
  };
}

/** "How long have you been teaching?" “Thirty years.” */
function questionAnswered(reading: Reading, length: Length): TokenRange | undefined {
  const { from, to } = sentenceOf(reading, length.from);
  const question = sentenceOf(reading, from - 1);
  const isBare = length.from - from <= 2 && /^[.,]$/.test(wordAt(reading, length.to)) && to > from;
  const how = indexesIn(question).find(
    (at) => wordAt(reading, at) === 'how' && wordAt(reading, at + 1) === 'long',
  );
  const isOwn = indexesIn(question).some((at) => isWord(reading, at, 'i', 'you'));
  return isBare && isOwn && how !== undefined ? { from: how, to: question.to } : undefined;
}

/** A noun for somebody by what they do: "footman", but not "uncle" or "man". */
export const isWorkerNoun = (word: string) =>
  personNoun(word) !== undefined && !GENERIC_NOUNS.has(word) && !kinWord(word);

/** Whether a word near the years names work that somebody does. */
function isTrade(reading: Reading, at: number, length: Length, opener: number): boolean {
  const { tokens } = reading;
  return (
    (WORK.at(reading, at) !== undefined && !isWord(reading, at - 1, 'near', 'by', 'beside')) ||
    (isTagged(reading, at, 'NOUN', 'PROPN') &&
      isWorkerNoun(wordAt(reading, at)) &&
      !isWord(reading, at, 'friend', 'neighbour', 'neighbor', 'widow', 'orphan') &&
      (at === opener ||
        indexesIn({ from: at - 3, to: at }).some((lead) => isWord(reading, lead, 'be', 'as')))) ||
    // "Has been mending nets" is a trade, unless it is something that a child does too.
    (wordAt(reading, at).endsWith('ing') &&
      isTagged(reading, at, 'VERB', 'NOUN') &&
      !PASTIMES.has(tokens[at]) &&
      !cue.vague.has(tokens[at]) &&
      (isWord(reading, at - 1, 'been') ||
        (at === length.to + 1 && isWord(reading, at - 1, 'of')) ||
        (at === length.to && isTagged(reading, at + 1, 'NOUN', 'DET', 'ADP', 'ADJ'))))
  );
}

function isOfMarriage(
  reading: Reading,
  words: readonly number[],
  length: Length,
  opener: number,
): boolean {
  const { tokens } = reading;
  const sentence = indexesIn(around(reading, length.from, REACH));
  const isTogether =
    wordAt(reading, length.to) === 'together' &&
    sentence.some((at) => isWord(reading, at, 'wife', 'husband'));
  return (
    isTogether ||
    [...words, length.to - 1].some(
      (at) =>
        WEDLOCK.has(tokens[at]) &&
        (!personNoun(wordAt(reading, at)) ||
          at === opener - 1 ||
          isWord(reading, at - 2, 'be') ||
          isWord(reading, at - 1, 'and')),
    )
  );
}

/** Years "ago" are a tenure only if what was done then still goes on: "married", "came here". */
function takesUp(reading: Reading, verb: number): boolean {
  const token = reading.tokens[verb];
  return (
    TAKING_UP.has(token) &&
    (WEDLOCK.has(token) ||
      isWord(reading, verb, 'join', 'enlist', 'qualify') ||
      isWord(reading, verb + 1, 'here', 'as', 'at', 'work'))
  );
}

function tenureOf(reading: Reading, length: Length): Tenure[] {
  const { tokens } = reading;
  const after = wordAt(reading, length.to) === '-' ? length.to + 1 : length.to;
  if (length.years < FEWEST || NOT_A_TENURE.has(tokens[after]) || isWord(reading, after + 1, 'age'))
    return [];
  const isHedge = (at: number) =>
    cue.hedges.has(tokens[at]) ||
    (isWord(reading, at, 'more', 'well', 'close', 'on', 'going', 'upwards') &&
      !isWord(reading, at - 1, 'carry'));
  const isFiller = (at: number) =>
    isHedge(at) || isWord(reading, at, 'a', 'the', 'past', 'last', 'all', 'these', 'those');
  const opener = skipping(length.from - 1, -1, isFiller);
  const stretch = stretchAround(reading, { from: opener + 1, to: length.to });
  const topic = questionAnswered(reading, length) ?? stretch;
  const isAgo = wordAt(reading, length.to) === 'ago';
  const sentence = indexesIn(around(reading, length.from, REACH));
  const takingUp = isAgo
    ? sentence.findLast((at) => at < length.from && isTagged(reading, at, 'VERB'))
    : undefined;
  if (isAgo && (takingUp === undefined || !takesUp(reading, takingUp))) return [];
  const span = takingUp === undefined ? topic : { from: takingUp, to: length.to };
  const words = indexesIn(span).filter((at) => at <= opener || at >= length.to);
  // "In the six years I have run it".
  const hasOwnClause =
    wordAt(reading, length.from - 1) === 'the' &&
    isWord(reading, length.to + 1, 'have', "'ve", "'d") &&
    mentionsIn(reading, { from: length.to, to: length.to + 1 }).length > 0;
  const hasOwnNoun =
    hasOwnClause || isWord(reading, length.to, 'of', 'as', 'at', 'on', 'in', 'with', "'");
  if (NOT_AFTER.has(tokens[opener]) && !(wordAt(reading, opener) === 'in' && hasOwnNoun)) return [];
  if (words.some((at) => isWord(reading, at, 'dead', 'gone', 'prison', 'sentence'))) return [];
  // "Two years in Spain after the navy" and "forty years between them" are nobody's service.
  const isApart = (at: number) =>
    (at !== opener && isWord(reading, at, 'after')) ||
    (isWord(reading, at, 'out', 'away') && isWord(reading, at + 1, 'of', 'from'));
  const isShared = (at: number) =>
    isWord(reading, at, 'between') && isWord(reading, at + 1, 'them', 'us');
  if (words.some(isApart) || sentence.some(isShared)) return [];
  const isMarriage = isOfMarriage(reading, words, length, opener);
  const isLiving = words.some((at) => isWord(reading, at, 'live', 'know', 'love'));
  const property = isMarriage
    ? 'marriage'
    : !isLiving && (isAgo || words.some((at) => isTrade(reading, at, length, opener)))
      ? 'service'
      : 'life';
  const isPerfect = words.some(
    (at) => isWord(reading, at, 'have', "'ve", "'d") && isTagged(reading, at, 'AUX'),
  );
  if (property === 'life' && !isPerfect) return [];
  const subject =
    topic !== stretch
      ? speakerAt(reading, length.from)
      : holderOf(reading, length, opener, takingUp === undefined ? stretch : span, isMarriage);
  if (!subject || !sure(subject)?.named) return [];
  const own = gistOf(reading, length).terms;
  const claim = claimAt(reading, length.number, {
    subject,
    property,
    value: length.years,
  } as const);
  // "In forty years at sea I never saw the like" denies the sight, and not the years.
  const isGranted =
    claim.mood !== 'remembered' &&
    hasOwnNoun &&
    isWord(reading, opener, 'in', 'after', 'his', 'her', 'my', "'s");
  const rest = indexesIn({ from: length.to, to: sentenceOf(reading, length.from).to });
  const isPartWay = rest.some((at) => isWord(reading, at, 'when', 'before', 'then', 'time'));
  return [
    {
      ...claim,
      mood: isGranted || (isAgo && claim.mood === 'remembered') ? 'asserted' : claim.mood,
      rough:
        indexesIn({ from: opener + 1, to: length.to }).some(
          (at) => isHedge(at) || wordAt(reading, at) === 'odd',
        ) || !length.isPlain,
      isPlain: length.isPlain,
      isLasting: wordAt(reading, opener) === 'for',
      isCurrent: isPerfect && !isPartWay,
      isPartWay,
      terms: gistOf(reading, span).terms.filter((term) => !own.includes(term)),
      lemmas: words.map((at) => tokens[at]?.lemma ?? ''),
    },
  ];
}

export const tenuresIn = memoised((reading: Reading): readonly Tenure[] =>
  lengthsIn(reading).flatMap((length) => tenureOf(reading, length)),
);
