import type { Token, TokenRange } from '../reading';

const LINE_ENDERS = new Set(['.', '!', '?', '…', '"', "'", '—', ':']);
const QUOTE_MARKS = new Set(['"', "'"]);

interface LineBreak {
  /** The first token of the new line. */
  at: number;
  kind: 'blank' | 'certain' | 'after-sentence' | 'mid-sentence';
}

function kindOf(gap: string, before: Token, after: Token): LineBreak['kind'] {
  if (gap.indexOf('\n') !== gap.lastIndexOf('\n')) return 'blank';
  if (!LINE_ENDERS.has(before.word)) return 'mid-sentence';
  const newSpeaker = QUOTE_MARKS.has(before.word) && after.word === before.word;
  return newSpeaker || gap.includes('\n\t') ? 'certain' : 'after-sentence';
}

function lineBreaks(text: string, tokens: readonly Token[]): LineBreak[] {
  const breaks: LineBreak[] = [];
  let lineEnd = text.indexOf('\n', tokens[0]?.start);
  for (let at = 1; at < tokens.length && lineEnd >= 0; at++) {
    const before = tokens[at - 1];
    const after = tokens[at];
    if (!before || !after || after.start < lineEnd) continue;
    breaks.push({ at, kind: kindOf(text.slice(before.end, after.start), before, after) });
    lineEnd = text.indexOf('\n', after.start);
  }
  return breaks;
}

/**
 * A blank line ends a paragraph. So does a line end, in a text that has next to no blank lines and
 * whose lines end with their sentences; elsewhere it is only wrapping.
 */
export function findParagraphs(text: string, tokens: readonly Token[]): TokenRange[] {
  if (tokens.length === 0) return [];
  const breaks = lineBreaks(text, tokens);
  const count = (kind: LineBreak['kind']) => breaks.filter((each) => each.kind === kind).length;
  const whole = count('after-sentence') + count('certain');
  const lineEach = whole >= 3 && whole > 4 * (count('blank') + count('mid-sentence'));
  const starts = breaks
    .filter(({ kind }) => kind !== 'mid-sentence' && (lineEach || kind !== 'after-sentence'))
    .map(({ at }) => at);
  return [0, ...starts].map((from, index) => ({ from, to: starts[index] ?? tokens.length }));
}
