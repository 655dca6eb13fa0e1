import dictionary from './dictionary.json';

const ENDINGS: readonly [RegExp, string][] = [
  [/ies$/, 'y'],
  [/men$/, 'man'],
  [/s$/, ''],
  [/(?:es|ed|ing|ly|er|est|ness|ish)$/, ''],
  [/(?:ed|ing|er|est)$/, 'e'],
  [/(?<=(.))\1(?:ed|ing|er)$/, ''],
  [/our(?=s?$)/, 'or'],
];
/** Shorter words turn into others too easily when an ending is taken off. */
const SHORTEST_INFLECTED = 6;

/** A binary search of sorted words with a space around each, which spares building a set. */
function holds(list: string, word: string): boolean {
  let [low, high] = [0, list.length - 1];
  while (low < high) {
    const start = list.lastIndexOf(' ', (low + high) >> 1);
    const end = list.indexOf(' ', start + 1);
    const entry = list.slice(start + 1, end);
    if (entry === word) return true;
    if (entry < word) low = end;
    else high = start;
  }
  return false;
}

function lookUpIn(words: string): (word: string) => boolean {
  const list = ` ${words} `;
  const answers = new Map<string, boolean>();
  const isInflected = (word: string) =>
    word.length >= SHORTEST_INFLECTED &&
    ENDINGS.some(([ending, stem]) => ending.test(word) && holds(list, word.replace(ending, stem)));
  return (word) => {
    let answer = answers.get(word);
    if (answer === undefined) answers.set(word, (answer = holds(list, word) || isInflected(word)));
    return answer;
  };
}

/** Whether a lower-case word is everyday English, as "rose" is and "odile" is not. */
export const isCommonWord = lookUpIn(dictionary.everyday);

/** Whether a lower-case word is a well-known name in the real world: "iceland", "june". */
export const isRealName = lookUpIn(dictionary.names);

const isRareWord = lookUpIn(dictionary.rare);

/** Whether a lower-case word is English at all, and so not of the writer's invention. */
export function isEnglishWord(word: string): boolean {
  return isCommonWord(word) || isRareWord(word);
}
