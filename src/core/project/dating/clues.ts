import { diaryScenes, isOnlyReported } from '../../events/tellings';
import { readNotes, sectionsIn } from '../../formats/markdown/notes';
import { cellOf, type Table } from '../../formats/markdown/tables';
import { readingOf, spanOf } from '../../prose';
import { DAYS_OFF, type NamedTime } from '../../prose/claims/time/named-times';
import { groupedBy } from '../../text/grouping';
import { memoised } from '../../text/memo';
import type { SourceFile, Span } from '../../text/source';
import { unwrapped } from '../../text/wording';
import { hasYears } from '../../time/calendar';
import { describeDate } from '../../time/describe-date';
import { fallsOn } from '../../time/holidays';
import type { Days } from '../../time/story-date';
import type { CanonLine } from '../canon';
import { SPECIMEN_YEAR } from '../canon/yearly-seasons';
import { outlineOf, sceneWithId } from '../lookup';
import { labelled } from '../outline';
import type { Project } from '../project';
import type { Scene } from '../scene';
import { ownTimesOf } from './own-times';
import { daysGoneBy } from './scene-clock';

/** Something that narrows a scene's date: to certain days, to a part of any year, or to a weekday. */
export type Clue = {
  reason: string;
  span: Span;
  /** An anchor holds even where it puts the scene out of order. */
  isFixed?: boolean;
} & ({ days: Days } | { inYear(year: number): Days | undefined } | { weekday: number });

const TIME_FIELD = /^(?:story )?(?:dates?|when|time|day|period|timeframe)$/i;
/** People call the last week of May summer, and the first of December autumn. */
const SEASON_SLACK = 21;

/** What a date as typed says, with its year or without. */
function clueFrom({ dates }: Project, text: string, reason: string, span: Span): Clue[] {
  const { date } = dates.read(text);
  if (date) return [{ days: date, reason, span }];
  const inYear = (year: number) => {
    const days = dates.read(text, year).date;
    const slack = days?.precision === 'season' ? SEASON_SLACK : 0;
    return days && { first: days.first - slack, last: days.last + slack };
  };
  return inYear(SPECIMEN_YEAR) ? [{ inYear, reason, span }] : [];
}

function fromField(project: Project, line: Note | undefined, what: string): Clue[] {
  return line
    ? clueFrom(project, line.text, `${line.span.file} dates ${what} “${line.text}”.`, line.span)
    : [];
}

type Note = Pick<CanonLine, 'text' | 'span'>;

const CHAPTER = /^ch(?:apter|\.)? ?(\d+)\b/i;
const MOST_CHAPTERS = 200;

/** The rows of a table that gives a period to a run of chapters: "May to July | 2-4". */
function periodRows(table: Table): [chapter: number, note: Note][] {
  return table.rows.flatMap((row) => {
    const [, from, to = from] =
      /^(?:ch\D*)?(\d+)(?: ?[-–] ?(\d+))?$/i.exec(cellOf(table, row, /^ch/i)?.value ?? '') ?? [];
    const when = cellOf(table, row, TIME_FIELD);
    const length = Math.min(MOST_CHAPTERS, Number(to) - Number(from) + 1) || 0;
    return when
      ? Array.from({ length }, (_, offset): [number, Note] => [
          Number(from) + offset,
          { text: when.value, span: when.span },
        ])
      : [];
  });
}

/** What a timeline says of the time of whole chapters, under their names or in a table. */
const chapterNotesIn = memoised((file: SourceFile) =>
  sectionsIn(readNotes(file)).flatMap(({ title, lines, tables }) => {
    let chapter = Number(CHAPTER.exec(title)?.[1]);
    const listed = lines.flatMap((line): [number, Note][] => {
      chapter = Number(CHAPTER.exec(line.ownLabel?.value ?? line.text)?.[1] ?? chapter);
      return chapter && TIME_FIELD.test(line.ownLabel?.value ?? '') ? [[chapter, line]] : [];
    });
    return [...listed, ...tables.flatMap(periodRows)];
  }),
);

