import type { Project } from '../project';
import { isDated, type Scene } from '../scene';
import { readingOf } from '../../prose';
import { allTimesIn, type NamedTimeClaim, namedTimesIn } from '../../prose/claims/time/named-times';
import { isInOpening, isNarration, looksBack } from '../../prose/claims/time/setting';
import { shiftsIn } from '../../prose/claims/time/shifts';
import { memoised } from '../../text/memo';
import { overlaps, within } from '../../text/source';

/** Days from `first` to `last`, either of which may be infinite. */
export interface Days {
  first: number;
  last: number;
}

const A_WEEK = 7;
const LONGEST_DIARY_GAP = 31;

/** The scenes whose prose is held to the calendar. */
export function plainScenes(project: Project): Scene[] {
  return project.scenes.filter(({ telling }) => telling === 'plain');
}

/** Each scene's neighbours on its own strand, flashbacks apart. */
const neighbours = memoised((project: Project) => {
  const [before, after] = [new Map<Scene, Scene>(), new Map<Scene, Scene>()];
  const latest = new Map<string, Scene>();
  for (const scene of project.scenes) {
    const previous = latest.get(scene.strand);
    if (previous) before.set(scene, previous);
    if (!scene.flashback) latest.set(scene.strand, scene);
  }
  const nextDated = new Map<string, Scene>();
  for (const scene of project.scenes.toReversed().filter(({ flashback }) => !flashback)) {
    const next = nextDated.get(scene.strand);
    if (next) after.set(scene, next);
    if (isDated(scene)) nextDated.set(scene.strand, scene);
  }
  return { before, after };
});

export function sceneBefore(project: Project, scene: Scene): Scene | undefined {
  return neighbours(project).before.get(scene);
}

/** A diary entry or a letter, which tells of the days before its date. */
export function isWrittenUp(project: Project, scene: Scene): boolean {
  return project.format === 'diary' || looksBack(readingOf(project, scene));
}

/** Where the narration may move on, and by how many days at most, in order. */
const movesOf = memoised((project: Project) =>
  memoised((scene: Scene) => {
    const reading = readingOf(project, scene);
    const named = allTimesIn(reading, project.calendar)
      .filter(
        ({ from, time }) =>
          time.kind !== 'season' && time.kind !== 'year' && isNarration(reading, from),
      )
      .map(({ to, time }) => ({ to, most: time.kind === 'weekday' ? A_WEEK : Infinity, time }))
      .filter(({ time, to }) => {
        if (!scene.date) return !isInOpening(reading, to - 1);
        const day = scene.date.first;
        if (time.kind === 'weekday') return project.calendar.weekdayOf(day) !== time.weekday;
        const parts = project.calendar.partsOf(day);
        return (
          !('month' in time) ||
          time.month !== parts.month ||
          ('day' in time && time.day !== parts.day)
        );
      });
    // The words that open a scene lead up to its date, not away from it.
    const shifts = shiftsIn(reading).filter(
      ({ from, measured }) => !(measured && isInOpening(reading, from, 1)),
    );
    return [...named, ...shifts].sort((a, b) => a.to - b.to);
  }),
);

/** The most days that can have gone by in a scene before a token. */
export function daysGoneBy(project: Project, scene: Scene, index = Infinity): number {
  if (isWrittenUp(project, scene) && !scene.dateline) return 0;
  let days = 0;
  for (const { to, most } of movesOf(project)(scene)) {
    if (to > index || days === Infinity) break;
    days += most;
  }
  return days;
}

/** The days on which a token of a scene may fall, since a dated scene can run on past its date. */
export function momentAt(project: Project, scene: Scene, index = Infinity): Days | undefined {
  if (!scene.date) return undefined;
  const { first } = scene.date;
  const last = Math.max(scene.date.last, scene.date.through ?? first);
  const next = neighbours(project).after.get(scene)?.date?.last ?? Infinity;
  const limit = next >= last ? next : Infinity;
  return { first, last: Math.min(limit, last + daysGoneBy(project, scene, index)) };
}

/** The days on which something that a scene tells of may have happened. */
export function daysToldOf(project: Project, scene: Scene, index = Infinity): Days | undefined {
  const moment = momentAt(project, scene, index);
  if (!moment || !isWrittenUp(project, scene)) return moment;
  const since = sceneBefore(project, scene)?.date?.first ?? moment.first - 1;
  const first = Math.max(moment.first - LONGEST_DIARY_GAP, Math.min(since, moment.first - 1));
  return { ...moment, first };
}

/** The least and the most days from one stretch to another. */
export function gapBetween(from: Days, to: Days): { least: number; most: number } {
  return { least: to.first - from.last, most: to.last - from.first };
}

/**
 * The times that a scene gives as its own. "On Tuesday they buried him" does so only at the opening
 * of a told scene: later on it moves the story, and in a diary it looks back.
 */
export function ownTimesOf(project: Project, scene: Scene): NamedTimeClaim[] {
  const reading = readingOf(project, scene);
  return namedTimesIn(reading, project.calendar).filter(({ property, index, range }) => {
    if (scene.dateline && overlaps(scene.dateline, within(scene.body, range))) return false;
    return property !== 'setting' || (isInOpening(reading, index) && !isWrittenUp(project, scene));
  });
}
