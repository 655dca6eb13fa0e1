import type { Token } from '../../prose/reading';
import data from './kinds.json';

export type Pacing = 'Fast' | 'Medium' | 'Slow';

/** Wordings for a field, by whether the viewpoint does the deed. */
export interface Templates {
  doer?: readonly string[];
  other?: readonly string[];
  any?: readonly string[];
}

interface KindData {
  field?: string;
  weight: number;
  pacing: string;
  emotion: string;
  /** How it leaves the viewpoint. */
  leaves: string;
  theme?: string;
  step?: string;
  verbs: string;
  willed?: string;
  nouns: string;
  goal?: Templates;
  conflict?: Templates;
  turn?: Templates;
  outcome?: Templates;
}

export interface Kind extends KindData {
  name: keyof typeof data.kinds;
}

const KINDS = Object.entries<KindData>(data.kinds).map(
  ([name, kind]) => ({ ...kind, name }) as Kind,
);

const byWord = (wordsOf: (kind: Kind) => string) =>
  new Map(
    KINDS.flatMap((kind) =>
      wordsOf(kind)
        .split(' ')
        .map((word) => [word, kind] as const),
    ),
  );

const VERBS = byWord(({ verbs, willed }) => [verbs, willed].join(' ').trim());
const WILLED = byWord(({ willed }) => willed ?? '');
const NOUNS = byWord(({ nouns }) => nouns);

export const kindNamed = (name: Kind['name']) => KINDS.find((kind) => kind.name === name);

/** The tagger's lemma first: it leaves the -s on a verb that it took for a noun or a name. */
function basesOf({ lemma, word }: Token): string[] {
  return [lemma, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')];
}

export interface Verb {
  /** The plain form of its first word. */
  base: string;
  kind: Kind;
  willed: boolean;
}

/** How far from its verb the second word of a phrase may stand: "lets him live". */
const PHRASE_REACH = 2;

/** The verb that starts these tokens, if it is of a known kind. */
export function verbAt([verb, ...rest]: readonly Token[]): Verb | undefined {
  if (!verb) return undefined;
  const words = rest.slice(0, PHRASE_REACH).map(({ word }) => word);
  const endings = [`_${words.join('_')}`, ...words.map((word) => `_${word}`), ''];
  for (const ending of endings) {
    const base = basesOf(verb).find((base) => VERBS.has(base + ending));
    const kind = VERBS.get(`${base}${ending}`);
    if (base && kind) return { base, kind, willed: WILLED.has(base + ending) };
  }
  return undefined;
}

/** The weightiest kind that a phrase without a verb names. */
export function kindOfNouns(tokens: readonly Token[]): Kind | undefined {
  return tokens
    .flatMap((token) => NOUNS.get(token.word) ?? NOUNS.get(token.lemma) ?? [])
    .sort((a, b) => b.weight - a.weight)[0];
}
