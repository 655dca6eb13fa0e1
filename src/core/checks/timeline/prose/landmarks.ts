import { daysToldOf, plainScenes } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import { type Scene, sceneName } from '../../../project/scene';
import { positionsOf, rangeOf, readingOf, spanOf, textOf } from '../../../prose';
import type { Happening } from '../../../prose/claims/time/happenings';
import { phrases } from '../../../prose/claims/time/phrases';
import { isElsewhen, isNarration, isStated } from '../../../prose/claims/time/setting';
import type { Reading } from '../../../prose/reading';
import type { Likeness } from './same-event';
import { speaksOf } from './same-event';
import { notedEvents, type StoryEvent } from './story-events';

const LOOKS_BACK = phrases(['since|after|before|about|of|from the|that|@own? ADJ?']);
/** A word that more scenes than this have is no name for one of them. */
const MOST_SCENES = 6;
const FURTHEST_BACK = 60;

/** Where a scene has a word as part of what happens in it, and not of what is recalled. */
function showings(reading: Reading, word: string): number[] {
  return positionsOf(reading, [word]).filter(
    (at) => !LOOKS_BACK.endingBefore(reading, at) && !isElsewhen(reading, at),
  );
}

function eventOf(project: Project, scene: Scene, at: number): StoryEvent | undefined {
  const reading = readingOf(project, scene);
  const words = { from: at, to: at + 1 };
  // A diary entry tells of several days, and canon may say which one mattered.
  const anchor = notedEvents(project).find(
    (event) => event.scene === scene && event.basis === 'canon',
  );
  const told = daysToldOf(project, scene, at);
  if (!told) return undefined;
  const isWithin = anchor && told.first <= anchor.days.first && anchor.days.last <= told.last;
  return {
    text: textOf(reading, words),
    summary: { kinds: new Set(), people: new Set(), sexes: new Set(), words: new Set() },
    days: isWithin ? { first: anchor.days.first, last: told.last } : told,
    scene,
    basis: 'prose',
    label: sceneName(scene),
    span: spanOf(scene, rangeOf(reading, words)),
  };
}

/**
 * "A week since the lift", "a month since Varnmouth": people count from a thing or a place, and mean
 * the scene that had it. Every earlier scene that has the words may be meant; one that dwells on them is.
 */
export function scenesNamedBy(project: Project, now: Scene, happening: Happening) {
  const { head, kind, isNoun, isLandmark, names, things } = happening;
  if (!isLandmark || !isNoun || kind || typeof happening.who === 'object') return [];
  const words = [head, ...names, ...things];
  const scenes = plainScenes(project).filter(
    (scene) =>
      scene.order < now.order && scene.order >= now.order - FURTHEST_BACK && speaksOf(scene, head),
  );
  if (scenes.length > MOST_SCENES) return [];
  return scenes.flatMap((scene) => {
    const reading = readingOf(project, scene);
    const places = showings(reading, head);
    const event = places[0] === undefined ? undefined : eventOf(project, scene, places[0]);
    const isShown =
      words.every((word) => speaksOf(scene, word)) &&
      (places.length > 1 || places.some((at) => isNarration(reading, at) && isStated(reading, at)));
    const like: Likeness = isShown ? 'sure' : 'maybe';
    return event ? [{ event, like }] : [];
  });
}
