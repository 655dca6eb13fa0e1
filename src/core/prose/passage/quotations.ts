import { isSpeechVerb } from '../lexicon/lexicon';
import words from '../lexicon/words.json';
import type { Token, TokenRange } from '../reading';
import { isCapitalised, isWord } from './tokens';

const ELISIONS = new Set(words.elisions);
const OPENING_CONTEXT = new Set(['—', '(', '[', ':', '"', "'"]);
/** How many paragraphs ahead to look for the close of a letter or verse with one pair of marks. */
const LONGEST_UNMARKED_RUN = 12;

/**
 * Which way a mark faces. It is told from the spaces around it and not from its curl, so straight
 * and curly marks read alike, and so does a mark that a word processor curled wrongly.
 */
function facing(tokens: readonly Token[], at: number, paragraph: TokenRange) {
  const mark = tokens[at];
  const before = at > paragraph.from ? tokens[at - 1] : undefined;
  const after = at + 1 < paragraph.to ? tokens[at + 1] : undefined;
  if (!mark || !before || mark.text === '«') return 'opens';
  if (!after || mark.text === '»') return 'closes';
  const touchesLeft = before.end === mark.start;
  const touchesRight = after.start === mark.end;
  if (touchesRight && (isWord(after) || !touchesLeft)) {
    if (!touchesLeft) return isWord(after) || !/[,.;:!?]/.test(after.word) ? 'opens' : 'closes';
    return OPENING_CONTEXT.has(before.word) ? 'either' : 'closes';
  }
  return touchesLeft ? 'closes' : 'either';
}

function isElision(tokens: readonly Token[], at: number): boolean {
  const next = tokens[at + 1];
  if (!next || next.start !== tokens[at]?.end) return false;
  if (/^\d\ds?$/.test(next.word)) return true;
  return ELISIONS.has(next.word) && (!isCapitalised(next) || /^t[iw]/.test(next.word));
}

function opensAt(tokens: readonly Token[], at: number, paragraph: TokenRange): boolean {
  const word = tokens[at]?.word;
  if (word !== '"' && word !== "'") return false;
  const side = facing(tokens, at, paragraph);
  if (word === '"') return side !== 'closes';
  if (side === 'closes' || isElision(tokens, at)) return false;
  return side === 'opens' || !isWord(tokens[at - 1]);
}

interface Ending {
  to: number;
  closed: boolean;
}

/** Where a quotation that is open at `from` ends, within the paragraph. */
function endingOf(tokens: readonly Token[], mark: string, from: number, paragraph: TokenRange) {
  // After a letter, a single mark may be an apostrophe (the boys' room): a surer close beats it.
  let doubtful: Ending | undefined;
  for (let at = from; at < paragraph.to; at++) {
    if (tokens[at]?.word !== mark) continue;
    if (facing(tokens, at, paragraph) === 'opens') {
      if (mark === '"' || !isElision(tokens, at)) return doubtful ?? { to: at, closed: false };
    } else if (mark === "'" && isWord(tokens[at - 1])) doubtful ??= { to: at + 1, closed: true };
    else return { to: at + 1, closed: true };
  }
  return doubtful ?? { to: paragraph.to, closed: false };
}

/** A few quoted words inside a sentence: a title, a nickname, a so-called thing. */
function isScareQuote(tokens: readonly Token[], { from, to }: TokenRange, paragraph: TokenRange) {
  if (to - from > 8 || from === paragraph.from) return false;
  const before = tokens[from - 1];
  if (!before || !(isWord(before) || before.word === '(')) return false;
  return !/^(?:said|says?|asked|cried|whispered|shouted)$/.test(before.word);
}

/** Follows an unclosed quotation into later paragraphs; gives its end and its last paragraph. */
function runOn(tokens: readonly Token[], mark: string, paragraphs: TokenRange[], first: number) {
  let reached = { to: paragraphs[first]?.to ?? 0, last: first };
  for (let last = first + 1; last <= reached.last + LONGEST_UNMARKED_RUN; last++) {
    const paragraph = paragraphs[last];
    if (!paragraph) break;
    const reopened = tokens[paragraph.from]?.word === mark;
    if (reopened && last > reached.last + 1) break;
    const { to, closed } = endingOf(tokens, mark, paragraph.from + (reopened ? 1 : 0), paragraph);
    if (closed) {
      const apostrophe = !reopened && mark === "'" && isWord(tokens[to - 2]);
      if (!apostrophe) return { to, last };
    } else if (to < paragraph.to) break;
    else if (reopened) reached = { to, last };
  }
  return reached;
}

/** The outermost quotations, with their marks. */
export function findQuotations(tokens: readonly Token[], paragraphs: TokenRange[]): TokenRange[] {
  const quotations: TokenRange[] = [];
  let index = 0;
  let at = 0;
  for (let paragraph = paragraphs[0]; paragraph; paragraph = paragraphs[index]) {
    at = Math.max(at, paragraph.from);
    while (at < paragraph.to && !opensAt(tokens, at, paragraph)) at++;
    if (at >= paragraph.to) {
      index++;
      continue;
    }
    const from = at;
    const mark = tokens[from]?.word ?? '"';
    const ending = endingOf(tokens, mark, from + 1, paragraph);
    at = ending.to;
    let closed = ending.closed;
    if (!closed && at === paragraph.to) {
      const run = runOn(tokens, mark, paragraphs, index);
      closed = run.last > index;
      [at, index] = [run.to, run.last];
    }
    const strayApostrophe = !closed && mark === "'" && !isCapitalised(tokens[from + 1]);
    const quotation = { from, to: at };
    if (strayApostrophe) at = from + 1;
    else if (at - from > 1 && !isScareQuote(tokens, quotation, paragraph)) {
      quotations.push(quotation);
    }
  }
  return quotations;
}

function startsSpeechTag(tokens: readonly Token[], at: number): boolean {
  if (isSpeechVerb(tokens[at])) return tokens[at]?.word !== tokens[at]?.lemma;
  const subject = tokens[at];
  const isPerson = subject?.tag === 'PROPN' || /^(?:he|she|i)$/.test(subject?.word ?? '');
  return isPerson && tokens[at + 1]?.word !== 'say' && tokens[at + 1]?.lemma === 'say';
}

/** Speech that opens its paragraph with a dash and has no closing mark. Needs tagged tokens. */
export function findDashedSpeech(tokens: readonly Token[], paragraphs: TokenRange[]): TokenRange[] {
  return paragraphs
    .filter(({ from }) => tokens[from]?.word === '—' && isCapitalised(tokens[from + 1]))
    .map(({ from, to }) => {
      let end = from + 2;
      while (end < to && !(!isWord(tokens[end - 1]) && startsSpeechTag(tokens, end))) end++;
      return { from, to: end };
    });
}
