import { locate, sentenceAround } from '../text/location';
import type { Folder, SourceFile } from '../text/source';
import { type ChangeSet, checkedEdits, type Edit, fileAt } from './change-set';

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

/** Edits in one sentence make one proof. */
function proofsOf(file: SourceFile, edits: readonly Edit[]): Proof[] {
  const proofs: Proof[] = [];
  let pieces: ProofPiece[] = [];
  let [position, contextEnd] = [0, -1];
  const add = (kind: ProofPiece['kind'], text: string) => text && pieces.push({ kind, text });
  for (const edit of edits) {
    const isWholeLines =
      /^$|\n$/.test(edit.expected) &&
      /^$|\n$/.test(edit.text) &&
      file.text[edit.start - 1] === '\n';
    const context = isWholeLines ? edit : sentenceAround(file.text, edit);
    if (edit.start > contextEnd) {
      add('kept', file.text.slice(position, Math.max(position, contextEnd)));
      proofs.push({ line: locate(file, edit).line, start: edit.start, pieces: (pieces = []) });
      position = context.start;
    }
    add('kept', file.text.slice(position, edit.start));
    add('removed', edit.expected);
    add('added', edit.text);
    [position, contextEnd] = [edit.end, context.end];
  }
  add('kept', file.text.slice(position, contextEnd));
  return proofs;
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
