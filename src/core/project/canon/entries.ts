import type { NoteLine, Section } from '../../formats/markdown/notes';
import { sourcedText } from '../../formats/markdown/note-text';
import { itemsOf, statements } from '../../formats/markdown/statements';
import type { Row, Table } from '../../formats/markdown/tables';
import { linesAround } from '../../text/location';
import type { SourceFile, Span } from '../../text/source';
import type { CanonLine, Entry } from '../canon';
import { undecorated } from './names';
import { topicOf } from './topic';

/** An entry from the text that names it. What that text says besides becomes its first lines. */
export function entryNamed(
  file: SourceFile,
  title: { value: string; span: Span },
  extent: Span,
  lines: readonly CanonLine[],
): Entry {
  const { name, aliases, asides } = undecorated(title.value);
  // An aside may follow the name's closing bold marks.
  const typed = file.text.slice(title.span.start, linesAround(file.text, title.span).end);
  const spanOf = (text: string): Span => {
    const at = typed.toLowerCase().indexOf(text.toLowerCase());
    const start = title.span.start + at;
    return at < 0 ? title.span : { file: file.path, start, end: start + text.length };
  };
  const asideLines = asides.map((text): CanonLine => {
    const isAge =
      /^(?:aged? |about |~|c\. ?|early |mid-? ?|late )?\d{1,3}(?:s|세|살|岁|歳)?(?: years old| in \d{4})?$/i.test(
        text,
      );
    const [label, topic] = isAge ? (['Age', 'age'] as const) : (['', 'role'] as const);
    return { text, span: spanOf(text), label, topic, headings: [name] };
  });
  return { name, aliases, span: spanOf(name), extent, lines: [...asideLines, ...lines] };
}

const LEADING_NAME =
  /^(?:(\*\*?|__?)(.{1,80}?)\1|((?:[^\s,(]+ ){0,3}?[^\s,(]+))( \([^()]{1,40}\))?(?:\s*[,—–]\s*| --? |(?= (?:is|was) )\s|(?<=[*_)])\s*|$)/d;

/** In a list of people or things, a name needs no colon: "Ida Thorn, 31, pilot", "The mill — brick". */
function withLeadingName(file: SourceFile, line: NoteLine): NoteLine {
  const { start, end } = line.whole;
  const match = line.ownLabel ? null : LEADING_NAME.exec(file.text.slice(start, end));
  const [from, to] = match?.indices?.[2] ?? match?.indices?.[3] ?? [];
  if (!match || from === undefined || to === undefined) return line;
  const name = sourcedText(file, { start: start + from, end: start + to });
  const rest = start + match[0].length;
  const { value: text, span } = sourcedText(file, { start: rest, end });
  const label = name.value + (match[4] ?? '');
  return {
    ...line,
    text,
    span,
    label,
    ownLabel: { value: label, span: name.span, bold: match[1] !== undefined, rest },
  };
}

/** Entries for the lines that open with a name, and the other lines as they were. */
export function entriesListed(
  file: SourceFile,
  lines: readonly NoteLine[],
  isName: (line: NoteLine, original: NoteLine) => boolean,
): { entries: Entry[]; others: CanonLine[] } {
  const heads = new Set<NoteLine>();
  const originals = new Map<NoteLine, NoteLine>();
  const named = lines.map((original, index) => {
    const led = withLeadingName(file, original);
    // A bare name opens an entry only if something stands under it.
    const isBare =
      led.text === '' && !led.ownLabel?.bold && (lines[index + 1]?.depth ?? 0) <= original.depth;
    const line = isBare ? original : led;
    originals.set(line, original);
    if (line.ownLabel?.value && isName(line, original)) heads.add(line);
    return line;
  });
  const asTyped = (line: NoteLine) => originals.get(line) ?? line;
  const { items, others } = itemsOf(named, (line) => heads.has(line));
  return {
    entries: items.map(({ head, rest }) => entryOfItem(file, head, rest.map(asTyped))),
    others: statements(others.map(asTyped)),
  };
}

/** From a bullet that opens with a bold name, and the bullets under it. */
function entryOfItem(file: SourceFile, head: NoteLine, rest: readonly NoteLine[]): Entry {
  const name = head.ownLabel ?? { value: head.text, span: head.span };
  const extent = { ...head.whole, end: (rest.at(-1) ?? head).whole.end };
  const lines = statements([head, ...rest]).map((line): CanonLine => {
    const headings = [...line.headings, name.value];
    return line.label === name.value
      ? { ...line, headings, label: '', topic: 'other' }
      : { ...line, headings };
  });
  return entryNamed(file, name, extent, lines);
}

/** From a row whose cell at `column` is the name; each other cell is a line under its header. */
export function entryOfRow(
  file: SourceFile,
  section: Section,
  table: Table,
  row: Row,
  column = 0,
): Entry[] {
  const name = row.cells[column];
  if (!name?.value) return [];
  const lines = row.cells.flatMap(({ value: text, span }, index): CanonLine[] => {
    const label = table.headers[index] ?? '';
    const headings = [...section.headings, name.value];
    return text && index !== column
      ? [{ text, span, label, topic: topicOf(label) ?? 'other', headings }]
      : [];
  });
  return [entryNamed(file, name, row.span, lines)];
}
