import { momentsIn } from '../../../../cast/moments';
import { outlineOf, sceneWithId } from '../../../../project/lookup';
import type { Project } from '../../../../project/project';
import { type Scene, sceneNameInline } from '../../../../project/scene';
import { placeInId, sceneIdsIn } from '../../../../project/scene-ids';
import { readingOfText } from '../../../../prose';
import { gistOf } from '../../../../prose/claims/world/terms';
import { isBefore, type StoryDate } from '../../../../time/story-date';

/** What places a scene. It is not the scene itself, so that a moment can outlast a save. */
type Placing = Pick<
  Scene,
  'id' | 'order' | 'flashback' | 'strand' | 'date' | 'chapter' | 'number' | 'pov'
>;

function placingOf({ id, order, flashback, strand, date, chapter, number, pov }: Scene): Placing {
  return { id, order, flashback, strand, date, chapter, number, pov };
}

/** A point in the story, known by its scene, its place among the chapters or its date. */
export interface Moment {
  scene?: Placing;
  /** For a scene that is not drafted yet, or a whole chapter, which starts at scene 1. */
  place?: { chapter: number; number: number };
  date?: StoryDate;
  /** To follow "until": "chapter 3, scene 2". */
  name: string;
}

export function momentOfScene(scene: Scene): Moment {
  return { scene: placingOf(scene), date: scene.date, name: sceneNameInline(scene) };
}

export function momentOfChapter(project: Project, chapter: number): Moment {
  const scene = project.storyScenes.find((each) => each.chapter === chapter && !each.flashback);
  return {
    scene: scene && placingOf(scene),
    date: scene?.date,
    place: { chapter, number: 1 },
    name: `chapter ${chapter}`,
  };
}

export function momentOfId(project: Project, id: string | undefined): Moment | undefined {
  const scene = sceneWithId(project, id);
  if (scene) return momentOfScene(scene);
  const place = placeInId(id ?? '');
  return place && { place, name: `chapter ${place.chapter}, scene ${place.number}` };
}

export function momentOfDate(project: Project, date: StoryDate): Moment {
  return { date, name: project.calendar.format(date.first, 'long') };
}

/** The one anchor or outlined scene that has every word of "after the Audit". */
function eventIn(project: Project, text: string): Moment | undefined {
  const termsOf = (words: string) => {
    const reading = readingOfText(project, words);
    return gistOf(reading, { from: 0, to: reading.tokens.length }).terms;
  };
  const anchors = project.canon.timeline.anchors.map(({ event, date }) => ({
    text: event.text,
    moment: momentOfId(project, event.sceneId) ?? momentOfDate(project, date.value),
  }));
  const outlined = project.storyScenes.flatMap((scene) =>
    (outlineOf(project, scene)?.events ?? []).map((event) => ({
      ...event,
      moment: momentOfScene(scene),
    })),
  );
  for (const events of [anchors, outlined]) {
    for (const terms of text.split(',').map(termsOf)) {
      if (terms.length === 0) continue;
      const named = events.find((event) =>
        terms.every((term) => termsOf(event.text).includes(term)),
      );
      if (named) return named.moment;
    }
  }
  return undefined;
}

const ENDING = /^\W*the (?:very )?(?:end|last (?:scene|chapter)|final (?:scene|chapter))\b(?! of)/i;

/** The moment that words such as "chapter 9" or "2 November" name exactly. */
export function exactMomentIn(project: Project, text: string): Moment | undefined {
  const byId = momentOfId(project, sceneIdsIn(text)[0]);
  const [{ chapter, date } = {}] = momentsIn(project, text);
  if (byId) return byId;
  return chapter === undefined
    ? date && momentOfDate(project, date)
    : momentOfChapter(project, chapter);
}

/** As `exactMomentIn`, or else the end of the book or an event that canon places. */
export function momentIn(project: Project, text: string): Moment | undefined {
  const last = project.outline?.chapters.at(-1)?.number ?? project.storyScenes.at(-1)?.chapter;
  if (ENDING.test(text) && last !== undefined) return momentOfChapter(project, last);
  return exactMomentIn(project, text) ?? eventIn(project, text);
}

/** Whether a scene surely comes before a moment in story time. */
export function comesBefore(scene: Placing, { scene: other, place, date }: Moment): boolean {
  if (scene.order === other?.order) return false;
  const isReadEarlier = other
    ? scene.order < other.order
    : place !== undefined &&
      scene.chapter !== undefined &&
      (scene.chapter - place.chapter || scene.number - place.number) < 0;
  if (!other && !place) return !!scene.date && !!date && isBefore(scene.date, date);
  // A date that is out of line with the reading order is the timeline's finding, not ours.
  const isOffTheLine =
    scene.flashback || other?.flashback || (other && scene.strand !== other.strand);
  if (!isOffTheLine) return isReadEarlier;
  if (scene.date && date) return isBefore(scene.date, date);
  return scene.flashback && !other?.flashback && isReadEarlier;
}
