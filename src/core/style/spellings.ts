import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import {
  positionsWhere,
  rangeOf,
  readingOf,
  spanOf,
  textOf,
  type Reading,
  type Token,
  type TokenRange,
} from '../prose';
import { isEnglishWord } from '../prose/lexicon/dictionary';
import { isShouted, opensSentence } from '../prose/passage/tokens';
import { nameRunsIn, type Name } from '../prose/who/names';
import { groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import type { Span } from '../text/source';
import { bookIndex } from './book-index';

/** A name, a compound or a word that is not English, as it is written in one place. */
export interface Use extends TokenRange {
  scene: Scene;
  reading: Reading;
  text: string;
  /** Set where it has capitals. */
  name: Name | undefined;
  /** It opens a sentence or is all in capitals, so its case says nothing. */
  caseIsForced: boolean;
}

const isUncommonWord = (word: string) => /^\p{L}{4,}$/u.test(word) && !isEnglishWord(word);
const hyphensAndUncommonWordsIn = positionsWhere((word) => word === '-' || isUncommonWord(word));

const isUncommon = ({ text, word, lemma }: Token) =>
  text === word && isUncommonWord(word) && !isEnglishWord(lemma);

function joinsNext(tokens: readonly Token[], at: number): boolean {
  const hyphen = tokens[at + 1];
  return (
    hyphen?.word === '-' &&
    tokens[at]?.end === hyphen.start &&
    hyphen.end === tokens[at + 2]?.start &&
    tokens[at + 2]?.tag !== 'PUNCT'
  );
}

export function spelt(scene: Scene, reading: Reading, from: number, to: number, name?: Name): Use {
  const first = reading.tokens[from];
  const typed = to === from + 1 && first ? first.text : textOf(reading, { from, to });
  const text = /[’‐‑]/.test(typed) ? typed.replaceAll('’', "'").replace(/[‐‑]/g, '-') : typed;
  const caseIsForced =
    opensSentence(reading.tokens, from) || (first !== undefined && isShouted(first));
  return { scene, reading, from, to, text, name, caseIsForced };
}

function wordsIn(scene: Scene, reading: Reading): Use[] {
  const { tokens } = reading;
  const words: Use[] = [];
  let to = 0;
  for (const at of hyphensAndUncommonWordsIn(reading)) {
    const from = joinsNext(tokens, at - 1) ? at - 1 : at;
    const first = tokens[from];
    if (from < to || !first) continue;
    for (to = from + 1; joinsNext(tokens, to - 1);) to += 2;
    const isCompound = to === from + 3 && first.tag !== 'NUM';
    // "Salt-wright" is no name by its capitals, but may be a form of one.
    const isHalfCapital =
      isCompound &&
      /^\p{Ll}{3}/u.test(tokens[to - 1]?.text ?? '') &&
      !/^(?:NOUN|ADJ)$/.test(tokens[to]?.tag ?? '');
    const isLowerCase = first.text === first.word;
    if (isHalfCapital || (isLowerCase && (isCompound || tokens.slice(from, to).some(isUncommon))))
      words.push(spelt(scene, reading, from, to));
  }
  return words;
}

const usesOfReading = memoised((scene: Scene) =>
  memoised((reading: Reading): Use[] =>
    nameRunsIn(reading.passage)
      .map(({ from, to, name }) => spelt(scene, reading, from, to, name))
      .concat(wordsIn(scene, reading))
      .sort((a, b) => a.from - b.from),
  ),
);

export const usesIn = (project: Project, scene: Scene): Use[] =>
  usesOfReading(scene)(readingOf(project, scene));

/** The book's uses, or what is drawn from them, by a key. */
export function indexOfUses<Item>(
  itemsOf: (uses: readonly Use[]) => readonly Item[],
  keyOf: (item: Item) => string,
) {
  return bookIndex((scene, reading) => groupedBy(itemsOf(usesOfReading(scene)(reading)), keyOf));
}

/** The book's names, by their keys. */
export const usesByName = indexOfUses(
  (uses) => uses.filter(({ name }) => name),
  ({ name }) => name?.key ?? '',
);

export const inReadingOrder = (a: Use, b: Use) => a.scene.order - b.scene.order || a.from - b.from;

export function spanOfUse({
  scene,
  reading,
  from,
  to,
}: Pick<Use, 'scene' | 'reading' | 'from' | 'to'>): Span {
  return spanOf(scene, rangeOf(reading, { from, to }));
}