const notedClues = memoised((project: Project) => {
  const { anchors, events } = project.canon.timeline;
  const datedEvents = [
    ...anchors
      .filter((anchor) => !isOnlyReported(anchor, sceneWithId(project, anchor.event.sceneId)))
      .map(({ event, date }) => ({ event, date: date.value, isFixed: true })),
    ...[...events, ...project.state.events].map((dated) => ({ ...dated, isFixed: false })),
  ];
  const byScene = [
    ...datedEvents.flatMap(({ event, date, isFixed }) => {
      const reason =
        date &&
        `${event.span.file} dates “${event.text}”, in this scene, ${describeDate(project.calendar, date)}.`;
      return date && reason
        ? [
            {
              scene: sceneWithId(project, event.sceneId),
              clue: { days: date, reason, span: event.span, isFixed },
            },
          ]
        : [];
    }),
    ...[...diaryScenes(project)].flatMap(([{ date, number }, scene]) => {
      const reason =
        date &&
        `The diary plan dates entry ${number} ${describeDate(project.calendar, date.value)}.`;
      return date && reason ? [{ scene, clue: { days: date.value, reason, span: date.span } }] : [];
    }),
  ];
  const outlined = (project.outline?.chapters ?? []).flatMap(
    ({ number, fields }): [number, Note][] => {
      const line = labelled(fields, TIME_FIELD);
      return line ? [[number, line]] : [];
    },
  );
  return {
    byScene: groupedBy(byScene, ({ scene }) => scene),
    byChapter: groupedBy(
      [
        ...outlined,
        ...project.documents.flatMap(({ role, file }) =>
          role === 'timeline' ? chapterNotesIn(file) : [],
        ),
      ],
      ([chapter]): number | undefined => chapter,
    ),
  };
});

function namedClue(
  project: Project,
  time: NamedTime,
  offset: number,
  reason: string,
  span: Span,
): Clue[] {
  const { calendar } = project;
  if (time.kind === 'weekday') {
    const week = calendar.weekdayNames.length;
    return [{ weekday: (time.weekday - offset + week) % week, reason, span }];
  }
  const year =
    'year' in time && time.year !== undefined && hasYears(calendar) ? String(time.year) : '';
  if (time.kind === 'holiday') {
    const inYear = (each: number) => ({
      first: fallsOn(time.holiday, each) - offset,
      last: fallsOn(time.holiday, each) - offset,
    });
    return time.holiday.afterEaster === undefined || hasYears(calendar)
      ? [{ inYear, reason, span }]
      : [];
  }
  if (offset !== 0) return [];
  const month = 'month' in time ? calendar.monthNames[time.month - 1] : undefined;
  const words = [
    time.kind === 'date' && time.day,
    month,
    time.kind === 'season' && time.season,
    year,
  ];
  return clueFrom(project, words.filter(Boolean).join(' '), reason, span);
}

function proseClues(project: Project, scene: Scene): Clue[] {
  const { text } = readingOf(project, scene);
  return ownTimesOf(project, scene)
    .filter((claim) => daysGoneBy(project, scene, claim.index) === 0)
    .flatMap(({ value, property, range }) => {
      const offset = DAYS_OFF[property];
      const said = offset ? `${property} ${offset < 0 ? 'was' : 'is'}` : 'it is';
      const reason = `The scene says that ${said} “${unwrapped(text, range)}”.`;
      return namedClue(project, value, offset, reason, spanOf(scene, range));
    });
}

/** The weightiest first: a clue that contradicts those before it is set aside. */
export function cluesTo(project: Project, scene: Scene, readsProse: boolean): Clue[] {
  const { byScene, byChapter } = notedClues(project);
  const [period, another] = byChapter.get(scene.chapter) ?? [];
  const season = scene.fields.get('season');
  const weekday = scene.fields.get('day') ?? scene.fields.get('weekday');
  const named = project.calendar.weekdayNames.findIndex(
    (name) => name.toLowerCase() === weekday?.text.toLowerCase(),
  );
  return [
    ...(byScene.get(scene) ?? []).map(({ clue }) => clue),
    ...fromField(
      project,
      labelled(outlineOf(project, scene)?.fields ?? [], TIME_FIELD),
      'this scene',
    ),
    // A chapter in two periods may have this scene in either.
    ...(scene.flashback || another
      ? []
      : fromField(project, period?.[1], `chapter ${scene.chapter}`)),
    ...(season ? clueFrom(project, season.text, `Its season is ${season.text}.`, season.span) : []),
    ...(weekday && named >= 0
      ? [{ weekday: named, reason: `Its day is ${weekday.text}.`, span: weekday.span }]
      : []),
    ...(readsProse && !scene.planned ? proseClues(project, scene) : []),
  ];
}
