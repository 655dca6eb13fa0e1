import { type Excerpt, excerptWithin, firstWords, lastWords, withoutMarkup } from './excerpt';
import type { Range } from './source';

/** A marked paragraph among its neighbours. */
export interface Extract {
  before: string[];
  focus: Excerpt;
  after: string[];
}

const FOCUS_REACH = 420;
const CONTEXT = 420;
const BREAK = /\n[ \t]*\n/;

/** The paragraphs that open `text`, to about `length` characters in all. */
export function openingParagraphs(text: string, length: number): string[] {
  const paragraphs = firstWords(text.trimStart(), length).split(BREAK);
  return paragraphs.map(withoutMarkup).filter((paragraph) => /[^\s…]/.test(paragraph));
}

/** The paragraphs around `range`, taking nothing from outside `bounds`. */
export function extractOf(text: string, range: Range, bounds: Range): Extract {
  const reach = FOCUS_REACH + CONTEXT;
  const earlier = text.slice(Math.max(bounds.start, range.start - reach), range.start);
  const later = text.slice(range.end, Math.min(bounds.end, range.end + reach));
  const lead = earlier.split(BREAK).at(-1) ?? '';
  const tail = later.split(BREAK)[0] ?? '';
  const paragraph = { start: range.start - lead.length, end: range.end + tail.length };
  const previous = earlier.slice(0, earlier.length - lead.length);
  return {
    before:
      lead.length > FOCUS_REACH
        ? []
        : openingParagraphs(lastWords(previous, CONTEXT / 2), Infinity),
    focus: excerptWithin(text, paragraph, range, FOCUS_REACH),
    after: tail.length > FOCUS_REACH ? [] : openingParagraphs(later.slice(tail.length), CONTEXT),
  };
}
