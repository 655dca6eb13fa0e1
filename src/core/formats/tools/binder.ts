import type { Document, Role } from '../../project/project';
import { chapterHeading, isPartHeading } from '../../project/headings';
import { foldersIn } from '../../text/paths';
import type { Notice, SourceFile } from '../../text/source';
import { messageOf } from '../../text/wording';
import { isBookMatter, notesRoleOf, soundsOld, wordsOfName } from '../discover/name-signs';
import { textureOf } from '../discover/texture';

/** An item in the tree that novelWriter or Scrivener shows the writer. */
export interface BinderItem {
  key: string;
  title: string;
  file: SourceFile | undefined;
  /** False if the writer has left it out of the compiled book. */
  isActive: boolean;
  children: BinderItem[];
}

export function unreadableIndex({ path }: SourceFile, tool: string, error: unknown): Notice {
  const message = `${path} was not read (${messageOf(error)}), so its project was skipped. Open it in ${tool} and save it again.`;
  return { level: 'ERROR', file: path, message };
}

function everyItem(item: BinderItem): BinderItem[] {
  return [item, ...item.children.flatMap(everyItem)];
}

export function leftOut(root: BinderItem, reason: string): Document[] {
  return everyItem(root).flatMap(({ file, title }) =>
    file ? [{ file, title, role: 'ignored', reason }] : [],
  );
}

/** Notes take their role from their own name, or else from the folder that they are in. */
export function notesUnder(item: BinderItem, outer: Role | undefined, path = ''): Document[] {
  const title = `${path}/${item.title.replaceAll('/', ' ')}`.replace(/^\//, '');
  if (/template|sample|front matter|back matter/i.test(item.title))
    return leftOut(item, 'It is a template or front matter');
  if (item.children.length > 0 && soundsOld(item.title))
    return leftOut(item, 'It is in a folder of old notes');
  const role =
    (outer !== 'characters' || item.children.length > 0 ? notesRoleOf(item.title) : undefined) ??
    outer;
  const reason = role
    ? `It is filed under “${foldersIn(title).join(' › ') || title}”`
    : 'It is a note outside the manuscript';
  const own: Document[] = item.file
    ? [{ file: item.file, title, role: role ?? 'ignored', reason }]
    : [];
  return [...own, ...item.children.flatMap((child) => notesUnder(child, role, title))];
}

/** A folder of texts is a chapter, and the texts its scenes; a folder of folders is a part. */
export function manuscriptUnder(parent: BinderItem, chapter?: Document['chapter']): Document[] {
  return parent.children.flatMap((item): Document[] => {
    const { key, title, file, isActive, children } = item;
    if (isBookMatter(title)) return leftOut(item, 'It is front or back matter');
    // A chapter may be called "Old Debts"; a folder of leftovers is seldom more than the one word.
    const isPlainFolder =
      children.length > 0 &&
      !chapterHeading(title) &&
      wordsOfName(title)
        .split(' ')
        .filter((word) => !/^\d+$|^(drafts?|chapters|scenes|versions?)$/.test(word)).length === 1;
    if (isPlainFolder && soundsOld(title))
      return leftOut(item, 'It is in a folder of old or cut text');
    if (isPlainFolder && notesRoleOf(title)) return notesUnder(item, undefined);
    const isChapter =
      children.length > 0 &&
      !isPartHeading(title) &&
      children.every((child) => child.children.length === 0);
    const inChapter = chapter ?? (isChapter ? { key, title } : undefined);
    const rest = manuscriptUnder(item, inChapter);
    if (!file) return rest;
    const notes = textureOf(file).isNarrative ? undefined : notesRoleOf(title);
    if (notes)
      return [
        {
          file,
          title,
          role: notes,
          reason: 'It is among the chapters, but its name and shape are those of notes',
        },
        ...rest,
      ];
    if (!isActive)
      return [
        { file, title, role: 'ignored', reason: 'It is left out of the compiled book' },
        ...rest,
      ];
    return [
      {
        file,
        title,
        chapter: inChapter,
        role: 'manuscript',
        reason: 'It is in the project’s manuscript',
      },
      ...rest,
    ];
  });
}
