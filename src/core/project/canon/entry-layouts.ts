import { type NoteLine, type Section, sectionsIn } from '../../formats/markdown/notes';
import { rowStatements, statements } from '../../formats/markdown/statements';
import type { Table } from '../../formats/markdown/tables';
import type { CanonLine } from '../canon';
import { looksLikeName, undecorated } from './names';
import { topicOf } from './topic';

export const isNameLine = ({ topic, text, ownLabel }: NoteLine) =>
  topic === 'name' && text !== '' && ownLabel !== undefined;

/** A form filled in once for each person, with no headings: each "Name:" opens an entry. */
export function formsIn(section: Section): Section[] {
  const label = section.lines.find(isNameLine)?.label;
  const heads = section.lines.filter((line) => isNameLine(line) && line.label === label);
  if (heads.length < 2) return [];
  return heads.map((head, index) => {
    const next = heads[index + 1];
    const lines = section.lines.filter(
      ({ whole }) => whole.start >= head.whole.start && (!next || whole.start < next.whole.start),
    );
    const extent = { ...head.whole, end: (lines.at(-1) ?? head).whole.end };
    return { ...section, title: '', extent, lines, tables: [], children: [] };
  });
}

const labelsOf = ({ rows }: Table) => rows.map(({ cells }) => cells[0]?.value ?? '');

/** A table with a column for each person, turned so that each has a row. */
export function withRowForEach(table: Table): Table {
  const names = table.header?.cells.slice(1) ?? [];
  const labels = labelsOf(table);
  const isAcross =
    names.length > 1 &&
    names.every(({ value }) => looksLikeName(undecorated(value).name) && !topicOf(value)) &&
    labels.some((label) => /^(?:age|physical)$/.test(topicOf(label) ?? ''));
  if (!isAcross) return table;
  const rows = names.map((name, column) => ({
    span: name.span,
    cells: [name, ...table.rows.map(({ cells }) => cells[column + 1] ?? { ...name, value: '' })],
  }));
  return { header: undefined, headers: ['Name', ...labels], rows };
}

/** A table in an entry is a form if its first column, or its header, names the fields. */
function fieldsIn(section: Section, table: Table): CanonLine[] {
  const { headers, rows } = table;
  const field = (label = '', cell: Table['rows'][number]['cells'][number] | undefined) =>
    cell?.value
      ? {
          text: cell.value,
          span: cell.span,
          label,
          topic: topicOf(label) ?? section.topic ?? 'other',
          headings: section.headings,
        }
      : [];
  const isHeadless = /^(?:|fields?|attributes?|traits?|details?|features?)$/i.test(
    headers[0] ?? '',
  );
  if (headers.length === 2 && (isHeadless || labelsOf(table).some(topicOf)))
    return rows.flatMap(({ cells: [key, value] }) => field(key?.value, value));
  if (rows.length === 1 && headers.filter(topicOf).length > 1)
    return headers.flatMap((label, column) => field(label, rows[0]?.cells[column]));
  return rowStatements(section, table);
}

/** A heading such as "Age: 29" is a field, and one such as "Hair" labels what stands under it. */
export function linesUnder(section: Section): CanonLine[] {
  return sectionsIn(section).flatMap((part) => {
    const [, label = '', text = ''] = /^([^:]+):\s*(.+)/.exec(part.title) ?? [];
    const topic = part === section ? undefined : topicOf(label);
    const span = { ...part.span, start: part.span.end - text.length };
    const field = topic ? [{ text, span, label, topic, headings: section.headings }] : [];
    const feature = /^(?:hair|eyes|height|build)\b/i.test(part.title) ? part.title : '';
    return [
      ...field,
      ...statements(part.lines).map((line) => ({ ...line, label: line.label || feature })),
      ...part.tables.flatMap((table) => fieldsIn(part, table)),
    ];
  });
}
