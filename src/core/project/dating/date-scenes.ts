import { fieldOf } from '../../formats/frontmatter';
import { type Folder, noticeAt, type Notify } from '../../text/source';
import { hasYears } from '../../time/calendar';
import type { DateReader } from '../../time/date-reader';
import { readDuration } from '../../time/duration';
import { findTime } from '../../time/find-date';
import { readRelative, shifted } from '../../time/relative-dates';
import { isOneDay, onDay } from '../../time/story-date';
import type { Scene, SceneDate } from '../scene';
import type { IndexedScene } from '../state';
import type { BookCalendar } from './book-calendar';
import { withCarriedYears } from './carried-years';
import { dateFieldOf, datelineOf, relativeDateOf, statementsOf } from './statements';

/** The last day that `end:` or `duration:` gives a scene, or why it gives none. */
function endOf(
  text: string,
  isDuration: boolean,
  date: SceneDate,
  dates: DateReader,
): number | string {
  const { calendar } = dates;
  const offset = isDuration ? readDuration(text.replace(/^\d+$/, '$& days'), 'high') : undefined;
  const relative = offset ? { offset, direction: 1 as const } : readRelative(text);
  if (relative) {
    const { last } = shifted(calendar, date, relative);
    // A scene of three days ends on its third.
    const isInDays =
      offset && offset.unit !== 'hour' && offset.unit !== 'minute' && offset.unit !== 'night';
    return isInDays ? Math.max(date.last, last - 1) : last;
  }
  if (isDuration)
    return 'cannot be read as a length of time. Write it as 3 days, 2 weeks or 6 hours.';
  const minute = /^[\d:. apm]+$/i.test(text) ? findTime(text) : undefined;
  if (minute !== undefined) return date.last + Number(minute < (date.minute ?? 0));
  const { year } = calendar.partsOf(date.first);
  const [own, next] = [dates.read(text, year), dates.read(text, year + 1)];
  if (!own.date) return own.fault;
  const isNewYear = date.first - own.date.last > 180 && next.date;
  return isNewYear ? next.date.last : own.date.last;
}

/** Adds the scene's time of day and its last day to a date. */
export function completedDate(
  { fields, dateline, id }: Scene,
  date: SceneDate,
  dates: DateReader,
  notify: Notify,
): SceneDate {
  const time = fields.get('time');
  const stated = time && findTime(time.text);
  const minute = isOneDay(date) ? (stated ?? date.minute ?? dateline?.time?.value) : undefined;
  if (time && /\d[:.]\d\d/.test(time.text) && stated === undefined) {
    notify(
      noticeAt(
        'WARNING',
        time.span,
        `The time of ${id} was not used: “${time.text}” in ${time.span.file} is no time of day. Write it as 21:30 or 9.30 pm.`,
      ),
    );
  }
  const timed = minute === undefined ? date : { ...date, minute };
  const end = fieldOf(fields, 'end', 'end_date', 'date_end', 'until');
  const field = end ?? fieldOf(fields, 'duration');
  if (!field) return timed;
  const through = endOf(field.text, !end, timed, dates);
  if (typeof through === 'number' && through >= date.first)
    return through > date.first ? { ...timed, through } : timed;
  const fault =
    typeof through === 'string' ? through : 'is before the scene’s own date. Correct one of them.';
  notify(
    noticeAt(
      'WARNING',
      field.span,
      `The end of ${id} was not used: “${field.text}” in ${field.span.file} ${fault}`,
    ),
  );
  return timed;
}

/** A book that counts its days, and gives its first scene no date, begins on Day 1. */
function withDayOne(scenes: Scene[], dates: DateReader): Scene[] {
  const day = dates.read('Day 1').date?.first;
  const place = scenes.findIndex(({ flashback }) => !flashback);
  const first = scenes[place];
  if (day === undefined || !first || dateFieldOf(first.fields) || scenes.some(({ date }) => date))
    return scenes;
  const reasons = ['No scene gives a date, so days are counted from the first.'];
  return scenes.with(place, {
    ...first,
    date: {
      ...onDay(day),
      source: 'inferred',
      span: { ...first.body, end: first.body.start },
      reasons,
    },
  });
}

/** Gives each scene the date that the writer states for it, unless it counts from another. */
export function dateScenes(
  folder: Folder,
  given: readonly Scene[],
  index: readonly IndexedScene[],
  book: BookCalendar,
  notify: Notify,
): Scene[] {
  const { dates } = book;
  const scenes = given.map((scene) => {
    const dateline = datelineOf(folder, scene, dates);
    return dateline === scene.dateline ? scene : { ...scene, dateline };
  });
  const statements = statementsOf(folder, scenes, index, dates).map((statement, order) => {
    const { fields } = scenes[order] as Scene;
    return statement?.source === 'frontmatter' && relativeDateOf(fields) ? undefined : statement;
  });
  const readings = withCarriedYears(scenes, statements, book);
  const dated = scenes.map((scene, order): Scene => {
    const [statement, reading] = [statements[order], readings[order]];
    if (!statement || !reading) return scene;
    const { source, text, span } = statement;
    if (!reading.date) {
      notify(
        noticeAt(
          'WARNING',
          span,
          `${scene.id} is left undated: “${text}” in ${span.file} ${reading.fault}`,
        ),
      );
      return scene;
    }
    const { yearReasons } = reading;
    const origin =
      source === 'dateline' && yearReasons && hasYears(dates.calendar)
        ? { source: 'inferred' as const, reasons: [`It is headed “${text}”.`, ...yearReasons] }
        : { source };
    return {
      ...scene,
      date: completedDate(scene, { ...reading.date, ...origin, span }, dates, notify),
    };
  });
  return withDayOne(dated, dates);
}
