import type { Project } from '../project/project';
import { fromNotes, kinWord, passageOf, rosterOf, sentenceOf } from '../prose';
import type { Token } from '../prose/reading';
import { groupedBy } from '../text/grouping';
import words from './words.json';

const COMMON = new Set(words.untelling.split(' '));

function tellingWords(tokens: readonly Token[]): string[] {
  return tokens
    .filter(
      ({ tag, lemma }) =>
        /^(?:NOUN|VERB|PROPN)$/.test(tag) &&
        lemma.length > 2 &&
        !COMMON.has(lemma) &&
        !kinWord(lemma),
    )
    .flatMap(({ lemma }) => [lemma, lemma.replace(/(?<=...)er$/, '')]);
}

const topics = fromNotes((project) => {
  const roster = rosterOf(project);
  const inEntries = project.canon.characters.map(({ name, lines }) => ({
    name,
    words: lines.flatMap(({ text, topic }) =>
      /^(?:role|other)$/.test(topic) ? tellingWords(passageOf(project, text).tokens) : [],
    ),
  }));
  // Of somebody with no entry, all that is known is in the sentence that brings them in.
  const inPassing = roster.family.ties.flatMap((tie) => {
    if ('row' in tie || tie.relative.inCanon) return [];
    const { from, to } = sentenceOf(tie.passage, tie.tokens.from);
    return {
      name: roster.personFor(tie.relative).name,
      words: tellingWords(tie.passage.tokens.slice(from, to)),
    };
  });
  const names = new Set(roster.family.members.flatMap(({ name }) => name.toLowerCase().split(' ')));
  return new Map(
    [...groupedBy([...inEntries, ...inPassing], ({ name }) => name)].map(([name, all]) => [
      name,
      new Set(all.flatMap(({ words }) => words).filter((word) => !names.has(word))),
    ]),
  );
});

/** The words by which canon tells what somebody does and is. */
export function wordsAbout(project: Project, name: string): ReadonlySet<string> {
  return topics(project).get(name) ?? new Set();
}
