import { linesOn } from '../../../project/canon';
import { sceneWithId } from '../../../project/lookup';
import type { Project } from '../../../project/project';
import { type Scene, sceneNameInline } from '../../../project/scene';
import {
  type Mention,
  quotationAt,
  rangeOf,
  type Reading,
  readingOf,
  stanceAt,
  sure,
  whoIs,
} from '../../../prose';
import { once } from '../../../prose/claims/world/vocabulary';
import { termFinder } from '../../../style/term-uses';
import { groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import { counted, folded } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { isDiscursive } from './support/notes';
import { type Pointer, pointersOf } from './support/pointers';
import { againstCanon, rewording, type Sighting } from './support/sightings';

/** Somebody first named later than this was probably there under another name. */
const FURTHEST_MOVE = 5;

interface Appearance extends Sighting {
  /** They speak or act, or it is their viewpoint, or the scene is set there; otherwise only spoken of. */
  onStage: boolean;
}

const STATES = /^(?:be|have|live|own|know|keep|like|love|hate|want|use|die|write|send|come|seem)$/;

/** The narration has them do something now, or has somebody meet them. */
function takesPart(reading: Reading, { form, from, to }: Mention): boolean {
  const [before, verb] = [reading.tokens[from - 1], reading.tokens[to]];
  const isAtWork =
    verb?.tag === 'VERB' &&
    !STATES.test(verb.lemma) &&
    !/^(?:ADP|SCONJ|VERB)$/.test(before?.tag ?? '');
  return (
    form === 'name' &&
    (isAtWork || /^(?:meet|greet)$/.test(before?.lemma ?? '')) &&
    !quotationAt(reading, from) &&
    stanceAt(reading, isAtWork ? to : from - 1) === 'plain'
  );
}

const peopleIn = memoised((reading: Reading) => {
  const speakers = new Set(reading.quotations.map(({ speaker }) => sure(speaker)?.name));

  const named = reading.mentions.filter(
    ({ form }) => form === 'name' || form === 'first-person' || form === 'relation',
  );
  const byPerson = groupedBy(named, (mention) => whoIs(mention)?.person.name);
  const viewpoint = reading.viewpoint?.name;
  return new Map(
    [...byPerson.keys(), viewpoint].map((name) => [
      name,
      {
        range: rangeOf(reading, byPerson.get(name)?.[0] ?? { from: 0, to: 1 }),
        onStage: speakers.has(name) || name === viewpoint,
        takesPart: once(
          () => byPerson.get(name)?.some((mention) => takesPart(reading, mention)) ?? false,
        ),
        timesNamed: byPerson.get(name)?.filter(({ form }) => form === 'name').length ?? 0,
      },
    ]),
  );
});

/** The words that a place or an object may be written as; none for a person. */
function wordsFor({ canon: { world } }: Project, { name, home }: Pointer): string[] {
  const entry = [...world.places, ...world.objects].find(
    (each) => home === 'thing' && each.name === name,
  );
  // "The brass key" may be no more than "the key" where it first appears.
  return entry ? [name, ...entry.aliases, ...(/ (\p{Ll}+)$/u.exec(name)?.slice(1) ?? [])] : [];
}

const findTerms = termFinder();

function appearancesOf(project: Project, pointer: Pointer): Appearance[] {
  const { name, home } = pointer;
  const bare = name.replace(/^the /i, '');
  const written = findTerms(
    project,
    pointersOf(project).flatMap((each) => wordsFor(project, each)),
  );
  const uses = groupedBy(
    wordsFor(project, pointer).flatMap((text) => written.get(text) ?? []),
    ({ scene }) => scene,
  );
  return project.scenes.flatMap((scene) => {
    const reading = readingOf(project, scene);
    if (scene.chapter === undefined) return [];
    if (home !== 'thing') {
      const seen = peopleIn(reading).get(name);
      // A loose bible's "Rabbi David" is not every rabbi who speaks.
      const onStage = isDiscursive(project)
        ? seen?.onStage && seen.timesNamed > 1
        : seen && (seen.onStage || seen.takesPart());
      return seen ? { scene, reading, range: seen.range, onStage: onStage === true } : [];
    }
    const onStage = folded(scene.location ?? '').includes(folded(bare));
    const [use] = uses.get(scene) ?? [];
    return use || onStage
      ? { scene, reading, range: rangeOf(reading, use ?? { from: 0, to: 1 }), onStage }
      : [];
  });
}

function problemOf(
  project: Project,
  pointer: Pointer,
  seen: Appearance,
  description: string,
  isSure: boolean,
): Problem {
  const { scene } = seen;
  const words = pointer.id ? scene.id : String(scene.chapter);
  const isOutline = pointer.home === 'outline';
  const right = pointer.id ? scene.id : `chapter ${words}`;
  return {
    ...againstCanon(seen, pointer.citation, isOutline ? 'Outline' : 'Canon'),
    type: isOutline ? 'story_fact' : pointer.home === 'thing' ? 'world_fact' : 'character_fact',
    severity: 'MINOR',
    description,
    suggestion: isOutline
      ? `The outline looks out of date: move the line to ${right}.`
      : isSure
        ? `Canon looks out of date: change it to ${right}.`
        : 'Canon looks out of date: give it the chapter in which this now happens.',
    subject: pointer.line.text,
    characters: project.canon.characters.some(({ name }) => name === pointer.name)
      ? [pointer.name]
      : [],
    fixes: isSure && !isOutline ? [rewording(project, 'canon', pointer.citation.span, words)] : [],
  };
}

const chapterOf = ({ chapter }: Scene) => chapter ?? 0;

/** A chapter that is still being written may yet bring them in. */
function isFinished(project: Project, chapter: number): boolean {
  const planned = project.storyScenes.filter((scene) => scene.chapter === chapter);
  return (
    planned.length > 0 &&
    planned.every((scene) => !scene.planned) &&
    project.scenes.some((scene) => chapterOf(scene) > chapter)
  );
}

/** Somebody may go through a whole chapter as "the captain". */
function mayBeDescribedIn(project: Project, { name, chapter }: Pointer): boolean {
  const entry = project.canon.characters.find((each) => each.name === name);
  const notes = [
    name,
    ...(entry?.aliases ?? []),
    ...linesOn(entry?.lines ?? [], 'role').map(({ text }) => text),
  ];
  const words = new Set(folded(notes.join(' ')).split(/\W+/));
  return project.scenes
    .filter((scene) => scene.chapter === chapter)
    .some((scene) => {
      const { mentions, tokens } = readingOf(project, scene);
      return mentions.some(
        ({ form, head, links }) =>
          form === 'description' &&
          (words.has(tokens[head]?.word ?? '') || links[0]?.person.name === name),
      );
    });
}

function staleness(project: Project, pointer: Pointer, seen: readonly Appearance[]): Problem[] {
  const { name, chapter, id, home } = pointer;
  const [first] = seen;
  const entrance = seen.find(({ onStage }) => onStage);
  // An entry for a group or an idea never takes the stage.
  if (!first || (isDiscursive(project) && !entrance)) return [];
  const isThere =
    seen.some(({ scene }) => scene.chapter === chapter) ||
    (!pointer.isFirstAppearance && mayBeDescribedIn(project, pointer));
  if (pointer.isFirstAppearance) {
    const isEarly = entrance && chapterOf(entrance.scene) < chapter && !entrance.scene.flashback;
    const isLate =
      isFinished(project, chapter) &&
      !isThere &&
      chapterOf((entrance ?? first).scene) - chapter <= FURTHEST_MOVE;

    const actual = isEarly ? entrance : isLate ? (entrance ?? first) : undefined;
    if (!actual) return [];
    const description = `${home === 'outline' ? 'The outline' : 'Canon'} has ${name} first appear in chapter ${chapter}, but that happens in ${sceneNameInline(actual.scene)}.`;
    return [problemOf(project, pointer, actual, description, true)];
  }
  const isGone =
    id !== undefined &&
    !sceneWithId(project, id) &&
    !project.outline?.chapters.some(({ scenes }) => scenes.some((scene) => scene.id === id));
  if (!isFinished(project, chapter) || (isThere && !isGone)) return [];
  const [nearest = first] = seen.toSorted(
    (a, b) => Math.abs(chapterOf(a.scene) - chapter) - Math.abs(chapterOf(b.scene) - chapter),
  );
  const description = isGone
    ? `Canon’s entry for ${name} points to ${id}, but there is no such scene.`
    : `Canon’s entry for ${name} points to chapter ${chapter}, which never mentions ${home === 'thing' ? 'it' : 'them'}.`;
  return [problemOf(project, pointer, nearest, description, false)];
}

export const staleReference: Rule = {
  id: 'stale-reference',
  checker: 'canon',
  description:
    'Canon or the outline names a chapter or a first appearance that the manuscript does not bear out.',
  readsProse: true,
  check: (project) =>
    // One renumbering puts a whole entry out, so it is one finding.
    [...groupedBy(pointersOf(project), ({ name }) => name).values()].flatMap((pointers) => {
      const seen = pointers[0] ? appearancesOf(project, pointers[0]) : [];
      const [first, ...rest] = pointers.flatMap((pointer) => staleness(project, pointer, seen));
      if (!first) return [];
      const more =
        rest.length > 0
          ? ` ${counted(rest.length, 'other reference in the entry is', 'other references in the entry are')} out too.`
          : '';
      const related = [first, ...rest].flatMap((problem) => problem.related);
      return { ...first, description: first.description + more, related };
    }),
  understands: (project) =>
    pointersOf(project)
      .filter(({ home }) => home !== 'outline')
      .map(({ citation, name, chapter, isFirstAppearance }) => ({
        span: citation.span,
        meaning: `${name} ${isFirstAppearance ? 'first appears' : 'is'} in chapter ${chapter}`,
      })),
};
