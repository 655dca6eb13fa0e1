import { SUBJECT_PRONOUNS } from '../lexicon/lexicon';
import words from '../lexicon/words.json';
import { sentenceOf } from '../lookup';
import type { Passage, Token, TokenRange } from '../reading';
import { isVerb, phraseFrom } from './phrases';

const SUBORDINATORS = new Set(words.subordinators);
const RELATIVES = new Set(words.relatives);
const HARD_BREAKS = new Set([';', ':', '—', '(', ')', '"', "'", '…', '?', '!']);

export function isHardBreak(token: Token | undefined): boolean {
  return token !== undefined && token.tag !== 'PART' && HARD_BREAKS.has(token.word);
}

export function isRelative(token: Token | undefined): boolean {
  return token !== undefined && token.tag !== 'DET' && RELATIVES.has(token.word);
}

/** The first token from `at` on that is not an adverb. */
export function pastAdverbs(tokens: readonly Token[], at: number): number {
  let next = at;
  while (next < at + 4 && (tokens[next]?.tag === 'ADV' || tokens[next]?.lemma === 'not')) next++;
  return next;
}

/** Whether a subject and its verb start at this token. */
export function startsStatement(passage: Passage, at: number): boolean {
  const { tokens } = passage;
  const first = pastAdverbs(tokens, at);
  if (SUBJECT_PRONOUNS.has(tokens[first]?.word ?? '') || tokens[first]?.word === 'there')
    return true;
  const subject = phraseFrom(passage, first);
  if (!subject) return false;
  const verb = tokens[pastAdverbs(tokens, subject.to)];
  return isVerb(verb) && verb?.sentence === tokens[at]?.sentence && !verb?.word.endsWith('ing');
}

/** Whether a new clause begins at this token. */
function opensClause(passage: Passage, at: number): boolean {
  const { tokens } = passage;
  const token = tokens[at];
  if (!token) return true;
  if (isHardBreak(tokens[at - 1])) return true;
  if (token.word === 'that') {
    return token.tag !== 'DET' && (isVerb(tokens[at + 1]) || startsStatement(passage, at + 1));
  }
  if (isRelative(token)) return true;
  if (SUBORDINATORS.has(token.word)) {
    return tokens[at - 1]?.word !== 'as' && startsStatement(passage, at + 1);
  }
  const next = tokens[pastAdverbs(tokens, at + 1)];
  if (token.tag === 'CCONJ') {
    return token.word === 'but' || isVerb(next) || startsStatement(passage, at + 1);
  }
  if (tokens[at - 1]?.word !== ',') return false;
  return startsStatement(passage, at) || (token.tag === 'VERB' && token.word.endsWith('ing'));
}

/** The stretch of a sentence that belongs with one verb. */
export function clauseAround(passage: Passage, index: number): TokenRange {
  const sentence = sentenceOf(passage, index);
  let from = index;
  let to = Math.min(index + 1, sentence.to);
  while (from > sentence.from && !opensClause(passage, from)) from--;
  while (to < sentence.to && !opensClause(passage, to)) to++;
  return { from, to };
}
