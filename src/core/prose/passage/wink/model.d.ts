/** The parts of wink-nlp's English model that are used. The package has no types for them. */

declare module 'wink-eng-lite-web-model/dist/languages/cur/models/eng-core-web-model.json' {
  type Property =
    | 'pos'
    | 'posHint'
    | 'lexemeCID'
    | 'lemma'
    | 'normal'
    | 'isBaseForm'
    | 'isSLemma'
    | 'isContraction'
    | 'isSpellingMapped';
  const model: {
    /** In base 64: `size` 32-bit cells for each lexeme, which `layout` divides into properties. */
    lexicon: string;
    packing: {
      size: number;
      layout: Record<Property, [cell: number, mask: number, shift: number]>;
    };
    /** In base 64: the lexeme, normal form, lemma and tag of each part of each contraction. */
    xpansions: string;
    /** The lexemes are in order of their lower case. A cluster is the tags that a word can have. */
    features: Record<'lexeme' | 'posClusters', { list: string[] }>;
    pos: { list: string[]; hash: Record<string, number> };
    tcat: { hash: { word: number } };
  };
  export default model;
}

declare module 'wink-eng-lite-web-model/dist/languages/cur/models/eng-pos-model.json' {
  /** Each is a state machine, in JSON. */
  const machines: string[];
  export default machines;
}

declare module 'wink-eng-lite-web-model/dist/feature.js' {
  interface Lexicon {
    lookup(word: string): number[];
    intrinsicSize(): number;
    posOf(lexeme: number): number;
  }
  export default function features(): {
    pos(word: string, category: number, lexicon: Lexicon): number;
  };
}

declare module 'wink-eng-lite-web-model/dist/lemmatize.js' {
  export default function lemmatize(
    word: string,
    tag: string,
    lexicon: { hasSamePOS(word: string, tag: string): boolean },
  ): string;
}
