import { distance } from 'fastest-levenshtein';
import { memoisedByWord } from '../text/memo';
import { folded } from '../text/wording';

/** What is left of a name without its capitals, accents, hyphens and spaces. */
function skeletonOf(text: string): string {
  return folded(text).replace(/[^\p{L}\d]/gu, '');
}

/** One key for a term with or without its article, plural, capitals and hyphens. */
export const termKey = memoisedByWord((text) =>
  skeletonOf(text.replace(/^the /i, '')).replace(/s$/, ''),
);

const SOUNDS: readonly [RegExp, string][] = [
  [/ph/g, 'f'],
  [/c(?=[eiy])|z/g, 's'],
  [/ck|c(?!h)|q/g, 'k'],
  [/(?:ie|ey|ee)$|y/g, 'i'],
  [/(?<=..[^st])h$|(?<=[^aeiou])e$|(?<=[bdgjklmnr])h/g, ''],
  [/(.)\1/g, '$1'],
  [/ei|ie|ae|ea/g, 'e'],
];

/** One key for the spellings of one sound: Catharyn and Katharine, Philippa and Fillipa. */
export const soundOf = memoisedByWord((word) =>
  SOUNDS.reduce((sound, [letters, key]) => sound.replace(letters, key), word),
);

/** How many slips of the hand part two words; two letters swapped are one. */
export function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits < 2 || edits > 3) return edits;
  for (let at = 0; at + 1 < a.length; at++) {
    const swapped = a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2);
    if (distance(swapped, b) === edits - 2) return edits - 1;
  }
  return edits;
}

/** A bit for each letter that a word has, by which most pairs are told apart at once. */
export function lettersOf(word: string): number {
  let letters = 0;
  for (let at = 0; at < word.length; at++) letters |= 1 << word.charCodeAt(at);
  return letters;
}

/** Whether at most four letters are in one word and not in the other, as after two slips. */
export function mayBeNear(letters: number, others: number): boolean {
  let unshared = letters ^ others;
  for (let count = 0; count < 4; count++) unshared &= unshared - 1;
  return unshared === 0;
}

/** Words that start with another sound are seldom taken for each other by a reader. */
export function initialOf(word: string): string {
  return word.charAt(0).replace('k', 'c').replace('y', 'i');
}

const ENDINGS =
  /^(?:s|es|n|ns|ism|ist|an|ia|ian|ans|ians|ese|ish|ite|ites|er|ers|i|ic|ly|y|ie|ies|ed|ing)$/;

const isAdjectiveFor = (adjective: string, land: string) =>
  /(?:ic|ian)$/.test(adjective) && /(?:ia|y)$/.test(land);

/** "Marshes" and "Hethan" are made from a name on purpose. */
export function isDerived(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (a.replace(/men$/, 'man') === b.replace(/men$/, 'man')) return true;
  const doubled = long === short + short.slice(-1);
  if (long.startsWith(short)) return !doubled && ENDINGS.test(long.slice(short.length));
  if (isAdjectiveFor(a, b) || isAdjectiveFor(b, a)) return true;
  const stem = short.replace(/[aeiouy]$/, '');
  return (
    long.length > short.length && long.startsWith(stem) && ENDINGS.test(long.slice(stem.length))
  );
}

/** Whether a reader could take one word for the other. Both are folded. */
export function looksAlike(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 2 || a === b || isDerived(a, b)) return false;
  const shortest = Math.min(a.length, b.length);
  const allowed =
    shortest < 3 ? 0 : shortest >= 6 || (shortest >= 4 && a.slice(0, 2) === b.slice(0, 2)) ? 2 : 1;
  return slipsBetween(a, b) <= allowed;
}
