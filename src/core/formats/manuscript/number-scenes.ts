import { chapterHeading, sceneHeading } from '../../project/headings';
import { titleFrom } from '../../project/notes-by-role';
import type { Document } from '../../project/project';
import { sceneIdOf } from '../../project/scene';
import { baseName, folderOf, stemOf } from '../../text/paths';
import { numberingOf } from '../discover/numbering';
import { fieldOf, readFrontmatter } from '../frontmatter';
import type { SceneSource } from '../layout';
import { type ChapterMark, splitFile } from './split-file';

/** The chapter that a file is in, by its tool, its folder, its frontmatter or its name. */
interface Home extends ChapterMark {
  /** Files in a row with one key are one chapter. */
  key: string;
  /** The file is only some of the chapter, so its own heading is a scene's. */
  isShared: boolean;
}

interface Chapter extends ChapterMark {
  scenes: Pick<SceneSource, 'text' | 'title'>[];
}

function markIn(name: string): ChapterMark {
  const { end, figures, unit } = numberingOf(name);
  const figure = ['chapter', ''].includes(unit) ? figures[0] : undefined;
  return { number: end < 0 && !figure ? 0 : figure, title: chapterHeading(name)?.title ?? name };
}

function homeOf({ file, chapter, title }: Document): Home {
  if (chapter) return { ...markIn(chapter.title), key: chapter.key, isShared: true };
  if (title !== undefined) return { ...markIn(title), key: file.path, isShared: false };

  const [folder, stem] = [folderOf(file.path), stemOf(file.path)];
  const inFolder = numberingOf(baseName(folder));
  if (inFolder.unit === 'chapter') {
    return {
      number: inFolder.figures[0],
      title: titleFrom(inFolder.rest),
      key: folder,
      isShared: true,
    };
  }
  const { fields } = readFrontmatter(file);
  const { figures, rest } = numberingOf(stem);
  const stated = /^\d+$/.exec(fieldOf(fields, 'chapter')?.text ?? '')?.[0];
  const number = stated ? Number(stated) : markIn(stem).number;
  const ownTitle = fieldOf(fields, 'title')?.text ?? titleFrom(figures.length ? rest : stem);
  const isShared = fields.has('scene') || figures.length > 1;
  const key = number !== undefined && isShared ? `${folder}/${number}` : file.path;
  return {
    number,
    title: isShared ? '' : (chapterHeading(ownTitle)?.title ?? ownTitle),
    key,
    isShared,
  };
}

/** The chapters as the writer has marked them, with whatever numbers they gave. */
function chaptersIn(manuscript: readonly Document[]): Chapter[] {
  const chapters: Chapter[] = [];
  // In novelWriter a chapter's heading may be a document of its own, above its scenes' documents.
  const headingOf = ({ file }: Document) =>
    file.path.endsWith('.nwd') ? /^## +(.*)/m.exec(file.text)?.[1] : undefined;
  const byHeadings = manuscript.some(headingOf);
  let lastKey: string | undefined;
  for (const entry of manuscript) {
    const home = homeOf(entry);
    const pieces = splitFile(entry.file);
    const heading = headingOf(entry);
    const opening = pieces[0]?.chapter;
    const headsChapter = opening && (!home.isShared || opening.isNamed) ? opening : undefined;
    if (heading) chapters.push({ ...markIn(heading), scenes: [] });
    else if (chapters.length === 0 || (!byHeadings && home.key !== lastKey)) {
      chapters.push({
        number: headsChapter?.number ?? home.number,
        title: headsChapter?.title || home.title,
        scenes: [],
      });
    }
    lastKey = home.key;
    pieces.forEach(({ text, chapter: mark, title }, index) => {
      if (mark && index > 0) chapters.push({ ...mark, scenes: [] });
      const chapter = chapters.at(-1);
      const isNamedByFile = index === 0 && (home.isShared || chapter?.scenes.length !== 0);
      const name = title ?? (isNamedByFile ? (mark?.title ?? entry.title) : undefined) ?? '';
      const ownName = name === chapter?.title ? '' : (sceneHeading(name)?.title ?? name);
      chapter?.scenes.push({ text, title: ownName.replace(/^\d+$/, '') || undefined });
    });
  }
  return chapters.filter(({ scenes }) => scenes.length > 0);
}

/**
 * Splits a manuscript into scenes under chapter numbers that only ever rise. The writer's numbers
 * are kept, so that the outline's still match: an interlude, or a "5b", joins the chapter before.
 */
export function numberScenes(manuscript: readonly Document[]): SceneSource[] {
  const chapters = chaptersIn(manuscript);
  const nextStated: (number | undefined)[] = [];
  for (let index = chapters.length - 2; index >= 0; index--) {
    nextStated[index] = chapters[index + 1]?.number ?? nextStated[index + 1];
  }
  const sources: SceneSource[] = [];
  let lastStated: number | undefined;
  chapters.forEach(({ number: typed, title, scenes }, index) => {
    const last = sources.at(-1);
    const stated = typed === undefined ? undefined : Math.floor(typed);
    const [previous, following] = [last?.chapter ?? -1, nextStated[index]];
    const joins =
      last &&
      (stated === undefined ? following === (lastStated ?? previous) + 1 : stated === lastStated);
    const opening = stated === 0 || following === 1 ? 0 : 1;
    const chapter = joins ? previous : Math.max(previous + 1, stated ?? opening);
    lastStated = stated ?? lastStated;
    scenes.forEach((scene, place) => {
      const number = (joins ? (last.number ?? 0) : 0) + place + 1;
      const chapterTitle = joins ? last.chapterTitle : title || undefined;
      const ownTitle = scene.title ?? (joins && place === 0 ? title || undefined : undefined);
      sources.push({
        text: scene.text,
        id: sceneIdOf(chapter, number),
        chapter,
        number,
        chapterTitle,
        title: ownTitle,
      });
    });
  });
  return sources;
}
