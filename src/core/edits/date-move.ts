import { fieldOf } from '../formats/frontmatter';
import { dateFieldOf } from '../project/dating/date-scenes';
import { idKey, sceneWithId } from '../project/lookup';
import type { Project } from '../project/project';
import { readProject } from '../project/read-project';
import { type DatedScene, isDated, type Scene, sceneNameInline } from '../project/scene';
import { memoised } from '../text/memo';
import type { Span } from '../text/source';
import { counted } from '../text/wording';
import { findWeekday } from '../time/find-date';
import { isOneDay } from '../time/story-date';
import type { WrittenDate } from '../time/written-date';
import {
  type ChangeSet,
  type Edit,
  fileAt,
  folderAfter,
  Refusal,
  replacing,
  replacingIn,
} from './change-set';
import { redating, weekdayFor } from './date-move-text';
import { settingFields } from './scene-fields';

export interface DateMove {
  sceneId: string;
  day: number;
  /** The scenes that `laterScenes` gives move by as many days. */
  shiftLater: boolean;
}

/** The date that is typed in a span, with its day and month the right way round. */
function writtenAt(
  { folder, dates }: Project,
  { file, start, end }: Span,
): WrittenDate | undefined {
  const written = dates.find(fileAt(folder, file).text.slice(start, end), start);
  return written && dates.settled(written);
}

/** The day that a written date names, taking a missing year from a day nearby. */
function dayNamed({ dates, calendar }: Project, written: WrittenDate | undefined, near: number) {
  return written && dates.resolve(written, calendar.partsOf(near).year).date?.first;
}

const DAY_COUNT = /^(\W*(?:day|d) ?)(-?\d+)(?![\d–-])/i;

/** Moves the date or the count of days that is typed in a span; undefined if it holds neither. */
function shifting(project: Project, span: Span, near: number, days: number): Edit[] | undefined {
  const file = fileAt(project.folder, span.file);
  const written = writtenAt(project, span);
  const day = dayNamed(project, written, near);
  if (written && day !== undefined) return redating(file, written, project.dates, day + days);
  const [, lead = '', count] = DAY_COUNT.exec(file.text.slice(span.start, span.end)) ?? [];
  if (count === undefined) return undefined;
  const start = span.start + lead.length;
  const edit = replacing(file, { start, end: start + count.length }, String(Number(count) + days));
  return days === 0 ? [] : [edit];
}

const indexedDates = memoised(
  ({ state }: Project) => new Map(state.sceneIndex.map(({ id, date }) => [idKey(id), date?.span])),
);

interface Step {
  scene: Scene;
  day: number;
  /** It goes along with another, so a header that disagrees with its date is left disagreeing. */
  follows: boolean;
}

/** Rewrites each place that gives the scene's date. `plainly` also states it in full in `date:`. */
function editsFor(project: Project, { scene, day, follows }: Step, plainly: boolean): Edit[] {
  const { folder, calendar } = project;
  const file = fileAt(folder, scene.span.file);
  const from = scene.date?.first ?? day;
  const end = fieldOf(scene.fields, 'end');
  const edits = (end && shifting(project, end.span, from, day - from)) ?? [];

  const { dateline } = scene;
  if (dateline) {
    const headed = (follows ? dayNamed(project, dateline, from) : undefined) ?? from;
    edits.push(...redating(file, dateline, project.dates, headed + day - from));
  }

  const weekdayField = fieldOf(scene.fields, 'day', 'weekday', 'day_of_week');
  const weekday = weekdayField && findWeekday(weekdayField.text, weekdayField.span.start);
  const name = weekday && weekdayFor(calendar, file.text.slice(weekday.start, weekday.end), day);
  if (weekday && name && weekday.value !== calendar.weekdayOf(day))
    edits.push(replacing(file, weekday, name));

  const restating = (span: Span) => {
    const typed = fileAt(folder, span.file).text.slice(span.start, span.end);
    const stated = project.dates.read(typed, calendar.partsOf(from).year).date;
    // A date that is counted from another scene's follows that scene by itself.
    if (follows && !plainly && !stated) return [];
    const inOwnForm =
      !plainly && stated && isOneDay(stated) && shifting(project, span, from, day - stated.first);
    return inOwnForm || [replacingIn(folder, span, calendar.format(day, 'iso'))];
  };
  const field = dateFieldOf(scene.fields);
  const indexed = indexedDates(project).get(idKey(scene.id));
  const isStated = scene.date !== undefined && scene.date.source !== 'inferred';
  if (indexed) edits.push(...restating(indexed));
  if (field) edits.push(...restating(field.span));
  else if (!plainly && !dateline && scene.date?.source === 'dateline')
    edits.push(...restating(scene.date.span));
  else if (plainly || !(isStated || dateline)) {
    edits.push(...settingFields(folder, scene, { date: calendar.format(day, 'iso') }));
  }
  return edits;
}

