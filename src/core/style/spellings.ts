import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import {
  phrase,
  matchAt,
  positionsOf,
  rangeOf,
  readingOf,
  spanOf,
  textOf,
  type Passage,
  type Reading,
  type Token,
  type TokenRange,
} from '../prose';
import { isEnglishWord } from '../prose/lexicon/dictionary';
import { isShouted, opensSentence, tokenise } from '../prose/passage/tokens';
import { nameRunsIn, type Name } from '../prose/who/names';
import { groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import type { Span } from '../text/source';

/** A name, or a word that is not everyday English, as it is written in one place. */
interface Spelling extends TokenRange {
  text: string;
  /** Set where it has capitals. */
  name?: Name;
  /** It opens a sentence or is all in capitals, so its case says nothing. */
  caseIsForced: boolean;
}

export interface Use extends Spelling {
  scene: Scene;
  reading: Reading;
}

const SHORTEST_TERM = 4;

function joinsNext(tokens: readonly Token[], at: number): boolean {
  const [word, hyphen, next] = [tokens[at], tokens[at + 1], tokens[at + 2]];
  return (
    hyphen?.word === '-' &&
    word?.end === hyphen.start &&
    hyphen.end === next?.start &&
    next.tag !== 'PUNCT'
  );
}

function spelt(passage: Passage, range: TokenRange): Spelling {
  const first = passage.tokens[range.from];
  const caseIsForced =
    opensSentence(passage.tokens, range.from) || (first !== undefined && isShouted(first));
  return { ...range, text: textOf(passage, range).replaceAll('’', "'"), caseIsForced };
}

function isUncommon({ text, word, lemma }: Token): boolean {
  if (word.length < SHORTEST_TERM || text !== word || isEnglishWord(word)) return false;
  return !isEnglishWord(lemma) && /^\p{L}+$/u.test(word);
}

const spellingsIn = memoised((reading: Reading): Spelling[] => {
  const { tokens } = reading;
  const names = nameRunsIn(reading.passage).map(({ from, to, name }) => ({
    ...spelt(reading, { from, to }),
    name,
  }));
  const words: Spelling[] = [];
  for (let from = 0; from < tokens.length; from++) {
    let to = from + 1;
    while (joinsNext(tokens, to - 1)) to += 2;
    const first = tokens[from];
    const isTerm =
      to > from + 1 ? tokens.slice(from, to).some(isUncommon) : first && isUncommon(first);
    if (isTerm && first?.text === first?.word) words.push(spelt(reading, { from, to }));
    from = to - 1;
  }
  return [...names, ...words].sort((a, b) => a.from - b.from);
});

const usesIn = memoised((scene: Scene) =>
  memoised((reading: Reading): Use[] =>
    spellingsIn(reading).map((spelling) => ({ ...spelling, scene, reading })),
  ),
);

/** Every name and uncommon word of the manuscript, in reading order. */
export const allUses = memoised((project: Project): Use[] =>
  project.scenes.flatMap((scene) => usesIn(scene)(readingOf(project, scene))),
);

export const usesByText = memoised((project: Project) =>
  groupedBy(allUses(project), ({ text }) => text),
);

/** Where a term stands in the manuscript, in any case, hyphenated, spaced or closed up. */
export function usesOfTerm(project: Project, term: string): Use[] {
  const words = tokenise(term.replace(/^the /i, ''))
    .map(({ word }) => word)
    .filter((word) => word !== '-');
  const [first] = words;
  if (first === undefined) return [];
  const patterns = [...new Set([words.join(' '), words.join('-'), words.join('')])].map(phrase);
  return project.scenes.flatMap((scene) => {
    const reading = readingOf(project, scene);
    return positionsOf(reading, [first, words.join('')]).flatMap((at) => {
      const match = patterns.map((pattern) => matchAt(reading, at, pattern)).find(Boolean);
      return match
        ? [{ ...spelt(reading, { from: match.from, to: match.to }), scene, reading }]
        : [];
    });
  });
}

export function spanOfUse({
  scene,
  reading,
  from,
  to,
}: Pick<Use, 'scene' | 'reading' | 'from' | 'to'>): Span {
  return spanOf(scene, rangeOf(reading, { from, to }));
}
