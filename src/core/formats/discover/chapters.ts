import type { Alternatives, Document } from '../../project/project';
import { bestOf, groupedBy } from '../../text/grouping';
import { baseName, folderOf, stemOf } from '../../text/paths';
import type { SourceFile } from '../../text/source';
import { shareWording } from './copies';
import type { Draft } from './drafts';
import { inOrder } from '../layout-choices';
import { soundsAside, soundsLikePlan, soundsOld, wordsOfName } from './name-signs';
import { comparePaths, numberingOf } from './numbering';
import { textureOf } from './texture';

const LIST_NAME =
  /^(book|filelist|file list|files|manifest|order|chapters|toc|summary|contents|quarto|spine)$/;
const NEWER =
  /\b(new|newest|final|revised|rev|rewrite|rewritten|latest|edited|polished|expanded|current)\b/;
const VERSION = /\b(?:v|draft ?|version ?|rev ?)(\d+)\b|\b(copy|draft|alt|alternate|alternative)\b/;

/** The order of a file that lists most of the chapters, with any that it lacks after their neighbours. */
function byList(
  files: readonly SourceFile[],
  all: readonly SourceFile[],
): { list?: SourceFile; files: SourceFile[] } {
  for (const list of all.filter(
    ({ path, text }) => text.length < 200_000 && LIST_NAME.test(wordsOfName(stemOf(path))),
  )) {
    const hasTwins = new Set(files.map(({ path }) => baseName(path))).size < files.length;
    const placeOf = ({ path }: SourceFile) => {
      const name = path
        .split('/')
        .slice(hasTwins ? -2 : -1)
        .join('/');
      const at = list.text.indexOf(name);
      return /[\w-]/.test(list.text.charAt(at - 1)) ? list.text.indexOf(`/${name}`) : at;
    };
    const places = new Map(
      files.map((file) => [file, placeOf(file)] as const).filter(([, place]) => place >= 0),
    );
    if (places.size >= Math.max(2, 0.6 * files.length))
      return { list, files: inOrder(files, (file) => places.get(file)) };
  }
  return { files: [...files] };
}

/** Files with one number are rivals if they share wording, or if their names say so. */
function rivalKey({ path }: SourceFile): string {
  const { unit, figures } = numberingOf(
    stemOf(path).replace(/[ _-]+(v|draft[ _-]?|rev[ _-]?)\d+$/i, ''),
  );
  const title = wordsOfName(stemOf(path)).replace(NEWER, '').replace(VERSION, '').trim();
  return `${folderOf(path)}/${figures.length ? `${unit} ${figures.join('.')}`.trim() : title}`;
}

const restOf = ({ path }: SourceFile) => wordsOfName(numberingOf(stemOf(path)).rest);
const lastWords = (file: SourceFile) => restOf(file).split(' ').slice(-2).join(' ');
const isAbout = (file: SourceFile) =>
  soundsLikePlan(lastWords(file)) || soundsAside(lastWords(file));
const isVersion = (file: SourceFile) =>
  soundsOld(lastWords(file)) ||
  NEWER.test(lastWords(file)) ||
  VERSION.test(lastWords(file)) ||
  /\(\d\)$| \d$/.test(stemOf(file.path));

function freshness(file: SourceFile): number {
  const words = lastWords(file);
  const version = Number(VERSION.exec(words)?.[1] ?? 0);
  return (
    (soundsOld(words) || /copy|alt/.test(words) ? -100 : 0) +
    (NEWER.test(words) ? 50 : 0) +
    version +
    textureOf(file).words / 1e6
  );
}

/** A draft's chapters in reading order, and what stands among them but is not read. */
export function chaptersOfDraft(
  draft: Draft,
  all: readonly SourceFile[],
  chosen: readonly string[],
) {
  const alternatives: Alternatives[] = [];
  const left: Document[] = [];
  const kept: SourceFile[] = [];
  for (const [key, group] of groupedBy(draft.files, rivalKey)) {
    const plans = group.some((file) => !isAbout(file)) ? group.filter(isAbout) : [];
    const chapters = group.filter((file) => !plans.includes(file));
    const [original, ...others] = chapters.filter((file) => !isVersion(file));
    const alike = others.filter((file) => original && shareWording(file, original));
    const areRivals = chapters.length > 1 && alike.length * 2 >= others.length;
    const winner = areRivals
      ? (chapters.find(({ path }) => chosen.includes(path)) ?? bestOf(chapters, freshness))
      : undefined;
    kept.push(...(winner ? [winner] : chapters));
    left.push(
      ...plans.map((file): Document => ({
        file,
        role: 'ignored',
        reason: 'It is about a chapter, not the chapter itself',
      })),
    );
    if (!winner) continue;
    const losers = chapters.filter((file) => file !== winner);
    left.push(
      ...losers.map((file): Document => ({
        file,
        role: 'ignored',
        reason: `It is another draft of ${baseName(winner.path)}`,
      })),
    );
    const isOpen =
      losers.some((file) => !soundsOld(lastWords(file))) || chosen.includes(winner.path);
    const options = chapters.map((file) => ({ path: file.path, words: textureOf(file).words }));
    if (isOpen) alternatives.push({ key, options, chosen: winner.path });
  }

  // Chapters that are numbered right through need no folders to order them.
  const figures = kept.map(({ path }) => numberingOf(stemOf(path)).figures.join());
  const numbered = figures.filter(Boolean);
  const runsThrough =
    new Set(numbered).size === numbered.length && numbered.length > 0.8 * kept.length;
  const sortName = ({ path }: SourceFile) => (runsThrough ? baseName(path) : path);
  const { list, files } = byList(
    kept.sort((a, b) => comparePaths(sortName(a), sortName(b))),
    all,
  );
  const where =
    files.length === 1
      ? 'It is the longest story in the folder'
      : `It reads as story, among ${files.length} such files in ${draft.path || 'the top folder'}`;
  const reason = list ? `${where}; ${list.path} gives the order` : where;
  return {
    documents: [...files.map((file): Document => ({ file, role: 'manuscript', reason })), ...left],
    alternatives,
  };
}
