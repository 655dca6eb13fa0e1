import { memoisedByWord } from '../text/memo';
import { sentenceOf } from './lookup';
import { tokenise } from './passage/tokens';
import type { Passage, Tag, Token, TokenRange } from './reading';

interface Search {
  tokens: readonly Token[];
  /** No token at or past this index may be taken. */
  limit: number;
}

/** Offers each place where it can end to `rest`, best first, until `rest` accepts one. */
export interface Pattern {
  (search: Search, at: number, rest: (end: number) => boolean): boolean;
  /** Set if it takes exactly one token, and so has nothing to go back and try. */
  test?: (token: Token) => boolean;
}

/** A string stands for `phrase` of it. */
export type Part = Pattern | string;

const compiled = (part: Part): Pattern => (typeof part === 'string' ? phrase(part) : part);

function passes({ tokens, limit }: Search, at: number, test: (token: Token) => boolean): boolean {
  const next = at < limit ? tokens[at] : undefined;
  return next !== undefined && test(next);
}

/** One token that passes a test. */
export function token(test: (token: Token) => boolean): Pattern {
  const pattern: Pattern = (search, at, rest) => passes(search, at, test) && rest(at + 1);
  pattern.test = test;
  return pattern;
}

/** One of these words, given in lower case. */
export function word(...words: readonly string[]): Pattern {
  const set = new Set(words);
  return token((next) => set.has(next.word));
}

/** Any form of one of these words. */
export function lemma(...lemmas: readonly string[]): Pattern {
  const set = new Set(lemmas);
  return token((next) => set.has(next.lemma) || set.has(next.word));
}

export function tag(...tags: readonly Tag[]): Pattern {
  return token((next) => tags.includes(next.tag));
}

/** These words in a row, split as prose is. One given as a lemma matches its other forms too. */
const phrase = memoisedByWord((text): Pattern =>
  // Out of its word, the tokeniser would take "'s" for a quotation mark and a letter.
  /^'\p{Ll}+$/u.test(text) ? word(text) : seq(...tokenise(text).map((each) => lemma(each.word))),
);

export function seq(...parts: readonly Part[]): Pattern {
  const [first, ...others] = parts.map(compiled);
  if (!first) return (_, at, rest) => rest(at);
  if (others.length === 0) return first;
  const then = seq(...others);
  const { test } = first;
  if (test) return (search, at, rest) => passes(search, at, test) && then(search, at + 1, rest);
  return (search, at, rest) => first(search, at, (end) => then(search, end, rest));
}

/** The first of these that lets the whole pattern match. */
export function either(...parts: readonly Part[]): Pattern {
  const patterns = parts.map(compiled);
  return (search, at, rest) => {
    // eslint-disable-next-line @typescript-eslint/prefer-for-of -- an iterator costs more than the test.
    for (let index = 0; index < patterns.length; index++)
      if (patterns[index]?.(search, at, rest)) return true;
    return false;
  };
}

/** As many as it can. */
export function repeat(part: Part, min = 0, max = 8): Pattern {
  const pattern = compiled(part);
  const { test } = pattern;
  if (test) {
    return (search, at, rest) => {
      let end = at;
      while (end - at < max && passes(search, end, test)) end++;
      for (; end - at >= min; end--) if (rest(end)) return true;
      return false;
    };
  }
  return (search, at, rest) => {
    const from = (place: number, count: number): boolean =>
      (count < max && pattern(search, place, (end) => end > place && from(end, count + 1))) ||
      (count >= min && rest(place));
    return from(at, 0);
  };
}

export function optional(part: Part): Pattern {
  return repeat(part, 0, 1);
}

/** Up to `max` tokens of any kind, as few as it can. */
export function gap(max: number): Pattern {
  return ({ limit }, at, rest) => {
    for (let end = at; end <= Math.min(limit, at + max); end++) if (rest(end)) return true;
    return false;
  };
}

/** The first match that starts in `starts` and ends by `limit` or, if it must be `whole`, at it. */
function firstMatch(
  { tokens }: Passage,
  starts: TokenRange,
  limit: number,
  pattern: Pattern,
  whole: boolean,
) {
  const search: Search = { tokens, limit };
  let to = limit;
  const accept = (end: number) => (to = end) === limit || !whole;
  for (let from = starts.from; from < starts.to; from++) {
    if (pattern(search, from, accept)) return { from, to };
  }
  return undefined;
}

/** The match that starts at a token. No match leaves its sentence. */
export function matchAt(passage: Passage, from: number, part: Part): TokenRange | undefined {
  return firstMatch(
    passage,
    { from, to: from + 1 },
    sentenceOf(passage, from).to,
    compiled(part),
    false,
  );
}

const LONGEST_LOOK_BACK = 16;

/** The longest match that ends just before a token, in its sentence. */
export function matchBefore(passage: Passage, to: number, part: Part): TokenRange | undefined {
  const sentence = sentenceOf(passage, Math.min(to, passage.tokens.length - 1));
  const from = Math.max(sentence.from, to - LONGEST_LOOK_BACK);
  return firstMatch(passage, { from, to }, to, compiled(part), true);
}

/** The first match inside a range. */
export function matchIn(passage: Passage, range: TokenRange, part: Part): TokenRange | undefined {
  const pattern = compiled(part);
  for (let from = range.from; from < range.to;) {
    const limit = Math.min(range.to, sentenceOf(passage, from).to);
    const to = Math.max(limit, from + 1);
    const match = firstMatch(passage, { from, to }, limit, pattern, false);
    if (match) return match;
    from = to;
  }
  return undefined;
}
