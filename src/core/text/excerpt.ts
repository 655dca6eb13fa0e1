import { plainText } from '../formats/markdown/mask';
import { sentenceAround } from './location';
import type { Range } from './source';

/** A few words of the book, on one line, with some of them marked. */
export interface Excerpt {
  before: string;
  marked: string;
  after: string;
}

const LONGEST_MARK = 240;

/** Text as a reader sees it: on one line, without markup, bullets or a table's rules. */
export function withoutMarkup(text: string): string {
  const bare = text.replace(/^[\uE001 ]*(?:#{1,6} |[-*+] |\| ?)| ?\|\uE001?$/gm, (sign) =>
    sign.replace(/[^\uE001]/g, ''),
  );
  return plainText(bare).replace(/ ?\| ?/g, ' · ');
}

/** The end of `text`, cut at a space to about `reach` characters. */
export function lastWords(text: string, reach: number): string {
  return text.length > reach ? `… ${text.slice(-reach).replace(/^\S*\s+/, '')}` : text;
}

/** The start of `text`, cut at a space to about `reach` characters. */
export function firstWords(text: string, reach: number): string {
  return text.length > reach ? `${text.slice(0, reach).replace(/\s+\S*$/, '')} …` : text;
}

/** The words of `whole`, with `range` marked, cut to about `reach` characters on each side. */
export function excerptWithin(text: string, whole: Range, range: Range, reach: number): Excerpt {
  const pieces = [
    text.slice(whole.start, range.start),
    text.slice(range.start, range.end),
    text.slice(range.end, whole.end),
  ];
  // Stripped as one, since markup may open in one piece and close in the next.
  const parts = withoutMarkup(pieces.join('\uE001')).split('\uE001');
  const [before = '', marked = '', after = ''] = parts.length === 3 ? parts : pieces;
  return {
    before: lastWords(before, reach),
    marked: firstWords(marked, LONGEST_MARK),
    after: firstWords(after, reach),
  };
}

/** The sentence around a range. */
export function excerptOf(text: string, range: Range, reach = 48): Excerpt {
  return excerptWithin(text, sentenceAround(text, range), range, reach);
}
