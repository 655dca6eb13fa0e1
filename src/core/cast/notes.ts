import type { CanonLine, Character } from '../project/canon';
import type { Project } from '../project/project';
import { fromBook, isSceneOrReading, readingOfLine } from '../prose';
import { type PeopleClaims, readPeople } from '../prose/claims/people';
import { INWARD } from '../prose/family/family';
import type { Reading } from '../prose/reading';
import { memoised } from '../text/memo';
import { type Range, type Span, within } from '../text/source';
import { steadied } from '../text/same';

/** A line of somebody's entry in canon, and what it says about people. */
export interface ReadNote extends PeopleClaims {
  line: CanonLine;
  reading: Reading;
}

/** The words of canon that a fact was taken from. */
export interface Citation {
  /** The few words that give the value. */
  span: Span;
  words: string;
  /** The whole statement. */
  line: Pick<CanonLine, 'span' | 'text' | 'label' | 'headings'>;
}

/** Works a value out once for each person of a project. */
export function perCharacter<Value>(derive: (project: Project, character: Character) => Value) {
  const steady = memoised<Character, (value: Value) => Value>(() => steadied(isSceneOrReading));
  const ofProject = memoised((project: Project) =>
    memoised((character: Character) => steady(character)(derive(project, character))),
  );
  // The moments in an entry are scenes, which a save may replace.
  return fromBook((project, character: Character) => ofProject(project)(character));
}

const claimsOfLine = memoised<Reading, Map<string, PeopleClaims>>(() => new Map());

export const notesOn = perCharacter((project, character): ReadNote[] =>
  character.lines
    .filter(({ topic }) => !INWARD.includes(topic))
    .map((line) => {
      const reading = readingOfLine(project, line, character);
      const label = line.label.toLowerCase();
      const claims = claimsOfLine(reading).get(label) ?? readPeople(reading, { label });
      claimsOfLine(reading).set(label, claims);
      return { line, reading, ...claims };
    }),
);

export function citing(
  { line, reading }: { line: CanonLine; reading: Pick<Reading, 'text'> },
  range: Range,
): Citation {
  return {
    span: within(line.span, range),
    words: reading.text.slice(range.start, range.end),
    line,
  };
}

const charactersByName = memoised(
  (project: Project) => new Map(project.canon.characters.map((one) => [one.name, one])),
);

/** The entry of a person whom the reader has linked. */
export function entryOf(project: Project, name: string): Character | undefined {
  return charactersByName(project).get(name);
}
