import { maskMarkup } from '../../formats/markdown/mask';
import { findDate } from '../../time/find-date';
import type { WrittenDate } from '../../time/written-date';

/** A letter may have a title, an address and a note above its date. */
const OPENING_LINES = 6;
const OPENING_LENGTH = 1500;
const SHORT_LINE = 70;
const LOWER_CASE_WORD = /(?<![\p{L}'’])\p{Ll}{3,}/gu;

/** Whether the date heads the entry, rather than being part of a sentence of the story. */
function isDateline(line: string, date: WrittenDate, origin: number): boolean {
  if (/^\s*#/.test(line)) return true;
  const before = line.slice(0, date.start - origin);
  const after = line.slice(date.end - origin);
  const opensLine = /^[\s"'“‘([]*$/.test(before);
  if (opensLine && /^[\s)\]]*(?:$|[.:—–]|-[- ]|,[^.,]{0,30}\.?\s*(?:—|--))/.test(after))
    return true;
  const otherWords = `${before} ${after}`.match(LOWER_CASE_WORD)?.length ?? 0;
  const isSetOff = opensLine || /[,:·|—–-]\s*$/.test(before);
  return isSetOff && line.trim().length <= SHORT_LINE && otherWords <= (opensLine ? 1 : 0);
}

/** The date header or dateline that opens a scene's text, which starts at `origin` in its file. */
export function findDateline(
  text: string,
  origin: number,
  find = findDate,
): WrittenDate | undefined {
  const opening = maskMarkup(text.slice(0, OPENING_LENGTH));
  // Only a paragraph's first line counts, so that wrapping cannot make a dateline.
  const starts = /(?<=^\s*|\n\s*\n|^[^\n]{0,50}\n|\n[^\n]{0,50}\n|#[^\n]*\n)[^\n]*\S[^\n]*/g;
  let paragraphsOfProse = 0;
  for (const match of [...opening.matchAll(starts)].slice(0, OPENING_LINES)) {
    const line = match[0].slice(0, 200);
    const date = find(line, origin + match.index);
    if (date && isDateline(line, date, origin + match.index)) return date;
    const paragraph = opening.slice(match.index).split(/\n\s*\n/, 1)[0] ?? '';
    if (paragraph.length > 2 * SHORT_LINE && ++paragraphsOfProse > 1) break;
  }
  return undefined;
}
