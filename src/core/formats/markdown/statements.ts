import type { CanonLine } from '../../project/canon';
import { topicOf } from '../../project/canon/topic';
import type { NoteLine, Section } from './notes';
import { rowText, type Table } from './tables';

export function statements(lines: readonly NoteLine[]): CanonLine[] {
  return lines
    .filter((line) => line.text !== '')
    .map(({ text, span, label, topic, headings }) => ({ text, span, label, topic, headings }));
}

/** A row of two cells such as `| Age | 43 |` is a field. */
export function rowStatements({ topic = 'other', headings }: Section, table: Table): CanonLine[] {
  return table.rows.map((row) => {
    const [key, value] = row.cells.length === 2 ? row.cells : [];
    const own = topicOf(key?.value ?? '');
    if (key && value && own)
      return { text: value.value, span: value.span, label: key.value, topic: own, headings };
    return { text: rowText(row), span: row.span, label: '', topic, headings };
  });
}

/** Everything that a section says itself, tables included. */
export function statementsOf(section: Section): CanonLine[] {
  const rows = section.tables.flatMap((table) => rowStatements(section, table));
  return [...statements(section.lines), ...rows];
}

/** Each line that `opens` picks out, with the deeper lines that follow it. */
export function itemsOf(
  lines: readonly NoteLine[],
  opens: (line: NoteLine) => boolean,
): { items: { head: NoteLine; rest: NoteLine[] }[]; others: NoteLine[] } {
  const items: { head: NoteLine; rest: NoteLine[] }[] = [];
  const others: NoteLine[] = [];
  let item: (typeof items)[number] | undefined;
  for (const line of lines) {
    const isUnderBareHead = item?.head.depth === 0 && item.head.text === '' && !opens(line);
    if (item && (line.depth > item.head.depth || isUnderBareHead)) item.rest.push(line);
    else if (opens(line)) items.push((item = { head: line, rest: [] }));
    else {
      item = undefined;
      others.push(line);
    }
  }
  return { items, others };
}