/** Rewrites a scene's date wherever it is given. Quick enough to offer as a finding's fix. */
export function redatingScene(project: Project, scene: Scene, day: number): Edit[] {
  return editsFor(project, { scene, day, follows: false }, false);
}

/**
 * The scenes after one, both in the book and in time, on its strand. Those with a date of their own
 * are `shifted`. Those that are `left` have no exact day to shift.
 */
export function laterScenes(
  project: Project,
  scene: Scene,
): { shifted: DatedScene[]; left: DatedScene[] } {
  const from = scene.date && isOneDay(scene.date) ? scene.date.first : Infinity;
  const later = project.storyScenes
    .slice(scene.order + 1)
    .filter(isDated)
    .filter(
      ({ strand, date }) =>
        strand === scene.strand && date.last >= from && date.source !== 'inferred',
    );
  return {
    shifted: later.filter(({ date }) => isOneDay(date)),
    left: later.filter(({ date }) => !isOneDay(date)),
  };
}

export function sceneToMove(project: Project, id: string): Scene {
  const scene = sceneWithId(project, id);
  if (!scene) throw new Refusal(`The scene ${id} is no longer in the novel.`);
  return scene;
}

function labelOf(project: Project, scene: Scene, day: number, followers: number): string {
  const others = followers > 0 ? `, with ${counted(followers, 'later scene')}` : '';
  return `Move ${sceneNameInline(scene)} to ${project.calendar.format(day, 'long')}${others}`;
}

/** Gives a scene a new date. The result is read back, so the scene is sure to land on that day. */
export function movingScene(project: Project, { sceneId, day, shiftLater }: DateMove): ChangeSet {
  const scene = sceneToMove(project, sceneId);
  const days = day - (scene.date?.first ?? day);
  const followers = shiftLater && days !== 0 ? laterScenes(project, scene).shifted : [];
  const steps: Step[] = [
    { scene, day, follows: false },
    ...followers.map((each) => ({ scene: each, day: each.date.first + days, follows: true })),
  ];
  const label = labelOf(project, scene, day, followers.length);

  // The writer's own form can fail to carry a date: "3 May" has no year, 03/04 may be read either way.
  const plainly = new Set<Step>();
  for (;;) {
    const change = {
      label,
      edits: steps.flatMap((step) => editsFor(project, step, plainly.has(step))),
    };
    const after = readProject(folderAfter(project.folder, change));
    const astray = steps.filter((step) => {
      const date = after.storyScenes[step.scene.order]?.date;
      return date?.first !== step.day || date.last !== step.day;
    });
    const [first] = astray;
    if (!first) return change;
    if (astray.every((step) => plainly.has(step))) {
      const date = project.calendar.format(first.day, 'long');
      throw new Refusal(
        `${first.scene.span.file} was not changed: ${date} cannot be written there as its date. Set the date in the editor.`,
      );
    }
    for (const step of astray) plainly.add(step);
  }
}
