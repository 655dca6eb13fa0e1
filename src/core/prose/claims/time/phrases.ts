import {
  either,
  gap,
  matchAt,
  matchBefore,
  optional,
  type Pattern,
  positionsOf,
  repeat,
  seq,
  token,
} from '../..';
import type { Reading, TokenRange } from '../../reading';
import WORD_CLASSES from './word-classes.json';

/** A list of phrases from a data file, ready to be looked for. */
export interface Phrases {
  /** In order of position, and apart. */
  foundIn(reading: Reading): TokenRange[];
  startingAt(reading: Reading, index: number): TokenRange | undefined;
  endingBefore(reading: Reading, index: number): TokenRange | undefined;
  /** The first that starts in a range. */
  within(reading: Reading, range: TokenRange): TokenRange | undefined;
}

const LONGEST_GAP = 3;
const MOST_REPEATS = 4;
const classes: Readonly<Record<string, string>> = WORD_CLASSES;

/** The words of `snow|sleet|@cold`, where `@` names a class of word-classes.json. */
export function wordsIn(choices: string): Set<string> {
  return new Set(
    choices
      .split(/[| ]/)
      .filter(Boolean)
      .flatMap((choice) => {
        if (!choice.startsWith('@')) return choice;
        const words = classes[choice.slice(1)];
        if (!words) throw new Error(`There is no word class ${choice}.`);
        return words.split(' ');
      }),
  );
}

/** The tagger gives a verb that it takes for a noun no lemma, so regular endings are tried too. */
function withEndings(word: string): string[] {
  if (word.length < 4 || !/^[a-z]+$/.test(word)) return [word];
  const stems = [word.replace(/e$/, ''), word + word.slice(-1)];
  return [word, ...stems.flatMap((stem) => [`${stem}ed`, `${stem}ing`])];
}

function patternOf(step: string): Pattern {
  if (step === '~') return gap(LONGEST_GAP);
  if (step.length > 1 && step.endsWith('?')) return optional(patternOf(step.slice(0, -1)));
  if (step.endsWith('*')) return repeat(patternOf(step.slice(0, -1)), 0, MOST_REPEATS);
  const words = new Set([...wordsIn(step)].flatMap(withEndings));
  return token(({ word, lemma, tag }) => words.has(word) || words.has(lemma) || words.has(tag));
}

/** The words that a phrase can start with. */
function openersOf([step = '', ...rest]: readonly string[]): string[] {
  const bare = step.replace(/(?<=.)[?*]$/, '');
  return [...wordsIn(bare), ...(bare !== step && rest.length > 0 ? openersOf(rest) : [])];
}

/**
 * Compiles phrases such as `snow ~ lie|fall ADV?`. A step is a choice of words, lemmas, classes and
 * tags; `?` makes it optional, `*` repeats it, and `~` skips a few words. A phrase must start with
 * words, not tags, since it is looked up by them.
 */
export function phrases(list: readonly string[]): Phrases {
  const compiled = list.map((text) => {
    const steps = text.split(' ');
    return { openers: openersOf(steps), pattern: seq(...steps.map(patternOf)) };
  });
  const anyOfThem = either(...compiled.map(({ pattern }) => pattern));
  const byOpener = new Map<string, Pattern[]>();
  for (const { openers, pattern } of compiled) {
    for (const word of openers) byOpener.set(word, [...(byOpener.get(word) ?? []), pattern]);
  }

  const startingAt = (reading: Reading, index: number) => {
    const { word = '', lemma = '' } = reading.tokens[index] ?? {};
    let longest: TokenRange | undefined;
    for (const opener of word === lemma ? [word] : [word, lemma]) {
      for (const pattern of byOpener.get(opener) ?? []) {
        const match = matchAt(reading, index, pattern);
        if (match && match.to > (longest?.to ?? 0)) longest = { from: index, to: match.to };
      }
    }
    return longest;
  };

  return {
    startingAt,
    endingBefore: (reading, index) => matchBefore(reading, index, anyOfThem),
    foundIn(reading) {
      const found: TokenRange[] = [];
      for (const index of positionsOf(reading, byOpener.keys())) {
        const match = index >= (found.at(-1)?.to ?? 0) && startingAt(reading, index);
        if (match) found.push(match);
      }
      return found;
    },
    within(reading, { from, to }) {
      for (let index = from; index < to; index++) {
        const match = startingAt(reading, index);
        if (match) return match;
      }
      return undefined;
    },
  };
}

/** Compiles each list of a data file, under its own name. */
export function phraseLists<Name extends string>(
  lists: Readonly<Record<Name, readonly string[]>>,
): Record<Name, Phrases> {
  const entries = Object.entries<readonly string[]>(lists);
  const compiled = entries.map(([name, list]) => [name, phrases(list)] as const);
  return Object.fromEntries(compiled) as Record<Name, Phrases>;
}
