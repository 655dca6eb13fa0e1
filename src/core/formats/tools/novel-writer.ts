import type { Document, Role } from '../../project/project';
import { groupedBy } from '../../text/grouping';
import { memoised } from '../../text/memo';
import { folderOf, joinPath } from '../../text/paths';
import type { Folder, SourceFile } from '../../text/source';
import type { Sorting } from '../layout';
import { type BinderItem, leftOut, manuscriptUnder, notesUnder } from './binder';
import { childAt, childrenNamed, parseXml, type XmlElement } from './xml';

const ROLES: Record<string, Role> = {
  CHARACTER: 'characters',
  PLOT: 'outline',
  WORLD: 'world',
  OBJECT: 'world',
  ENTITY: 'world',
  TIMELINE: 'timeline',
};
const DISCARDED = ['ARCHIVE', 'TRASH', 'TEMPLATE'];

/** A document as Markdown, line for line: comments and shortcodes go, and `@pov:` lines stay. */
export function textOfNovelWriter(text: string): string {
  return text
    .replace(/^%.*$/gm, '')
    .replace(/^(#+)! /gm, '$1 ')
    .replace(/^>{1,2} ?|[ ]?<{1,2}$/gm, '')
    .replace(
      /\[(?:\/?(?:[bisum]|sup|sub)|br|(?:footnote|field|vspace):[^[\]]*|new ?page|vspace)\]/gi,
      '',
    );
}

const projectOf = memoised((index: SourceFile) => childAt(parseXml(index.text), 'novelWriterXML'));

export const isNovelWriterIndex = ({ path }: SourceFile) => /\.nwx$/i.test(path);

/** Throws if the index is damaged. */
export function sortNovelWriter({ files }: Folder, index: SourceFile): Sorting {
  const project = projectOf(index);
  const items = childrenNamed(childAt(project, 'content'), 'item');
  const byParent = groupedBy(items, ({ attributes }) => attributes.parent);
  const notesInNovel: Document[] = [];

  function itemOf(element: XmlElement): BinderItem {
    const { handle = '', layout, class: kind } = element.attributes;
    const name = childAt(element, 'name');
    const children = (byParent.get(handle) ?? []).toSorted(
      (a, b) => Number(a.attributes.order) - Number(b.attributes.order),
    );
    // Each item is taken once, so that a damaged tree cannot loop.
    byParent.delete(handle);
    const item = {
      key: handle,
      title: name?.text.trim() ?? '',
      file: files.get(joinPath(folderOf(index.path), `content/${handle}.nwd`)),
      isActive: !/^(no|false)$/i.test(name?.attributes.active ?? name?.attributes.exported ?? ''),
      children: children.map(itemOf),
    };
    if (kind !== 'NOVEL' || layout !== 'NOTE') return item;
    notesInNovel.push(...notesUnder({ ...item, children: [] }, undefined));
    return { ...item, file: undefined };
  }

  const roots = items.filter(({ attributes }) => attributes.type === 'ROOT');
  const documents = roots.flatMap((element) => {
    const [root, kind = ''] = [itemOf(element), element.attributes.class];
    if (kind === 'NOVEL') return manuscriptUnder(root);
    return DISCARDED.includes(kind)
      ? leftOut(root, `It is in the project’s ${kind.toLowerCase()} folder`)
      : notesUnder(root, ROLES[kind]);
  });
  const title = childAt(project, 'project', 'name')?.text.trim();
  return {
    name: 'novelWriter',
    title,
    documents: [...documents, ...notesInNovel],
    alternatives: [],
    notices: [],
  };
}
