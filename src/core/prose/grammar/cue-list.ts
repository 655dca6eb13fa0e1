import { nextOf } from '../lookup';
import type { Token, TokenRange } from '../reading';

function continues(tokens: readonly Token[], at: number, tail: readonly string[]): boolean {
  return tail.every((word, offset) => {
    const next = tokens[at + 1 + offset];
    return next?.word === word || next?.lemma === word;
  });
}

function follows(tokens: readonly Token[], at: number, tails: string[][] | undefined): boolean {
  if (tails) for (const tail of tails) if (continues(tokens, at, tail)) return true;
  return false;
}

/** Words and short phrases to look for, in any inflection; found by their first word. */
export class CueList {
  readonly #tails = new Map<string, string[][]>();

  constructor(cues: readonly string[]) {
    for (const cue of cues) {
      const [first = '', ...tail] = cue.split(' ');
      this.#tails.set(first, [...(this.#tails.get(first) ?? []), tail]);
    }
  }

  startsAt(tokens: readonly Token[], at: number): boolean {
    const token = tokens[at];
    if (!token) return false;
    if (follows(tokens, at, this.#tails.get(token.lemma))) return true;
    return token.word !== token.lemma && follows(tokens, at, this.#tails.get(token.word));
  }

  /** Whether a cue that `counts` starts in the range. */
  some(tokens: readonly Token[], range: TokenRange, counts?: (at: number) => boolean): boolean {
    const { from, to } = range;
    for (
      let at = nextOf(tokens, this.#tails, from, to);
      at < to;
      at = nextOf(tokens, this.#tails, at + 1, to)
    ) {
      if (this.startsAt(tokens, at) && (counts?.(at) ?? true)) return true;
    }
    return false;
  }
}
