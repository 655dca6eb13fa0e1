import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { positionsOf, type Reading, type Token } from '../prose';
import { tokenise } from '../prose/passage/tokens';
import { groupedBy } from '../text/grouping';
import { memoisedByWord } from '../text/memo';
import { bookIndex } from './book-index';
import { spelt, type Use } from './spellings';

/** One way of parting a term's letters into words. */
interface Shape {
  term: string;
  words: readonly string[];
}

const shapesOf = memoisedByWord((term): Shape[] => {
  const words = tokenise(term.replace(/^the /i, ''))
    .map(({ word }) => word)
    .filter((word) => word !== '-');
  const closed = words.join('');
  const forms = words.length > 1 ? [words, [closed], [`${closed}s`]] : [words, [`${closed}s`]];
  return closed ? forms.map((form) => ({ term, words: form })) : [];
});

/** Where the words of a term end, if they start at a token. A hyphen may part any two. */
function endOf(tokens: readonly Token[], from: number, words: readonly string[]) {
  let at = from + 1;
  for (let index = 1; index < words.length; index++) {
    if (tokens[at]?.word === '-') at++;
    const [written, word] = [tokens[at++]?.word, words[index]];
    if (written !== word && (index < words.length - 1 || written !== `${word}s`)) return undefined;
  }
  return at;
}

function indexFor(terms: readonly string[]) {
  const byFirstWord = groupedBy(terms.flatMap(shapesOf), ({ words }) => words[0] ?? '');
  return bookIndex((scene: Scene, reading: Reading) => {
    const found = new Map<string, Use[]>();
    for (const from of positionsOf(reading, byFirstWord)) {
      for (const { term, words } of byFirstWord.get(reading.tokens[from]?.word ?? '') ?? []) {
        const to = endOf(reading.tokens, from, words);
        if (to)
          (found.get(term) ?? found.set(term, []).get(term))?.push(spelt(scene, reading, from, to));
      }
    }
    return found;
  });
}

/**
 * Makes a finder of where terms stand in the manuscript, in any case, hyphenated, spaced or closed
 * up. While it is asked for the same terms, a save costs it one scene.
 */
export function termFinder() {
  let last: { asked: string; index: ReturnType<typeof indexFor> } | undefined;
  return (project: Project, terms: Iterable<string>): ReadonlyMap<string, readonly Use[]> => {
    const distinct = [...new Set(terms)].sort();
    if (distinct.length === 0) return new Map();
    const asked = distinct.join('\n');
    if (last?.asked !== asked) last = { asked, index: indexFor(distinct) };
    return last.index(project);
  };
}
