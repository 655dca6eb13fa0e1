import { Refusal } from '../../core/edits/change-set';
import { sumOf } from '../../core/text/grouping';
import type { Journal, JournalEntry } from './journal';
import { ChangedMeanwhile, type FileWrite, reversed } from './prepare';

/** Each step holds whole files, so the stack is bounded by their size as well as their number. */
const MOST_STEPS = 200;
const MOST_BYTES = 64 * 1024 * 1024;

const sizeOf = ({ writes }: JournalEntry) =>
  sumOf(writes, ({ before, after }) => (before?.length ?? 0) + (after?.length ?? 0));

/** The one undo stack. */
export class History {
  private readonly done: JournalEntry[] = [];
  private readonly undone: JournalEntry[] = [];

  constructor(private readonly journal: Journal) {}

  get undoLabel(): string | undefined {
    return this.done.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.undone.at(-1)?.label;
  }

  commit(label: string, writes: readonly FileWrite[]): void {
    this.done.push(this.journal.write(label, writes));
    this.undone.length = 0;
    let size = sumOf(this.done, sizeOf);
    while (this.done.length > MOST_STEPS || (size > MOST_BYTES && this.done.length > 1)) {
      size -= sumOf(this.done.splice(0, 1), sizeOf);
    }
  }

  /** The files that the next undo or redo would write. */
  pathsOf(step: 'undo' | 'redo'): string[] {
    return (step === 'undo' ? this.done : this.undone).at(-1)?.writes.map(({ path }) => path) ?? [];
  }

  reverse(step: 'undo' | 'redo'): void {
    const [from, to] = step === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    const entry = from.at(-1);
    if (!entry) throw new Refusal(`There is nothing to ${step}.`);
    try {
      to.push(this.journal.write(entry.label, entry.writes.map(reversed)));
    } catch (error) {
      // A step that the writer has since typed over can never be taken, and would block the rest.
      if (!(error instanceof ChangedMeanwhile)) throw error;
      from.pop();
      throw new Refusal(
        `“${entry.label}” cannot be ${step}ne: ${error.path} has been changed since, and was left as it is.`,
      );
    }
    from.pop();
    this.journal.removeEmpty(entry.newFolders);
  }
}
