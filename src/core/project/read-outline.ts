import { type NoteLine, type Section, sectionsIn } from '../formats/markdown/notes';
import { itemsOf, statements } from '../formats/markdown/statements';
import { cellOf, hasColumn, type Table } from '../formats/markdown/tables';
import { memoised } from '../text/memo';
import type { Sourced, SourceFile } from '../text/source';
import type { CanonLine } from './canon';
import { chapterHeading, isPartHeading, sceneHeading } from './headings';
import {
  labelled,
  type Outline,
  type OutlineAct,
  type OutlineChapter,
  type OutlineScene,
} from './outline';
import type { Notes } from './notes-by-role';
import { sceneIdOf } from './scene';

const EVENT_LABEL =
  /^((key|main|major|plot) )?(events?|points)$|^(summary|synopsis|description|what happens|plot|action)$/i;
const TARGET = /\(\s*(?:~|about |c\. )?([\d,]+)(?:\s*[-–]\s*[\d,]+)?\s*words?\s*\)/i;

function partOf(title: Sourced<string>, lines: readonly CanonLine[]): OutlineAct {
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
  return partOf({ value: `${sceneHeading(title)?.title ?? title} ${target}`, span }, [
    ...own,
    ...linesUnder(head, rest),
  ]);
}

function chapterOf(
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
    .filter(
      (child) =>
        !sceneSections.some(
          (scene) =>
            scene.extent.start <= child.extent.start && child.extent.end <= scene.extent.end,
        ),
    );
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
      partOf(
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
  return { ...partOf(title, statements(others)), number, scenes };
}

type Chapter = Omit<OutlineChapter, 'act'>;

function chaptersInTable(section: Section, table: Table): Chapter[] {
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
      : [{ ...partOf(title ?? { value: '', span: row.span }, lines), number, scenes: [] }];
  });
}

class OutlineReader {
  readonly fields: CanonLine[] = [];
  readonly acts: OutlineAct[] = [];
  /** A chapter that is listed twice, in a summary and in full, keeps its fuller entry. */
  readonly chapters = new Map<number, OutlineChapter>();

  constructor(private readonly file: SourceFile) {}

  private add(chapter: Chapter, act: number | undefined): void {
    const size = ({ events, fields, scenes }: Chapter) =>
      events.length + fields.length + 3 * scenes.length;
    const known = this.chapters.get(chapter.number);
    if (known && size(known) >= size(chapter)) return;
    this.chapters.set(chapter.number, {
      ...chapter,
      title: chapter.title || (known?.title ?? ''),
      act: act ?? known?.act,
    });
  }

  /** A part's heading may stand beside its chapters' rather than above them. */
  private readChildren(section: Section, act: number | undefined): CanonLine[] {
    const earlierActs = this.acts.length;
    return section.children.flatMap((child) => {
      const followsPart = this.acts.length > earlierActs && chapterHeading(child.title);
      return this.read(child, followsPart ? this.acts.length - 1 : act);
    });
  }

  /** Returns the statements that belong to no chapter or act under `section`. */
  read(section: Section, act: number | undefined): CanonLine[] {
    const heading = chapterHeading(section.title);
    if (heading) {
      this.add(
        chapterOf(
          this.file,
          { value: heading.title, span: section.span },
          heading.number,
          section.lines,
          section.children,
        ),
        act,
      );
      return [];
    }
    const isAct =
      isPartHeading(section.title) && !section.children.some((child) => isPartHeading(child.title));
    const inAct = isAct ? this.acts.length : act;
    const title = { value: section.title, span: section.span };
    if (isAct) this.acts.push(partOf(title, []));

    const headOf = (line: NoteLine) =>
      chapterHeading(line.ownLabel?.value ?? '') ??
      (line.depth > 0 && !line.ownLabel ? chapterHeading(line.text) : undefined);
    const { items, others } = itemsOf(section.lines, (line) => headOf(line) !== undefined);
    for (const { head, rest } of items) {
      const { number = 0, title: named = '' } = headOf(head) ?? {};
      const isTitle = !named && head.text.split(' ').length <= 6;
      const own = head.ownLabel && !isTitle ? [{ ...head, label: '', ownLabel: undefined }] : [];
      const under = rest.map((line) => (line.label === head.label ? { ...line, label: '' } : line));
      this.add(
        chapterOf(
          this.file,
          { value: isTitle && head.ownLabel ? head.text : named, span: head.whole },
          number,
          [...own, ...under],
          [],
        ),
        inAct,
      );
    }
    for (const table of section.tables)
      chaptersInTable(section, table).forEach((chapter) => this.add(chapter, inAct));
    const lines = [...statements(others), ...this.readChildren(section, inAct)];
    if (!isAct || inAct === undefined) return lines;
    this.acts[inAct] = partOf(title, lines);
    return [];
  }
}

const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii'];

/** The act that a chapter's own `Act:` field names. */
function actNamedBy(chapter: OutlineChapter, acts: readonly OutlineAct[]): number | undefined {
  const numberIn = (text = '') => {
    const [, figure = ''] = /^(?:act |part )?(\d+|[iv]+)(?![a-z]{2})/i.exec(text) ?? [];
    return Number(figure) || ROMAN.indexOf(figure.toLowerCase()) + 1;
  };
  const wanted = numberIn(labelled(chapter.fields, /^(act|part)$/i)?.text);
  const index = wanted ? acts.findIndex(({ title }) => numberIn(title) === wanted) : -1;
  return index < 0 ? undefined : index;
}

export const readOutline = memoised(({ file, root }: Notes): Outline => {
  const reader = new OutlineReader(file);
  const fields = reader.read(root, undefined);
  const { acts } = reader;
  const chapters = [...reader.chapters.values()]
    .sort((a, b) => a.number - b.number)
    .map((chapter) => ({ ...chapter, act: actNamedBy(chapter, acts) ?? chapter.act }));
  const heading = root.children.find(({ level }) => level === 1)?.title ?? '';
  const title =
    /outline\s*[:—–-]\s*(.+)/i.exec(heading)?.[1] ??
    /^(.+?)\s*[:—–-]\s*[\w ]*outline$/i.exec(heading)?.[1];
  return { file: file.path, title, fields, acts, chapters };
});
