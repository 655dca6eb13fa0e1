import { mentionAt, nounPhraseAt, sentenceOf, stancesAt, sure, whoIs } from '../..';
import { isCapitalised as hasCapital } from '../../passage/tokens';
import type { Person, Reading, Tag, TokenRange } from '../../reading';

/** Enough to judge any real sentence by, and keeps an endless one from costing its length. */
const FARTHEST = 60;

export function wordAt({ tokens }: Reading, index: number): string {
  return tokens[index]?.word ?? '';
}

export function isWord(reading: Reading, index: number, ...words: string[]): boolean {
  const token = reading.tokens[index];
  return token !== undefined && (words.includes(token.word) || words.includes(token.lemma));
}

export function isTagged({ tokens }: Reading, index: number, ...tags: Tag[]): boolean {
  const token = tokens[index];
  return token !== undefined && tags.includes(token.tag);
}

export function isCapitalised({ tokens }: Reading, index: number): boolean {
  return hasCapital(tokens[index]);
}

export function only(index: number): TokenRange {
  return { from: index, to: index + 1 };
}

export function indexesIn({ from, to }: TokenRange): number[] {
  const indexes: number[] = [];
  for (let index = from; index < to; index++) indexes.push(index);
  return indexes;
}

/** The sentence around a token, out to `reach` tokens on each side. */
export function around(reading: Reading, index: number, reach = FARTHEST): TokenRange {
  const { from, to } = sentenceOf(reading, index);
  return { from: Math.max(from, index - reach), to: Math.min(to, index + reach + 1) };
}

/** The paragraph around a token, out to `reach` tokens on each side. */
export function paragraphAround(reading: Reading, index: number, reach = 3 * FARTHEST): TokenRange {
  const { tokens, sentences } = reading;
  const paragraphAt = (at: number) => sentences[tokens[at]?.sentence ?? -1]?.paragraph;
  const own = paragraphAt(index);
  let [from, to] = [index, index + 1];
  while (index - from < reach && paragraphAt(from - 1) === own) from--;
  while (to - index < reach && paragraphAt(to) === own) to++;
  return { from, to };
}

/** The first token after `index` that `skips` does not pass over. */
export function skipping(index: number, step: 1 | -1, skips: (index: number) => boolean): number {
  let at = index;
  while (Math.abs(at - index) < FARTHEST && skips(at)) at += step;
  return at;
}

/** The run of capitalised words that starts at a token: "Port Isaac". */
export function nameFrom(reading: Reading, index: number): TokenRange | undefined {
  const isPart = (at: number) =>
    isCapitalised(reading, at) && isTagged(reading, at, 'PROPN', 'NOUN', 'ADJ', 'VERB', 'X');
  const to = skipping(index, 1, isPart);
  return to > index ? { from: index, to } : undefined;
}

export function personAt(reading: Reading, index: number): Person | undefined {
  const mention = mentionAt(reading, index);
  const isOwned = mention && mention.form !== 'name' && mention.head !== index;
  return isOwned ? undefined : sure(whoIs(mention));
}

/** For a noun that the tagger has not seen, or has taken for a name. */
export function singular(word: string): string {
  return word.replace(/(?<=x|ch|sh|ss)es$|(?<![su])s$/, '');
}

/** "She never opened the red box" still says that it is red. */
export function isGiven(reading: Reading, index: number): boolean {
  const isDefinite =
    isWord(reading, nounPhraseAt(reading, index)?.from ?? index - 1, 'the') ||
    isWord(reading, index - 1, 'the');
  return (
    isDefinite &&
    stancesAt(reading, index).every(
      (stance) => !['simile', 'dream', 'pretence', 'memory'].includes(stance),
    )
  );
}
