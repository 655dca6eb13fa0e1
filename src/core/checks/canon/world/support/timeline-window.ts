import { dateOf, momentsIn } from '../../../../cast/moments';
import { sceneWithId } from '../../../../project/lookup';
import type { Project } from '../../../../project/project';
import type { Scene } from '../../../../project/scene';
import { placeInId } from '../../../../project/scene-ids';
import { linesAround } from '../../../../text/location';
import { memoised } from '../../../../text/memo';
import type { Span } from '../../../../text/source';
import type { Days } from '../../../../time/story-date';
import { OPENING, yearRowsOf } from './year-rows';

/** The days within which a scene must lie, and the line of canon that says so. */
export interface Window extends Days {
  span: Span;
}

interface Row extends Window {
  chapter: number | undefined;
  /** It says that the story starts here. */
  opens: boolean;
}

const A_YEAR = 365;

/** A year's days; counted from the story's opening, they are on a line of their own. */
export function daysOfYear({ calendar }: Project, year: number, isRelative = false): Days {
  const start = (each: number) =>
    (isRelative ? undefined : calendar.dayOf({ year: each, month: 1, day: 1 })) ??
    Math.round(each * 365.25);
  return { first: start(year), last: start(year + 1) - 1 };
}

const chapterIn = (project: Project, line: string) =>
  momentsIn(project, line).find((moment) => moment.chapter !== undefined)?.chapter;

function datedRows(project: Project): Row[] {
  const { anchors, events } = project.canon.timeline;
  const dated = [...anchors.map(({ event, date }) => ({ event, date: date.value })), ...events];
  return dated.flatMap(({ event, date }) => {
    const source = project.folder.files.get(event.span.file)?.text ?? '';
    const { start, end } = linesAround(source, event.span);
    const line = source.slice(start, end);
    const scene = sceneWithId(project, event.sceneId);
    if (!date || scene?.flashback || /flashback|backstory/i.test(line)) return [];
    const chapter =
      scene?.chapter ?? placeInId(event.sceneId ?? '')?.chapter ?? chapterIn(project, line);
    return {
      first: date.first,
      last: date.last,
      span: event.span,
      chapter,
      opens: OPENING.test(line),
    };
  });
}

const rowsOf = memoised((project: Project): Row[] => [
  ...datedRows(project),
  ...yearRowsOf(project)
    .filter(({ isRelative, text }) => !isRelative && !/flashback|backstory/i.test(text))
    .map(({ line, text, year, opens }) => ({
      ...daysOfYear(project, year),
      span: line.span,
      chapter: opens ? undefined : chapterIn(project, text),
      opens,
    })),
]);

function covering(windows: readonly Window[]): Window | undefined {
  const [one] = windows;
  const [firsts, lasts] = [windows.map(({ first }) => first), windows.map(({ last }) => last)];
  return one && { first: Math.min(...firsts), last: Math.max(...lasts), span: one.span };
}

/** The whole story's days, by canon's Time Period or by the timeline from "the story opens" on. */
const wholeStory = memoised((project: Project): Window | undefined => {
  const { world, premise } = project.canon;
  const periods = [...world.lines, ...premise]
    .filter(({ topic }) => topic === 'period')
    .flatMap(({ text, span }) =>
      momentsIn(project, text).flatMap((moment) => {
        const date = moment.hasYear ? dateOf(moment) : undefined;
        return date ? { first: date.first, last: date.last, span } : [];
      }),
    );
  const opening = rowsOf(project).find(({ opens }) => opens);
  const start = covering(periods) ?? opening;
  const whole =
    start && covering([start, ...rowsOf(project).filter(({ first }) => first >= start.first)]);
  // A story may run on past the last thing that its notes date.
  return (
    whole && {
      ...whole,
      last: whole.last - whole.first > A_YEAR ? whole.last + A_YEAR : whole.first + A_YEAR,
    }
  );
});

/** Where the timeline file puts a scene that has no date of its own. */
export function windowOf(project: Project, { chapter, flashback }: Scene): Window | undefined {
  if (flashback) return undefined;
  const placed = rowsOf(project).filter(
    (row) => row.chapter !== undefined && chapter !== undefined,
  );
  const offset = (row: Row) => (row.chapter ?? 0) - (chapter ?? 0);
  const own = placed.filter((row) => offset(row) === 0);
  const [before] = placed
    .filter((row) => offset(row) < 0)
    .sort((a, b) => offset(b) - offset(a) || b.first - a.first);
  const [after] = placed
    .filter((row) => offset(row) > 0)
    .sort((a, b) => offset(a) - offset(b) || a.first - b.first);
  if (own.length > 0) return covering(own);
  return before && after ? covering([before, after]) : wholeStory(project);
}
