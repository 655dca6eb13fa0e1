import { memoised } from './memo';
import type { Range, SourceFile } from './source';

/** Lines and columns count from 1; the end is exclusive. */
export interface Location {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

const lineStarts = memoised((file: SourceFile) => [
  0,
  ...Array.from(file.text.matchAll(/\n/g), (match) => match.index + 1),
]);

/** The index of the last of the ascending `values` that is at most `target`, or -1. */
export function lastAtOrBefore(values: ArrayLike<number>, target: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((values[middle] ?? Infinity) <= target) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export function locate(file: SourceFile, { start, end }: Range): Location {
  const starts = lineStarts(file);
  const [first, last] = [lastAtOrBefore(starts, start), lastAtOrBefore(starts, end)];
  return {
    file: file.path,
    line: first + 1,
    column: start - (starts[first] ?? 0) + 1,
    endLine: last + 1,
    endColumn: end - (starts[last] ?? 0) + 1,
  };
}

/** The whole lines that a range touches, without the last line end. */
export function linesAround(text: string, { start, end }: Range): Range {
  const lineEnd = text.indexOf('\n', end);
  return {
    start: start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1,
    end: lineEnd < 0 ? text.length : lineEnd,
  };
}

const SENTENCE_REACH = 400;
const SENTENCE_END =
  /(?<!\b(?:Mrs?|Ms|Dr|St|Prof|Capt|Col|Rev|[A-HJ-Z]))[.!?。！？]["'”’)*_]*\s+|\n\s*\n|\n(?=[-#|>]|[\w-]+:)/g;

/** The sentence, or the line of a table or of frontmatter, around a range: enough to quote. */
export function sentenceAround(text: string, range: Range): Range {
  const from = Math.max(0, range.start - SENTENCE_REACH);
  const to = Math.min(text.length, range.end + SENTENCE_REACH);
  let start = from;
  for (const match of text.slice(from, to).matchAll(SENTENCE_END)) {
    const next = from + match.index + match[0].length;
    if (next <= range.start) start = next;
    else if (next >= range.end) {
      return { start, end: Math.max(range.end, from + match.index + match[0].trimEnd().length) };
    }
  }
  return { start, end: Math.max(range.end, from + text.slice(from, to).trimEnd().length) };
}
