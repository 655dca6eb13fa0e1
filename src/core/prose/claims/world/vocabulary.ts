import { positionsOf } from '../..';
import { memoised } from '../../../text/memo';
import type { Reading, Token, TokenRange } from '../../reading';
import { kindsOf } from './noun-kinds';
import CUES from './words/cues.json';

const NO_TAILS: string[][] = [];

/** Words and short phrases, each matched by its spelling or its lemma. */
export class Vocabulary {
  /** By first word: the words that follow it, longest phrase first. */
  private readonly tails = new Map<string, string[][]>();

  /** `_` joins the words of a phrase, and `@noun` takes in every kind of that noun. */
  constructor(choices: Iterable<string>) {
    for (const choice of choices) {
      for (const phrase of choice.startsWith('@') ? kindsOf(choice.slice(1)) : [choice]) {
        const [first = '', ...tail] = phrase.split(/_|(-|'s)/).filter(Boolean);
        const tails = [...(this.tails.get(first) ?? []), tail];
        this.tails.set(
          first,
          tails.sort((a, b) => b.length - a.length),
        );
      }
    }
  }

  /** Whether a word is in it on its own. */
  has(token: Pick<Token, 'word' | 'lemma'> | undefined): boolean {
    return this.tailsOf(token).some((tail) => tail.length === 0);
  }

  at({ tokens }: Reading, index: number): TokenRange | undefined {
    const tail = this.tailsOf(tokens[index]).find((words) =>
      words.every((word, offset) => {
        const next = tokens[index + 1 + offset];
        return next?.word === word || next?.lemma === word;
      }),
    );
    return tail && { from: index, to: index + 1 + tail.length };
  }

  firstIn(reading: Reading, { from, to }: TokenRange): TokenRange | undefined {
    for (let index = Math.max(0, from); index < to; index++) {
      const match = this.at(reading, index);
      if (match) return match;
    }
    return undefined;
  }

  readonly allIn = memoised((reading: Reading): readonly TokenRange[] =>
    positionsOf(reading, this.tails).flatMap((at) => this.at(reading, at) ?? []),
  );

  private tailsOf(token: Pick<Token, 'word' | 'lemma'> | undefined): string[][] {
    if (!token) return NO_TAILS;
    const tails = this.tails.get(token.word) ?? NO_TAILS;
    const more = token.lemma === token.word ? undefined : this.tails.get(token.lemma);
    return more ? [...tails, ...more] : tails;
  }
}

/** Builds a large table the first time that it is wanted, if it ever is. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** From choices parted by spaces or bars. */
export function vocabulary(choices: string): Vocabulary {
  return new Vocabulary(choices.split(/[ |]/).filter(Boolean));
}

type CueName = Exclude<keyof typeof CUES, 'about' | 'distances' | 'daysIn'>;

/** The word classes of `cues.json`. */
export const cue = Object.fromEntries(
  Object.entries(CUES).flatMap(([name, words]) =>
    name !== 'about' && typeof words === 'string' ? [[name, vocabulary(words)]] : [],
  ),
) as Record<CueName, Vocabulary>;
