import type { Heading, List, Nodes, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import type { CanonLine, Topic } from '../../project/canon';
import { topicOf, topicOfHeading } from '../../project/canon/topic';
import { memoised } from '../../text/memo';
import type { Range, SourceFile, Span } from '../../text/source';
import { readFrontmatter } from '../frontmatter';
import { isHeadingOver, OPENS_IN_CAPITALS } from './bare-names';
import { type Label, labelAt, sourcedText, trimmedSpan } from './note-text';
import { isDelimiterRow, type Table, tableFrom } from './tables';

/** A statement, with what is needed to tell entries and lists apart. Its text may be empty. */
export interface NoteLine extends CanonLine {
  /** The label typed on the line itself, where `label` may be one that it stands under. */
  ownLabel: Label | undefined;
  /** 0 for a paragraph, 1 for a bullet, 2 for a bullet under that. */
  depth: number;
  numbered: boolean;
  /** With its label. */
  whole: Span;
}

/** A heading and what stands under it. The root is the file, at level 0. */
export interface Section {
  title: string;
  level: number;
  span: Span;
  extent: Span;
  /** Its title and those above it, without the file's own. */
  headings: readonly string[];
  topic: Topic | undefined;
  lines: NoteLine[];
  tables: Table[];
  children: Section[];
}

/** Only blocks are needed. Inline parsing is most of the cost, and an indent is never code here. */
const BLOCKS_ONLY = {
  disable: {
    null: [
      'attention',
      'autolink',
      'characterReference',
      'codeIndented',
      'codeText',
      'definition',
      'htmlText',
      'labelEnd',
      'labelStartImage',
      'labelStartLink',
    ],
  },
};

interface Context {
  depth: number;
  numbered: boolean;
  /** The line whose label this one stands under. */
  under: NoteLine | undefined;
}

const TOP: Context = { depth: 0, numbered: false, under: undefined };

const SUMMARY = /<summary>(.*)<\/summary>/d;
const PLAIN_LEVEL = 7;
const FULL_LINE = 55;

class NotesReader {
  readonly root: Section;
  private readonly open: Section[];

  constructor(
    private readonly file: SourceFile,
    private readonly origin: number,
  ) {
    const extent = { file: file.path, start: 0, end: file.text.length };
    const span = { ...extent, end: 0 };
    const contents = { lines: [], tables: [], children: [] };
    this.root = { title: '', level: 0, span, extent, headings: [], topic: undefined, ...contents };
    this.open = [this.root];
  }

  private get section(): Section {
    return this.open.at(-1) ?? this.root;
  }

  private rangeOf({ position }: Nodes): Range {
    const [start, end] = [position?.start.offset ?? 0, position?.end.offset ?? 0];
    return { start: this.origin + start, end: this.origin + end };
  }

  private textOf({ start, end }: Range): string {
    return this.file.text.slice(start, end);
  }

  readBlocks(blocks: readonly RootContent[], context: Context): void {
    let lead: NoteLine | undefined;
    let listColumn = Infinity;
    for (const block of blocks) {
      const count = this.section.lines.length;
      const range = this.rangeOf(block);
      // Bullets indented too little for Markdown, as under "10.", are still meant to be nested.
      const column = block.type === 'list' ? (block.position?.start.column ?? 0) : Infinity;
      const depth = context.depth + (column > listColumn ? 2 : 1);
      listColumn = column;
      if (block.type === 'list' && !(count === 0 && isLoneNumber(block, context)))
        this.readList(block, depth, lead ?? context.under);
      else if (block.type === 'heading') this.readHeading(block, context);
      else if (block.type === 'blockquote') {
        const isExample = /^[>\s*_]*(examples?|e\.g\.)\b/i.test(this.textOf(range));
        if (!isExample) this.readBlocks(block.children, context);
      } else if (block.type === 'code') {
        if (/^ya?ml$/i.test(block.lang ?? '')) this.readFenced(range, block.value, context);
      } else if (block.type === 'html' && SUMMARY.test(block.value))
        this.readFolded(range, context);
      else if (block.type === 'paragraph' || block.type === 'html' || block.type === 'list') {
        this.readParagraph(range, lead?.text === '' ? { ...context, under: lead } : context);
      }
      const last = this.section.lines.length > count ? this.section.lines.at(-1) : undefined;
      const leads = block.type === 'paragraph' && (last?.text === '' || context.depth > 0);
      lead = leads && last?.ownLabel ? last : undefined;
    }
  }

  private readList(list: List, depth: number, under: NoteLine | undefined): void {
    for (const item of list.children) {
      this.readBlocks(item.children, { depth, numbered: list.ordered === true, under });
    }
  }

  private readHeading(heading: Heading, context: Context): void {
    const { start } = this.rangeOf(heading);
    const inner = heading.children.map((child) => this.rangeOf(child));
    const range = { start: inner[0]?.start ?? start, end: inner.at(-1)?.end ?? start };
    // A rule typed straight under a line of text makes it a heading only in Markdown's eyes.
    if (this.file.text[start] !== '#' && /[\n|:]|\.$/.test(this.textOf(range))) {
      return this.readParagraph(range, context);
    }
    this.openSection(heading.depth, start, range);
  }

  /** Fields that are fenced as YAML are fields still. */
  private readFenced(range: Range, fields: string, context: Context): void {
    const start = range.start + this.textOf(range).indexOf('\n') + 1;
    this.readParagraph({ start, end: Math.min(range.end, start + fields.length) }, context);
  }

  /** The summary of a block that folds away is its heading. */
  private readFolded({ start, end }: Range, context: Context): void {
    const [whole, title] = SUMMARY.exec(this.textOf({ start, end }))?.indices ?? [];
    if (!whole || !title) return;
    this.openSection(PLAIN_LEVEL, start, { start: start + title[0], end: start + title[1] });
    this.readParagraph({ start: start + whole[1], end }, context);
  }

  private openSection(level: number, start: number, range: Range): void {
    while (this.section.level >= level) {
      const closed = this.open.pop();
      if (closed) closed.extent.end = start;
    }
    const { value: title, span } = sourcedText(this.file, range);
    const parent = this.section;
    const isFileTitle = level === 1 && this.root.children.length === 0;
    const section: Section = {
      title,
      level,
      span,
      extent: { ...this.root.extent, start },
      headings: isFileTitle ? [] : [...parent.headings, title],
      topic: isFileTitle ? undefined : (topicOfHeading(title) ?? parent.topic),
      lines: [],
      tables: [],
      children: [],
    };
    parent.children.push(section);
    this.open.push(section);
  }

  /** One paragraph may hold several fields, a wrapped sentence and a table. */
  private readParagraph(range: Range, context: Context): void {
    const lines = Array.from(this.textOf(range).matchAll(/[^\s>].*/g), (match) => ({
      start: range.start + match.index,
      end: range.start + match.index + match[0].length,
      text: match[0],
    }));
    const [first, second] = lines;
    if (context.depth === 0 && first && second && isHeadingOver(this.file, first.text, second)) {
      this.openSection(PLAIN_LEVEL, first.start, first);
      lines.shift();
    }
    const hasTable = lines.some(({ text }) => isDelimiterRow(text));
    const groups: { isTable: boolean; lines: Range[] }[] = [];
    lines.forEach((line, index) => {
      const isTable = line.text.startsWith('|') || (hasTable && line.text.includes('|'));
      const group = groups.at(-1);
      const isNew =
        !isTable && (this.opensField(line, lines[index - 1]) || OPENS_IN_CAPITALS.test(line.text));
      if (group?.isTable === isTable && !isNew) group.lines.push(line);
      else groups.push({ isTable, lines: [line] });
    });
    for (const { isTable, lines: members } of groups) {
      if (isTable) this.section.tables.push(tableFrom(this.file, members));
      else this.readLine({ start: members[0]?.start ?? 0, end: members.at(-1)?.end ?? 0 }, context);
    }
  }

  private opensField(line: Range, before: Range | undefined): boolean {
    const label = labelAt(this.file, line);
    if (!label) return false;
    if (label.bold || topicOf(label.value)) return true;
    // Wrapping may put "Name:" at the start of a line, but only after a full one.
    if (before && before.end - before.start >= FULL_LINE) return false;
    return !/^\p{Ll}/u.test(label.value) || Boolean(before && labelAt(this.file, before));
  }

  private readLine(range: Range, { depth, numbered, under }: Context): void {
    const checkBox = /^\[[ xX]\]\s+/.exec(this.textOf(range))?.[0].length ?? 0;
    const whole = trimmedSpan(this.file, { ...range, start: range.start + checkBox });
    const ownLabel = labelAt(this.file, whole);
    const { value: text, span } = sourcedText(this.file, {
      ...whole,
      start: ownLabel?.rest ?? whole.start,
    });
    if (!text && !ownLabel?.value) return;
    const { headings, topic: sectionTopic, lines } = this.section;
    const label = ownLabel?.value ?? under?.label ?? '';
    const topic = topicOf(ownLabel?.value ?? '') ?? under?.topic ?? sectionTopic ?? 'other';
    lines.push({ text, span, label, topic, headings, ownLabel, depth, numbered, whole });
  }
}

/** "24. Line cook." gives an age: nobody numbers a list of one from there. */
function isLoneNumber({ start, children }: List, { depth }: Context): boolean {
  return (
    depth === 0 && (start ?? 0) > 1 && children.length === 1 && children[0]?.children.length === 1
  );
}

/** The parser's cost is the square of the depth, and nobody means a list nested a dozen deep. */
function withoutDeepNesting(text: string): string {
  return text.replace(/^ {0,3}(?:(?:>|[-*+] |\d{1,3}[.)] ) {0,3}){12,}/gm, (markers) =>
    '_'.repeat(markers.length),
  );
}

/** A file of canon or outline, as sections of statements and tables. */
export const readNotes = memoised((file: SourceFile): Section => {
  const { bodyStart } = readFrontmatter(file);
  const reader = new NotesReader(file, bodyStart);
  const tree = fromMarkdown(withoutDeepNesting(file.text.slice(bodyStart)), {
    extensions: [BLOCKS_ONLY],
  });
  reader.readBlocks(tree.children, TOP);
  return reader.root;
});

/** A section and all those under it, in the file's order. */
export function sectionsIn(section: Section): Section[] {
  return [section, ...section.children.flatMap(sectionsIn)];
}
