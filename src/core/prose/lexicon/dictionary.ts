import dictionary from './dictionary.json';

const ENDINGS: readonly [RegExp, string][] = [
  [/ies$/, 'y'],
  [/(?:s|es|ed|ing|ly|er|est|ness|ish)$/, ''],
  [/(?:es|ed|ing|er|est)$/, 'e'],
  [/(?<=(.))\1(?:ed|ing|er)$/, ''],
  [/our(?=s?$)/, 'or'],
];

let words: ReadonlySet<string> | undefined;

/** Whether a lower-case word is ordinary English, as "rose" is and "odile" is not. */
export function isCommonWord(word: string): boolean {
  const known = (words ??= new Set(dictionary.words.split(' ')));
  if (known.has(word)) return true;
  return word.length > 5 && ENDINGS.some(([ending, stem]) => known.has(word.replace(ending, stem)));
}
