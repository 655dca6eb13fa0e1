import type { Range, Sourced, SourceFile, Span } from '../../text/source';
import { plainText } from './mask';

const PLACEHOLDER = /\[[^[\]]*\]/g;
const UNFILLED = /^(?:todo|tbd|tba|n\/a|y{4}-mm-dd|ch[x_]{2}_s[y_]{2}|x{2,})?$/i;

/** A range's words, without the template text that writers leave in; empty if that is all. */
function filledText(file: SourceFile, { start, end }: Range): string {
  const text = plainText(file.text.slice(start, end)).replace(PLACEHOLDER, '').trim();
  const core = text
    .replace(/^[^\p{L}\p{N}]+/u, '')
    .replace(/(?<=[\p{L}\p{N}])[^\p{L}\p{N}]+$/u, '');
  return UNFILLED.test(core) ? '' : text.replace(/ {2,}/g, ' ');
}

export function trimmedSpan(file: SourceFile, { start, end }: Range): Span {
  const text = file.text.slice(start, end);
  const from = end - text.trimStart().length;
  return { file: file.path, start: from, end: Math.max(from, start + text.trimEnd().length) };
}

export function sourcedText(file: SourceFile, range: Range): Sourced<string> {
  return { value: filledText(file, range), span: trimmedSpan(file, range) };
}

const BOLD_LABEL =
  /^(\*\*|__)((?:(?!\1)[^\n]){1,120}?)(?:[:：.?]\1|\1(?:\s*(\([^()\n]{1,80}\)))?(?:\s*[:：]|\s+[—–-]{1,2}\s|[—–]|\s*$))/;
const PLAIN_LABEL =
  /^()(\p{L}[\p{L}/'’-]*\.?(?: [\p{L}/'’"“”-]+\.?){0,3}(?: \([^()\n]{1,40}\))?)(?:::?(?=\s|$)|：| =(?= ))/u;
const FIELD = 'age|born|role|name|nicknames?|alias(?:es)?|hair|eyes|height|build|family';
/** A word that can only be a field needs no colon: "Age – 34", "**Age** 34". */
const UNMARKED_LABEL = new RegExp(`^(\\*\\*|)(${FIELD})\\1(?: [—–-]{1,2}|(?<=\\*))(?= )`, 'i');
/** "Never lies: it is her one rule" is a statement, and would lose its sense as a label. */
const OPENS_STATEMENT =
  /^(?:never|no|not|cannot|can['’]t|always|s?he|they|it|there|has|is|was|does|will|only)\b(?!:)/i;

export interface Label extends Sourced<string> {
  bold: boolean;
  /** Where the text after the label begins. */
  rest: number;
}

/** The label that opens a line: `**Age:**`, `**Age**:`, `**Odile** —` or `Age:`. */
export function labelAt(file: SourceFile, { start, end }: Range): Label | undefined {
  const text = file.text.slice(start, end);
  const match =
    BOLD_LABEL.exec(text) ??
    (OPENS_STATEMENT.test(text) ? null : (PLAIN_LABEL.exec(text) ?? UNMARKED_LABEL.exec(text)));
  if (!match) return undefined;
  const [whole, marker = '', typed = '', aside] = match;
  const from = start + marker.length;
  const { value, span } = sourcedText(file, { start: from, end: from + typed.length });
  const rest = start + whole.length;
  return { value: aside ? `${value} ${aside}` : value, span, bold: marker !== '', rest };
}
