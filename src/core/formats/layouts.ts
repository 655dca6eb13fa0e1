import type { Alternatives } from '../project/project';
import type { Settings } from '../project/settings';
import { bestOf, sumOf } from '../text/grouping';
import { folderOf, foldersIn } from '../text/paths';
import type { Folder, Notice, SourceFile } from '../text/source';
import { withoutCompiled } from './discover/copies';
import { draftsOf, sortDraft, withNotes, writingIn } from './discover/discover';
import { soundsOld } from './discover/name-signs';
import { bookNumberIn } from './discover/numbering';
import { textureOf } from './discover/texture';
import { belongsToTool } from './file-kinds';
import { type Layout, manuscriptOf, type Sorting, withTheRest } from './layout';
import { type LayoutChoices, layoutChoices, withChoices } from './layout-choices';
import { layoutNotices } from './layout-notices';
import { numberScenes } from './manuscript/number-scenes';
import { NATIVE_LAYOUT, nativeSigns, sortNative, wholeFileScene } from './native';
import { unreadableIndex } from './tools/binder';
import { isLongformIndex, sortLongform } from './tools/longform';
import { isNovelWriterIndex, sortNovelWriter } from './tools/novel-writer';
import { isScrivenerIndex, sortScrivener } from './tools/scrivener';

const TOOLS = [
  { name: 'novelWriter', isIndex: isNovelWriterIndex, sort: sortNovelWriter },
  { name: 'Scrivener', isIndex: isScrivenerIndex, sort: sortScrivener },
  { name: 'Obsidian', isIndex: isLongformIndex, sort: sortLongform },
];

const NO_NOVEL =
  'No novel was found here. Throughline looked for scenes in draft/scenes; a novelWriter, Scrivener or Longform project; and chapters or a whole book in .md, .txt, .docx or .rtf files. Open the folder that holds the manuscript, or start a new novel with “throughline init”.';

/** One thing in the folder that could be the book. */
interface Book {
  path: string;
  words: number;
  score: number;
  sort(): Sorting;
}

/** A tool's own index is the writer's word, so it outweighs loose files many times its size. */
const INDEX_WEIGHT = 20;
/** Anything much less likely than the best is not worth asking the writer about. */
const RIVAL_SHARE = 0.15;

function toolBooks(folder: Folder, notices: Notice[]): Book[] {
  const bookOf = (index: SourceFile, found: Sorting): Book => {
    const sorting = { ...found, documents: withoutCompiled(found.documents) };
    const words = sumOf(manuscriptOf(sorting), ({ file }) => textureOf(file).words);
    const inside = folderOf(index.path) ? `${folderOf(index.path)}/` : '';
    const own = writingIn(folder).filter(
      ({ path }) => belongsToTool(path) && path.startsWith(inside),
    );
    const sort = () => ({
      ...sorting,
      documents: withNotes(
        folder,
        withTheRest(sorting.documents, own, 'It is not one of the project’s documents'),
        folderOf(index.path),
      ),
    });
    return {
      path: index.path,
      words,
      score: (words + 1) * (foldersIn(index.path).some(soundsOld) ? 0.02 : INDEX_WEIGHT),
      sort,
    };
  };
  return TOOLS.flatMap(({ name, isIndex, sort }) =>
    writingIn(folder)
      .filter(isIndex)
      .flatMap((index) => {
        try {
          return [bookOf(index, sort(folder, index))];
        } catch (error) {
          notices.push(unreadableIndex(index, name, error));
          return [];
        }
      }),
  );
}

/** A series opens at its first real book, so that the choice does not shift as a later one grows. */
function firstOfSeries(books: readonly Book[]): Book | undefined {
  const [best] = books;
  if (!best || bookNumberIn(best.path) === undefined) return undefined;
  const substantial = books.filter(({ score }) => score >= 0.4 * best.score);
  return bestOf(substantial, ({ path }) => -(bookNumberIn(path) ?? Infinity));
}

function sortingOf(folder: Folder, choices: LayoutChoices, notices: Notice[]): Sorting | undefined {
  const native = nativeSigns(folder);
  if (native === 'scenes') return sortNative(folder);
  const loose = draftsOf(folder).map((draft): Book => ({
    ...draft,
    sort: () => sortDraft(folder, draft, choices.drafts ?? []),
  }));
  const books = [...toolBooks(folder, notices), ...loose].sort((a, b) => b.score - a.score);
  const book = books.find(({ path }) => path === choices.book) ?? firstOfSeries(books) ?? books[0];
  if (!book) return native && sortNative(folder);
  const sorting = book.sort();
  const rivals = books.filter(
    (other) => other === book || other.score >= RIVAL_SHARE * (books[0]?.score ?? 0),
  );
  const choice: Alternatives = {
    key: 'book',
    options: rivals.map(({ path, words }) => ({ path, words })),
    chosen: book.path,
  };
  return rivals.length > 1
    ? { ...sorting, alternatives: [choice, ...sorting.alternatives] }
    : sorting;
}

/** Finds the book in a folder of any layout, and lets the writer's choices overrule what it finds. */
export function layoutOf(folder: Folder, settings: Settings): Layout {
  const notices: Notice[] = [];
  const choices = layoutChoices.read(settings, (notice) => notices.push(notice));
  const found = sortingOf(folder, choices, notices);
  const documents = withChoices(found?.documents ?? withNotes(folder, [], ''), choices);
  const sorting = { name: 'Chosen by hand', alternatives: [], notices: [], ...found, documents };
  const manuscript = manuscriptOf(sorting);
  const scenes =
    sorting.name === NATIVE_LAYOUT
      ? manuscript.map(({ file }) => wholeFileScene(file))
      : numberScenes(manuscript);
  notices.push(...sorting.notices, ...layoutNotices(folder, sorting, choices));
  const faults = notices
    .filter(({ level }) => level === 'ERROR')
    .slice(0, 3)
    .map(({ message }) => message);
  const noNovel = found || scenes.length > 0 ? undefined : [NO_NOVEL, ...faults].join(' ');
  return { ...sorting, scenes, noNovel, notices };
}
