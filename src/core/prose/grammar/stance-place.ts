import cues from '../lexicon/stances.json';
import { countWhile, sentenceOf } from '../lookup';
import type { Passage, Token, TokenRange } from '../reading';
import { clauseAround, pastAdverbs, startsStatement } from './clauses';
import { CueList } from './cue-list';
import { isVerb } from './phrases';

export const NEGATION = new CueList(cues.negation);

/** A token, and the stretches of text whose words can govern it. */
export interface Place {
  passage: Passage;
  tokens: readonly Token[];
  index: number;
  clause: TokenRange;
  /** From the start of its clause to the token. */
  near: TokenRange;
  /** From the start of its statement, which may be several clauses back, to the token. */
  far: TokenRange;
  /** Its sentence, or as much of it as is in the same voice. */
  whole: TokenRange;
}

/** The sentence around a token, as far as the nearest quotation marks. */
function inOneVoice(passage: Passage, index: number): TokenRange {
  const { quotations } = passage;
  const sentence = sentenceOf(passage, index);
  const passed = countWhile(quotations, ({ to }) => to <= index);
  const next = quotations[passed];
  const voice =
    next && next.from <= index
      ? next
      : { from: quotations[passed - 1]?.to ?? 0, to: next?.from ?? Infinity };
  return {
    from: Math.min(index, Math.max(sentence.from, voice.from)),
    to: Math.max(index + 1, Math.min(sentence.to, voice.to)),
  };
}

export function placeOf(passage: Passage, index: number): Place {
  const { tokens } = passage;
  const whole = inOneVoice(passage, index);
  let from = index;
  for (; from > whole.from; from--) {
    const word = tokens[from]?.word;
    if (tokens[from - 1]?.word === ';' || word === 'but' || word === 'yet') break;
    const startsAfresh = word === 'and' && tokens[from - 1]?.word === ',';
    if (
      startsAfresh &&
      (tokens[from + 1]?.tag === 'SCONJ' ||
        tokens[from + 1]?.word === 'since' ||
        startsStatement(passage, from + 1))
    )
      break;
  }
  const clause = clauseAround(passage, index);
  const near = { from: clause.from, to: index };
  return { passage, tokens, index, clause, near, far: { from, to: index }, whole };
}

export function pastAdverbsBack(tokens: readonly Token[], at: number): number {
  let back = at;
  while (tokens[back]?.tag === 'ADV' || tokens[back]?.lemma === 'not') back--;
  return back;
}

export function isPastPerfect(tokens: readonly Token[], { from, to }: TokenRange): boolean {
  for (let at = from; at < to; at++) {
    if (tokens[at]?.lemma !== 'have' || !/^(?:had|'d)$/.test(tokens[at]?.word ?? '')) continue;
    const next = pastAdverbs(tokens, at + 1);
    if (isVerb(tokens[next]) && tokens[next + 1]?.tag !== 'NOUN') return true;
    if (tokens[next]?.word === 'been' || tokens[next]?.word === 'had') return true;
  }
  return false;
}
