import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import { passageOf, readingOf } from '../../core/prose/read';
import { skippedOf, tallyOf } from '../../ipc/summary';
import type { Novel } from '../../workspace/novel';
import type { FromWorker } from './messages';
import { summarise } from './summarise';

/** Leaves the window's first questions time to be answered before the long work begins. */
const HEAD_START = 50;
const SLICE = 30;

/** Sends the window each revision: first of the dates alone, which are quick, then of everything. */
export class Publisher {
  private isPartial = true;
  private isBehind = true;

  constructor(
    private readonly novel: Novel,
    private readonly post: (message: FromWorker) => void,
  ) {
    novel.onChange(() => this.fallBehind());
    this.flush();
    void this.readProse();
  }

  /** Sends the revision that is due, if one is. */
  flush(): void {
    if (!this.isBehind) return;
    this.isBehind = false;
    this.post({ type: 'checking' });
    const summary = summarise(this.novel, this.isPartial);
    const cover = {
      title: summary.title,
      chapters: summary.chapters.filter(({ number }) => number !== undefined).length,
      words: summary.words,
      tally: tallyOf(summary.findings),
      skippedSome: this.isPartial || skippedOf(summary.notices).length > 0,
    };
    this.post({ type: 'revision', summary: JSON.stringify(summary), cover });
  }

  /** Waits a turn, so that the changes that have queued up cost one check between them. */
  fallBehind(): void {
    this.isBehind = true;
    setImmediate(() => this.flush());
  }

  /** Has the prose checked from now on, whether or not it has all been read ahead. */
  complete(): void {
    if (!this.isPartial) return;
    this.isPartial = false;
    this.novel.setScope({});
  }

  /** Fills the reader's caches a slice at a time, so that the window's questions get a turn. */
  private async readProse(): Promise<void> {
    await pause(HEAD_START);
    const { project } = this.novel.analysis;
    const steps = [
      ...project.scenes.map((scene) => () => passageOf(project, scene.prose)),
      ...project.scenes.map((scene) => () => readingOf(project, scene)),
    ];
    let sliceEnd = 0;
    for (const [done, step] of steps.entries()) {
      if (performance.now() > sliceEnd) {
        this.post({ type: 'checking', fraction: done / steps.length });
        await nextTurn();
        sliceEnd = performance.now() + SLICE;
      }
      if (!this.isPartial) return;
      try {
        step();
      } catch {
        // The check meets the same fault, and makes a notice of it.
        break;
      }
    }
    this.complete();
  }
}
