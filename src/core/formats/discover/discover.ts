import type { Document } from '../../project/project';
import { compareNaturally } from '../../text/paths';
import type { Folder, SourceFile } from '../../text/source';
import { belongsToTool, isWriting } from '../file-kinds';
import type { Sorting } from '../layout';
import { nativePlaceOf } from '../native';
import { chaptersOfDraft } from './chapters';
import { type Draft, findDrafts } from './drafts';
import { soundsLikeManuscript } from './name-signs';
import { numberingOf } from './numbering';
import { placeOfNotes, withLastResort } from './notes';

/** A page of prose in a folder that does not say it is a book is more likely a letter or a note. */
const FEWEST_UNNAMED_WORDS = 1500;

export function writingIn({ files }: Folder): SourceFile[] {
  return [...files.values()].sort((a, b) => compareNaturally(a.path, b.path));
}

function isPlausible({ path, files, words, score }: Draft): boolean {
  const isNamed =
    soundsLikeManuscript(path) ||
    files.some(
      (file) =>
        soundsLikeManuscript(file.path) ||
        file.path.split('/').some((name) => numberingOf(name).unit === 'chapter'),
    );
  return (score === 0 || score / words > 0.1) && (isNamed || words >= FEWEST_UNNAMED_WORDS);
}

/** The bodies of prose that could be the manuscript, the likeliest first. */
export function draftsOf(folder: Folder): Draft[] {
  const loose = writingIn(folder).filter(
    ({ path }) => isWriting(path) && !belongsToTool(path) && nativePlaceOf(path).role === 'ignored',
  );
  return findDrafts(loose).filter(isPlausible);
}

/** The given documents, and a role for every other file by its name and shape. */
export function withNotes(
  folder: Folder,
  documents: readonly Document[],
  manuscript: string,
): Document[] {
  const placed = new Set(documents.map(({ file }) => file));
  const rest = writingIn(folder).filter((file) => !placed.has(file));
  return withLastResort([
    ...documents,
    ...rest.map((file) => ({ file, ...placeOfNotes(file, manuscript) })),
  ]);
}

/** `chosen` are the files that the writer has picked among rivals. */
export function sortDraft(folder: Folder, draft: Draft, chosen: readonly string[]): Sorting {
  const { documents, alternatives } = chaptersOfDraft(draft, writingIn(folder), chosen);
  const name = draft.files.length === 1 ? 'One file' : 'A folder of chapters';
  return { name, documents: withNotes(folder, documents, draft.path), alternatives, notices: [] };
}
