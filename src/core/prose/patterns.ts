import { sentenceOf } from './lookup';
import { tokenise } from './passage/tokens';
import type { Passage, Tag, Token, TokenRange } from './reading';

export interface Match extends TokenRange {
  captures: Record<string, TokenRange>;
}

interface Search {
  tokens: readonly Token[];
  /** No token at or past this index may be taken. */
  limit: number;
  captures: Record<string, TokenRange>;
}

/** Offers each place where it can end to `rest`, best first, until `rest` accepts one. */
export type Pattern = (search: Search, at: number, rest: (end: number) => boolean) => boolean;

/** A string stands for `phrase` of it. */
export type Part = Pattern | string;

const compiled = (part: Part): Pattern => (typeof part === 'string' ? phrase(part) : part);

/** One token that passes a test. */
export function token(test: (token: Token) => boolean): Pattern {
  return ({ tokens, limit }, at, rest) => {
    const next = tokens[at];
    return at < limit && next !== undefined && test(next) && rest(at + 1);
  };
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
export function phrase(text: string): Pattern {
  return seq(...tokenise(text).map((each) => lemma(each.word)));
}

export function seq(...parts: readonly Part[]): Pattern {
  const [first, ...others] = parts.map(compiled);
  if (!first) return (_, at, rest) => rest(at);
  if (others.length === 0) return first;
  const then = seq(...others);
  return (search, at, rest) => first(search, at, (end) => then(search, end, rest));
}

/** The first of these that lets the whole pattern match. */
export function either(...parts: readonly Part[]): Pattern {
  const patterns = parts.map(compiled);
  return (search, at, rest) => patterns.some((pattern) => pattern(search, at, rest));
}

/** As many as it can. */
export function repeat(part: Part, min = 0, max = 8): Pattern {
  const pattern = compiled(part);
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

/** Takes no token, and fails where `part` would match. */
export function not(part: Part): Pattern {
  const pattern = compiled(part);
  return (search, at, rest) => !pattern({ ...search, captures: {} }, at, () => true) && rest(at);
}

/** Keeps the range of `part` in the match's `captures`. */
export function capture(name: string, part: Part): Pattern {
  const pattern = compiled(part);
  return (search, from, rest) =>
    pattern(search, from, (to) => {
      if (!rest(to)) return false;
      search.captures[name] ??= { from, to };
      return true;
    });
}

function run({ tokens }: Passage, range: TokenRange, pattern: Pattern, whole: boolean) {
  const search: Search = { tokens, limit: range.to, captures: {} };
  let to = range.from;
  const matched = pattern(search, range.from, (end) => (to = end) === range.to || !whole);
  return matched ? { from: range.from, to, captures: search.captures } : undefined;
}

/** The match that starts at a token. No match leaves its sentence. */
export function matchAt(passage: Passage, from: number, part: Part): Match | undefined {
  return run(passage, { from, to: sentenceOf(passage, from).to }, compiled(part), false);
}

const LONGEST_LOOK_BACK = 16;

/** The longest match that ends just before a token, in its sentence. */
export function matchBefore(passage: Passage, to: number, part: Part): Match | undefined {
  const pattern = compiled(part);
  const sentence = sentenceOf(passage, Math.min(to, passage.tokens.length - 1));
  for (let from = Math.max(sentence.from, to - LONGEST_LOOK_BACK); from < to; from++) {
    const match = run(passage, { from, to }, pattern, true);
    if (match) return match;
  }
  return undefined;
}

/** The first match inside a range. */
export function matchIn(passage: Passage, range: TokenRange, part: Part): Match | undefined {
  const pattern = compiled(part);
  for (let from = range.from; from < range.to; from++) {
    const to = Math.min(range.to, sentenceOf(passage, from).to);
    const match = run(passage, { from, to }, pattern, false);
    if (match) return match;
  }
  return undefined;
}
