import { setTimeout as pause } from 'node:timers/promises';
import { skippedOf, tallyOf } from '../../ipc/summary';
import type { Novel } from '../../workspace/novel';
import type { FromWorker } from './messages';
import { summarise } from './summarise';

/** Leaves the window's first questions time to be answered before the long work begins. */
const HEAD_START = 150;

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

  private async readProse(): Promise<void> {
    await pause(HEAD_START);
    this.complete();
  }
}
