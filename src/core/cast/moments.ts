import { sceneWithId } from '../project/lookup';
import type { Project } from '../project/project';
import { isDated, type Scene, sceneNameInline } from '../project/scene';
import { memoised } from '../text/memo';
import { numberFrom, NUMBER_PATTERN } from '../text/numbers';
import type { Range } from '../text/source';
import { escapedForPattern } from '../text/wording';
import { type Calendar, hasYears } from '../time/calendar';
import type { StoryDate } from '../time/story-date';

/** A point in the story, as a line of canon gives it: by scene, by chapter, by date, or by several. */
export interface Moment {
  scene?: Scene;
  chapter?: number;
  date?: StoryDate;
  /** The part of the book that it is known only to come before; `date` is then the latest it can be. */
  before?: string;
}

export interface WrittenMoment extends Moment, Range {
  /** Its year is written, not worked out from the story's. */
  hasYear?: boolean;
}

/** The dated scenes that move the story on, in reading order. */
export const presentScenes = memoised((project: Project) =>
  project.storyScenes.filter(isDated).filter((scene) => !scene.flashback),
);

const datePattern = memoised((calendar: Calendar) => {
  const short = calendar.monthNames
    .filter(({ length }) => length > 4)
    .map((name) => `${escapedForPattern(name.slice(0, 3))}t?\\.?(?= \\d)`);
  const months = [...calendar.monthNames.map(escapedForPattern), ...short].join('|') || '(?!)';
  const day = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
  return new RegExp(
    [
      String.raw`\b(?<isoYear>\d{3,4})-(?<isoMonth>\d\d)(?:-(?<isoDay>\d\d))?\b`,
      String.raw`(?:\b(?:(?<firstDay>\d{1,2})[-–])?(?<day>${day})(?: of)? )?\b(?<month>${months})(?!\p{L})(?! \p{Lu})(?: (?<dayAfter>${day})\b)?(?:,? (?<year>\d{3,4})\b)?`,
      String.raw`(?<![\d,.-])\b(?<yearAlone>\d{4})\b`,
    ].join('|'),
    'gu',
  );
});

/** From 1, by its name or its first three letters. */
function monthCalled({ monthNames }: Calendar, typed: string): number {
  const whole = monthNames.indexOf(typed);
  return (
    1 + (whole < 0 ? monthNames.findIndex((name) => name.startsWith(typed.slice(0, 3))) : whole)
  );
}

/** A date with no year may lie up to so many days before the story opens. */
const LEAD_UP_DAYS = 45;

/** Whether a date in the story's first year is meant, sooner than the same date a year on. */
function isOfTheStory(project: Project, early: StoryDate, late: StoryDate | undefined): boolean {
  const scenes = presentScenes(project);
  const [start, end] = [scenes[0]?.date.first ?? 0, scenes.at(-1)?.date.last ?? 0];
  const isBeyond = !late || late.first > end + 2 * LEAD_UP_DAYS;
  return early.last >= start - (isBeyond ? LEAD_UP_DAYS : 0);
}

function datesIn(project: Project, text: string): WrittenMoment[] {
  const { calendar } = project;
  const start = presentScenes(project)[0]?.date.first;
  return [...text.matchAll(datePattern(calendar))].flatMap((match) => {
    const { isoYear, isoMonth, isoDay, firstDay, day, month, dayAfter, year, yearAlone } =
      match.groups ?? {};
    const dayText = isoDay ?? day ?? dayAfter;
    const yearText = isoYear ?? year ?? yearAlone;
    // A month alone may be a name, as May is, unless a preposition leads up to it.
    const isLed = /\b(in|from|by|until|till|since|after|before|of|early|late|mid)[ -]$/i.test(
      text.slice(0, match.index),
    );
    if (yearText ? !hasYears(calendar) : !dayText && !isLed) return [];
    const monthNumber = month ? monthCalled(calendar, month) : Number(isoMonth) || undefined;
    const inYear = (year: number): StoryDate | undefined => {
      const lastMonth = monthNumber ?? calendar.monthNames.length;
      const lastDay = dayText ? parseInt(dayText) : calendar.daysInMonth(year, lastMonth);
      const first = calendar.dayOf({
        year,
        month: monthNumber ?? 1,
        day: parseInt(firstDay ?? dayText ?? '1'),
      });
      const last = calendar.dayOf({ year, month: lastMonth, day: lastDay });
      const precision = dayText ? 'day' : monthNumber ? 'month' : 'year';
      return first === undefined || last === undefined ? undefined : { first, last, precision };
    };
    const storyYear = start === undefined ? [] : [calendar.partsOf(start).year];
    const years = yearText ? [Number(yearText)] : storyYear.flatMap((year) => [year, year + 1]);
    const [early, late] = years.map(inYear);
    const date = yearText || (early && isOfTheStory(project, early, late)) ? early : late;
    const range = { start: match.index, end: match.index + match[0].length };
    return date ? [{ ...range, date, hasYear: yearText !== undefined }] : [];
  });
}

