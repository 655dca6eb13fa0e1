import features from 'wink-eng-lite-web-model/dist/feature.js';
import model from 'wink-eng-lite-web-model/dist/languages/cur/models/eng-core-web-model.json';
import lemmatize from 'wink-eng-lite-web-model/dist/lemmatize.js';

/** What wink-nlp's model knows of a word, before it sees the words around it. Tags are numbers. */
export interface Entry {
  tag: number;
  /** Set for the few words that the rules know one by one, such as "to". */
  hint: number;
  /** The tags that a rule may give it. */
  possible: ReadonlySet<number>;
  /** The part of a contraction, whose tag no rule changes. */
  isFixed: boolean;
  /** As the model spells it. */
  text: string;
  /** In lower case and American spelling. */
  normal: string;
  /** Unset where it depends on the tag. */
  lemma: string | undefined;
}

export const TAG_NAMES = model.pos.list;

const LEXEMES = model.features.lexeme.list;
const UNKNOWN = LEXEMES.length;
const { size: CELLS, layout: LAYOUT } = model.packing;
const NOUN = TAG_NAMES.indexOf('NOUN');
/** A contraction's `lemma` holds the place of its parts in this many bits, and above them their length. */
const PLACE_BITS = 14;
const CELLS_OF_PART = 4;

const CLUSTERS = model.features.posClusters.list.map(
  (cluster) => new Set(cluster.split('_').map((tag) => model.pos.hash[tag] ?? 0)),
);
const spelling = features();

/** Each letter of these is a byte. */
const LEXICON = atob(model.lexicon);
const PARTS = atob(model.xpansions);

function cellAt(bytes: string, cell: number): number {
  const at = 4 * cell;
  const low = bytes.charCodeAt(at) | (bytes.charCodeAt(at + 1) << 8);
  return low | (bytes.charCodeAt(at + 2) << 16) | (bytes.charCodeAt(at + 3) << 24);
}

function property(lexeme: number, name: keyof typeof LAYOUT): number {
  if (lexeme === UNKNOWN) return 0;
  const field = LAYOUT[name];
  return (cellAt(LEXICON, lexeme * CELLS + field[0]) & field[1]) >>> field[2];
}

function lexemeOf(word: string): number {
  const lower = word.toLowerCase();
  let low = 1;
  for (let high = LEXEMES.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((LEXEMES[middle] ?? '').toLowerCase() < lower) low = middle + 1;
    else high = middle;
  }
  while (LEXEMES[low]?.toLowerCase() === lower && LEXEMES[low] !== word) low++;
  return LEXEMES[low] === word ? low : UNKNOWN;
}

const textOf = (lexeme: number) => LEXEMES[lexeme] ?? '';
const respelt = (lexeme: number) =>
  property(lexeme, 'isSpellingMapped') ? property(lexeme, 'lemma') : lexeme;
const possibleFor = (lexeme: number) =>
  CLUSTERS[property(lexeme, 'lexemeCID')] ?? new Set<number>();

/** For each part: its lexeme, normal form, lemma and tag. */
function partsOf(contraction: number): number[][] {
  const packed = property(contraction, 'lemma');
  const first = packed & ((1 << PLACE_BITS) - 1);
  return Array.from({ length: (packed >> PLACE_BITS) / CELLS_OF_PART }, (_, part) =>
    Array.from({ length: CELLS_OF_PART }, (_, cell) =>
      cellAt(PARTS, first + part * CELLS_OF_PART + cell),
    ),
  );
}

function entryOfPart([lexeme = 0, normal = 0, lemma = 0, tag = 0]: number[]): Entry {
  return {
    tag,
    hint: property(lexeme, 'posHint'),
    possible: possibleFor(normal),
    isFixed: true,
    text: textOf(lexeme),
    normal: textOf(normal),
    lemma: textOf(lemma),
  };
}

function entryOfKnown(lexeme: number): Entry {
  const usual = respelt(lexeme);
  const normal = usual === lexeme ? lexeme + property(lexeme, 'normal') : usual;
  return {
    tag: property(usual, 'pos') || NOUN,
    hint: property(lexeme, 'posHint'),
    possible: possibleFor(normal),
    isFixed: false,
    text: textOf(lexeme),
    normal: textOf(normal),
    lemma: property(usual, 'isSLemma') ? textOf(property(usual, 'lemma')) : undefined,
  };
}

function entryOfUnknown(word: string): Entry {
  const lower = lexemeOf(word.toLowerCase());
  const tag = spelling.pos(word, model.tcat.hash.word, {
    lookup: () => (property(lower, 'isContraction') ? partsOf(lower).flat() : [lower]),
    intrinsicSize: () => UNKNOWN,
    posOf: (lexeme) => property(lexeme, 'pos'),
  });
  const normal = lower === UNKNOWN ? word.toLowerCase() : textOf(respelt(lower));
  return {
    tag,
    hint: 0,
    possible: possibleFor(respelt(lower)),
    isFixed: false,
    text: word,
    normal,
    lemma: undefined,
  };
}

/** One entry, or for a word such as "gonna", one for each part. */
export function entriesOf(word: string): readonly Entry[] {
  const lexeme = lexemeOf(word);
  if (lexeme === UNKNOWN) return [entryOfUnknown(word)];
  return property(lexeme, 'isContraction')
    ? partsOf(lexeme).map(entryOfPart)
    : [entryOfKnown(lexeme)];
}

function hasSamePOS(word: string, tag: string): boolean {
  const lexeme = lexemeOf(word);
  if (property(lexeme, 'isContraction') || !property(lexeme, 'isBaseForm')) return false;
  return possibleFor(lexeme).has(model.pos.hash[tag] ?? 0);
}

export function lemmaOf({ lemma, normal }: Entry, tag: string): string {
  return lemma ?? lemmatize(normal, tag, { hasSamePOS });
}
