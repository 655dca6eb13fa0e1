import { type Edit, fileAt, replacing } from './change-set';
import type { Folder, Span } from '../text/source';
import { casedLike } from '../text/wording';

const ARTICLE_BEFORE = /(?<![\p{L}'’-])(an?)(\s+[*_]*)$/iu;
const VOWEL_SOUND = /^(?:[aeio]|u(?!n[ai]|s[eu])|8|1[18](?!\d))/i;

/** The edits that put `word` in a span's place, in its capitals and with "a" or "an" to suit. */
export function correcting(folder: Folder, span: Span, word: string): Edit[] {
  const file = fileAt(folder, span.file);
  const edit = replacing(file, span, casedLike(file.text.slice(span.start, span.end), word));
  const [whole, typed] =
    ARTICLE_BEFORE.exec(file.text.slice(Math.max(0, span.start - 12), span.start)) ?? [];
  const article = VOWEL_SOUND.test(word) && !/^one\b/i.test(word) ? 'an' : 'a';
  if (!whole || !typed || typed.toLowerCase() === article) return [edit];
  const start = span.start - whole.length;
  return [replacing(file, { start, end: start + typed.length }, casedLike(typed, article)), edit];
}