const PLACES = new RegExp(
  String.raw`\b(?<id>ch(?<idChapter>\d+)[_-]s\d+|[a-z]+_\d+)\b|\bch(?:apter|\.)? ?(?<chapter>${NUMBER_PATTERN})\b`,
  'gi',
);

function placesIn(project: Project, text: string): WrittenMoment[] {
  return [...text.matchAll(PLACES)].flatMap((match) => {
    const { id, idChapter, chapter: typed } = match.groups ?? {};
    const scene = sceneWithId(project, id);
    const chapter = scene?.chapter ?? numberFrom(idChapter ?? typed ?? '');
    const range = { start: match.index, end: match.index + match[0].length };
    return scene || chapter !== undefined ? [{ ...range, scene, chapter }] : [];
  });
}

/** The moments that a text names, in order. "9 June (ch04_s02)" is one. */
export function momentsIn(project: Project, text: string): WrittenMoment[] {
  const moments: WrittenMoment[] = [];
  const all = [...datesIn(project, text), ...placesIn(project, text)];
  for (const moment of all.sort((a, b) => a.start - b.start)) {
    const last = moments.at(-1);
    const isAside = last && /^\s*\($/.test(text.slice(last.end, moment.start));
    if (last && isAside && !last.date !== !moment.date)
      Object.assign(last, moment, { start: last.start });
    else moments.push(moment);
  }
  return moments;
}

export const dateOf = (moment: Moment): StoryDate | undefined => moment.date ?? moment.scene?.date;

export type Order = 'before' | 'during' | 'after';

const orderOf = (difference: number): Order =>
  difference < 0 ? 'before' : difference > 0 ? 'after' : 'during';

function byReadingOrder(scene: Scene, moment: Moment): Order | undefined {
  if (scene === moment.scene) return 'during';
  // What a flashback tells is over by the time the story goes on.
  const isUnplaced = moment.scene?.flashback && scene.order < moment.scene.order;
  if (scene.flashback || isUnplaced) return undefined;
  if (moment.scene) {
    return moment.scene.strand === scene.strand
      ? orderOf(scene.order - moment.scene.order)
      : undefined;
  }
  if (moment.chapter === undefined || scene.chapter === undefined) return undefined;
  return orderOf(scene.chapter - moment.chapter);
}

/** Where a scene lies against a moment. Undefined if nothing tells, or if order and date disagree. */
export function placeOf(scene: Scene, moment: Moment): Order | undefined {
  const byOrder = byReadingOrder(scene, moment);
  const date = dateOf(moment);
  if (!date || !scene.date || byOrder === 'during') return byOrder;
  const byDate =
    scene.date.last < date.first ? 'before' : scene.date.first > date.last ? 'after' : 'during';
  if (byDate === 'during') return byOrder ?? byDate;
  return byOrder === undefined || byOrder === byDate ? byDate : undefined;
}

/** The days from a moment to a scene, at the least, where both are dated. */
export function daysSince(moment: Moment, scene: Scene): number | undefined {
  const date = dateOf(moment);
  return date && scene.date && scene.date.first - date.last;
}

export const DAYS_A_YEAR = 365;

/** A flashback to a time when people looked and lived otherwise, or to a time unknown. */
export function isLongAgo(project: Project, scene: Scene): boolean {
  const start = presentScenes(project)[0]?.date.first;
  if (!scene.date || start === undefined) return scene.flashback;
  return start - scene.date.last > DAYS_A_YEAR;
}

/** "chapter 3, scene 2", "9 June 1921", "June 1921". */
export function describeMoment({ calendar }: Project, { scene, chapter, date }: Moment): string {
  if (scene) return sceneNameInline(scene);
  if (!date) return `chapter ${chapter}`;
  if (date.precision === 'year') return String(calendar.partsOf(date.first).year);
  return calendar.format(date.last, date.precision === 'day' ? 'long' : 'month');
}
