import type { Range, Sourced, SourceFile, Span } from '../../text/source';
import { sourcedText, trimmedSpan } from './note-text';

export interface Row {
  cells: readonly Sourced<string>[];
  span: Span;
}

export interface Table {
  header: Row | undefined;
  headers: readonly string[];
  /** Without the rows of a template that nobody filled in. */
  rows: readonly Row[];
}

export function isDelimiterRow(line: string): boolean {
  return /^[\s|:-]+$/.test(line) && line.includes('-') && line.includes('|');
}

function rowAt(file: SourceFile, line: Range): Row {
  const span = trimmedSpan(file, line);
  const text = file.text.slice(span.start, span.end);
  const cells: Sourced<string>[] = [];
  let start = text.startsWith('|') ? 1 : 0;
  // The bar in a wiki link, or an escaped one, divides nothing.
  for (const match of `${text}${text.endsWith('|') ? '' : '|'}`.matchAll(
    /\[\[[^[\]]*\]\]|\\\||\|/g,
  )) {
    if (match[0] !== '|' || match.index < start) continue;
    cells.push(sourcedText(file, { start: span.start + start, end: span.start + match.index }));
    start = match.index + 1;
  }
  return { cells, span };
}

/** Markdown's own rule drops a table whose rows differ in length; people's tables often do. */
export function tableFrom(file: SourceFile, lines: readonly Range[]): Table {
  const [header, ...rows] = lines
    .filter(({ start, end }) => !isDelimiterRow(file.text.slice(start, end)))
    .map((line) => rowAt(file, line));
  const isFilled = ({ value }: Sourced<string>) => value !== '' && !/^before$/i.test(value);
  return {
    header,
    headers:
      header?.cells.map(({ value, span }) => value || file.text.slice(span.start, span.end)) ?? [],
    rows: rows.filter((row) => row.cells.some(isFilled)),
  };
}

/** The filled cell under the first header that matches. */
export function cellOf(table: Table, row: Row, header: RegExp): Sourced<string> | undefined {
  const cell = row.cells[table.headers.findIndex((name) => header.test(name))];
  return cell?.value ? cell : undefined;
}

export function hasColumn(table: Table, header: RegExp): boolean {
  return table.headers.some((name) => header.test(name));
}

export function rowText(row: Row): string {
  return row.cells
    .map((cell) => cell.value)
    .filter(Boolean)
    .join(' | ');
}
