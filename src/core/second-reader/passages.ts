import type { Scene } from '../project/scene';
import { fingerprint } from '../text/fingerprint';
import { bestOf } from '../text/grouping';
import { lastAtOrBefore } from '../text/location';
import type { Range } from '../text/source';

/** With the notes, the instructions and the answer, this many characters fit 4,096 tokens. */
export const LONGEST_PASSAGE = 3600;
const SHORTEST_PASSAGE = 2100;

/** Paragraphs, or the sentences of one that is too long, or failing those its words. */
function piecesOf(prose: string, { start, end }: Range, breaks: readonly RegExp[]): Range[] {
  const [gap, ...finer] = breaks;
  if (end - start <= LONGEST_PASSAGE - SHORTEST_PASSAGE || !gap) return [{ start, end }];
  const ends = Array.from(
    prose.slice(start, end).matchAll(gap),
    (match) => start + match.index + match[0].length,
  );
  return [...ends, end].flatMap((to, index) =>
    piecesOf(prose, { start: ends[index - 1] ?? start, end: to }, finer),
  );
}

/**
 * A scene's prose in stretches that a small model can hold. Where one ends depends on the words
 * there, not on the count so far, so an edit seldom moves the passages after it. A paragraph's
 * end is always chosen before a sentence's.
 */
export function passagesOf({ prose }: Pick<Scene, 'prose'>): Range[] {
  const breaks = [/\n\s*\n/g, /[.!?。]\S*\s+/g, /[^]{600}\S{0,40}/g];
  const pieces = piecesOf(prose, { start: 0, end: prose.length }, breaks);
  const ends = pieces.map(({ end }) => end);
  const lotOf = ({ start, end }: Range) => {
    const text = prose.slice(start, end);
    return Number(/\n\s*\n$/.test(text)) + parseInt(fingerprint(text).slice(-6), 36) / 36 ** 6;
  };
  const passages: Range[] = [];
  for (let start = 0; start < prose.length;) {
    const last = lastAtOrBefore(ends, start + LONGEST_PASSAGE);
    const first = Math.min(last, lastAtOrBefore(ends, start + SHORTEST_PASSAGE) + 1);
    const isRest = prose.length - start <= LONGEST_PASSAGE;
    const end = isRest
      ? prose.length
      : (bestOf(pieces.slice(first, last + 1), lotOf)?.end ?? prose.length);
    passages.push({ start, end });
    start = end;
  }
  return passages.filter(({ start, end }) => /\p{L}/u.test(prose.slice(start, end)));
}

/** A stretch of prose as it is sent: unwrapped, and without the gaps that markup left. */
export function tidied(prose: string): string {
  return prose
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}
