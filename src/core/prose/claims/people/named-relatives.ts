import { doersOf, mentionAt, quotationAt, sure, textOf } from '../..';
import type { Mention, Reading } from '../../reading';
import { runStart } from './described';
import type { Candidates } from './person-claim';
import { around, wordAt, wordSet } from './vocabulary';

const TELLING = wordSet('tell remind assure promise warn');

export function nameAt(reading: Reading, index: number): Mention | undefined {
  const mention = mentionAt(reading, index);
  return mention?.form === 'name' && !mention.possessive ? mention : undefined;
}

/** "The squire", where that is somebody in canon. */
function isTitled(reading: Reading, { form, from, links: [first], possessive }: Mention): boolean {
  return (
    form === 'description' &&
    !possessive &&
    wordAt(reading, from) === 'the' &&
    !!sure(first)?.inCanon
  );
}

/** A name, "the old Archon" or "the squire". */
function appositiveAt(reading: Reading, index: number): Mention | undefined {
  if (wordAt(reading, index) !== 'the') return nameAt(reading, index);
  const mention = mentionAt(reading, index);
  if (mention && isTitled(reading, mention)) return mention;
  return nameAt(reading, index + (reading.tokens[index + 1]?.tag === 'ADJ' ? 2 : 1));
}

const INTRODUCING = /\b(?:meet|met|you know|introduce|present|remember)$/i;

export const isPause = (reading: Reading, index: number) =>
  index >= reading.tokens.length || reading.tokens[index]?.tag === 'PUNCT';

/** "Tom, Ann and I" goes on as a list. */
const listsOn = (reading: Reading, index: number) =>
  [index, index + 1].some(
    (at) =>
      wordAt(reading, at) === 'and' &&
      /^(DET|PRON|PROPN|NUM)$/.test(reading.tokens[at + 1]?.tag ?? ''),
  ) ||
  (wordAt(reading, index) === ',' &&
    !!mentionAt(reading, index + 1) &&
    reading.tokens[index + 1]?.tag !== 'PRON');

/** Whom a phrase from `start` to `end` is said to be. */
export function relativeIn(reading: Reading, start: number, end: number): Candidates {
  const isSpoken = !!quotationAt(reading, start);
  const following = mentionAt(reading, end);
  const bare =
    following?.form === 'name' || (following?.from === end && isTitled(reading, following))
      ? following
      : undefined;
  // In "she told her sister Tom had left" the name starts what is told.
  const isTold =
    TELLING.has(reading.tokens[start - 1]?.lemma ?? '') &&
    /^(VERB|AUX|PART)$/.test(reading.tokens[bare?.to ?? -1]?.tag ?? '') &&
    wordAt(reading, bare?.to ?? -1) !== 'to';
  if (bare && !isTold) return bare.links;
  const after = /^[,(—]$/.test(wordAt(reading, end)) ? appositiveAt(reading, end + 1) : undefined;
  if (after && isPause(reading, after.to) && !listsOn(reading, after.to)) {
    // In speech the name may be the listener's: "It's your sister, Tom."
    const isCalled =
      isSpoken && (wordAt(reading, after.to) !== ',' || wordAt(reading, start) === 'your');
    const name = after.links[0]?.person.name;
    const isAbsent =
      /^(his|her)$/.test(wordAt(reading, start)) &&
      !reading.quotations.some(({ speaker }) => speaker?.person.name === name);
    const isIntroduced =
      wordAt(reading, start) === 'my' &&
      INTRODUCING.test(textOf(reading, { from: Math.max(0, start - 3), to: start })) &&
      sure(quotationAt(reading, start)?.addressee)?.name !== name;
    if (!isCalled || isAbsent || isIntroduced) return after.links;
  }
  const before = /^[,(—]$/.test(wordAt(reading, start - 1))
    ? nameAt(reading, start - 2)
    : undefined;
  const inSentence = start > around(reading, start, 2).from;
  if (
    wordAt(reading, start - 1) === 'as' &&
    start - 1 === around(reading, start, 2).from &&
    wordAt(reading, end) === ','
  ) {
    return mentionAt(reading, end + 1)?.links ?? [];
  }
  const ends =
    isPause(reading, end) ||
    (wordAt(reading, end) === 'and' && /^(ADJ|ADV|NOUN)$/.test(reading.tokens[end + 1]?.tag ?? ''));
  if (before && inSentence && ends && !listsOn(reading, end)) return before.links;
  let verb = start - 1;
  while (reading.tokens[verb]?.tag === 'ADV' || /^(the|a|an|only)$/.test(wordAt(reading, verb)))
    verb--;
  const isCopula = reading.tokens[verb]?.lemma === 'be' && verb > around(reading, start, 9).from;
  if (isCopula && wordAt(reading, verb - 1) !== 'there') return doersOf(reading, verb);
  return wordAt(reading, end) === 'was' || wordAt(reading, end) === 'is'
    ? (nameAt(reading, end + 1)?.links ?? [])
    : [];
}

/** The people named from `index` on: "of Dora and Ann". */
export function namesFrom(reading: Reading, index: number): Mention[] {
  const mention = mentionAt(reading, runStart(reading, index + 1) === index ? index + 1 : index);
  if (!mention || mention.possessive || mention.form === 'description') return [];
  const goesOn = wordAt(reading, mention.to) === 'and' && nameAt(reading, mention.to + 1);
  return [mention, ...(goesOn && isPause(reading, goesOn.to) ? [goesOn] : [])];
}
