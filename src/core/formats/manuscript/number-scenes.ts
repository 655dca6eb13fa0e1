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
  /** The file is only some of the chapter, so its own name is a scene's. */
  isShared: boolean;
}

function homeOf({ file, chapter, title }: Document): Home {
  const markIn = (name: string): ChapterMark => {
    const { end, figures, unit } = numberingOf(name);
    const figure = ['chapter', ''].includes(unit) ? figures[0] : undefined;
    return { number: end < 0 ? 0 : figure, title: chapterHeading(name)?.title ?? name };
  };
  if (chapter) return { ...markIn(chapter.title), key: chapter.key, isShared: true };
  if (title !== undefined) return { ...markIn(title), key: file.path, isShared: false };

  const folder = folderOf(file.path);
  const inFolder = numberingOf(baseName(folder));
  if (inFolder.unit === 'chapter')
    return {
      number: inFolder.figures[0],
      title: titleFrom(inFolder.rest),
      key: folder,
      isShared: true,
    };
  const { fields } = readFrontmatter(file);
  const { figures, rest, end, unit } = numberingOf(stemOf(file.path));
  const stated = /^\d+$/.exec(fieldOf(fields, 'chapter', 'n')?.text ?? '')?.[0];
  const named =
    /[ _.-](ch|chapter|c)[ _.-]*\d/i.test(stemOf(file.path)) && figures.length > 1
      ? figures[1]
      : figures[0];
  const figure = ['chapter', '', 'part', 'book'].includes(unit) ? named : undefined;
  const number = stated ? Number(stated) : end < 0 && !figure ? 0 : figure;
  const key = number === undefined ? file.path : `${folder}/${Math.floor(number)}`;
  const isShared = fields.has('scene') || (figures.length > 1 && named === figures[0]);
  const ownTitle =
    fieldOf(fields, 'title')?.text ?? titleFrom(figures.length ? rest : stemOf(file.path));
  return { number, title: chapterHeading(ownTitle)?.title ?? ownTitle, key, isShared };
}

/** Splits a manuscript into scenes, and gives each a chapter and a number that only ever rise. */
export function numberScenes(manuscript: readonly Document[]): SceneSource[] {
  const scenes: SceneSource[] = [];
  // In novelWriter a chapter's heading may be a document of its own, above its scenes' documents.
  const byHeadings = manuscript.some(
    ({ file }) => file.path.endsWith('.nwd') && /^## /m.test(file.text),
  );
  let chapter = { key: '', number: -1, title: '', stated: undefined as number | undefined };
  let number = 0;
  const start = (key: string, mark: ChapterMark) => {
    const stated = mark.number === undefined ? undefined : Math.floor(mark.number);
    // A file that goes on with a chapter, as "05b" does, may repeat its number.
    if (stated !== undefined && stated === chapter.stated && number > 0 && key === chapter.key)
      return;
    const next =
      number === 0 && chapter.number >= 0
        ? chapter.number
        : Math.max(chapter.number + 1, stated === 0 ? 0 : 1);
    chapter = { key, number: Math.max(next, stated ?? 0), title: mark.title, stated };
    number = 0;
  };

  for (const entry of manuscript) {
    const home = homeOf(entry);
    const pieces = splitFile(entry.file);
    const heading = byHeadings ? /^## +(.*)/m.exec(entry.file.text)?.[1] : undefined;
    if (heading)
      start(
        entry.file.path,
        chapterHeading(heading) ?? {
          number: /^prologue/i.test(heading) ? 0 : undefined,
          title: heading,
        },
      );
    pieces.forEach(({ text, chapter: mark, title }, index) => {
      const isFirst = index === 0;
      if (mark && !isFirst) start(home.key, mark);
      else if (isFirst && (chapter.number < 0 || (!byHeadings && home.key !== chapter.key))) {
        const isSceneFile = home.isShared && mark?.number === undefined;
        start(home.key, {
          number: mark?.number ?? home.number,
          title: (isSceneFile ? '' : mark?.title) || home.title,
        });
      }
      const ownName =
        isFirst && (home.isShared || number > 0) ? (mark?.title ?? entry.title) : undefined;
      const name = title ?? ownName;
      number++;
      scenes.push({
        text,
        id: sceneIdOf(chapter.number, number),
        chapter: chapter.number,
        number,
        chapterTitle: chapter.title || undefined,
        title: (name && name !== chapter.title && (sceneHeading(name)?.title ?? name)) || undefined,
      });
    });
  }
  return scenes;
}
