/** Chinese and Japanese count by the character, as their writers do. */
const WORD = /[\u3040-\u30ff\u3400-\u9fff]|[\p{L}\p{N}](?:[^\s—\u3000-\u9fff-]|-(?!-))*/gu;

export function countWords(text: string): number {
  let count = 0;
  for (WORD.lastIndex = 0; WORD.test(text);) count++;
  return count;
}

const COMMON_ENGLISH =
  /\b(?:the|and|of|to|it|that|she|his|her|you|with|had|is|they|my|but|at|for|not|i|he|was)\b/gi;
const SAMPLE_LENGTH = 2000;
/** English prose is over a fifth common words; other languages share a few of their spellings. */
const LEAST_COMMON_SHARE = 0.09;
const ENOUGH_WORDS = 60;

/** A text too short to tell is taken for English, unless it is in another script. */
export function looksEnglish(text: string): boolean {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const count = (pattern: RegExp) => sample.match(pattern)?.length ?? 0;
  const foreign = count(/[^\P{L}\p{sc=Latin}]/gu);
  if (foreign > 0 && foreign > count(/[a-z]/gi)) return false;
  const words = countWords(sample);
  return words < ENOUGH_WORDS || count(COMMON_ENGLISH) / words >= LEAST_COMMON_SHARE;
}
