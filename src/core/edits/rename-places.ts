import { maskMarkup } from '../formats/markdown/mask';
import { sceneAt } from '../project/lookup';
import type { Document, Project } from '../project/project';
import {
  mentionAt,
  readingOf,
  readingOfText,
  sure,
  tokenIndexAt,
  whoIs,
  type Reading,
} from '../prose';
import { isCommonWord } from '../prose/lexicon/dictionary';
import { opensSentence } from '../prose/passage/tokens';
import { fingerprint } from '../text/fingerprint';
import { linesAround, sentenceAround } from '../text/location';
import { contains, type Folder, type SourceFile, type Span } from '../text/source';
import { capitalised, escapedForPattern } from '../text/wording';
import { fileAt } from './change-set';

/** One name, or one word of it, and what it is to become. */
export interface NameChange {
  from: string;
  to: string;
}

export interface RenamePlace {
  /** Holds for as long as the file is unchanged up to here. */
  id: string;
  /** It takes in an "a" or an apostrophe that must change with the name. */
  span: Span;
  text: string;
  change: NameChange;
  /** Why this may not be the name that is meant, in a writer's words. */
  doubt: string | undefined;
}

export interface RenameScope {
  /** The reader's name for the person who is being renamed; absent for a place or a term. */
  person?: string | undefined;
  /** Every file that plays a part in the book, unless given. */
  documents?: readonly Document[];
}

const EDGE_BEFORE = String.raw`(?<=^|[^\p{L}\p{M}\d]|\\[nt])`;
const EDGE_AFTER = String.raw`(?![\p{L}\p{M}\d])`;

