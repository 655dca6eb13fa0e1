import { NATIVE_LAYOUT } from '../../../../formats/native';
import { type CanonLine, type Entry, sourceOf } from '../../../../project/canon';
import type { Project } from '../../../../project/project';
import { fromNotes, readingOfLine, sentenceOf, tokenIndexAt } from '../../../../prose';
import type { Reading } from '../../../../prose/reading';
import { groupedBy } from '../../../../text/grouping';
import { type Range, type Span, within } from '../../../../text/source';
import type { FindingType } from '../../../finding';

/** A line of canon, read. */
export interface Note {
  line: CanonLine;
  home: 'character' | 'place' | 'object' | 'world' | 'premise' | 'timeline';
  entry: Entry | undefined;
  reading: Reading;
}

/** These say what somebody wants or believes, or what the book is like; not what is so. */
const NOT_FACTS = new Set(['name', 'aliases', 'want', 'need', 'lie', 'truth', 'theme', 'genre']);
const ABOUT_THE_BOOK = /length|format|question|tone|emotion|example|image|title/i;

export const notesOf = fromNotes((project: Project): readonly Note[] => {
  const { characters, castLines, world, premise, constraints, timeline } = project.canon;
  const read = (home: Note['home'], lines: readonly CanonLine[], entry?: Entry): Note[] =>
    lines
      .filter(({ topic, label }) => !NOT_FACTS.has(topic) && !ABOUT_THE_BOOK.test(label))
      .map((line) => ({ line, home, entry, reading: readingOfLine(project, line, entry) }));
  const readAll = (home: Note['home'], entries: readonly Entry[]) =>
    entries.flatMap((entry) => read(home, entry.lines, entry));
  return [
    ...readAll('character', characters),
    ...readAll('place', world.places),
    ...readAll('object', world.objects),
    ...read('world', [...world.lines, ...castLines, ...constraints]),
    ...read('premise', premise),
    ...read('timeline', timeline.lines),
  ];
});

export const notesByEntry = fromNotes((project) =>
  groupedBy(notesOf(project), ({ entry }) => entry),
);

/**
 * The native canon files hold facts. A bible in any other layout is as much plan and commentary, so
 * less is taken from it.
 */
export function isDiscursive({ layout }: Project): boolean {
  return layout !== NATIVE_LAYOUT;
}

/** How many tokens the sentence at an offset has. */
export function lengthAt({ reading }: Note, offset: number): number {
  const { from, to } = sentenceOf(reading, tokenIndexAt(reading, offset));
  return to - from;
}

/** Where canon says something, for a finding to quote. */
export interface Citation {
  span: Span;
  quote: string;
  source: string;
}

export function spanIn({ line }: Note, range: Range): Span {
  return within(line.span, range);
}

export function citing(note: Note, range?: Range): Citation {
  const { line, entry } = note;
  const isUnnamed = entry && !line.headings.some((heading) => heading.includes(entry.name));
  const headings = isUnnamed ? [...line.headings, entry.name] : line.headings;
  return {
    span: range ? spanIn(note, range) : line.span,
    quote: line.text,
    source: sourceOf({ ...line, headings }),
  };
}

export function findingTypeOf({ home }: Note): FindingType {
  if (home === 'character') return 'character_fact';
  return home === 'premise' || home === 'timeline' ? 'story_fact' : 'world_fact';
}
