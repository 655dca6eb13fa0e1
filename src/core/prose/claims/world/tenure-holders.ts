import {
  doersOf,
  mentionsIn,
  ownerOf,
  personNoun,
  quotationAt,
  subjectOf,
  sure,
  whoIs,
} from '../..';
import type { Link, Reading, TokenRange } from '../../reading';
import type { Length } from './lengths-of-years';
import { around, indexesIn, isTagged, isWord, wordAt } from './tokens';

export const REACH = 14;
const COUPLE_REACH = 50;

export const speakerAt = (reading: Reading, at: number) => quotationAt(reading, at)?.speaker;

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
export function holderOf(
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
