import { fieldOf } from '../formats/frontmatter';
import { dateFieldOf, dateFieldStatement, labelsOf } from '../project/dating/statements';
import { idKey } from '../project/lookup';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { memoised } from '../text/memo';
import type { Span } from '../text/source';
import { hasOurMonths } from '../time/calendar';
import { findWeekday } from '../time/find-date';
import { indexOfName } from '../time/invented-dates';
import { isOneDay } from '../time/story-date';
import type { WrittenDate } from '../time/written-date';
import { type Edit, fileAt, Refusal, replacing, replacingIn } from './change-set';
import { redating, weekdayFor } from './date-move-text';
import { settingFields, takesFields } from './scene-fields';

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

const DAY_COUNT = /^((?:day|d) ?|(?=\d+$))(-?\d+)(?![\d–-])/i;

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
  ({ state }: Project) => new Map(state.sceneIndex.map(({ id, date }) => [idKey(id), date])),
);

export interface Step {
  scene: Scene;
  day: number;
  /** It goes along with another, so a header that disagrees with its date is left disagreeing. */
  follows: boolean;
}

function weekdayField({ folder, calendar }: Project, scene: Scene, day: number): Edit[] {
  const field = fieldOf(scene.fields, 'day', 'weekday', 'day_of_week');
  if (!field) return [];
  const { span, text } = field;
  const index = indexOfName(calendar.weekdayNames, text);
  const typed =
    index >= 0
      ? { ...span, value: index }
      : hasOurMonths(calendar) && findWeekday(text, span.start);
  const file = fileAt(folder, span.file);
  const name = typed && weekdayFor(calendar, file.text.slice(typed.start, typed.end), day);
  return typed && name && typed.value !== calendar.weekdayOf(day)
    ? [replacing(file, typed, name)]
    : [];
}

/** The date header, or a heading such as "Day 12". One such as "Spring 1968" is left as it is. */
function header(project: Project, { scene, day, follows }: Step, from: number): Edit[] | undefined {
  const { folder, dates } = project;
  const { dateline } = scene;
  if (dateline) {
    const headed = (follows ? dayNamed(project, dateline, from) : undefined) ?? from;
    return redating(fileAt(folder, scene.span.file), dateline, dates, headed + day - from);
  }
  const label = labelsOf(folder, scene).find(
    ({ text }) => /^d/i.test(text) && dates.read(text).date?.first === from,
  );
  return label && shifting(project, label.span, from, day - from);
}

/** Rewrites each place that gives the scene's date. `plainly` also states it in full in `date:`. */
export function editsFor(project: Project, step: Step, plainly: boolean): Edit[] {
  const { folder, calendar, dates } = project;
  const { scene, day, follows } = step;
  const from = scene.date?.first ?? day;
  const inFull = calendar.format(day, 'iso');
  const restating = ({ span, text }: { span: Span; text: string }) => {
    const stated = dates.read(text, calendar.partsOf(from).year).date;
    // A date that is counted from another scene's follows that scene by itself.
    if (follows && !plainly && !stated) return [];
    const inOwnForm =
      !plainly && stated && isOneDay(stated) && shifting(project, span, from, day - stated.first);
    return inOwnForm || [replacingIn(folder, span, inFull)];
  };

  const end = fieldOf(scene.fields, 'end');
  const indexed = indexedDates(project).get(idKey(scene.id));
  const headed = header(project, step, from);
  const statement = dateFieldStatement(scene);
  // `day: 12` dates a scene only in a book that counts its days.
  const field =
    dateFieldOf(scene.fields) ?? (statement && dates.read(statement.text).date && statement);
  const needsField = plainly || (!headed && scene.date?.source !== 'index');
  const file = fileAt(folder, scene.span.file);
  if (!field && needsField && !file.readOnly && !takesFields(folder, scene)) {
    throw new Refusal(
      `${file.path} was not changed: this scene has no frontmatter of its own to hold a date. Open it with a line such as “${calendar.format(day, 'long')}” instead.`,
    );
  }
  return [
    ...((end && shifting(project, end.span, from, day - from)) ?? []),
    ...(headed ?? []),
    ...weekdayField(project, scene, day),
    ...(indexed ? restating({ span: indexed.span, text: indexed.value }) : []),
    ...(field
      ? restating(field)
      : needsField
        ? settingFields(folder, scene, { date: inFull })
        : []),
  ];
}

/** Rewrites a scene's date wherever it is given. Quick enough to offer as a finding's fix. */
export function redatingScene(project: Project, scene: Scene, day: number): Edit[] {
  return editsFor(project, { scene, day, follows: false }, false);
}
