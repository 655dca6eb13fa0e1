import { readNotes, type Section, sectionsIn } from '../formats/markdown/notes';
import { cellOf, hasColumn, type Table } from '../formats/markdown/tables';
import { noticeAt, type Notify, type Sourced, type SourceFile } from '../text/source';
import type { DateReader } from '../time/date-reader';
import { findDate, findWeekday } from '../time/find-date';
import type { StoryDate } from '../time/story-date';
import type { DiaryEntry } from './outline';

type WrittenEntry = Omit<DiaryEntry, 'date' | 'weekday'> & {
  when: Sourced<string> | undefined;
  day: Sourced<string> | undefined;
};

const figureIn = (text = '') => Number(/\d+/.exec(text)?.[0]) || undefined;

function entriesInTable(table: Table): WrittenEntry[] {
  if (
    !hasColumn(table, /entry|^#$|^no\.?$|번호/i) ||
    !hasColumn(table, /date|날짜/i) ||
    hasColumn(table, /milestone/i)
  )
    return [];
  return table.rows.flatMap((row) => {
    const cell = (header: RegExp) => cellOf(table, row, header);
    const number = figureIn(cell(/entry|^#$|^no\.?$|번호/i)?.value);
    if (number === undefined) return [];
    const when = cell(/date|날짜/i);
    const summary = cell(/summary|event|what|내용/i)?.value ?? '';
    const [season, chapter] = [cell(/season|계절/i)?.value, figureIn(cell(/chapter/i)?.value)];
    return [
      {
        number,
        when,
        day: cell(/^(week)?day|요일/i) ?? when,
        season,
        chapter,
        summary,
        span: row.span,
      },
    ];
  });
}

function milestonesInTable(table: Table) {
  return table.rows.flatMap((row) => {
    const [entry, milestone, impact] = [/entry|^#$/i, /milestone/i, /impact/i].map(
      (header) => cellOf(table, row, header)?.value,
    );
    return milestone ? [[figureIn(entry), { milestone, impact }] as const] : [];
  });
}

function entryInHeading(section: Section): WrittenEntry[] {
  const field = (label: RegExp) =>
    section.lines.find((line) => label.test(line.label) && line.text);
  const dateLine = field(/^date$|날짜/i);
  const written = findDate(section.title);
  const number = figureIn(/(?:entry|#|일기|엔트리)\s*#?\d+|^\d+[.:)]/i.exec(section.title)?.[0]);
  if (
    number === undefined &&
    (!written || section.children.length > 0 || findDate(section.title.slice(written.end)))
  )
    return [];
  const when =
    dateLine && !written
      ? { value: dateLine.text, span: dateLine.span }
      : { value: section.title, span: section.span };
  const prose = section.lines.filter(
    ({ label, text }) => text && (!label || /summary|event|내용/i.test(label)),
  );
  const rest = section.title.slice(written?.end ?? section.title.length).replace(/^[\s):—–-]+/, '');
  const summary = prose.map(({ text }) => text).join(' ') || rest;
  const [season, chapter] = [field(/season|계절/i)?.text, figureIn(field(/chapter/i)?.text)];
  return [{ number: number ?? 0, when, day: when, season, chapter, summary, span: section.span }];
}

/** A plan that gives no years runs on from `firstYear`, turning the year as the months wrap. */
export function readDiaryPlan(
  file: SourceFile,
  dates: DateReader,
  firstYear: number | undefined,
  notify: Notify,
): DiaryEntry[] {
  const sections = sectionsIn(readNotes(file));
  const tabled = sections.flatMap(({ tables }) => tables.flatMap(entriesInTable));
  const milestones = new Map(sections.flatMap(({ tables }) => tables.flatMap(milestonesInTable)));
  const headed = sections.flatMap(entryInHeading);
  let year =
    findDate(file.text.slice(0, 2000).match(/.*\d{4}.*/)?.[0] ?? '')?.year?.value ?? firstYear;
  let previous: StoryDate | undefined;
  const entries = (tabled.length >= headed.length ? tabled : headed).map(
    ({ when, day, ...entry }, index): DiaryEntry => {
      let reading = dates.read(when?.value ?? '', year);
      const hasWrapped = reading.date && previous && previous.first - reading.date.first > 180;
      if (hasWrapped && year !== undefined) reading = dates.read(when?.value ?? '', year + 1);
      const { date, fault } = reading;
      if (date) [previous, year] = [date, dates.calendar.partsOf(date.first).year];
      else if (when) {
        notify(
          noticeAt(
            'WARNING',
            when.span,
            `An entry of ${file.path} was not checked: “${when.value}” ${fault}`,
          ),
        );
      }
      const weekday =
        findDate(day?.value ?? '')?.weekday ??
        (day === when ? undefined : findWeekday(day?.value ?? ''));
      return {
        ...entry,
        ...milestones.get(entry.number),
        number: entry.number || index + 1,
        date: date && when && { value: date, span: when.span },
        weekday: weekday && day && { value: weekday.value, span: day.span },
      };
    },
  );
  return [
    ...new Map(entries.toReversed().map((entry) => [entry.number, entry])).values(),
  ].reverse();
}
