import { groupedBy, sumOf } from '../../text/grouping';
import { baseName, extensionOf, folderOf, joinPath, stemOf } from '../../text/paths';
import type { SourceFile } from '../../text/source';
import { isConflictCopy } from '../file-kinds';
import {
  isBookMatter,
  isHousekeeping,
  notesRoleOf,
  soundsAside,
  soundsBuilt,
  soundsLikeManuscript,
  soundsLikePlan,
  soundsOld,
  wordsOfName,
} from './name-signs';
import { compiles, shareWording } from './copies';
import { numberingOf } from './numbering';
import { textureOf } from './texture';

/** Files that could be one whole manuscript: a folder of chapters, or a book in one file. */
export interface Draft {
  /** The folder, or the one file. */
  path: string;
  files: SourceFile[];
  words: number;
  /** How likely it is to be the book that the writer is working on. */
  score: number;
}

const wordsOf = (files: readonly SourceFile[]) => sumOf(files, (file) => textureOf(file).words);
const figureOf = (file: SourceFile) => numberingOf(stemOf(file.path)).figures[0];

/** A part's or a chapter's own folder belongs to the folder above it. */
function homeOf(path: string): string {
  let home = folderOf(path);
  for (;;) {
    const { unit, figures, end } = numberingOf(baseName(home));
    const isDivision =
      ['part', 'chapter'].includes(unit) ||
      (figures.length > 0 &&
        unit === '' &&
        !soundsLikeManuscript(baseName(home)) &&
        !isNotesFolder(baseName(home)));
    if (!home || !(isDivision || end !== 0 || /^interludes?$/i.test(baseName(home)))) return home;
    home = folderOf(home);
  }
}

/** Only a name that is little else: a chapter's folder may be "03 The World Below". */
function isNotesFolder(name: string): boolean {
  const isPlain = wordsOfName(name).replace(/\d+/g, '').trim().split(' ').length <= 2;
  return (
    isPlain &&
    (notesRoleOf(name) !== undefined ||
      soundsAside(name) ||
      soundsLikePlan(name) ||
      soundsOld(name))
  );
}

/** Among numbered chapters, even one that is a list or a letter is a chapter. */
function chaptersAmong(files: readonly SourceFile[]): SourceFile[] {
  const numbered = files.filter(
    (file) => figureOf(file) !== undefined && textureOf(file).isNarrative,
  );
  const shapeOf = ({ path }: SourceFile) =>
    `${numberingOf(stemOf(path)).unit}.${extensionOf(path)}`;
  const shapes = groupedBy(numbered, shapeOf);
  return files.filter((file) => {
    const { isNarrative, isProse, isPlan, words } = textureOf(file);
    const stem = stemOf(file.path);
    const { rest, unit, end } = numberingOf(stem);
    const saysNotes = (notesRoleOf(stem) ?? (soundsLikePlan(stem) || soundsAside(stem))) !== false;
    if (isPlan || /^(summary|summaries|synopsis|outline|beats)$/.test(rest)) return false;
    const kin = figureOf(file) === undefined ? 0 : (shapes.get(shapeOf(file))?.length ?? 0);
    if (kin >= 2)
      return (
        isNarrative ||
        (!saysNotes && (isProse || unit === 'chapter' || kin >= 5)) ||
        (isProse && rest.split(/[ -]/).length > 2)
      );
    if (['part', 'book'].includes(unit) && words < 300) return false;
    const isFiled =
      figureOf(file) !== undefined && soundsLikeManuscript(baseName(folderOf(file.path)));
    if (end !== 0 || unit === 'chapter' || unit === 'scene' || (isFiled && !rest))
      return isProse && (isNarrative || !saysNotes);

    return isNarrative && !saysNotes && (numbered.length < 3 || words >= 250);
  });
}

function weightOf(path: string, files: readonly SourceFile[]): number {
  const names = path.split('/').filter(Boolean);
  const factors = names.map((name) => {
    if (soundsOld(name)) return 0.02;
    if (/^[._]/.test(name) || isNotesFolder(name)) return 0.05;
    if (soundsBuilt(name)) return 0.3;
    const { unit, figures } = numberingOf(name);
    // A later draft outweighs an earlier one of about its size, and an unnumbered one both.
    return unit === 'draft' ? 0.4 + 0.55 * (1 - 1 / (1 + (figures[0] ?? 0))) : 1;
  });
  const isNamed = names.some(soundsLikeManuscript);
  const numbered = files.filter((file) => figureOf(file) !== undefined).length / files.length;
  const english = files.filter((file) => textureOf(file).isEnglish).length / files.length;
  const editable = files.some(({ readOnly }) => !readOnly);
  const shape =
    (isNamed ? 1.5 : 1) *
    (files.length > 1 ? 0.6 + numbered : 0.45) *
    (0.4 + 0.6 * english) *
    (editable ? 1 : 0.5);
  return factors.reduce((product, factor) => product * factor, shape * 0.98 ** names.length);
}

function draftOf(path: string, files: SourceFile[]): Draft {
  const words = wordsOf(files);
  // A workshop of many tries at each chapter is not a longer book.
  const tries = groupedBy(
    files,
    (file) =>
      `${folderOf(file.path)} ${numberingOf(stemOf(file.path)).figures.join() || file.path}`,
  );
  const crowding = files.length / Math.max(1, tries.size);
  return { path, files, words, score: (words * weightOf(path, files)) / crowding ** 1.5 };
}

