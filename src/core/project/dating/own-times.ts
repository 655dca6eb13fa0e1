import { claimAt, readingOf } from '../../prose';
import {
  allTimesIn,
  type NamedTime,
  type NamedTimeClaim,
  namedTimesIn,
} from '../../prose/claims/time/named-times';
import { phrases } from '../../prose/claims/time/phrases';
import { isInOpening, surroundings } from '../../prose/claims/time/setting';
import { overlaps, within } from '../../text/source';
import { isOneDay } from '../../time/story-date';
import type { Project } from '../project';
import type { Scene } from '../scene';
import { isDatedAsChapter, isWrittenUp } from './scene-clock';

const FIRST_DAY = 4;
const FELL_ON = phrases(['fall|fell on a', '@be a', ', a']);

/** "Wednesday the 15th of March", anywhere in a scene of that date, says what day it is. */
function weekdaysOfItsDate(project: Project, scene: Scene): NamedTimeClaim[] {
  if (!scene.date || !isOneDay(scene.date)) return [];
  const [reading, own] = [readingOf(project, scene), project.calendar.partsOf(scene.date.first)];
  const isItsDate = (time: NamedTime) =>
    time.kind === 'date' &&
    time.month === own.month &&
    time.day === own.day &&
    (time.year ?? own.year) === own.year;
  return allTimesIn(reading, project.calendar).flatMap((named, place, all) => {
    const [before, after] = [all[place - 1], all[place + 1]];
    const isBeside =
      (after && after.from - named.to <= 2 && isItsDate(after.time)) ||
      (before &&
        FELL_ON.startingAt(reading, before.to)?.to === named.from &&
        isItsDate(before.time));
    if (named.time.kind !== 'weekday' || !isBeside) return [];
    const claim = claimAt(reading, named, {
      subject: 'scene',
      property: 'now',
      value: named.time,
    } as const);
    const isHeader = scene.dateline && overlaps(scene.dateline, within(scene.body, claim.range));
    return isHeader || claim.mood !== 'asserted' ? [] : { ...claim, index: 0 };
  });
}

/**
 * The times that a scene gives as its own. "On Tuesday they buried him" does so only at the opening
 * of a told scene, and in a diary it looks back. Later on, "one Tuesday morning" may have moved the
 * story, so it is placed just past its own words.
 */
export function ownTimesOf(project: Project, scene: Scene): NamedTimeClaim[] {
  const reading = readingOf(project, scene);
  const told = namedTimesIn(reading, project.calendar).flatMap((claim): NamedTimeClaim | [] => {
    const { property, index, range } = claim;
    if (scene.dateline && overlaps(scene.dateline, within(scene.body, range))) return [];
    if (property !== 'setting' && property !== 'occasion') return claim;
    if (isWrittenUp(project, scene) || isDatedAsChapter(project, scene)) return [];

    // "In June they married" sets a scene, but "the lane floods in June" only speaks of the month.
    const isOfYear = claim.value.kind === 'month' || claim.value.kind === 'season';
    const lead = isOfYear ? reading.tokens.slice(surroundings(reading, index).from, index) : [];
    if (lead.length > 0 && !/^(?:on|in|one|a|early|late|that)$/.test(lead[0]?.word ?? ''))
      return [];
    if (isInOpening(reading, index, claim.value.kind === 'weekday' ? FIRST_DAY : undefined))
      return { ...claim, property: 'setting' };
    const movesOn = claim.value.kind === 'weekday' || claim.value.kind === 'month';
    return property === 'occasion' && movesOn && scene.date ? { ...claim, index: index + 1 } : [];
  });
  return [...weekdaysOfItsDate(project, scene), ...told];
}
