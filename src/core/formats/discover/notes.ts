import { chapterHeading } from '../../project/headings';
import type { Document, Role } from '../../project/project';
import { foldersIn, stemOf } from '../../text/paths';
import type { SourceFile } from '../../text/source';
import { isConflictCopy, isWriting } from '../file-kinds';
import { nativePlaceOf } from '../native';
import {
  isBookMatter,
  isHousekeeping,
  notesRoleOf,
  soundsAside,
  soundsBuilt,
  soundsLikePlan,
  soundsOld,
  wordsOfName,
} from './name-signs';
import { bookNumberIn, numberingOf } from './numbering';
import { textureOf } from './texture';

type Placing = Omit<Document, 'file'>;

const ignored = (reason: string): Placing => ({ role: 'ignored', reason });

const WHAT: Partial<Record<Role, string>> = {
  characters: 'the cast',
  world: 'the world',
  timeline: 'the timeline',
  outline: 'the outline',
  premise: 'the premise',
  constraints: 'constraints',
  bible: 'a story bible',
};
const CAST_HEADING = /^#{1,3} [^\n]{0,24}\b(characters|cast|dramatis personae)\b[^\n]{0,20}$/im;
const ABOUT_CRAFT =
  /\b(review|audit|analysis|report|critique|feedback|checklist|prompts?|guidelines|template|log|changes|fix(es)?|revision|issues|errors|violations|research)\b/;

/** Of another book of the series, if its path names a book and the manuscript's names another. */
function isOfOtherBook(path: string, manuscript: string): boolean {
  const [own, wanted] = [bookNumberIn(path), bookNumberIn(manuscript)];
  return own !== undefined && own !== (wanted ?? 1);
}

function isBlankTemplate({ text }: SourceFile): boolean {
  const blanks =
    text.match(/\[(?:[A-Z][a-z]+|your|insert|name)[^[\]\n]{0,60}\](?![\](])|\b(?:TODO|TBD)\b|\{\{/g)
      ?.length ?? 0;
  return blanks > 3 && blanks * 25 > text.split(/\s+/).length;
}

function reasonToSkip(file: SourceFile, manuscript: string): string | undefined {
  const { path } = file;
  const stem = stemOf(path);
  // What lies above the manuscript too is the project's own folder, whatever it is called.
  const folders = foldersIn(path).filter((name, depth) => name !== manuscript.split('/')[depth]);
  if (isConflictCopy(path)) return 'It is a copy left by a sync conflict';
  if (!isWriting(path)) return 'It holds neither prose nor notes';
  if (
    folders.some(soundsOld) ||
    /\b(old|backup|obsolete|superseded|deprecated|archived?)\b( \d+)*$|^(old|obsolete|deprecated) (?=outl|char|time|world)/.test(
      wordsOfName(stem),
    )
  )
    return 'It is an old version';
  if (/^.{0,300}\b(obsolete|superseded|deprecated)\b/is.test(file.text.slice(0, 300)))
    return 'It says that it is out of date';
  if (isOfOtherBook(path, manuscript)) return 'It belongs to another book of the series';
  if (folders.some(soundsBuilt) && !notesRoleOf(stem)) return 'It is a compiled or exported copy';
  const isAside = folders.some(
    (name) => soundsAside(name) && !notesRoleOf(name) && !/reference/i.test(name),
  );
  if (isAside || ABOUT_CRAFT.test(wordsOfName(stem)))
    return 'It is research, a review or a working aid';
  if (isBookMatter(stem)) return 'It is front or back matter';
  return isBlankTemplate(file) ? 'It is a template that is not filled in' : undefined;
}

/** The role of a file that is not part of the manuscript at the path `manuscript`. */
export function placeOfNotes(file: SourceFile, manuscript: string): Placing {
  const { path, text } = file;
  const native = nativePlaceOf(path);
  if (['state', 'sheet', 'diary-plan'].includes(native.role)) return native;
  const skipped = reasonToSkip(file, manuscript);
  if (skipped) return ignored(skipped);

  const stem = stemOf(path);
  const inFolder = foldersIn(path).map(notesRoleOf).findLast(Boolean);
  const { unit } = numberingOf(stem);
  const isChapterPlan =
    unit === 'chapter' &&
    (soundsLikePlan(stem) || foldersIn(path).some(soundsLikePlan) || inFolder === 'outline');
  // In a folder of people, "Odile World" is a person and "timeline" is not.
  const byName =
    inFolder === 'characters' && wordsOfName(stem).includes(' ') && notesRoleOf(stem) !== 'timeline'
      ? undefined
      : notesRoleOf(stem);
  const role = isChapterPlan ? 'outline' : (byName ?? inFolder);
  if (role && (byName ?? !/^(readme|claude|agents)$/i.test(stem))) {
    return {
      role,
      reason: `${byName || isChapterPlan ? 'Its name' : 'Its folder’s name'} says that it is about ${WHAT[role]}`,
    };
  }
  if (textureOf(file).isNarrative)
    return ignored('It reads as story, but is not part of the chosen manuscript');
  const headings = text.match(/^#{1,4} .*/gm)?.map((line) => line.replace(/^#+ /, '')) ?? [];
  if (!isHousekeeping(path) && CAST_HEADING.test(text))
    return { role: 'bible', reason: 'It has a section on the cast' };
  const listsChapters = headings.filter((heading) => chapterHeading(heading)).length >= 3;
  if (listsChapters && soundsLikePlan(stem))
    return { role: 'outline', reason: 'It plans the book chapter by chapter' };
  return ignored(
    isHousekeeping(path)
      ? 'It is about the project, not the story'
      : 'Nothing in its name or headings says that it is part of the story',
  );
}

/** Where no other file tells of the cast, a README that does will serve. */
export function withLastResort(documents: readonly Document[]): Document[] {
  const tellsOfCast = ({ role, file }: Document) =>
    role === 'characters' ||
    (role !== 'ignored' && role !== 'manuscript' && CAST_HEADING.test(file.text));
  if (documents.some(tellsOfCast)) return [...documents];
  return documents.map((entry) =>
    entry.role === 'ignored' &&
    isHousekeeping(entry.file.path) &&
    CAST_HEADING.test(entry.file.text)
      ? { ...entry, role: 'bible', reason: 'It is the only file with a section on the cast' }
      : entry,
  );
}
