import { memoised } from '../../text/memo';
import { folderOf, joinPath, stemOf } from '../../text/paths';
import type { Folder, SourceFile } from '../../text/source';
import type { Sorting } from '../layout';
import { type BinderItem, leftOut, manuscriptUnder, notesUnder } from './binder';
import { childAt, childrenNamed, parseXml, type XmlElement } from './xml';

const binderOf = memoised((index: SourceFile) =>
  childAt(parseXml(index.text), 'ScrivenerProject', 'Binder'),
);

export const isScrivenerIndex = ({ path }: SourceFile) => /\.scrivx$/i.test(path);

/** Throws if the index is damaged. */
export function sortScrivener({ files }: Folder, index: SourceFile): Sorting {
  const inProject = (path: string) => files.get(joinPath(folderOf(index.path), path));

  function itemOf(element: XmlElement): BinderItem {
    const { UUID = '', ID = '' } = element.attributes;
    return {
      key: UUID || ID,
      title: childAt(element, 'Title')?.text.trim() ?? '',
      // Version 3 keeps each text in a folder of its own; version 2 numbers them.
      file: inProject(`Files/Data/${UUID}/content.rtf`) ?? inProject(`Files/Docs/${ID}.rtf`),
      isActive: childAt(element, 'MetaData', 'IncludeInCompile')?.text !== 'No',
      children: childrenNamed(childAt(element, 'Children'), 'BinderItem').map(itemOf),
    };
  }

  const documents = childrenNamed(binderOf(index), 'BinderItem').flatMap((element) => {
    const [root, type] = [itemOf(element), element.attributes.Type];
    if (type === 'DraftFolder') return manuscriptUnder(root);
    return type === 'TrashFolder'
      ? leftOut(root, 'It is in the project’s trash')
      : notesUnder(root, undefined);
  });
  return { name: 'Scrivener', title: stemOf(index.path), documents, alternatives: [], notices: [] };
}
