import { positionsOf } from '../..';
import { memoisedByWord } from '../../../text/memo';
import type { Reading, TokenRange } from '../../reading';

export interface Term<Value> extends TokenRange {
  value: Value;
}

/** A list of the data files: words divided by spaces. */
export const wordSet = memoisedByWord((list): ReadonlySet<string> => new Set(list.split(' ')));

export function wordAt({ tokens }: Reading, index: number): string {
  return tokens[index]?.word ?? '';
}

/** Whether a range holds one of the words, as it is written or as its lemma. */
export function holds(reading: Reading, { from, to }: TokenRange, words: ReadonlySet<string>) {
  for (let index = from; index < to; index++) {
    const token = reading.tokens[index];
    if (token && (words.has(token.word) || words.has(token.lemma))) return true;
  }
  return false;
}

/** The tokens within `reach` of one, as far as its sentence goes. */
export function around({ tokens, sentences }: Reading, index: number, reach: number): TokenRange {
  const { from = index, to = index } = sentences[tokens[index]?.sentence ?? -1] ?? {};
  return { from: Math.max(from, index - reach), to: Math.min(to, index + reach + 1) };
}

/** Words and phrases, each with a meaning. A phrase is listed with hyphens, and found without too. */
export class Vocabulary<Value extends string> {
  private readonly byFirstWord = new Map<string, { words: string[]; value: Value }[]>();

  constructor(lists: Readonly<Record<Value, string>>) {
    for (const [value, list] of Object.entries(lists) as [Value, string][]) {
      for (const phrase of wordSet(list)) {
        const [first = '', ...words] = phrase.split('-');
        const entries = [...(this.byFirstWord.get(first) ?? []), { words, value }];
        entries.sort((a, b) => b.words.length - a.words.length);
        this.byFirstWord.set(first, entries);
      }
    }
  }

  /** The longest term that starts at a token. */
  at(reading: Reading, from: number): Term<Value> | undefined {
    const entries = this.byFirstWord.get(wordAt(reading, from));
    if (!entries) return undefined;
    for (const { words, value } of entries) {
      let to = from + 1;
      const matches = words.every((word) => {
        if (wordAt(reading, to) === '-') to++;
        return wordAt(reading, to++) === word;
      });
      if (matches) return { from, to, value };
    }
    return undefined;
  }

  /** The terms of a range, or of the whole text, in order and apart. */
  in(reading: Reading, range?: TokenRange): Term<Value>[] {
    const terms: Term<Value>[] = [];
    let passed = 0;
    const take = (start: number) => {
      const term = start >= passed ? this.at(reading, start) : undefined;
      if (!term) return;
      terms.push(term);
      passed = term.to;
    };
    if (range) for (let start = range.from; start < range.to; start++) take(start);
    else positionsOf(reading, this.byFirstWord).forEach(take);
    return terms;
  }
}
