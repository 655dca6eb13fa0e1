/** Offsets into a text, in UTF-16 code units. `end` is exclusive. */
export interface Range {
  start: number;
  end: number;
}

/** A range in one file of the novel's folder. */
export interface Span extends Range {
  /** Relative to the folder, with `/` on every system. */
  file: string;
}

/** A value, and the place where the writer typed it. */
export interface Sourced<T> {
  value: T;
  span: Span;
}

export interface SourceFile {
  /** Relative to the folder, with `/` on every system. */
  path: string;
  /** With `\n` line ends, composed accents and no byte-order mark, however it was saved. */
  text: string;
  /** Why Throughline will not write to this file; absent if it may. */
  readOnly?: string;
}

/** Everything the engine knows of the disk. An unchanged file keeps its object, which keys caches. */
export interface Folder {
  name: string;
  files: ReadonlyMap<string, SourceFile>;
  /** Files that are there but could not be read, so that nothing takes them for missing. */
  unread: ReadonlySet<string>;
  /** Folders with nothing in them, which would otherwise leave no trace. */
  emptyFolders?: readonly string[];
  notices: readonly Notice[];
}

/** Something that was not read or not checked. The message gives the cause and the cure. */
export interface Notice {
  level: 'ERROR' | 'WARNING' | 'INFO';
  message: string;
  file?: string;
  /** The place to open in `file`. */
  range?: Range;
  /** The key of the canon event that the writer can settle by choosing its scene. */
  event?: string;
  /** Set on an `INFO` that stands for work left undone, as every graver notice does. */
  skipped?: boolean;
}

/** The notices that stand for work left undone, as against remarks. */
export function skippedOf(notices: readonly Notice[]): Notice[] {
  return notices.filter(
    ({ level, event, skipped }) => level !== 'INFO' || event !== undefined || skipped,
  );
}

export type Notify = (notice: Notice) => void;

export function noticeAt(level: Notice['level'], span: Span, message: string): Notice {
  return { level, message, file: span.file, range: { start: span.start, end: span.end } };
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

/** The span of a range that is counted from the start of `origin`. */
export function within(origin: Span, range: Range): Span {
  return { file: origin.file, start: origin.start + range.start, end: origin.start + range.end };
}

/** Runs of things whose ranges touch. The ranges must be in order. */
export function runsOf<Item>(items: readonly Item[], rangeOf: (item: Item) => Range) {
  const runs: (Range & { items: Item[] })[] = [];
  for (const item of items) {
    const [{ start, end }, last] = [rangeOf(item), runs.at(-1)];
    if (last && start <= last.end) {
      last.end = Math.max(last.end, end);
      last.items.push(item);
    } else runs.push({ start, end, items: [item] });
  }
  return runs;
}
