import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import {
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
import { termKey } from './likeness';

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
  return {
    ...range,
    text: textOf(passage, range).replaceAll('’', "'").replace(/[‐‑]/g, '-'),
    caseIsForced,
  };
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
    const isCompound = to === from + 3 && tokens[from + 2]?.tag === 'NOUN' && first?.tag !== 'NUM';
    const isTerm =
      to > from + 1
        ? isCompound || tokens.slice(from, to).some(isUncommon)
        : first && isUncommon(first);
    if (isTerm && first?.text === first?.word) words.push(spelt(reading, { from, to }));
    from = to - 1;
  }
  return [...names, ...words].sort((a, b) => a.from - b.from);
});

const usesOfReading = memoised((scene: Scene) =>
  memoised((reading: Reading): Use[] =>
    spellingsIn(reading).map((spelling) => ({ ...spelling, scene, reading })),
  ),
);

export const usesIn = (project: Project, scene: Scene): Use[] =>
 usesOfReading(scene)(readingOf(project, scene));

/** Every name and uncommon word of the manuscript, in reading order. */
export const allUses = memoised((project: Project): Use[] =>
  project.scenes.flatMap((scene) => usesIn(project, scene)),
);

export const usesByText = memoised((project: Project) =>
  groupedBy(allUses(project), ({ text }) => text),
);

const keyOfUse = memoised(({ text }: Use) => termKey(text));

/** The uses that differ only in their capitals, hyphens, accents or number. */
export const usesByKey = memoised((project: Project) => groupedBy(allUses(project), keyOfUse));

/** Where the words of a term end, if they start at a token. A hyphen may part any two. */
function endOfTerm(tokens: readonly Token[], from: number, words: readonly string[]) {
  let at = from;
  for (const [index, word] of words.entries()) {
    if (index > 0 && tokens[at]?.word === '-') at++;
    const written = tokens[at++]?.word;
    if (written !== word && (index < words.length - 1 || written !== `${word}s`)) return undefined;
  }
  return at;
}

const termUsesIn = memoised((scene: Scene) =>
  memoised((reading: Reading) => {
    const known = new Map<string, Use[]>();
    const find = (words: readonly string[]) =>
      [words, ...(words.length > 1 ? [[words.join('')]] : [])].flatMap((form) =>
        positionsOf(reading, [form[0] ?? '', ...(form.length > 1 ? [] : [`${form[0]}s`])]).flatMap(
          (from) => {
            const to = endOfTerm(reading.tokens, from, form);
            return to ? [{ ...spelt(reading, { from, to }), scene, reading }] : [];
          },
        ),
      );
    return (key: string, words: readonly string[]) =>
      known.get(key) ?? known.set(key, find(words)).get(key) ?? [];
  }),
);

const findersOf = memoised((project: Project) =>
  project.scenes.map((scene) => termUsesIn(scene)(readingOf(project, scene))),
);

/** Where a term stands in the manuscript, in any case, hyphenated, spaced or closed up. */
export function usesOfTerm(project: Project, term: string): Use[] {
  const words = tokenise(term.replace(/^the /i, ''))
    .map(({ word }) => word)
    .filter((word) => word !== '-');
  const key = words.join(' ');
  return key ? findersOf(project).flatMap((find) => find(key, words)) : [];
}

export function spanOfUse({
  scene,
  reading,
  from,
  to,
}: Pick<Use, 'scene' | 'reading' | 'from' | 'to'>): Span {
  return spanOf(scene, rangeOf(reading, { from, to }));
}
