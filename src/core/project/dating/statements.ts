import { fieldOf } from '../../formats/frontmatter';
import { maskMarkup } from '../../formats/markdown/mask';
import { memoised } from '../../text/memo';
import type { Folder, Span } from '../../text/source';
import type { DateReader } from '../../time/date-reader';
import { readRelative, type RelativeDate } from '../../time/relative-dates';
import type { WrittenDate } from '../../time/written-date';
import { SPECIMEN_YEAR } from '../canon/yearly-seasons';
import { idKey } from '../lookup';
import type { Field, Scene, SceneDate } from '../scene';
import type { IndexedScene } from '../state';
import { findDateline } from './dateline';

export const dateFieldOf = memoised((fields: Scene['fields']): Field | undefined =>
  fieldOf(fields, 'date', 'date_in_story', 'story_date', 'in_story_date', 'when'),
);

/** Set if the scene's date is counted from another's. */
export const relativeDateOf = memoised((fields: Scene['fields']): RelativeDate | undefined => {
  const field = dateFieldOf(fields);
  return field && readRelative(field.text);
});

/** The words with which the writer dates a scene. */
export interface Statement {
  source: Exclude<SceneDate['source'], 'inferred'>;
  text: string;
  span: Span;
  /** Set for a dateline that names its day. */
  written?: WrittenDate;
}

const OPENING_LENGTH = 400;
const LONGEST_LABEL = 70;
const LABEL_PARTS = /[^:|·—–]+/g;

function openingOf(folder: Folder, { body, planned }: Scene, length: number): string {
  const text = planned ? '' : (folder.files.get(body.file)?.text ?? '');
  return text.slice(body.start, Math.min(body.end, body.start + length));
}

/** The scene's dateline as the book's calendar reads it. */
export function datelineOf(
  folder: Folder,
  scene: Scene,
  dates: DateReader,
): WrittenDate | undefined {
  const found =
    dates.calendar.spec.kind === 'invented'
      ? findDateline(openingOf(folder, scene, 1500), scene.body.start, (line, origin) =>
          dates.find(line, origin),
        )
      : scene.dateline;
  return found && (dates.settled(found) ?? found);
}

/** The parts of the headings and short lines that stand above a scene's first paragraph. */
export function labelsOf(folder: Folder, scene: Scene): Statement[] {
  const labels: Statement[] = [];
  for (const line of maskMarkup(openingOf(folder, scene, OPENING_LENGTH)).matchAll(/^.*\S.*$/gm)) {
    if (line[0].length > LONGEST_LABEL) break;
    for (const part of line[0]
      .replace(/ - |\.(?= )/g, (mark) => '|'.padEnd(mark.length))
      .matchAll(LABEL_PARTS)) {
      const text = part[0].replace(/^[\s#]+/, '').trimEnd();
      const start = scene.body.start + line.index + part.index + part[0].indexOf(text);
      if (text)
        labels.push({
          source: 'dateline',
          text,
          span: { ...scene.body, start, end: start + text.length },
        });
    }
  }
  const titles = [scene.title, scene.number === 1 ? scene.chapterTitle : undefined];
  const span = { ...scene.body, end: scene.body.start };
  return [
    ...labels,
    ...titles.flatMap((text) => (text ? [{ source: 'dateline' as const, text, span }] : [])),
  ];
}

/** "May" or "Winter" alone may be a name, "1984" a title and "The Third Day" a figure of speech. */
export function looksLikeDate({ text }: Statement): boolean {
  return /\d/.test(text) ? /\p{L}|\d-\d/u.test(text) : /^(?:early|mid|late|day|week)\b/i.test(text);
}

export function dateFieldStatement({ fields }: Scene): Statement | undefined {
  const field = dateFieldOf(fields);
  if (field) return { source: 'frontmatter', text: field.text, span: field.span };
  const day = fieldOf(fields, 'day', 'story_day');
  const [, count] = /^(?:day )?(\d+)$/i.exec(day?.text ?? '') ?? [];
  return day && count ? { source: 'frontmatter', text: `Day ${count}`, span: day.span } : undefined;
}

/** The weightiest place where the writer dates each scene. `dateline` must be the calendar's. */
export function statementsOf(
  folder: Folder,
  scenes: readonly Scene[],
  index: readonly IndexedScene[],
  dates: DateReader,
): (Statement | undefined)[] {
  const indexed = new Map(index.map((entry) => [idKey(entry.id), entry.date]));
  return scenes.map((scene) => {
    const { dateline: written } = scene;
    const headed = written && {
      source: 'dateline' as const,
      text: written.text,
      span: { ...scene.span, start: written.start, end: written.end },
      written,
    };
    const entry = indexed.get(idKey(scene.id));
    const field = dateFieldStatement(scene);
    // A day's number beside a full header counts entries, and does not date the scene.
    const isCounter = field && !dateFieldOf(scene.fields) && !dates.read(field.text).date;
    return (
      (isCounter ? undefined : field) ??
      (written?.year ? headed : undefined) ??
      (entry && { source: 'index', text: entry.value, span: entry.span }) ??
      headed ??
      labelsOf(folder, scene).find(
        (label) =>
          looksLikeDate(label) &&
          !dates.find(label.text) &&
          dates.read(label.text, SPECIMEN_YEAR).date,
      )
    );
  });
}
