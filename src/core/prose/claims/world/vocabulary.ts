import { nextOf, positionsOf } from '../..';
import { memoised } from '../../../text/memo';
import type { Reading, Token, TokenRange } from '../../reading';
import { kindsOf } from './noun-kinds';
import CUES from './words/cues.json';

const NO_TAILS: string[][] = [];

function tailsOf(choices: Iterable<string>): Map<string, string[][]> {
  const tails = new Map<string, string[][]>();
  for (const choice of choices) {
    for (const phrase of choice.startsWith('@') ? kindsOf(choice.slice(1)) : [choice]) {
      const words = /[_'-]/.test(phrase) ? phrase.split(/_|(-|'s)/).filter(Boolean) : [phrase];
      const first = words.shift() ?? '';
      const known = tails.get(first);
      tails.set(first, known ? [...known, words].sort((a, b) => b.length - a.length) : [words]);
    }
  }
  return tails;
}

/** Words and short phrases, each matched by its spelling or its lemma. */
export class Vocabulary {
  private built: Map<string, string[][]> | undefined;

  /** `_` joins the words of a phrase, and `@noun` takes in every kind of that noun. */
  constructor(private readonly choices: Iterable<string>) {}

  /** By first word: the words that follow it, longest phrase first. */
  private get tails(): Map<string, string[][]> {
    return (this.built ??= tailsOf(this.choices));
  }

  /** Whether a word is in it on its own. */
  has(token: Pick<Token, 'word' | 'lemma'> | undefined): boolean {
    if (!token) return false;
    // Phrases are longest first, so a word on its own comes last.
    const { tails } = this;
    return (
      tails.get(token.word)?.at(-1)?.length === 0 ||
      (token.lemma !== token.word && tails.get(token.lemma)?.at(-1)?.length === 0)
    );
  }

  at({ tokens }: Reading, index: number): TokenRange | undefined {
    const tails = this.tailsAt(tokens[index]);
    if (tails.length === 0) return undefined;
    const tail = tails.find((words) =>
      words.every((word, offset) => {
        const next = tokens[index + 1 + offset];
        return next?.word === word || next?.lemma === word;
      }),
    );
    return tail && { from: index, to: index + 1 + tail.length };
  }

  firstIn(reading: Reading, { from, to }: TokenRange): TokenRange | undefined {
    const next = (at: number) => nextOf(reading.tokens, this.tails, at, to);
    for (let index = next(from); index < to; index = next(index + 1)) {
      const match = this.at(reading, index);
      if (match) return match;
    }
    return undefined;
  }

  readonly allIn = memoised((reading: Reading): readonly TokenRange[] =>
    positionsOf(reading, this.tails).flatMap((at) => this.at(reading, at) ?? []),
  );

  private tailsAt(token: Pick<Token, 'word' | 'lemma'> | undefined): string[][] {
    if (!token) return NO_TAILS;
    const tails = this.tails.get(token.word) ?? NO_TAILS;
    const more = token.lemma === token.word ? undefined : this.tails.get(token.lemma);
    return more ? tails.concat(more) : tails;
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
