import { diffWordsWithSpace } from 'diff';
import { firstWords, lastWords } from '../text/excerpt';
import { linesAround, locate, sentenceAround } from '../text/location';
import { type Folder, type Range, runsOf, type SourceFile } from '../text/source';
import { type ChangeSet, checkedEdits, editedFrom, fileAt } from './change-set';
import { rewriting } from './rewrite';

export interface ProofPiece {
  kind: 'kept' | 'removed' | 'added';
  text: string;
}

/** One changed place in a file, marked as a proofreader would mark it. */
export interface Proof {
  line: number;
  /** The offset of the first change. */
  start: number;
  pieces: readonly ProofPiece[];
}

export interface FilePreview {
  file: string;
  kind: 'edited' | 'created' | 'removed';
  proofs: readonly Proof[];
}

type Change = Range & { text: string };

const CONTEXT = 70;
const MOST_WORDS_COMPARED = 200;
/** A date such as 1932-04-29 is one word to the eye. */
const WORD_START = /[\p{L}\p{N}]+(?:[-/:]\d*)*$/u;
const WORD_END = /^(?:\d*[-/:](?=\d))*[\p{L}\p{N}]*/u;

/** Half a word struck out cannot be read, so a change is shown on whole words. */
function widened(text: string, { start, end }: Range, inserted: string): Range {
  if (start === end && /^\n|\n$/.test(inserted)) return { start, end };
  const head = WORD_START.exec(text.slice(Math.max(0, start - 24), start))?.[0] ?? '';
  const tail = WORD_END.exec(text.slice(end, end + 24))?.[0] ?? '';
  return { start: start - head.length, end: end + tail.length };
}

function compared(before: string, after: string): ProofPiece[] {
  const isPhrase = before.split(' ', 6).length < 6;
  const parts = isPhrase
    ? undefined
    : diffWordsWithSpace(before, after, { maxEditLength: MOST_WORDS_COMPARED });
  const pieces: ProofPiece[] = parts?.map(({ added, removed, value }) => ({
    kind: added ? 'added' : removed ? 'removed' : 'kept',
    text: value,
  })) ?? [
    { kind: 'removed', text: before },
    { kind: 'added', text: after },
  ];
  return pieces.filter((piece) => piece.text);
}

/** `changes` must be in order and apart. */
export function proofsOf(file: SourceFile, changes: readonly Change[]): Proof[] {
  const { text } = file;
  const words = runsOf(changes, (change) => widened(text, change, change.text));
  const contextOf = (range: (typeof words)[number]): Range => {
    const isNewLines =
      range.start === range.end &&
      text[range.start - 1] === '\n' &&
      range.items.at(-1)?.text.endsWith('\n');
    if (isNewLines) return range;
    const [sentence, lines] = [sentenceAround(text, range), linesAround(text, range)];
    return { start: Math.max(sentence.start, lines.start), end: Math.min(sentence.end, lines.end) };
  };
  return runsOf(words, contextOf).map((place) => {
    let position = place.start;
    const pieces = place.items.flatMap(({ start, end, items }, index): ProofPiece[] => {
      const kept = text.slice(position, start);
      position = end;
      return [
        { kind: 'kept', text: index === 0 ? lastWords(kept, CONTEXT) : kept },
        ...compared(text.slice(start, end), editedFrom(start, text.slice(start, end), items)),
      ];
    });
    pieces.push({ kind: 'kept', text: firstWords(text.slice(position, place.end), CONTEXT) });
    const first = place.items[0] ?? place;
    return {
      line: locate(file, first).line,
      start: first.start,
      pieces: pieces.filter((piece) => piece.text),
    };
  });
}

export function proofsBetween(before: string, after: string): Proof[] {
  const file = { path: '', text: before };
  return proofsOf(file, rewriting(file, after));
}

function wholeFile(file: string, kind: 'created' | 'removed', text: string): FilePreview {
  const pieces = [{ kind: kind === 'created' ? 'added' : kind, text } as const];
  return { file, kind, proofs: [{ line: 1, start: 0, pieces }] };
}

export function previewOf(folder: Folder, change: ChangeSet): FilePreview[] {
  return [
    ...Array.from(checkedEdits(folder, change), ([file, edits]): FilePreview => ({
      file: file.path,
      kind: 'edited',
      proofs: proofsOf(file, edits),
    })),
    ...(change.creates ?? []).map(({ file, text }) => wholeFile(file, 'created', text)),
    ...(change.removes ?? []).map((file) => wholeFile(file, 'removed', fileAt(folder, file).text)),
  ];
}
