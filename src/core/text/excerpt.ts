import { sentenceAround } from './location';
import type { Range } from './source';

/** A few words of the book, on one line, with some of them marked. */
export interface Excerpt {
  before: string;
  marked: string;
  after: string;
}

const LONGEST_MARK = 240;

/** One line of text as a reader sees it, without Markdown's emphasis, bullets and table rules. */
export function withoutMarkup(text: string): string {
  return text
    .replace(/^ *(?:#{1,6}|[-*+>]) +/gm, '')
    .replace(/\*+|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/gu, '')
    .replace(/^\| *| *\|$/gm, '')
    .replace(/ *\| */g, ' · ')
    .replace(/\s+/g, ' ');
}

/** The end of `text`, cut at a space to about `reach` characters. */
export function lastWords(text: string, reach: number): string {
  return text.length > reach ? `… ${text.slice(-reach).replace(/^\S*\s+/, '')}` : text;
}

/** The start of `text`, cut at a space to about `reach` characters. */
export function firstWords(text: string, reach: number): string {
  return text.length > reach ? `${text.slice(0, reach).replace(/\s+\S*$/, '')} …` : text;
}

/** The sentence around a range, cut to about `reach` characters on each side. */
export function excerptOf(text: string, range: Range, reach = 48): Excerpt {
  const { start, end } = sentenceAround(text, range);
  const pieces = [
    text.slice(start, range.start),
    text.slice(range.start, range.end),
    text.slice(range.end, end),
  ];
  // Stripped as a whole, so that a cut in mid-line is not taken for the start of one.
  const [before = '', marked = '', after = ''] = withoutMarkup(pieces.join('\0')).split('\0');
  return {
    before: lastWords(before.trimStart(), reach),
    marked: firstWords(marked, LONGEST_MARK),
    after: firstWords(after.trimEnd(), reach),
  };
}
