import type { NoteLine, Section } from '../formats/markdown/notes';
import { itemsOf, statements } from '../formats/markdown/statements';
import { memoised } from '../text/memo';
import type { SourceFile } from '../text/source';
import type { CanonLine } from './canon';
import { chapterHeading, isPartHeading } from './headings';
import { labelled, type Outline, type OutlineAct, type OutlineChapter } from './outline';
import type { Notes } from './notes-by-role';
import { type Chapter, chapterOf, chaptersInTable, outlinePartOf } from './outline-chapters';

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
    if (isAct) this.acts.push(outlinePartOf(title, []));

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
    this.acts[inAct] = outlinePartOf(title, lines);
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
