import type { NoteLine, Section } from '../../formats/markdown/notes';
import { statements } from '../../formats/markdown/notes';
import type { Row, Table } from '../../formats/markdown/tables';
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
  const typed = file.text.slice(title.span.start, title.span.end);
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

/** From a bullet that opens with a bold name, and the bullets under it. */
export function entryOfItem(file: SourceFile, head: NoteLine, rest: readonly NoteLine[]): Entry {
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
