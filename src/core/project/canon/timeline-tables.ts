import { cellOf, hasColumn, type Row, rowText, type Table } from '../../formats/markdown/tables';
import { noticeAt, type Notify, type Sourced } from '../../text/source';
import type { DateReader } from '../../time/date-reader';
import { readDuration } from '../../time/duration';

import { seasonsNamedIn } from '../../time/season';
import type { StoryDate } from '../../time/story-date';
import type { CanonEvent, CanonTimeline } from '../canon';
import { sceneIdsIn, withoutSceneIds } from '../scene-ids';
import { SPECIMEN_YEAR, yearlyBound } from './yearly-seasons';

const HALF_A_YEAR = 183;

export type TimelineDraft = {
  -readonly [Key in keyof CanonTimeline]: CanonTimeline[Key][number][];
};

export interface TimelineReading {
  draft: TimelineDraft;
  dates: DateReader;
  notify: Notify;
  /** The year that the file last gave, for a date that gives none. */
  year: number | undefined;
  /** The day that it last gave. */
  lastDay?: number | undefined;
  /** The year that the story opens in. */
  openingYear: number | undefined;
}

export function eventOf({ value, span }: Sourced<string>, sceneId?: string): CanonEvent {
  return { text: withoutSceneIds(value), span, sceneId: sceneIdsIn(value)[0] ?? sceneId };
}

/** A date with no year that falls long before a given day is in the year after. */
function dateFrom(dates: DateReader, text: string, year: number | undefined, earliest = -Infinity) {
  const { date } = dates.read(text, year);
  return date && year !== undefined && date.last < earliest
    ? dates.read(text, year + 1).date
    : date;
}

/** The date of an entry in a list, which takes a missing year from the entry before. */
export function dateIn(reading: TimelineReading, text: string): StoryDate | undefined {
  const { dates, year, lastDay = -Infinity } = reading;
  const date = dateFrom(dates, text, year, lastDay - HALF_A_YEAR);
  // "Summer: hot and dry" describes every year, and dates nothing.
  if (!date || (date.precision === 'season' && !/\d/.test(text))) return undefined;
  Object.assign(reading, { year: dates.calendar.partsOf(date.first).year, lastDay: date.first });
  return date;
}

/** The date in a rule, which with no year is its first occurrence in the story. */
export function dateInStory(
  { dates, draft, year, openingYear = year }: TimelineReading,
  text: string,
) {
  const inOpeningYear = draft.anchors
    .map(({ date }) => date.value.first)
    .filter((day) => dates.calendar.partsOf(day).year === openingYear);
  return dateFrom(dates, text, openingYear, inOpeningYear[0]);
}

function skipped({ notify }: TimelineReading, { span }: Row, what: string, cause: string): void {
  notify(noticeAt('WARNING', span, `${what} in ${span.file} was not checked: ${cause}`));
}

const NOTES = /notes?|reason|why|comment/i;
const DATE = /^(date|when|day)|날짜|日期|日付/i;

type RowReader = (reading: TimelineReading, table: Table, row: Row, isAnchored: boolean) => void;

const readDatedRow: RowReader = (reading, table, row, isAnchored) => {
  const when = cellOf(table, row, DATE) ?? row.cells.find(({ value }) => reading.dates.find(value));
  const others = row.cells.filter((cell) => cell !== when && cell.value);
  const what =
    cellOf(table, row, /event|what|happens|description|summary|사건|事件/i) ??
    others.toSorted((a, b) => b.value.length - a.value.length)[0];
  if (!when || !what) return;
  const sceneCell = cellOf(table, row, /scene|entry/i)?.value ?? '';
  const sceneId =
    sceneIdsIn(`${sceneCell} ${rowText(row)}`)[0] ?? /^[\w-]*\d[\w-]*$/.exec(sceneCell)?.[0];
  const event = eventOf(what, sceneId);
  const date = dateIn(reading, when.value);
  if (date && isAnchored) {
    const notes = cellOf(table, row, NOTES)?.value ?? '';
    reading.draft.anchors.push({
      event,
      date: { value: date, span: when.span },
      notes,
      span: row.span,
    });
  } else if (date) reading.draft.events.push({ event, date, type: undefined });
  else if (isAnchored) {
    skipped(
      reading,
      row,
      `The anchor “${event.text}”`,
      `“${when.value}” ${reading.dates.read(when.value).fault}`,
    );
  }
};

const readOrderingRow: RowReader = ({ draft }, table, row) => {
  const notes = cellOf(table, row, NOTES);
  const linkColumn = table.headers.findIndex((header) => /^must|^precedes?$/i.test(header));
  const link = row.cells[linkColumn];
  const isLink = /^(must |comes? |happens? )*(before|precedes?|after|follows?|→|->|<)?$/i.test(
    link?.value ?? '',
  );
  const [first, second] = row.cells.filter((cell) => cell !== notes && !(isLink && cell === link));
  if (!first?.value || !second?.value) return;
  const isReversed = isLink && /after|follow/i.test(link?.value ?? '');
  const [before, after] = isReversed ? [second, first] : [first, second];
  // Two ids in the notes are the two events', in order.
  const ids = sceneIdsIn(notes?.value ?? '');
  const [beforeId, afterId] = ids.length === 2 ? ids : [];
  draft.orderings.push({
    kind: 'must-precede',
    before: eventOf(before, beforeId),
    after: eventOf(after, afterId),
    reason: notes?.value ?? '',
    span: row.span,
  });
};