/** The same chapters under two schemes of naming, or in two formats, are two drafts. */
function lotsOf(chapters: readonly SourceFile[]): { pattern: string; members: SourceFile[] }[] {
  const patternOf = ({ path }: SourceFile) =>
    `${/^[^\d]{0,12}/.exec(stemOf(path).toLowerCase())?.[0]}*.${extensionOf(path)}`;
  const schemes = [...groupedBy(chapters, patternOf)].sort(([, a], [, b]) => b.length - a.length);
  const [main, ...others] = schemes.map(([pattern, members]) => ({ pattern, members }));
  if (!main) return [];
  const isCopy = (file: SourceFile) => main.members.some((member) => shareWording(member, file));
  // Word files beside a run of Markdown chapters were exported from them, however long ago.
  const isExport = (file: SourceFile) =>
    /\.(docx|rtf)$/i.test(file.path) &&
    main.members.length >= 5 &&
    /\.(md|txt)$/.test(main.pattern);
  const copies = others.filter(
    ({ members }) =>
      members.every(isExport) ||
      (members.length >= 3 && members.slice(0, 4).filter(isCopy).length >= 2),
  );
  const rest = others.filter((lot) => !copies.includes(lot)).flatMap(({ members }) => members);
  return [{ ...main, members: [...main.members, ...rest] }, ...copies];
}

/** A file many times the size of the chapters beside it is a book in itself. */
function draftsIn(home: string, files: readonly SourceFile[]): Draft[] {
  const chapters = chaptersAmong(files);
  const sizes = chapters.map((file) => textureOf(file).words).sort((a, b) => a - b);
  const typical = sizes[(sizes.length - 1) >> 1] ?? 0;
  const isBook = (file: SourceFile) => {
    const { words } = textureOf(file);
    const isDivision =
      ['chapter', 'part', 'scene', ''].includes(numberingOf(stemOf(file.path)).unit) &&
      figureOf(file) !== undefined;
    return (words > 2 * typical && compiles(file, chapters)) || (!isDivision && words > 15_000);
  };
  const books = new Set(chapters.filter(isBook));
  const lots = lotsOf(chapters.filter((file) => !books.has(file)));
  return [
    ...lots.map(({ pattern, members }, index) =>
      draftOf(index ? joinPath(home, pattern) : home, members),
    ),
    ...[...books].map((file) => draftOf(file.path, [file])),
  ];
}

/** Half the chapters may be in one folder and half in the next. */
function completes(draft: Draft, other: Draft): boolean {
  const [own, others] = [draft, other].map(
    ({ files }) => new Set(files.flatMap((file) => figureOf(file) ?? [])),
  );
  const isNear =
    folderOf(other.path) === draft.path ||
    folderOf(draft.path) === other.path ||
    folderOf(draft.path) === folderOf(other.path);
  const unitOf = ({ files }: Draft) =>
    numberingOf(stemOf(files[files.length >> 1]?.path ?? '')).unit;
  const areChapters =
    unitOf(draft) === unitOf(other) &&
    (others?.size ?? 0) * 2 > other.files.length &&
    (own?.size ?? 0) > 1;
  const shared = [...(others ?? [])].filter((figure) => own?.has(figure)).length;
  const areEnds = other.files.every(({ path }) => numberingOf(stemOf(path)).end !== 0);
  const hasEnds = other.files.some((end) =>
    draft.files.some(({ path }) => baseName(path) === baseName(end.path)),
  );
  if (areEnds) return folderOf(draft.path) === other.path && draft.path !== other.path && !hasEnds;
  return (
    isNear && areChapters && shared * 5 < (others?.size ?? 0) && other.score / other.words > 0.3
  );
}

/** Every body of prose in a folder, the likeliest manuscript first. */
export function findDrafts(files: readonly SourceFile[]): Draft[] {
  const candidates = files.filter(
    ({ path }) => !isConflictCopy(path) && !isHousekeeping(path) && !isBookMatter(stemOf(path)),
  );
  const drafts = [...groupedBy(candidates, ({ path }) => homeOf(path))]
    .flatMap(([home, members]) => draftsIn(home, members))
    .filter(({ words }) => words > 0)
    .sort((a, b) => b.score - a.score);
  const joined: Draft[] = [];
  for (const draft of drafts) {
    const whole = joined.slice(0, 5).find((earlier) => completes(earlier, draft));
    if (!whole) joined.push(draft);
    else
      Object.assign(whole, {
        files: [...whole.files, ...draft.files],
        words: whole.words + draft.words,
        score: whole.score + draft.score,
      });
  }
  // However long a compiled copy is, the chapters that it was made from are the manuscript.
  const isCompiled = ({ files: [file, second] }: Draft) =>
    file !== undefined &&
    !second &&
    joined
      .slice(0, 8)
      .some(
        (other) =>
          other.score / other.words > 0.3 &&
          other.words * 3 > textureOf(file).words &&
          compiles(file, other.files),
      );
  return joined
    .map((draft) => (isCompiled(draft) ? { ...draft, score: 0 } : draft))
    .sort((a, b) => b.score - a.score);
}
