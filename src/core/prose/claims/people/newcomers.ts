import { mentionAt, mentionsIn, personNoun, quotationAt, sentenceOf } from '../..';
import { pastAdverbs } from '../../grammar/clauses';
import { isVerb } from '../../grammar/phrases';
import { weakened } from '../../participants';
import type { Person, Reading, TokenRange } from '../../reading';
import type { Candidates } from './person-claim';
import { leadUp, personOf, reflectedAt, SEEING } from './sitters';
import { ANIMALS } from './slots';
import { holds, wordAt, wordSet } from './vocabulary';

const VESSELS = wordSet('boat ship yacht barge schooner brig');
const COMPARING = wordSet('like as than be');

/** What is left of a pronoun's link where the portrait is likelier to be of somebody else. */
const DOUBTED = 0.45;

/** "A porter came up": somebody without a name who does something, and may be the next "he". */
function strangerIn(reading: Reading, range: TokenRange, { name, sex }: Person): boolean {
  for (let at = range.to - 1; at >= range.from; at--) {
    const { word = '', tag } = reading.tokens[at] ?? {};
    const mention = mentionAt(reading, at);
    const isTheirs = personOf(mention)?.name === name;
    const isAside = reading.tokens[(mention?.from ?? 0) - 1]?.tag === 'ADP';
    const isNewcomer = /^an?$/.test(wordAt(reading, mention?.from ?? -1));
    if (isTheirs && mention?.form !== 'pronoun' && !isAside && !isNewcomer) return false;
    if (tag !== 'NOUN' || isTheirs || quotationAt(reading, at) !== quotationAt(reading, range.to))
      continue;
    const noun = personNoun(word) ?? (/..ist$/.test(word) ? { sex: undefined } : undefined);
    const acts =
      isVerb(reading.tokens[pastAdverbs(reading.tokens, at + 1)]) ||
      wordAt(reading, at + 1) === 'who';
    if (noun && acts && (!noun.sex || !sex || noun.sex === sex)) return true;
  }
  return false;
}

/** The "she" that comes straight after a speech is its speaker. */
function followsAnothersSpeech(reading: Reading, index: number, { name, sex }: Person): boolean {
  const { from, paragraph } = sentenceOf(reading, index);
  const speech =
    sentenceOf(reading, from - 1).paragraph === paragraph
      ? quotationAt(reading, from - 1)
      : undefined;
  const speaker = speech?.speaker?.person;
  const isPronoun = mentionAt(reading, from)?.form === 'pronoun';
  return isPronoun && !!speaker && speaker.name !== name && (!speaker.sex || speaker.sex === sex);
}

/** "Ann looked at the mare." */
function isWatchedBeast(reading: Reading, at: number): boolean {
  const { lemma = '', tag } = reading.tokens[at] ?? {};
  const isCalledShe = tag === 'NOUN' && (ANIMALS.has(lemma) || VESSELS.has(lemma));
  return (
    isCalledShe &&
    wordAt(reading, at + 1) === '.' &&
    holds(reading, { from: at - 5, to: at }, SEEING)
  );
}

/** "She was twenty-two", of the horse or the boat that has just been looked at. */
export function followsBeast(reading: Reading, index: number): boolean {
  const { from } = sentenceOf(reading, index);
  return mentionAt(reading, from)?.form === 'pronoun' && isWatchedBeast(reading, from - 2);
}

/** "One of the men came over." */
const isOneOf = (reading: Reading, at: number) =>
  sentenceOf(reading, at).from === at &&
  wordAt(reading, at) === 'one' &&
  wordAt(reading, at + 1) === 'of';

/** The one whom the last sentence brought in: "A nurse came", "Tom shook hands with the inspector". */
function followsStranger(reading: Reading, index: number, { name, sex }: Person): boolean {
  const { from } = sentenceOf(reading, index);
  for (let at = leadUp(reading, index, 1).from; at < from; at++) {
    const { word = '', tag } = reading.tokens[at] ?? {};
    if (quotationAt(reading, at)) continue;
    if (isWatchedBeast(reading, at) || /^some(?:body|one)$/.test(word) || isOneOf(reading, at))
      return true;
    const noun = tag === 'NOUN' ? personNoun(word) : undefined;
    const mention = mentionAt(reading, at);
    const isCompared = holds(reading, { from: at - 4, to: at }, COMPARING);
    if (!noun || isCompared || personOf(mention)?.name === name || mention?.possessive) continue;
    if (!noun.sex || !sex || noun.sex === sex) return true;
  }
  return false;
}

/** "Her hair was red", just after somebody unnamed has come into view, may well be theirs. */
export function besideStranger(reading: Reading, links: Candidates, index: number): Candidates {
  const person = links[0]?.person;
  const opens = mentionAt(reading, sentenceOf(reading, index).from)?.form === 'pronoun';
  return person?.named && opens && !reading.implied && followsStranger(reading, index, person)
    ? weakened(links, DOUBTED)
    : links;
}

/**
 * "She had red hair" and "he was a man of fifty" bring somebody in: a stranger who has just
 * appeared, if there is one, and seldom the one through whose eyes it is seen.
 */
export function introduced(reading: Reading, links: Candidates, index: number): Candidates {
  const person = links[0]?.person;
  if (!person?.named || reading.implied) return links;
  if (
    followsAnothersSpeech(reading, index, person) ||
    strangerIn(reading, leadUp(reading, index, 1), person)
  )
    return weakened(links, DOUBTED);
  const beside = besideStranger(reading, links, index);
  if (beside !== links || person.name !== reading.viewpoint?.name) return beside;
  const lead = { from: leadUp(reading, index, 2).from, to: sentenceOf(reading, index).to };
  const isAnchored = mentionsIn(reading, lead).some(
    (mention) =>
      mention.form !== 'pronoun' &&
      mention.form !== 'description' &&
      quotationAt(reading, mention.head) === quotationAt(reading, index) &&
      personOf(mention)?.name === person.name,
  );
  return isAnchored || reflectedAt(reading, index).length > 0 ? links : weakened(links, DOUBTED);
}
