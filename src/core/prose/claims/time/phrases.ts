import { sumOf } from '../../../text/grouping';
import {
  either,
  gap,
  matchAt,
  matchBefore,
  nextOf,
  optional,
  type Pattern,
  positionsOf,
  repeat,
  seq,
  token,
} from '../..';
import type { Reading, Token, TokenRange } from '../../reading';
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

interface Step {
  pattern: Pattern;
  /** Empty for a gap. */
  words: ReadonlySet<string>;
  isOptional: boolean;
  /** The most tokens that it takes. */
  width: number;
  /** It takes any word, a tag or a very common word, so it is no good to search by. */
  isCommon: boolean;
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

const COMMON = wordsIn('@common @be @have @own');
const isTag = (word: string) => /^[A-Z]+$/.test(word);

/** The tagger gives a verb that it takes for a noun no lemma, so regular endings are tried too. */
function withEndings(word: string): string[] {
  if (word.length < 4 || !/^[a-z]+$/.test(word)) return [word];
  const stems = [word.replace(/e$/, ''), word + word.slice(-1)];
  return [word, ...stems.flatMap((stem) => [`${stem}ed`, `${stem}ing`])];
}

function compiledStep(text: string): Step {
  if (text === '~') {
    return {
      pattern: gap(LONGEST_GAP),
      words: new Set(),
      isOptional: true,
      width: LONGEST_GAP,
      isCommon: true,
    };
  }
  const mark = text.length > 1 ? /[?*]$/.exec(text)?.[0] : undefined;
  const words = wordsIn(mark ? text.slice(0, -1) : text);
  const forms = new Set([...words].flatMap(withEndings));
  const one = token(
    ({ word, lemma, tag }) => forms.has(word) || forms.has(lemma) || forms.has(tag),
  );
  return {
    pattern: mark === '?' ? optional(one) : mark === '*' ? repeat(one, 0, MOST_REPEATS) : one,
    words,
    isOptional: mark !== undefined,
    width: mark === '*' ? MOST_REPEATS : 1,
    isCommon: [...words].some((word) => isTag(word) || COMMON.has(word)),
  };
}

const knownSteps = new Map<string, Step>();

function stepOf(text: string): Step {
  const step = knownSteps.get(text) ?? compiledStep(text);
  knownSteps.set(text, step);
  return step;
}

function compiledPhrase(text: string) {
  const steps = text.split(' ').map(stepOf);
  const firstNeeded = steps.findIndex(({ isOptional }) => !isOptional);
  const opening = firstNeeded < 0 ? steps : steps.slice(0, firstNeeded + 1);
  // A text is searched for the phrase's first telling word, and the phrase tried from just before it.
  const telling = steps.findIndex(({ isOptional, isCommon }) => !isOptional && !isCommon);
  const key = Math.max(0, telling < 0 ? firstNeeded : telling);
  return {
    pattern: seq(...steps.map(({ pattern }) => pattern)),
    openers: new Set(opening.flatMap(({ words }) => [...words])),
    keys: steps[key]?.words ?? [],
    reach: sumOf(steps.slice(0, key), ({ width }) => width),
  };
}

type Phrase = ReturnType<typeof compiledPhrase>;

const NONE: readonly Phrase[] = [];

/** The phrases that are filed under a token's word or its lemma. */
function filedUnder(
  index: ReadonlyMap<string, Phrase[]>,
  token: Token | undefined,
): readonly Phrase[] {
  if (!token) return NONE;
  const asWord = index.get(token.word) ?? NONE;
  const asLemma = token.word === token.lemma ? undefined : index.get(token.lemma);
  return asLemma ? asWord.concat(asLemma) : asWord;
}

function compiledList(list: readonly string[]) {
  const all = list.map(compiledPhrase);
  const indexedBy = (wordsOf: (phrase: Phrase) => Iterable<string>) => {
    const index = new Map<string, Phrase[]>();
    for (const phrase of all)
      for (const word of wordsOf(phrase))
        (index.get(word) ?? index.set(word, []).get(word))?.push(phrase);
    return index;
  };
  return {
    byOpener: indexedBy(({ openers }) => openers),
    byKey: indexedBy(({ keys }) => keys),
    anyOfThem: either(...all.map(({ pattern }) => pattern)),
  };
}

/**
 * Phrases such as `snow ~ lie|fall ADV?`. A step is a choice of words, lemmas, classes and tags; `?`
 * makes it optional, `*` repeats it, and `~` skips a few words. To be searched for, a phrase must
 * start with words, not tags. They are compiled when first used.
 */
export function phrases(list: readonly string[]): Phrases {
  let ready: ReturnType<typeof compiledList> | undefined;
  const compiled = () => (ready ??= compiledList(list));

  function startingAt(reading: Reading, index: number): TokenRange | undefined {
    const opened = filedUnder(compiled().byOpener, reading.tokens[index]);
    if (opened.length === 0) return undefined;
    let to = index;
    for (const { pattern } of opened) {
      to = Math.max(to, matchAt(reading, index, pattern)?.to ?? to);
    }
    return to > index ? { from: index, to } : undefined;
  }

  function foundIn(reading: Reading): TokenRange[] {
    const { byKey } = compiled();
    const keys = positionsOf(reading, byKey);
    const found: TokenRange[] = [];
    if (keys.length === 0) return found;
    const starts = new Set<number>();
    for (const index of keys) {
      for (const { reach, openers } of filedUnder(byKey, reading.tokens[index])) {
        for (let at = Math.max(0, index - reach); at <= index; at++) {
          const first = reading.tokens[at];
          if (first && (openers.has(first.word) || openers.has(first.lemma))) starts.add(at);
        }
      }
    }
    for (const start of [...starts].sort((a, b) => a - b)) {
      const match = start >= (found.at(-1)?.to ?? 0) && startingAt(reading, start);
      if (match) found.push(match);
    }
    return found;
  }

  return {
    startingAt,
    foundIn,
    endingBefore: (reading, index) => matchBefore(reading, index, compiled().anyOfThem),
    within(reading, { from, to }) {
      const next = (at: number) => nextOf(reading.tokens, compiled().byOpener, at, to);
      for (let index = next(from); index < to; index = next(index + 1)) {
        const match = startingAt(reading, index);
        if (match) return match;
      }
      return undefined;
    },
  };
}

/** Each list of a data file, under its own name. */
export function phraseLists<Name extends string>(
  lists: Readonly<Record<Name, readonly string[]>>,
): Record<Name, Phrases> {
  const entries = Object.entries<readonly string[]>(lists);
  const compiled = entries.map(([name, list]) => [name, phrases(list)] as const);
  return Object.fromEntries(compiled) as Record<Name, Phrases>;
}
