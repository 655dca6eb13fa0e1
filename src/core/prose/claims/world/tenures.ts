import {
  claimAt,
  doersOf,
  kinWord,
  mentionsIn,
  ownerOf,
  personNoun,
  quotationAt,
  sentenceOf,
  subjectOf,
  sure,
  whoIs,
} from '../..';
import { memoised } from '../../../text/memo';
import { GENERIC_NOUNS } from '../../lexicon/lexicon';
import type { Link, Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { type Length, lengthsIn } from './lengths-of-years';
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
const REACH = 14;
const COUPLE_REACH = 50;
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

const speakerAt = (reading: Reading, at: number) => quotationAt(reading, at)?.speaker;

/** For "they had been married": either of the only two people lately named. */
function oneOfCouple(reading: Reading, at: number): Link | undefined {
  if (quotationAt(reading, at)) return undefined;
  const mentions = mentionsIn(reading, { from: Math.max(0, at - COUPLE_REACH), to: at });
  const isOfOthers = indexesIn({ from: at - COUPLE_REACH, to: at }).some((index) =>
    isWord(reading, index, 'parents', 'grandparents', 'couple'),
  );
  const people = new Set(mentions.map((mention) => whoIs(mention)?.person));
  return people.size <= 2 && !isOfOthers
    ? mentions.map(whoIs).findLast((link) => sure(link)?.named)
    : undefined;
}

/** Whose years they are: an owner, the subject of their verb, or whoever the sentence goes on to. */
function holderOf(
  reading: Reading,
  length: Length,
  opener: number,
  stretch: TokenRange,
  isMarriage: boolean,
) {
  const { tokens } = reading;
  const narrator = () =>
    speakerAt(reading, opener) ??
    (quotationAt(reading, opener) || !reading.viewpoint
      ? undefined
      : { person: reading.viewpoint, confidence: 0.9 });
  if (isWord(reading, opener, 'his', 'her', 'my', 'your', "'s"))
    return whoIs(mentionsIn(reading, { from: opener - 1, to: opener + 1 }).at(-1));
  if (wordAt(reading, opener) === 'our') return isMarriage ? narrator() : undefined;
  if (wordAt(reading, opener) === 'their')
    return isMarriage ? oneOfCouple(reading, opener) : undefined;
  // "His wife of thirty years" and "a veteran of thirty years".
  if (wordAt(reading, opener) === 'of' && isMarriage && personNoun(wordAt(reading, opener - 1)))
    return ownerOf(reading, opener - 1);
  const isVerb = (at: number) =>
    isTagged(reading, at, 'VERB', 'AUX') && wordAt(reading, at - 1) !== '-';
  const verbs = indexesIn({ from: stretch.from, to: length.from }).filter(isVerb);
  // A noun after "this" is often taken for a verb.
  const before = verbs.findLast((at) => !isWord(reading, at - 1, 'this', 'that', 'the'));
  if (before !== undefined) {
    const subject = subjectOf(reading, before);
    if (subject && wordAt(reading, subject.head) === 'we')
      return isMarriage ? narrator() : undefined;
    if (subject && wordAt(reading, subject.head) === 'they')
      return isMarriage ? oneOfCouple(reading, subject.head) : undefined;
    return doersOf(reading, before)[0] ?? (subject ? undefined : speakerAt(reading, before));
  }
  const sentence = around(reading, length.from, 2 * REACH);
  const voice = quotationAt(reading, length.from);
  const people = mentionsIn(reading, sentence).filter(
    ({ head, possessive, form }) =>
      quotationAt(reading, head) === voice &&
      !possessive &&
      /^(?:name|pronoun|first-person)$/.test(form) &&
      tokens[head - 1]?.tag !== 'ADP',
  );
  const nearest = people.findLast(({ head }) => head < length.from) ?? people[0];
  // In a list of things, "forty years of dust" is nobody's.
  const leads =
    opener <= sentence.from ||
    isWord(reading, opener, 'in', 'after', 'for', 'with', 'despite', 'of') ||
    nearest?.to === opener ||
    personNoun(wordAt(reading, opener)) !== undefined;
  if (!leads) return undefined;
  if (nearest) return whoIs(nearest);
  if (indexesIn(sentence).some((at) => isWord(reading, at, 'they', 'their', 'them')))
    return undefined;
  const isReadOut =
    voice &&
    indexesIn({ from: Math.max(voice.from + 1, opener - 2), to: length.from }).some((at) =>
      isWord(reading, at, '"', "'"),
    );
  return voice ? (isReadOut ? undefined : voice.speaker) : reading.implied;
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
  if (
    isAgo &&
    (takingUp === undefined ||
      !TAKING_UP.has(tokens[takingUp]) ||
      (!WEDLOCK.has(tokens[takingUp]) &&
        !isWord(reading, takingUp, 'join', 'enlist', 'qualify') &&
        !isWord(reading, takingUp + 1, 'here', 'as', 'at', 'work')))
  )
    return [];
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
  const isTogether =
    wordAt(reading, length.to) === 'together' &&
    sentence.some((at) => isWord(reading, at, 'wife', 'husband'));
  const isMarriage =
    isTogether ||
    [...words, length.to - 1].some(
      (at) =>
        WEDLOCK.has(tokens[at]) &&
        (!personNoun(wordAt(reading, at)) ||
          at === opener - 1 ||
          isWord(reading, at - 2, 'be') ||
          isWord(reading, at - 1, 'and')),
    );
  const isTrade = (at: number) =>
    (WORK.at(reading, at) !== undefined && !isWord(reading, at - 1, 'near', 'by', 'beside')) ||
    (isTagged(reading, at, 'NOUN', 'PROPN') &&
      personNoun(wordAt(reading, at)) !== undefined &&
      !GENERIC_NOUNS.has(wordAt(reading, at)) &&
      !kinWord(wordAt(reading, at)) &&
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
        (at === length.to && isTagged(reading, at + 1, 'NOUN', 'DET', 'ADP', 'ADJ'))));
  const isLiving = words.some((at) => isWord(reading, at, 'live', 'know', 'love'));
  const property = isMarriage
    ? 'marriage'
    : !isLiving && (isAgo || words.some(isTrade))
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
      isCurrent:
        isPerfect && !rest.some((at) => isWord(reading, at, 'when', 'before', 'then', 'time')),
      terms: gistOf(reading, span).terms.filter((term) => !own.includes(term)),
      lemmas: words.map((at) => tokens[at]?.lemma ?? ''),
    },
  ];
}

export const tenuresIn = memoised((reading: Reading): readonly Tenure[] =>
  lengthsIn(reading).flatMap((length) => tenureOf(reading, length)),
);
