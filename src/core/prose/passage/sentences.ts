import type { Sentence, Token, TokenRange } from '../reading';
import { isCapitalised, isWord } from './tokens';

const ENDERS = new Set(['.', '!', '?', '…', '。']);
const CLOSERS = new Set(['"', "'", ')', ']']);
const NEVER_AFTER_ABBREVIATION = /^(?:The|He|She|It|They|We|But|And|Then|There|When)$/;
const SPEECH_TAG_VERB =
  /^(?:said|says|asked|asks|cried|called|shouted|whispered|replied|answered|demanded|exclaimed|yelled|snapped|repeated|added|muttered|murmured)$/;
/** Grammar is searched within a sentence, so a text without full stops is cut into lengths. */
const LONGEST_SENTENCE = 240;

/** `“Coming?” Odile asked.` is one sentence, though a capital follows the question mark. */
function opensSpeechTag(tokens: readonly Token[], at: number): boolean {
  let verb = at;
  while (verb < at + 3 && isCapitalised(tokens[verb])) verb++;
  return SPEECH_TAG_VERB.test(tokens[verb]?.text ?? '');
}

/** Where the next sentence starts, if one ends with the token at `at`. */
function nextStart(tokens: readonly Token[], at: number, limit: number): number | undefined {
  const word = tokens[at]?.word ?? '';
  if (!ENDERS.has(word) && word !== '—') {
    const abbreviated = word.length > 2 && word[word.length - 1] === '.';
    return abbreviated && NEVER_AFTER_ABBREVIATION.test(tokens[at + 1]?.text ?? '')
      ? at + 1
      : undefined;
  }
  let next = at + 1;
  while (next < limit && CLOSERS.has(tokens[next]?.word ?? '')) {
    if (tokens[next]?.start !== tokens[next - 1]?.end) {
      // Masked emphasis leaves a space before a closing mark; an opening one touches its word.
      if (tokens[next + 1]?.start === tokens[next]?.end) break;
    }
    next++;
  }
  const quoted = next > at + 1;
  const first = tokens[next];
  if (!first || (word === '—' && !quoted) || /^[.!?…,;:]$/.test(first.word)) return undefined;
  if (isWord(first) && !isCapitalised(first) && !/^\d/.test(first.word)) {
    return word === '.' && !quoted ? next : undefined;
  }
  if (word !== '.' && (first.word === '—' || (quoted && opensSpeechTag(tokens, next)))) return;
  return next;
}

/** Finds the sentences, and tells each token which it is in. */
export function findSentences(tokens: readonly Token[], paragraphs: TokenRange[]): Sentence[] {
  const sentences: Sentence[] = [];
  paragraphs.forEach(({ from: first, to: limit }, paragraph) => {
    let from = first;
    let to = limit;
    for (let at = first; at < limit; at++) {
      const token = tokens[at];
      if (token) token.sentence = sentences.length;
      if (to === limit) to = Math.min(limit, nextStart(tokens, at, limit) ?? limit);
      if (at + 1 === to || at + 1 - from >= LONGEST_SENTENCE) {
        sentences.push({ from, to: at + 1, paragraph });
        from = at + 1;
        to = limit;
      }
    }
  });
  return sentences;
}
