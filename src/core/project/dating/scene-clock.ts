import type { Project } from '../project';
import { isDated, type Scene } from '../scene';
import { countWhile, fromNotes, perScene, readingOf } from '../../prose';
import { DAYS_OFF, type NamedTime, namedTimesIn } from '../../prose/claims/time/named-times';
import { isInOpening, looksBack, opensParagraph } from '../../prose/claims/time/setting';
import { shiftsIn } from '../../prose/claims/time/shifts';
import { groupedBy } from '../../text/grouping';
import { memoised } from '../../text/memo';
import { fallsOn } from '../../time/holidays';
import { type Days, isOneDay } from '../../time/story-date';

/** In sentences. */
const LONGEST_SKETCH = 8;

const A_CHAPTER = 7;
const LONGEST_LEAP = 180;
const ROUGH_DATE_DOUBT = 14;
const LONGEST_DIARY_GAP = 31;

/** The scenes whose prose is held to the calendar. */
export const plainlyTold = memoised(({ scenes }: Project): readonly Scene[] =>
  scenes.filter(({ telling }) => telling === 'plain'),
);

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

export function datedSceneAfter(project: Project, scene: Scene): Scene | undefined {
  return neighbours(project).after.get(scene);
}

/** A diary entry or a letter, which tells of the days before its date. */
export function isWrittenUp(project: Project, scene: Scene): boolean {
  return project.format === 'diary' || looksBack(readingOf(project, scene));
}

/** The days from a scene's date to the next time that bears a name; a week or more if it has none. */
function daysUntil({ calendar }: Project, { date }: Scene, time: NamedTime): number {
  const week = calendar.weekdayNames.length;
  if (time.kind === 'weekday') {
    const own = date && isOneDay(date) ? calendar.weekdayOf(date.first) : undefined;
    return own === undefined ? week : (time.weekday - own + week) % week;
  }
  if (!date) return Infinity;
  const { year, month } = calendar.partsOf(date.first);
  if ('year' in time && (time.year ?? year) < year) return 0;
  if (
    time.kind === 'season' ||
    time.kind === 'year' ||
    (time.kind === 'month' && time.month === month)
  )
    return 0;
  const dayIn = (each: number) => {
    if (time.kind === 'holiday') return fallsOn(time.holiday, each);
    const day = time.kind === 'date' ? time.day : calendar.daysInMonth(each, time.month);
    return calendar.dayOf({ year: each, month: time.month, day }) ?? NaN;
  };
  const ahead = [year, year + 1].map((each) => dayIn(each) - date.first);
  return ahead.find((days) => days >= 0) ?? 0;
}

/** How far the narration may have moved on by each of its shifts and named times, in order. */
const movesOf = perScene((project, scene) => {
  const reading = readingOf(project, scene);
  // A diary stays on its date until a new one heads a paragraph.
  const isDiary = isWrittenUp(project, scene);
  const named = namedTimesIn(reading, project.calendar)
    .filter(({ property, speech }) => !speech && DAYS_OFF[property] === 0)
    .filter(({ index }) =>
      isDiary ? opensParagraph(reading, index) : (scene.date ?? !isInOpening(reading, index)),
    )
    .map(({ index, value }) => ({
      to: index + 1,
      by: 0,
      reach: daysUntil(project, scene, value),
    }))
    // "On the twelfth of May", said in July, looks back two months and not ahead ten.
    .filter(({ reach }) => reach <= LONGEST_LEAP || reach === Infinity);
  // The words that open a scene lead up to its date, not away from it.
  const shifts = (isDiary ? [] : shiftsIn(reading))
    .filter(({ from }) => !isInOpening(reading, from, 1))
    .map(({ to, most }) => ({ to, by: most, reach: 0 }));
  let days = 0;
  return [...named, ...shifts]
    .sort((a, b) => a.to - b.to)
    .map(({ to, by, reach }) => ({ to, days: (days = Math.max(days + by, reach)) }));
});

/** The most days that can have gone by in a scene before a token. */
export function daysGoneBy(project: Project, scene: Scene, index = Infinity): number {
  const moves = movesOf(project, scene);
  return moves[countWhile(moves, ({ to }) => to <= index) - 1]?.days ?? 0;
}

/** A scene may open on a sketch of what went before, and reach its date with "four days later". */
function daysLeadingUp(project: Project, scene: Scene, index: number): number {
  const reading = readingOf(project, scene);
  if (!Number.isFinite(index) || !isInOpening(reading, index) || isWrittenUp(project, scene))
    return 0;
  const shift = shiftsIn(reading).find(
    ({ from, measured }) => measured && from > index && !isInOpening(reading, from, 1),
  );
  return shift && isInOpening(reading, shift.from, LONGEST_SKETCH) ? shift.most : 0;
}

const filesOfSeveralScenes = memoised(({ scenes }: Project) => {
  const byFile = groupedBy(scenes, ({ span }) => span.file);
  return new Set([...byFile].flatMap(([file, own]) => (own.length > 1 ? file : [])));
});

/** The date in the frontmatter of a whole chapter says only when the chapter starts. */
export function isDatedAsChapter(project: Project, { date, span }: Scene): boolean {
  return date?.source === 'frontmatter' && filesOfSeveralScenes(project).has(span.file);
}

/** The scenes that the timeline gives a day by their ids. */
const anchoredScenes = fromNotes(
  ({ canon: { timeline } }) =>
    new Set(
      timeline.anchors.flatMap(({ event, date }) =>
        isOneDay(date.value) ? (event.sceneId ?? []) : [],
      ),
    ),
);

/** A date from a plan or from mere order is too rough to hold a sentence to, by this many days. */
export function doubtOf(project: Project, { id, date, dateline, span }: Scene): number {
  const isFirm =
    date?.source !== 'inferred' ||
    dateline ||
    (isOneDay(date) && (date.span.file === span.file || anchoredScenes(project).has(id)));
  return isFirm ? 0 : ROUGH_DATE_DOUBT;
}

/** The days on which a token of a scene may fall, since a dated scene can run on past its date. */
export function momentAt(project: Project, scene: Scene, index = Infinity): Days | undefined {
  if (!scene.date) return undefined;
  const doubt = doubtOf(project, scene);
  const first = scene.date.first - daysLeadingUp(project, scene, index) - doubt;
  const last = Math.max(scene.date.last, scene.date.through ?? first) + doubt;
  const next = neighbours(project).after.get(scene)?.date?.last ?? Infinity;
  const limit = next >= last ? next : Infinity;
  return {
    first,
    last: Math.min(
      limit,
      last + daysGoneBy(project, scene, index) + (isDatedAsChapter(project, scene) ? A_CHAPTER : 0),
    ),
  };
}

/** The days on which something that a scene tells of may have happened. */
export function daysToldOf(project: Project, scene: Scene, index = Infinity): Days | undefined {
  const moment = momentAt(project, scene, index);
  if (!moment || !isWrittenUp(project, scene)) return moment;
  const since = sceneBefore(project, scene)?.date?.first ?? moment.first - 1;
  const first = Math.max(moment.first - LONGEST_DIARY_GAP, Math.min(since, moment.first - 1));
  return { ...moment, first };
}
