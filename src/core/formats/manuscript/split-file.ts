import { chapterHeading, figureFrom, isPartHeading } from '../../project/headings';
import { groupedBy } from '../../text/grouping';
import { memoised } from '../../text/memo';
import type { Range, SourceFile } from '../../text/source';
import { countWords } from '../../text/words';
import { isBookMatter } from '../discover/name-signs';
import { readFrontmatter } from '../frontmatter';
import type { SceneText } from '../layout';
import { maskToProse, plainText } from '../markdown/mask';
import { openingFields } from './opening-fields';

/** A chapter's heading. A prologue has the number 0; a bare title has none. */
export interface ChapterMark {
  number: number | undefined;
  title: string;
  /** It says "Chapter" or "Prologue", so it cannot be a scene's heading. */
  isNamed?: boolean;
}

export interface Piece {
  text: SceneText;
  /** Set on the first scene under a chapter's heading. */
  chapter: ChapterMark | undefined;
  title: string | undefined;
}

interface Divider extends Range {
  /** 0 for a scene break; 7 for a plain line that reads as a chapter's heading. */
  level: number;
  title: string;
}

const PLAIN = 7;
const DIVIDER =
  /^ {0,3}(#{1,6})[ \t]+(\S.*)$|^[ \t]*(?:<[^<>\n]+>)?(?:(?:\\?[-*_~=•·◆◇✦❖][ \t]*){3,}|[—#~§⁂*❦◆✦][ \t]*|<hr ?\/?>)(?:<[^<>\n]+>)?$|^(?<!\S\n)[ \t]*([*_]*(?:chapter|prologue|epilogue|interlude|第)\b.{0,70}|第.{1,5}章.{0,30})$/gim;
const ENDS = /^(prologue|prelude)\b|^(?:epilogue|interlude|coda)\b/i;
const NOTE_OPENING =
  /^(author['’]?s? notes?|notes?|chapter (notes|summary|metadata)|(revision|continuity|editor['’]?s?|draft(ing)?|writing) notes?|word ?count|words|todo|metadata|next( chapter)?|previous|status)\s*(:|$)|^[[(]?end of (chapter|part|book|act)\b|^[[(]?(~|approx\w* )?[\d,]+ words/i;
/** Above a break, this little is an epigraph or a dateline, and belongs to the scene below. */
const LEAST_OPENING_WORDS = 30;

function dividersIn(file: SourceFile, from: number): Divider[] {
  return Array.from(file.text.slice(from).matchAll(DIVIDER)).flatMap((match) => {
    const [whole, hashes, heading, plain] = match;
    const title = plainText(heading ?? plain ?? '').replace(/\s*(\{[^{}]*\}|#+)$/, '');
    const isSentence =
      plain !== undefined && (!markOf(title) || /[a-z]{2} [a-z]+ [a-z]+.*[.,?!]["”]?$/.test(title));
    const start = from + match.index;
    return isSentence
      ? []
      : [{ start, end: start + whole.length, level: hashes?.length ?? (plain ? PLAIN : 0), title }];
  });
}

function markOf(title: string): ChapterMark | undefined {
  const end = ENDS.exec(title);
  if (end) return { number: end[1] ? 0 : undefined, title };
  return (
    chapterHeading(title) ?? (/^第.{1,5}章/.test(title) ? { number: undefined, title } : undefined)
  );
}

/** "3", "III." or "3. Low Tide": a chapter's heading only where no heading says "Chapter". */
function bareMarkOf(title: string): ChapterMark {
  const [, figure = '', rest = ''] =
    /^(\d{1,3}|[IVXL]{1,7}(?=$|[.:]))(?:[\s.:)—–-]+|$)(.*)$/.exec(title) ?? [];
  return figure ? { number: figureFrom(figure), title: rest } : { number: undefined, title };
}

/** Which headings start chapters. A file of ordinary length with no such heading is one chapter. */
function chapterMarks(dividers: readonly Divider[], length: number): Map<Divider, ChapterMark> {
  const headings = dividers.filter(({ level }) => level > 0);
  const named = headings.flatMap((divider) => {
    const mark = markOf(divider.title);
    return mark ? [[divider, { ...mark, isNamed: true }] as const] : [];
  });
  if (named.some(([{ title }]) => chapterHeading(title)) || length < 60_000) return new Map(named);
  const byLevel = groupedBy(
    headings.filter(({ title }) => !isPartHeading(title)),
    ({ level }) => level,
  );
  const [, chapters = []] =
    [...byLevel].sort(([a], [b]) => a - b).find(([, members]) => members.length >= 3) ?? [];
  return new Map([
    ...chapters.map((divider) => [divider, bareMarkOf(divider.title)] as const),
    ...named,
  ]);
}

function isNote(text: string, title: string | undefined): boolean {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
  const opening = plainText(lines[0] ?? '');
  const isLinks =
    lines.length <= 2 && lines.every((line) => /^[^[]{0,12}\[.*\]\(.*\)\W*$/.test(line));
  return (
    isLinks ||
    NOTE_OPENING.test(title ?? '') ||
    NOTE_OPENING.test(opening) ||
    isBookMatter(title ?? '')
  );
}

/** A chapter's frontmatter dates its first scene only; its viewpoint and marks hold throughout. */
const OF_FIRST_SCENE =
  /^(scene_id|scene|title|date|date_in_story|story_date|in_story_date|when|time|day|weekday|season|end|duration)$/;

/** The scenes of one file: split at headings and breaks, without the writer's notes. */
export const splitFile = memoised((file: SourceFile): Piece[] => {
  const front = readFrontmatter(file);
  const dividers = dividersIn(file, front.bodyStart);
  const marks = chapterMarks(dividers, file.text.length);
  const pieces: Piece[] = [];
  let shared = new Map([...front.fields].filter(([key]) => !OF_FIRST_SCENE.test(key)));
  let open: { start: number; chapter?: ChapterMark; title?: string } = { start: front.bodyStart };

  function close(end: number, next: Divider | undefined): void {
    const own = openingFields(file, { start: open.start, end });
    const text = file.text.slice(own.bodyStart, end);
    const isOpening = open.chapter !== undefined || pieces.length === 0;
    const words = countWords(maskToProse(text.slice(0, 3000)));
    const startsChapter = next !== undefined && marks.has(next);
    const isTitlePage =
      pieces.length === 0 &&
      !open.chapter?.isNamed &&
      startsChapter &&
      words < 10 * LEAST_OPENING_WORDS;
    if (next && !startsChapter && (words === 0 || (isOpening && words < LEAST_OPENING_WORDS)))
      return;
    if (words > 0 && !isTitlePage && !isNote(text, open.title)) {
      const isFirst = pieces.length === 0;
      const fields = new Map([...(isFirst ? front.fields : shared), ...own.fields]);
      const range = { start: isFirst && front.range ? 0 : open.start, end };
      const frontmatter = isFirst ? front.range : undefined;
      pieces.push({
        text: { file, range, bodyStart: own.bodyStart, frontmatter, fields },
        chapter: open.chapter,
        title: open.title,
      });
      const pov = isOpening ? own.fields.get('pov') : undefined;
      if (pov) shared = new Map(shared).set('pov', pov);
      open = { start: end };
    } else open = { start: end, chapter: open.chapter };
    if (next?.level === 0) open.start = next.end;
  }

  for (const divider of dividers) {
    close(divider.start, divider);
    const mark = marks.get(divider);
    // A heading in plain text would be read as a sentence, so the scene starts below it.
    if (mark)
      open = { start: divider.level === PLAIN ? divider.end : divider.start, chapter: mark };
    else if (divider.level === 0 || isPartHeading(divider.title)) continue;
    else if (open.chapter && !open.chapter.title)
      open.chapter = { ...open.chapter, title: divider.title };
    else if (pieces.length === 0 && !open.chapter && divider.level === 1)
      open.chapter = bareMarkOf(divider.title);
    else open.title = divider.title;
  }
  close(file.text.length, undefined);
  return pieces;
});
