import { analyse, type Analysis, type Scope } from '../core/analysis';
import { type ChangeSet, fileAt, Refusal } from '../core/edits/change-set';
import { rewriting } from '../core/edits/rewrite';
import type { Folder, Notice, SourceFile } from '../core/text/source';
import { defaultDataDir } from './data-dir';
import { normalised } from './disk/decode';
import { FolderReader, type Progress } from './disk/folder-reader';
import { saveReport } from './save-report';
import { History } from './write/history';
import { Journal } from './write/journal';
import { prepare, type PreparedChange } from './write/prepare';

/** Adds to what the rules found. */
export type Opinion = (ruled: Analysis) => Analysis;

export interface NovelOptions {
  dataDir?: string;
  onProgress?: Progress;
  scope?: Scope;
}

/**
 * An open novel: the disk, the text not yet saved over it, the analysis of both, and the one way
 * to write. Nothing here yields, so a read can never fall in the middle of a write.
 */
export class Novel {
  readonly root: string;
  readonly dataDir: string;

  private readonly reader: FolderReader;
  private readonly history: History;
  private readonly recovered: Notice[];
  private readonly unsaved = new Map<string, SourceFile>();
  private readonly listeners = new Set<() => void>();
  private disk: Folder;
  private analysed: Analysis | undefined;
  private opinion: Opinion | undefined;
  private withOpinion: Analysis | undefined;

  private constructor(
    path: string,
    private options: NovelOptions,
  ) {
    this.reader = new FolderReader(path, options.onProgress);
    this.root = this.reader.root;
    this.dataDir = options.dataDir ?? defaultDataDir();
    const journal = new Journal(this.root, this.dataDir);
    this.recovered = journal.recover();
    this.history = new History(journal);
    this.disk = this.reader.read();
  }

  /** Throws a `FolderError` if the folder cannot be opened at all. */
  static open(path: string, options: NovelOptions = {}): Novel {
    return new Novel(path, options);
  }

  /** The disk with the unsaved text laid over it. */
  get folder(): Folder {
    const files = new Map(this.disk.files);
    for (const [path, file] of this.unsaved) if (files.has(path)) files.set(path, file);
    return { ...this.disk, files, notices: [...this.recovered, ...this.disk.notices] };
  }

  /** What the rules alone found. Worked out when first asked for, so that a burst of changes costs one check. */
  get ruled(): Analysis {
    return (this.analysed ??= analyse(this.folder, this.options.scope));
  }

  /** What the rules found, with a second reader's findings if there is one. */
  get analysis(): Analysis {
    return this.opinion ? (this.withOpinion ??= this.opinion(this.ruled)) : this.ruled;
  }

  get undoLabel(): string | undefined {
    return this.history.undoLabel;
  }

  get redoLabel(): string | undefined {
    return this.history.redoLabel;
  }

  /** Whenever `analysis` or the undo stack may have changed. Returns the function that stops the listening. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Lets the window show dates first, and the prose's findings when they are ready. */
  setScope(scope: Scope): void {
    this.options = { ...this.options, scope };
    this.changed();
  }

  /** The rules are not run again. */
  setOpinion(opinion: Opinion | undefined): void {
    this.opinion = opinion;
    this.announce();
  }

  /** Reads the given files again or, without any, whatever has changed. */
  refresh(paths?: readonly string[]): void {
    const before = this.disk;
    this.disk = this.reader.read(paths);
    if (this.disk !== before) this.changed();
  }

  /** A file as it is on the disk, whatever is unsaved. */
  savedFile(path: string): SourceFile | undefined {
    return this.disk.files.get(path);
  }

  setUnsaved(path: string, typed: string | undefined): void {
    const saved = this.savedFile(path);
    const text = typed === undefined ? undefined : normalised(typed);
    const wanted = saved && text !== saved.text ? text : undefined;
    if (wanted === this.unsaved.get(path)?.text) return;
    if (wanted === undefined) this.unsaved.delete(path);
    else this.unsaved.set(path, { ...saved, path, text: wanted });
    this.changed();
  }

  /** Works a change out to the byte, with its preview. Throws a `Refusal` if it cannot be made. */
  prepare(change: ChangeSet): PreparedChange {
    this.refuseIfUnsaved([
      ...(change.edits ?? []).map(({ file }) => file),
      ...(change.removes ?? []),
    ]);
    return prepare(this.root, this.disk, change);
  }

  /** Makes all of a prepared change, or none of it. */
  commit({ label, writes }: PreparedChange): void {
    if (writes.length === 0) return;
    this.writing(
      writes.map(({ path }) => path),
      () => this.history.commit(label, writes),
    );
  }

  apply(change: ChangeSet): void {
    this.commit(this.prepare(change));
  }

  /** Saves the editor's text. `base` is the text that the writer began from. */
  save(path: string, text: string, base: string): void {
    const edits = rewriting({ ...fileAt(this.disk, path), text: base }, normalised(text));
    const { label, writes } = prepare(this.root, this.withText(path, base), {
      label: `Save ${path}`,
      edits,
    });
    if (writes.length > 0) this.history.commit(label, writes);
    this.unsaved.delete(path);
    this.disk = this.reader.read([path]);
    this.changed();
  }

  undo(): void {
    this.writing(this.history.pathsOf('undo'), () => this.history.reverse('undo'));
  }

  redo(): void {
    this.writing(this.history.pathsOf('redo'), () => this.history.reverse('redo'));
  }

  /** Returns the new report's folder, relative to the novel's. */
  saveReport(now = new Date()): string {
    return saveReport(this.root, this.analysis, this.options.scope?.only, now);
  }

  private withText(path: string, text: string): Folder {
    return {
      ...this.disk,
      files: new Map(this.disk.files).set(path, { ...fileAt(this.disk, path), text }),
    };
  }

  private refuseIfUnsaved(paths: readonly string[]): void {
    const path = paths.find((candidate) => this.unsaved.has(candidate));
    if (path)
      throw new Refusal(`${path} has words that are not saved yet. Save it, then try again.`);
  }

  private writing(paths: readonly string[], write: () => void): void {
    this.refuseIfUnsaved(paths);
    try {
      write();
      this.disk = this.reader.read(paths);
    } finally {
      this.changed();
    }
  }

  private changed(): void {
    this.analysed = undefined;
    this.announce();
  }

  private announce(): void {
    this.withOpinion = undefined;
    for (const listener of this.listeners) listener();
  }
}
