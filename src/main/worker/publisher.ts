import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import { passageOf, readingOf } from '../../core/prose/read';
import { datedStoryOf, storyOf } from '../../core/story/story-of';
import { messageOf } from '../../core/text/wording';
import { Patcher } from '../../ipc/patch';
import type { Shown } from '../../ipc/shown';
import type { Novel } from '../../workspace/novel';
import { secondReaderOf } from '../../workspace/second-reader/second-reader';
import type { FromWorker } from './messages';
import { summarise } from './summarise';

/** The long work waits until the window has been quiet for this long, and so has drawn its view. */
const QUIET = 120;
/** It begins all the same if the window asks nothing, or never stops. */
const LONGEST_WAIT = 1000;
const SLICE = 30;

/** Sends the window each revision: first of the dates alone, which are quick, then of everything. */
export class Publisher {
  private isPartial = true;
  private isBehind = true;
  private answeredAt = Infinity;
  private readonly patchers = { summary: new Patcher(), story: new Patcher() };

  constructor(
    private readonly novel: Novel,
    private readonly post: (message: FromWorker) => void,
  ) {
    novel.onChange(() => this.fallBehind());
    this.flush();
    void this.readProse();
  }

  /** The window must have a revision before any answer that rests on it. */
  beforeAnswer(): void {
    this.flush();
    this.answeredAt = performance.now();
  }

  /** Sends the revision that is due, if one is. */
  private flush(): void {
    if (!this.isBehind) return;
    this.isBehind = false;
    this.post({ type: 'checking' });
    this.send('summary', summarise(this.novel, this.isPartial));
    // The window draws the summary meanwhile.
    setImmediate(() => this.sendStory());
  }

  private sendStory(): void {
    if (this.isBehind) return;
    let story: Partial<Shown['story']>;
    try {
      const tell = this.isPartial ? datedStoryOf : storyOf;
      story = { ...tell(this.novel.analysis), fault: undefined };
    } catch (error) {
      story = { fault: messageOf(error) };
    }
    this.send('story', story);
  }

  private send(part: keyof Shown, version: object): void {
    const patch = this.patchers[part].patchTo(version);
    // An unchanged summary still tells the window that its questions may have new answers.
    if (patch ?? part === 'summary') this.post({ type: 'update', part, patch: patch ?? '[]' });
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
    void secondReaderOf(this.novel).start();
  }

  /** Fills the reader's caches a slice at a time, so that the window's questions get a turn. */
  private async readProse(): Promise<void> {
    const deadline = performance.now() + LONGEST_WAIT;
    while (performance.now() < Math.min(this.answeredAt + QUIET, deadline)) await pause(20);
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
