import { type NoteLine, type Section, sectionsIn } from '../formats/markdown/notes';
import { itemsOf, statements } from '../formats/markdown/statements';
import { cellOf, hasColumn, type Table } from '../formats/markdown/tables';
import { contains, type Sourced, type SourceFile } from '../text/source';
import type { CanonLine } from './canon';
import { chapterHeading, sceneHeading } from './headings';
import { labelled, type OutlineAct, type OutlineChapter, type OutlineScene } from './outline';
import { sceneIdOf } from './scene';

const EVENT_LABEL =
  /^((key|main|major|plot) )?(events?|points)$|^(summary|synopsis|description|what happens|plot|action)$/i;
const TARGET = /\(\s*(?:~|about |c\. )?([\d,]+)(?:\s*[-–]\s*[\d,]+)?\s*words?\s*\)/i;

export function outlinePartOf(title: Sourced<string>, lines: readonly CanonLine[]): OutlineAct {
  const target =
    TARGET.exec(title.value)?.[1] ?? labelled(lines, /target|word count|^words|length/i)?.text;
  const isEvent = ({ label }: CanonLine) => !label || EVENT_LABEL.test(label);
  return {
    title: title.value
      .replace(TARGET, '')
      .trim()
      .replace(/^["“'‘](.*)["”'’]$/, '$1'),
    span: title.span,
    fields: lines.filter((line) => !isEvent(line)),
    events: lines.filter(isEvent),
    targetWords: Number(/\d[\d,]*/.exec(target ?? '')?.[0].replaceAll(',', '')) || undefined,
  };
}

/** The lines under an item, which would otherwise take its title for their label. */
function linesUnder(head: NoteLine, rest: readonly NoteLine[]): CanonLine[] {
  return statements(
    rest.map((line) =>
      line.ownLabel || line.label !== head.label ? line : { ...line, label: '', topic: 'other' },
    ),
  );
}

/** `1. **Title** (~470 words)`, `**Title:** what happens`, or only what happens. */
function sceneOfItem(file: SourceFile, head: NoteLine, rest: readonly NoteLine[]): OutlineAct {
  const bold = /^\*\*(.+?)\*\*/.exec(file.text.slice(head.whole.start, head.whole.end))?.[1];
  const title = head.ownLabel?.value ?? bold ?? '';
  const target = TARGET.exec(head.text)?.[0] ?? '';
  const text = head.text
    .slice(head.ownLabel ? 0 : title.length)
    .replace(target, '')
    .replace(/^[\s:—–-]+/, '');
  const own = statements([{ ...head, text, label: '' }]);
  const span = head.ownLabel?.span ?? head.whole;
  return outlinePartOf({ value: `${sceneHeading(title)?.title ?? title} ${target}`, span }, [
    ...own,
    ...linesUnder(head, rest),
  ]);
}

export function chapterOf(
  file: SourceFile,
  title: Sourced<string>,
  number: number,
  lines: readonly NoteLine[],
  children: readonly Section[],
) {
  const isScene = (line: NoteLine) =>
    sceneHeading(line.ownLabel?.value ?? '') !== undefined ||
    (line.depth > 0 && !EVENT_LABEL.test(line.label) && underScenes.has(line));
  const underScenes = new Set<NoteLine>();
  let opener: NoteLine | undefined;
  for (const line of lines) {
    if (opener && line.depth > opener.depth) {
      if (line.depth === opener.depth + 1) underScenes.add(line);
    } else
      opener = /^scenes?( list| breakdown)?$/i.test(line.ownLabel?.value ?? '') ? line : undefined;
  }
  const sceneSections = children.flatMap(sectionsIn).filter((child) => sceneHeading(child.title));
  const otherSections = children
    .flatMap(sectionsIn)
    .filter((child) => !sceneSections.some((scene) => contains(scene.extent, child.extent)));
  const nested = otherSections.flatMap((child) => {
    if (/^scenes?\b/i.test(child.title)) child.lines.forEach((line) => underScenes.add(line));
    return child.lines.map((line) =>
      line.label || underScenes.has(line) ? line : { ...line, label: child.title },
    );
  });
  const { items, others } = itemsOf([...lines, ...nested], isScene);
  const parts = [
    ...items.map(({ head, rest }) => sceneOfItem(file, head, rest)),
    ...sceneSections.map((section) =>
      outlinePartOf(
        { value: sceneHeading(section.title)?.title ?? '', span: section.span },
        statements(sectionsIn(section).flatMap((part) => part.lines)),
      ),
    ),
  ];
  const scenes = parts.map((part, index): OutlineScene => ({
    ...part,
    number: index + 1,
    id: sceneIdOf(number, index + 1),
  }));
  return { ...outlinePartOf(title, statements(others)), number, scenes };
}

export type Chapter = Omit<OutlineChapter, 'act'>;

export function chaptersInTable(section: Section, table: Table): Chapter[] {
  if (
    !/^(#|no\.?|ch(apter|\.)?( ?#)?)$/i.test(table.headers[0] ?? '') ||
    !hasColumn(table, /title|summary|what|event|beat/i)
  )
    return [];
  return table.rows.flatMap((row) => {
    const [first, ...cells] = row.cells;
    const number = /^\d+$/.test(first?.value ?? '')
      ? Number(first?.value)
      : chapterHeading(first?.value ?? '')?.number;
    const title = cellOf(table, row, /title/i);
    const lines = cells.flatMap((cell, index): CanonLine[] =>
      cell.value && cell !== title
        ? [
            {
              text: cell.value,
              span: cell.span,
              label: table.headers[index + 1] ?? '',
              topic: 'other',
              headings: section.headings,
            },
          ]
        : [],
    );
    return number === undefined
      ? []
      : [{ ...outlinePartOf(title ?? { value: '', span: row.span }, lines), number, scenes: [] }];
  });
}
