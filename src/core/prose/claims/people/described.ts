import { mentionAt, ownersOf, subjectOf } from '../..';
import { kinWord } from '../../lexicon/lexicon';
import type { Mention, Reading } from '../../reading';
import type { Candidates } from './person-claim';
import { SCALES } from './scales';
import { seenBy } from './sitters';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

export const FEATURES = wordSet([...Object.values(words.slots), words.otherFeatures].join(' '));
const FIGURES = wordSet(`${words.bodies} man woman girl boy lady fellow`);
const FACE = wordSet(words.ofTheFace);
const JOINERS = wordSet(', and but yet or');
const RANKS = wordSet('younger youngest older oldest elder eldest little left right own');
const POSSESSIVES = wordSet('my your his her');
const REACH = 12;
/** How surely a possessive is its clause's subject, where no other candidate is above `UNRIVALLED`. */
const [BOUND, UNRIVALLED] = [0.95, 0.2];
const { hair, eyes, length, texture, skin, beard, height, build, hand, glasses, complexion } =
  SCALES;
const VALUES = [hair, eyes, length, texture, skin, beard, height, build, hand, glasses, complexion];

export const isJoiner = (reading: Reading, index: number) => JOINERS.has(wordAt(reading, index));

/** A capital that opens a sentence makes no name of "Grey". */
export function isName(reading: Reading, index: number): boolean {
  if (reading.tokens[index]?.tag !== 'PROPN') return false;
  return index > around(reading, index, 1).from || mentionAt(reading, index)?.form === 'name';
}

/** A word that can stand in a run of adjectives. The tagger takes many colours for nouns. */
export function isModifier(reading: Reading, index: number): boolean {
  const token = reading.tokens[index];
  if (!token) return false;
  if (token.tag === 'ADJ' || token.tag === 'ADV' || token.word === '-') return true;
  if (token.word === 'as' && reading.tokens[index - 1]?.lemma === 'be') return true;
  if (wordAt(reading, index + 1) === '-') return true;
  if (wordAt(reading, index - 1) === '-' && (token.tag !== 'NOUN' || token.word.endsWith('ed')))
    return true;
  if (isName(reading, index)) return false;
  // "A tall, hurrying figure".
  const isParticiple = /(ing|ed)$/.test(token.word) && reading.tokens[index + 1]?.tag === 'NOUN';
  if (
    isParticiple &&
    wordAt(reading, index - 1) === ',' &&
    reading.tokens[index - 2]?.tag === 'ADJ' &&
    FIGURES.has(wordAt(reading, index + 1))
  )
    return true;
  const standsInList = isJoiner(reading, index - 1) && wordAt(reading, index + 1) === ',';
  if (RANKS.has(token.word) || (standsInList && /(y|ish|ful|less|ous)$/.test(token.word)))
    return true;
  return VALUES.some(({ vocabulary }) => vocabulary.at(reading, index));
}

/** The noun that the adjectives from `index` on lead up to, if they lead up to one. */
export function nounAfter(reading: Reading, index: number): number | undefined {
  const { to } = around(reading, index - 1, REACH);
  let next = index;
  while (next < to && (isModifier(reading, next) || isJoiner(reading, next))) next++;
  const tag = next < to ? reading.tokens[next]?.tag : undefined;
  return (tag === 'NOUN' || tag === 'PROPN') && !isJoiner(reading, next - 1) ? next : undefined;
}

/** The first token of the run of adjectives that ends before `index`. */
export function runStart(reading: Reading, index: number): number {
  const { from } = around(reading, index, REACH);
  let start = index;
  while (start > from && (isModifier(reading, start - 1) || isJoiner(reading, start - 1))) start--;
  return start;
}

/** In a note, "a stout widow" that opens a sentence is the entry's own person. */
export function opensOwnItem(reading: Reading, noun: number): boolean {
  const start = runStart(reading, noun);
  const lead = start - Number(/^an?$/.test(wordAt(reading, start - 1)));
  const host = wordAt(reading, lead - 1) === ',' ? mentionAt(reading, lead - 2) : undefined;
  const isApposed = host?.form === 'name' && host.links[0]?.person.name === reading.viewpoint?.name;
  return isApposed || lead === around(reading, noun, REACH + 1).from;
}

/** The "her" or "Odile's" that ends just before `index`. */
export function possessorBefore(reading: Reading, index: number): Mention | undefined {
  if (wordAt(reading, index - 1) === 'own') return possessorBefore(reading, index - 1);
  const word = wordAt(reading, index - 1);
  if (POSSESSIVES.has(word)) return mentionAt(reading, index - 1);
  const mention = word === "'s" || word === "'" ? mentionAt(reading, index - 2) : undefined;
  return mention && mention.head < index - 1 ? mention : undefined;
}

/** In "Tom scratched his chin" the pronoun is as sure as the subject that it leans on. */
export function boundLinks(reading: Reading, pronoun: Mention): Candidates {
  // "The vicar and his wife".
  const fellow =
    pronoun.form === 'pronoun' && wordAt(reading, pronoun.from - 1) === 'and'
      ? mentionAt(reading, pronoun.from - 2)
      : undefined;
  const sex = fellow?.links[0]?.person.sex;
  const isFellows =
    fellow && fellow.form !== 'first-person' && !!kinWord(wordAt(reading, pronoun.to));
  if (isFellows && (!sex || sex === pronoun.links[0]?.person.sex)) return fellow.links;
  const [first, ...rest] = pronoun.links;
  const subject =
    pronoun.form === 'pronoun' ? subjectOf(reading, pronoun.head)?.mention : undefined;
  const [doer] = subject && subject.to <= pronoun.from ? subject.links : [];
  // The onlooker is no rival for a face.
  const isOfFace = holds(reading, { from: pronoun.to, to: pronoun.to + 5 }, FACE);
  const rival = rest.find(({ person }) => !isOfFace || person.name !== reading.viewpoint?.name);
  if (!first || doer?.person !== first.person || (rival?.confidence ?? 0) > UNRIVALLED)
    return pronoun.links;
  return [{ ...first, confidence: Math.max(first.confidence, doer.confidence * BOUND) }, ...rest];
}

/** Whose a noun is, given where its adjectives start. */
export function ownersOfPhrase(reading: Reading, start: number, noun: number): Candidates {
  const possessor = possessorBefore(reading, start);
  if (!possessor) return ownersOf(reading, noun);
  const isOfFace = FACE.has(wordAt(reading, noun));
  return (isOfFace ? seenBy(reading, possessor) : undefined) ?? boundLinks(reading, possessor);
}

/** The person whose mention ends at a token. */
export function personEndingAt(reading: Reading, index: number): Candidates {
  const mention = mentionAt(reading, index);
  return mention && !mention.possessive ? mention.links : [];
}
