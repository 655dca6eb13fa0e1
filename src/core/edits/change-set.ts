import type { Folder, Range, SourceFile, Span } from '../text/source';

/** Puts `text` in place of a span. */
export interface Edit extends Span {
  /** What the span holds now. The edit is refused if it holds anything else. */
  expected: string;
  text: string;
}

/** One step on the undo stack: all of it lands, or none. */
export interface ChangeSet {
  /** Completes "Undo …": "Change Friday to Saturday". */
  label: string;
  edits?: readonly Edit[];
  creates?: readonly { file: string; text: string }[];
  removes?: readonly string[];
}

/** A change that cannot be made. The message is for the writer: the file, the cause, the cure. */
export class Refusal extends Error {}

export function replacing(file: SourceFile, { start, end }: Range, text: string): Edit {
  return { file: file.path, start, end, expected: file.text.slice(start, end), text };
}

export function replacingIn(folder: Folder, span: Span, text: string): Edit {
  return replacing(fileAt(folder, span.file), span, text);
}

export function fileAt(folder: Folder, path: string): SourceFile {
  const file = folder.files.get(path);
  if (!file) throw new Refusal(`${path} is no longer in the novel’s folder.`);
  return file;
}

export function combined(label: string, ...parts: Omit<ChangeSet, 'label'>[]): ChangeSet {
  return {
    label,
    edits: parts.flatMap((part) => part.edits ?? []),
    creates: parts.flatMap((part) => part.creates ?? []),
    removes: parts.flatMap((part) => part.removes ?? []),
  };
}

/** Each file's edits in order of position, once it is sure that they can all be made. */
export function checkedEdits(folder: Folder, change: ChangeSet): Map<SourceFile, Edit[]> {
  const byFile = new Map<SourceFile, Edit[]>();
  for (const edit of (change.edits ?? []).toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const file = fileAt(folder, edit.file);
    const edits = byFile.get(file) ?? [];
    if (file.readOnly) throw new Refusal(`${file.path} was not changed: ${file.readOnly}`);
    if (edit.end > file.text.length || file.text.slice(edit.start, edit.end) !== edit.expected) {
      throw new Refusal(`${file.path} has changed since it was read. Look again, then try again.`);
    }
    if (edit.start < (edits.at(-1)?.end ?? 0)) {
      throw new Refusal(`Two changes to ${file.path} overlap. Make them one at a time.`);
    }
    edits.push(edit);
    byFile.set(file, edits);
  }
  return byFile;
}

/** `edits` must be in order and apart. */
export function edited(text: string, edits: readonly (Range & { text: string })[]): string {
  let position = 0;
  const pieces = edits.map((edit) => {
    const kept = text.slice(position, edit.start);
    position = edit.end;
    return kept + edit.text;
  });
  return pieces.join('') + text.slice(position);
}

/** The folder as it would be after a change, to see what that would mend or break. */
export function folderAfter(folder: Folder, change: ChangeSet): Folder {
  const files = new Map(folder.files);
  for (const [file, edits] of checkedEdits(folder, change)) {
    files.set(file.path, { ...file, text: edited(file.text, edits) });
  }
  for (const { file, text } of change.creates ?? []) {
    if (files.has(file) || folder.unread.has(file)) {
      throw new Refusal(`${file} already exists, and was left as it is.`);
    }
    files.set(file, { path: file, text });
  }
  for (const path of change.removes ?? []) {
    const { readOnly } = fileAt(folder, path);
    if (readOnly) throw new Refusal(`${path} was not removed: ${readOnly}`);
    files.delete(path);
  }
  return { ...folder, files };
}

/** `edited` for a piece of a file that starts at `origin`, with edits counted in the whole. */
export function editedFrom(
  origin: number,
  piece: string,
  edits: readonly (Range & { text: string })[],
): string {
  return edited(
    piece,
    edits.map(({ start, end, text }) => ({ start: start - origin, end: end - origin, text })),
  );
}
