import type { Character } from '../../../project/canon';
import { sceneWithId } from '../../../project/lookup';
import type { Project } from '../../../project/project';
import { type Scene, sceneNameInline } from '../../../project/scene';
import { placeInId, sceneIdsIn } from '../../../project/scene-ids';
import { doersOf, rangeOf, readingOf, sentenceOf, sure, tokenIndexAt, whoIs } from '../../../prose';
import { indexesIn, isTagged, wordAt } from '../../../prose/claims/world/tokens';
import { groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import { NUMBER_PATTERN, numberFrom } from '../../../text/numbers';
import { type Span, within } from '../../../text/source';
import { counted } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { citing, isDiscursive, type Note, notesOf } from './support/notes';
import { hasOwnNumbering } from './support/numbering';
import { againstCanon, rewording, type Sighting } from './support/sightings';

/** A place in a person's entry that names a chapter or a scene. */
interface Pointer {
  note: Note;
  character: string;
  chapter: number;
  /** The scene id, if it names one. */
  id: string | undefined;
  /** The id, or the chapter's number. */
  span: Span;
  isFirstAppearance: boolean;
}

const CHAPTER = new RegExp(
  String.raw`\b(?:chapter|ch\.?) ?(${NUMBER_PATTERN})\b(?! ?[-–] ?\d)`,
  'dgi',
);
const BARE_NUMBER = /^\W*(\d+)\W*$/dg;
const FIRST = /\bfirst (?:appear|seen|met|on stage)|\bintroduc|\bdebut|\benters (?:in|at)\b/i;
/** Somebody first named later than this was probably there under another name. */
const FURTHEST_MOVE = 5;
const OTHER_BOOK = /\b(?:book|volume) (?:\d|one|two|three|[IVX]+\b)/i;
/** These speak of a chapter as a limit, or of the person as away from it. */
const NOT_A_VISIT =
  /\b(?:until|till|by|before|after|from|since|to|through|not|never|absent|off-?\s?(?:stage|page))\b[^.;]*$/i;

/** "Dies in chapter 9" puts the person in that chapter; "Chapter 9 reveals it" does not. */
function isDoneBy({ reading }: Note, offset: number, character: string): boolean {
  const at = tokenIndexAt(reading, offset);
  const verb = indexesIn({ from: sentenceOf(reading, at).from, to: at }).findLast(
    (index) =>
      isTagged(reading, index, 'VERB') ||
      (index === sentenceOf(reading, at).from && /(?:s|ed)$/.test(wordAt(reading, index))),
  );
  return verb !== undefined && sure(doersOf(reading, verb)[0])?.name === character;
}

function pointersIn(note: Note, character: string): Pointer[] {
  const { text } = note.reading;
  const isLabelled = FIRST.test(note.line.label);
  const ids = sceneIdsIn(text).map((id) => ({
    id,
    chapter: placeInId(id)?.chapter,
    start: text.indexOf(id),
    length: id.length,
  }));
  const chapters = [
    ...text.matchAll(CHAPTER),
    ...(isLabelled ? text.matchAll(BARE_NUMBER) : []),
  ].map((match) => ({
    id: undefined,
    chapter: numberFrom(match[1] ?? ''),
    start: match.indices?.[1]?.[0] ?? 0,
    length: match[1]?.length ?? 0,
  }));
  return [...ids, ...chapters]
    .sort((a, b) => a.start - b.start)
    .flatMap(({ id, chapter, start, length }, index) => {
      const lead = text.slice(0, start);
      const isFirstAppearance =
        (isLabelled && index === 0) || FIRST.test(lead.split(/[.;,] (?!\d)/).at(-1) ?? '');
      const isVisit = !NOT_A_VISIT.test(lead) && isDoneBy(note, start, character);
      if (chapter === undefined || !(isFirstAppearance || isVisit)) return [];
      return {
        note,
        character,
        chapter,
        id,
        span: within(note.line.span, { start, end: start + length }),
        isFirstAppearance,
      };
    });
}

const pointersOf = (project: Project, isNumbered = hasOwnNumbering(project)) =>
  notesOf(project).flatMap((note) =>
    note.home === 'character' && note.entry && isNumbered && !OTHER_BOOK.test(note.line.text)
      ? pointersIn(note, note.entry.name)
      : [],
  );

interface Appearance extends Sighting {
  name: Character['name'];
  /** They speak, or it is their viewpoint; otherwise they may be only spoken of. */
  onStage: boolean;
}

const appearancesOf = memoised((project: Project) => {
  const appearances = project.scenes.flatMap((scene) => {
    const reading = readingOf(project, scene);
    const speakers = new Set(reading.quotations.map(({ speaker }) => sure(speaker)?.name));
    const named = reading.mentions.filter(
      ({ form }) => form === 'name' || form === 'first-person' || form === 'relation',
    );
    const byPerson = groupedBy(named, (mention) => whoIs(mention)?.person.name);
    const viewpoint = reading.viewpoint?.name;
    return [...new Set([...byPerson.keys(), viewpoint])].flatMap((name): Appearance[] => {
      const range = rangeOf(reading, byPerson.get(name)?.[0] ?? { from: 0, to: 1 });
      return name
        ? [{ scene, reading, range, name, onStage: speakers.has(name) || name === viewpoint }]
        : [];
    });
  });
  return groupedBy(appearances, ({ name }) => name);
});

function problemOf(
  project: Project,
  pointer: Pointer,
  seen: Appearance,
  description: string,
  sure: boolean,
): Problem {
  const { scene } = seen;
  const words = pointer.id ? scene.id : String(scene.chapter);
  return {
    ...againstCanon(seen, { ...citing(pointer.note), span: pointer.span }),
    type: 'character_fact',
    severity: 'MINOR',
    description,
    suggestion: sure
      ? `Canon looks out of date: change it to ${pointer.id ? scene.id : `chapter ${words}`}.`
      : 'Canon looks out of date: give it the chapter in which this now happens.',
    subject: pointer.note.line.text,
    characters: [pointer.character],
    fixes: sure ? [rewording(project, 'canon', pointer.span, words)] : [],
  };
}

function staleness(project: Project, pointer: Pointer): Problem[] {
  const { character, chapter, id } = pointer;
  const seen = (appearancesOf(project).get(character) ?? []).filter(
    ({ scene }) => scene.chapter !== undefined,
  );
  const [first] = seen;
  const planned = project.storyScenes.filter((scene) => scene.chapter === chapter);
  // A chapter that is still being written may yet bring them in.
  const isFinished =
    planned.length > 0 &&
    planned.every((scene) => !scene.planned) &&
    project.scenes.some((scene) => (scene.chapter ?? 0) > chapter);
  // An entry for a group or an idea never takes the stage.
  if (!first || (isDiscursive(project) && !seen.some(({ onStage }) => onStage))) return [];
  const isThere = seen.some(({ scene }) => scene.chapter === chapter);
  const entrance = seen.find(({ onStage }) => onStage);
  const chapterOf = ({ chapter: number }: Scene) => number ?? 0;
  if (pointer.isFirstAppearance) {
    const isEarly = entrance && chapterOf(entrance.scene) < chapter && !entrance.scene.flashback;
    const actual = isEarly
      ? entrance
      : isFinished && !isThere && chapterOf(first.scene) - chapter <= FURTHEST_MOVE
        ? (entrance ?? first)
        : undefined;
    const description = `Canon has ${character} first appear in chapter ${chapter}, but that happens in ${actual && sceneNameInline(actual.scene)}.`;
    return actual ? [problemOf(project, pointer, actual, description, true)] : [];
  }
  const isGone =
    id !== undefined &&
    !sceneWithId(project, id) &&
    !project.outline?.chapters.some(({ scenes }) => scenes.some((scene) => scene.id === id));
  if (!isFinished || (isThere && !isGone)) return [];
  const [nearest = first] = seen.toSorted(
    (a, b) => Math.abs(chapterOf(a.scene) - chapter) - Math.abs(chapterOf(b.scene) - chapter),
  );
  const description = isGone
    ? `Canon’s entry for ${character} points to ${id}, but there is no such scene.`
    : `Canon’s entry for ${character} points to chapter ${chapter}, which never mentions them.`;
  return [problemOf(project, pointer, nearest, description, false)];
}

export const staleReference: Rule = {
  id: 'stale-reference',
  checker: 'canon',
  description:
    'A person’s entry names a chapter or a first appearance that the manuscript does not bear out.',
  readsProse: true,
  check(project) {
    const problems = pointersOf(project).flatMap((pointer) => staleness(project, pointer));
    // One renumbering puts a whole entry out, so it is one finding.
    return [...groupedBy(problems, ({ characters }) => characters?.[0]).values()].flatMap(
      ([first, ...rest]) => {
        if (!first) return [];
        const more =
          rest.length > 0
            ? ` ${counted(rest.length, 'other reference in the entry is', 'other references in the entry are')} out too.`
            : '';
        const related = [first, ...rest].flatMap((problem) => problem.related);
        return { ...first, description: first.description + more, related };
      },
    );
  },
  understands: (project) =>
    pointersOf(project).map(({ span, character, chapter, isFirstAppearance }) => ({
      span,
      meaning: `${character} ${isFirstAppearance ? 'first appears' : 'is'} in chapter ${chapter}`,
    })),
};
