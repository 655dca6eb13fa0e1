import { cellOf, hasColumn, type Table } from '../../formats/markdown/tables';
import type { CanonLine, Character, Relationship } from '../canon';
import { looksLikeName, undecorated } from './names';

const KIND = /relation|^is$|^kind$|관계|关系|関係/i;

const FATE = /^(dead|died|deceased|late|killed|aged?|born)\b/;

export function isRelationshipTable(table: Table): boolean {
  const people = table.headers.filter((header) =>
    /character|person|^[ab]$|^(from|to|of)$|인물|人物/i.test(header),
  );
  return people.length >= 2 && hasColumn(table, KIND);
}

export function relationshipsInTable(table: Table): Relationship[] {
  const kindColumn = table.headers.findIndex((header) => KIND.test(header));
  return table.rows.flatMap((row) => {
    const [from, to, ...notes] = row.cells
      .filter((_, index) => index !== kindColumn)
      .map((cell) => cell.value);
    const kind = cellOf(table, row, KIND)?.value;
    if (!from || !to || !kind) return [];
    return [{ from, kind, to, notes: notes.filter(Boolean).join('; '), span: row.span }];
  });
}

/** "Corwen (uncle)" in Odile's entry says that Corwen is her uncle. */
function relationshipsInLine({ label, text, span }: CanonLine, to: string): Relationship[] {
  const { name, asides } = undecorated(label);
  if (looksLikeName(name)) {
    const [opening = '', ...rest] = text.split(/\s*[.;,—–]\s*/);
    const [kind = opening, ...notes] = asides.flatMap((aside) => aside.split(/,\s*/));
    // A longer opening describes the two of them, and may name anybody's kin.
    const isKind = asides.length > 0 || opening.split(' ').length <= 3;
    const rests = [...notes, ...(asides.length > 0 || !isKind ? [text] : rest)];
    return [
      {
        from: name,
        kind: isKind ? kind : 'knows',
        to,
        notes: rests.filter(Boolean).join('; '),
        span,
      },
    ];
  }
  const listed = text.matchAll(
    /(?:^|[,;] )(\p{Lu}[^,;()]{1,40}?) \(([\p{Ll} -]{3,30})(?:, ([^()]*))?\)/gu,
  );
  return Array.from(listed, ([, from = '', kind = '', notes = '']) => ({
    from,
    kind,
    to,
    notes,
    span,
  })).filter(
    ({ from, kind }) => looksLikeName(from) && !/ (of|to) /.test(from) && !FATE.test(kind),
  );
}

export function relationshipsInEntry({ name, lines }: Character): Relationship[] {
  return lines
    .filter(({ topic }) => topic === 'relationship')
    .flatMap((line) => relationshipsInLine(line, name));
}
