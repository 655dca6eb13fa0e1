import { memoised } from '../../text/memo';
import type { Passage, Token } from '../reading';

/** Every word and lemma that has been met or asked for has a number, from 1. */
const numbers = new Map<string, number>();
const vocabulary = [''];
/** The numbers of those that a text has had, in the order that they were met. */
const met: number[] = [];
const isMet = [true];

function numberOf(word: string): number {
  let number = numbers.get(word);
  if (number === undefined) {
    numbers.set(word, (number = vocabulary.push(word) - 1));
    isMet.push(false);
  }
  return number;
}

/**
 * A hash table in typed arrays, which takes a fifth of the memory of a map of lists. Token `n` has
 * slot `2n` for its lemma and `2n + 1` for its word, where that differs.
 */
interface WordIndex {
  /** The number of the word in each slot, or 0. */
  words: Int32Array;
  /** By a number's low bits, the first slot that has them; and by slot, the next. -1 ends a chain. */
  first: Int32Array;
  next: Int32Array;
}

const indexOf = memoised((tokens: readonly Token[]): WordIndex => {
  const slots = 2 * tokens.length;
  const buckets = 2 ** (32 - Math.clz32(tokens.length >> 1));
  const store = new Int32Array(2 * slots + buckets);
  const words = store.subarray(0, slots);
  const next = store.subarray(slots, 2 * slots);
  const first = store.subarray(2 * slots).fill(-1);
  for (let slot = slots - 1; slot >= 0; slot--) {
    const { lemma, word } = tokens[slot >> 1] as Token;
    if (slot & 1 && word === lemma) continue;
    const number = (words[slot] = numberOf(slot & 1 ? word : lemma));
    if (!isMet[number]) {
      isMet[number] = true;
      met.push(number);
    }
    next[slot] = first[number & (buckets - 1)] ?? -1;
    first[number & (buckets - 1)] = slot;
  }
  return { words, first, next };
});

function lookedUp({ words, first, next }: WordIndex, wanted: readonly number[]): number[] {
  const positions: number[] = [];
  let last = -1;
  let isInOrder = true;
  // eslint-disable-next-line @typescript-eslint/prefer-for-of -- an iterator costs more than the look-up.
  for (let at = 0; at < wanted.length; at++) {
    const number = wanted[at] ?? 0;
    for (let slot = first[number & (first.length - 1)] ?? -1; slot >= 0; slot = next[slot] ?? -1) {
      if (words[slot] !== number) continue;
      isInOrder &&= slot >> 1 > last;
      positions.push((last = slot >> 1));
    }
  }
  if (isInOrder) return positions;
  return positions
    .sort((a, b) => a - b)
    .filter((position, at) => at === 0 || position !== positions[at - 1]);
}

type Keyed = ReadonlySet<string> | ReadonlyMap<string, unknown>;

const isKeyed = (words: Iterable<string> | Keyed): words is Keyed =>
  words instanceof Set || words instanceof Map;

const numbersOf = memoised((wanted: Keyed) => [...wanted.keys()].map(numberOf));

/** Set at the number of each word of a list. */
const sieveOf = memoised((wanted: Keyed) => {
  const listed = numbersOf(wanted);
  const sieve = new Uint8Array(listed.reduce((most, number) => Math.max(most, number), 0) + 1);
  for (const number of listed) sieve[number] = 1;
  return sieve;
});

function sifted({ words }: WordIndex, sieve: Uint8Array): number[] {
  const positions: number[] = [];
  for (let slot = 0; slot < words.length; slot++) {
    const number = words[slot] ?? 0;
    if (number >= sieve.length || !sieve[number]) continue;
    positions.push(slot >> 1);
    slot |= 1;
  }
  return positions;
}

/** Looking one word up costs as much as passing over this many tokens. */
const COST_OF_LOOK_UP = 5;

/**
 * Where any of these lemmas or lower-case words stand, in order. A list is quickest as one
 * constant set, or a map with them as its keys, which must not change once it has been asked for.
 */
export function positionsOf({ tokens }: Passage, wanted: Iterable<string> | Keyed): number[] {
  const index = indexOf(tokens);
  if (!isKeyed(wanted)) return lookedUp(index, [...wanted].map(numberOf));
  const isShort = wanted.size * COST_OF_LOOK_UP < tokens.length;
  return isShort ? lookedUp(index, numbersOf(wanted)) : sifted(index, sieveOf(wanted));
}

/** Calls `visit` with each word that has been met since it was last called. */
function newWords(visit: (word: string, number: number) => void): () => void {
  let next = 0;
  return () => {
    for (; next < met.length; next++) {
      const number = met[next] ?? 0;
      visit(vocabulary[number] ?? '', number);
    }
  };
}

/** Finds the tokens whose word or lemma passes a test, which is made once for each word of the book. */
export function positionsWhere(test: (word: string) => boolean): (passage: Passage) => number[] {
  let sieve = new Uint8Array();
  const catchUp = newWords((word, number) => {
    if (!test(word)) return;
    if (number >= sieve.length) {
      const shorter = sieve;
      (sieve = new Uint8Array(2 * number)).set(shorter);
    }
    sieve[number] = 1;
  });
  return ({ tokens }) => {
    const index = indexOf(tokens);
    catchUp();
    return sifted(index, sieve);
  };
}

/** Finds the tokens whose lemma has a key, such as a stem, with no second index of each text. */
export function positionsBy(
  keyOf: (lemma: string) => string,
): (passage: Passage, key: string) => number[] {
  const byKey = new Map<string, number[]>();
  const catchUp = newWords((word, number) => {
    const key = keyOf(word);
    byKey.set(key, [...(byKey.get(key) ?? []), number]);
  });
  return ({ tokens }, key) => {
    const index = indexOf(tokens);
    catchUp();
    const lemmas = byKey.get(key);
    if (!lemmas) return [];
    const positions = lookedUp(index, lemmas);
    return positions.length > 0
      ? positions.filter((at) => lemmas.includes(index.words[2 * at] ?? 0))
      : positions;
  };
}

/** The first token of a range whose word or lemma is in a constant set or map; `to` if there is none. */
export function nextOf(tokens: readonly Token[], wanted: Keyed, from: number, to: number): number {
  const { words } = indexOf(tokens);
  const sieve = sieveOf(wanted);
  const end = Math.min(2 * to, words.length);
  for (let slot = Math.max(0, 2 * from); slot < end; slot++) {
    const number = words[slot] ?? 0;
    if (number < sieve.length && sieve[number]) return slot >> 1;
  }
  return to;
}