const readEmbargoRow: RowReader = (reading, table, row) => {
  const [what] = row.cells;
  const prerequisite = cellOf(table, row, /prerequisite|requires/i);
  const until = cellOf(table, row, /until|not before/i) ?? prerequisite;
  if (!what?.value || !until) return;
  reading.draft.embargoes.push({
    event: eventOf(what),
    until: eventOf(until),
    untilDate: sceneIdsIn(until.value)[0] ? undefined : dateInStory(reading, until.value),
    prerequisite: prerequisite && prerequisite !== until ? eventOf(prerequisite) : undefined,
    reason: cellOf(table, row, NOTES)?.value ?? '',
    span: row.span,
  });
};

const readDurationRow: RowReader = (reading, table, row) => {
  const [process] = row.cells;
  if (!process?.value) return;
  const both = hasColumn(table, /^m(in|ax)/i)
    ? undefined
    : cellOf(table, row, /duration|takes|time/i);
  const minimum = readDuration(
    (cellOf(table, row, /^min|at least|shortest/i) ?? both)?.value ?? '',
  );
  const maximum = readDuration(
    (cellOf(table, row, /^max|at most|longest/i) ?? both)?.value ?? '',
    'high',
  );
  if (!minimum && !maximum) {
    const cause = 'it gives no length that can be read. Write one such as “3 days” or “6 weeks”.';
    return skipped(reading, row, `The duration rule “${process.value}”`, cause);
  }
  reading.draft.durations.push({
    process: { ...eventOf(process), sceneId: undefined },
    minimum,
    maximum,
    notes: cellOf(table, row, NOTES)?.value ?? '',
    sceneIds: sceneIdsIn(rowText(row)),
    span: row.span,
  });
};

const readSeasonRow: RowReader = (reading, table, row) => {
  const name = row.cells[0]?.value;
  const [from, to] = [/start|from|begin/i, /end|^to\b|until/i].map(
    (header) => cellOf(table, row, header)?.value,
  );
  if (!name || !from || !to) return;
  const { dates } = reading;
  const [start, end] = [dates.read(from).date, dates.read(to).date];
  const yearly = !start || !end;
  const first = yearly ? yearlyBound(dates, from, 'first', SPECIMEN_YEAR) : start.first;
  const last = yearly ? yearlyBound(dates, to, 'last', SPECIMEN_YEAR) : end.last;
  if (first === undefined || last === undefined) {
    const cause =
      'its dates cannot be read. Write them as 2024-03-21, or as 21 March for every year.';
    return skipped(reading, row, `The season “${name}”`, cause);
  }
  const weather = cellOf(table, row, /weather|mood|climate/i)?.value ?? '';
  const [season] = seasonsNamedIn(name);
  reading.draft.seasons.push({ name, season, first, last, yearly, weather, span: row.span });
};

const readGapRow: RowReader = (reading, table, row) => {
  const [from, to] = [/^from/i, /^to\b/i].map((header) =>
    dateIn(reading, cellOf(table, row, header)?.value ?? ''),
  );
  const summary = cellOf(table, row, /what|summary/i)?.value ?? '';
  if (from && to) reading.draft.gaps.push({ from, to, summary, span: row.span });
};

/** A table is known by its columns first, since people rename headings more freely. */
function rowReaderFor(table: Table, heading: string, dates: DateReader): RowReader | undefined {
  const has = (header: RegExp) => hasColumn(table, header);
  if (has(/^min|^max/i) || (has(/^process|^journey/i) && has(/duration|takes|time/i)))
    return readDurationRow;
  if (has(/until/i) && !has(/^season/i)) return readEmbargoRow;
  if (has(/^event a$|precede|before$/i) || /happen before/i.test(heading)) return readOrderingRow;
  if (/^season/i.test(table.headers[0] ?? '') && has(/start|from|begin/i)) return readSeasonRow;
  if (has(/^from/i) && has(/^to\b/i) && (has(/duration/i) || /gap/i.test(heading)))
    return readGapRow;
  const isDated =
    has(DATE) ||
    table.rows.some(({ cells }) => cells.some(({ value }) => dates.find(value)?.text === value));
  return isDated ? readDatedRow : undefined;
}

/** False if the table is of no kind that a timeline has. */
export function readTimelineTable(
  reading: TimelineReading,
  table: Table,
  heading: string,
): boolean {
  const readRow = rowReaderFor(table, heading, reading.dates);
  const isAnchored = /anchor|fixed/i.test(heading) || hasColumn(table, /^scene/i);
  for (const row of table.rows) readRow?.(reading, table, row, isAnchored);
  return readRow !== undefined;
}