/** Finds the name in any case, across a wrapped line, as an id in state, and in the plural. */
function patternFor({ from }: NameChange): string {
  return from
    .split(/\s+/)
    .map((word) => escapedForPattern(word).replace(/['’]/g, "['’]"))
    .join(String.raw`(?:[ _-]|[ \t]*\n[ \t]*)`);
}

function inCaseOf(found: string, { from, to }: NameChange): string {
  if (found.includes('_'))
    return (found === found.toLowerCase() ? to.toLowerCase() : to).replaceAll(' ', '_');
  if (found.length > 1 && found === found.toUpperCase() && from !== from.toUpperCase())
    return to.toUpperCase();
  if (found.charAt(0) === from.charAt(0)) return to;
  return found === found.toLowerCase() ? to.toLowerCase() : capitalised(to);
}

/** Keeps the line break of a name that was wrapped. */
function wrappedLike(found: string, text: string): string {
  const lineBreak = /[ \t]*\n[ \t]*/.exec(found)?.[0];
  return lineBreak ? text.replace(' ', lineBreak) : text;
}

/** The edit for one match, with whatever must agree with the new name. */
function rewritten(
  file: SourceFile,
  start: number,
  found: string,
  plural: string,
  change: NameChange,
) {
  let text = wrappedLike(found, inCaseOf(found, change));
  let [from, to] = [start, start + found.length + plural.length];
  if (plural) text += /(?:s|x|z|ch|sh)$/i.test(text) ? 'es' : 's';
  const line = file.text.slice(linesAround(file.text, { start, end: start }).start, start);
  const apostrophe = /^['’](?![\p{L}])/u.exec(file.text.slice(to, to + 2))?.[0];
  // "James’ hat" becomes "Tom’s hat"; a mark that closes a quotation is left alone.
  if (
    apostrophe &&
    !plural &&
    /s$/.test(found) &&
    !/s$/.test(text) &&
    !/(?:^|\s)['‘][^'’]*$/.test(line.slice(-200))
  ) {
    [text, to] = [`${text}${apostrophe}s`, to + 1];
  }
  // In single quotation marks, frontmatter doubles an apostrophe.
  if (/^[\w-]+: *'/.test(line)) text = text.replaceAll("'", "''");
  const article = /(?<![\p{L}'’])(a)(n?) $/iu.exec(line.slice(-5));
  const needsN = /^[aeio]|^u(?!ni|s)/i.test(text);
  if (article && Boolean(article[2]) !== needsN) {
    [text, from] = [`${article[1]}${needsN ? 'n' : ''} ${text}`, from - article[0].length];
  }
  return { span: { file: file.path, start: from, end: to }, text };
}

function readingAt(
  project: Project,
  file: SourceFile,
  span: Span,
): { reading: Reading; offset: number } {
  const scene = sceneAt(project, span);
  const reading = scene && contains(scene.body, span) ? readingOf(project, scene) : undefined;
  if (scene && reading?.tokens.length && reading.text[span.start - scene.body.start] !== ' ') {
    return { reading, offset: scene.body.start };
  }
  const { start, end } = sentenceAround(file.text, span);
  return {
    reading: readingOfText(project, maskMarkup(file.text.slice(start, end))),
    offset: start,
  };
}

function doubtAt(
  project: Project,
  file: SourceFile,
  span: Span,
  { from }: NameChange,
  person?: string,
): string | undefined {
  const found = file.text.slice(span.start, span.end);
  const isEveryday = from
    .toLowerCase()
    .split(/[\s-]+/)
    .every(isCommonWord);
  if (found === found.toLowerCase() && from !== found && isEveryday && !found.includes('_'))
    return 'An everyday word';
  const { reading, offset } = readingAt(project, file, span);
  const { tokens } = reading;
  const [first, next] = [
    tokenIndexAt(reading, span.start - offset),
    tokenIndexAt(reading, span.end - offset),
  ];
  const mention = mentionAt(reading, first);
  const meant = mention?.form === 'name' ? whoIs(mention)?.person : undefined;
  if (meant && person !== undefined) {
    if (meant.name !== person) return `This seems to be ${meant.name}`;
    const namesake = sure(whoIs(mention)) ? undefined : mention?.links[1]?.person;
    return namesake && `This may be ${namesake.name}`;
  }
  if (
    isEveryday &&
    tokens[first]?.tag !== 'PROPN' &&
    from !== from.toLowerCase() &&
    !meant &&
    opensSentence(tokens, first)
  ) {
    return 'An everyday word';
  }
  const isName = (at: number) =>
    tokens[at]?.tag === 'PROPN' && tokens[at]?.sentence === tokens[first]?.sentence;
  return person !== undefined && (isName(first - 1) || isName(next))
    ? 'Part of another name'
    : undefined;
}

/** Everywhere that the names stand, in the order of the book's files. The longest name wins. */
export function placesToRename(
  project: Project,
  changes: readonly NameChange[],
  { person, documents }: RenameScope = {},
): RenamePlace[] {
  const ordered = changes.toSorted((a, b) => b.from.length - a.from.length);
  if (ordered.length === 0) return [];
  const names = ordered.map((change) => `(${patternFor(change)})`).join('|');
  const pattern = new RegExp(`${EDGE_BEFORE}(?:${names})(e?s)?${EDGE_AFTER}`, 'giu');
  const files = new Set(
    (documents ?? project.documents.filter(({ role }) => role !== 'ignored')).map(
      ({ file }) => file,
    ),
  );
  return [...files].flatMap((file) =>
    [...file.text.matchAll(pattern)].flatMap((match) => {
      const which = ordered.findIndex((_, at) => match[at + 1] !== undefined);
      const [change, found = '', plural = ''] = [ordered[which], match[which + 1], match.at(-1)];
      if (!change || (plural.length === 2 && !/(?:s|x|z|ch|sh)$/i.test(found))) return [];
      const own = { file: file.path, start: match.index, end: match.index + match[0].length };
      const isFamily = plural !== '' && person !== undefined;
      const doubt = isFamily
        ? 'A plural, which may mean others too'
        : doubtAt(project, file, own, change, person);
      return {
        id: `${file.path}:${match.index}:${match[0]}`,
        ...rewritten(file, match.index, found, plural, change),
        change,
        doubt,
      };
    }),
  );
}

/** Names the sentence around a span, wherever it moves to. */
export function sentenceMark(folder: Folder, span: Span): string {
  const { text } = fileAt(folder, span.file);
  const { start, end } = sentenceAround(text, span);
  return fingerprint(text.slice(start, end));
}
