import { readNotes, type Section, sectionsIn } from '../../formats/markdown/notes';
import { cellOf, hasColumn } from '../../formats/markdown/tables';
import { memoised } from '../../text/memo';
import type { Sourced, SourceFile, Span } from '../../text/source';

const PARTS = {
  festivals: /outside|festival|intercalary|epagomenal|extra days?|feast|between (?:the )?months/i,
  leap: /leap/i,
  known: /known day|first day|begins on|starts on|reference/i,
  weekdays: /week/i,
  months: /month/i,
  eras: /\beras?\b|\bages\b|epoch/i,
  seasons: /season/i,
} as const;

type Part = keyof typeof PARTS;

/** What a file's Calendar section lists, item by item, before any sense is made of it. */
export type CalendarNotes = Record<Part, Sourced<string>[]> & {
  /** The section's heading. */
  span: Span;
  /** All of its statements, for what is said once for every month. */
  text: string;
};

const HEADING = /\bcalendar\b|\breckoning\b|^(?:the )?months\b/i;
/** A comma or a semicolon that is not in brackets, and does not lead on to a remark. */
const BETWEEN_ITEMS =
  /\s*(?:;|,(?= *(?:and +)?(?:the +)?\p{Lu})|(?<=\p{L}|\)) and(?= \p{Lu}))\s*(?:and\s+)?(?![^()]*\))/u;

function partNamed(label: string): Part | undefined {
  return (Object.keys(PARTS) as Part[]).find((part) => PARTS[part].test(label));
}

function readTables(notes: CalendarNotes, { tables }: Section): void {
  for (const table of tables.filter(
    (each) => hasColumn(each, /^(?:month|name)/i) && hasColumn(each, /days|length/i),
  )) {
    for (const row of table.rows) {
      const cell = (header: RegExp) => cellOf(table, row, header)?.value ?? '';
      const [name, season] = [cell(/^(?:month|name)/i), cell(/season/i)];
      const remarks = [cell(/days|length/i), cell(/notes?|kind|type/i)].join(', ');
      notes.months.push({ value: `${name} (${remarks})`, span: row.span });
      if (season) notes.seasons.push({ value: `${season} (${name})`, span: row.span });
    }
  }
}

function readLines(notes: CalendarNotes, section: Section): void {
  const byHeading = /calendar/i.test(section.title) ? undefined : partNamed(section.title);
  let listed = byHeading;
  for (const { ownLabel, text, depth, whole: span } of section.lines) {
    notes.text += ` ${ownLabel?.value ?? ''} ${text}`;
    const isItem =
      depth > 0 &&
      listed !== undefined &&
      !/^(?:weekdays|months|eras?|seasons|leap (?:rule|years?)|known day|days outside.*)$/i.test(
        ownLabel?.value ?? '',
      );
    const own = ownLabel && !isItem ? partNamed(ownLabel.value) : undefined;
    if (!isItem) listed = own && text === '' ? own : byHeading;
    const part = own ?? (isItem || byHeading === 'leap' ? listed : undefined);
    if (!part || (own && text === '')) continue;
    const whole = isItem && ownLabel ? `${ownLabel.value}: ${text}` : text;
    const items =
      isItem || part === 'leap' || part === 'known' ? [whole] : whole.split(BETWEEN_ITEMS);
    notes[part].push(
      ...items.filter(Boolean).map((value) => ({ value: value.replace(/\.$/, ''), span })),
    );
  }
}

export const calendarNotesIn = memoised((file: SourceFile): CalendarNotes | undefined => {
  const top = sectionsIn(readNotes(file)).find(({ title }) => HEADING.test(title));
  if (!top) return undefined;
  const lists = {
    festivals: [],
    leap: [],
    known: [],
    weekdays: [],
    months: [],
    eras: [],
    seasons: [],
  };
  const notes: CalendarNotes = { ...lists, span: top.span, text: '' };
  for (const section of sectionsIn(top)) {
    readLines(notes, section);
    readTables(notes, section);
  }
  return notes;
});
