import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { millisecondsInMinute } from 'date-fns/constants';
import { app } from 'electron';
import { messageOf } from '../core/text/wording';
import type { Draft } from '../ipc/calls';
import type { NovelCall, Outcome, Session, Trouble, WindowEvent } from '../ipc/contract';
import { type Shown, updated } from '../ipc/shown';
import { Drafts } from './drafts';
import { lastSeen, rememberNovel } from './recent-novels';
import { watchFolder } from './watcher';
import createWorker from './worker?nodeWorker';
import type { FromWorker, Kit, ToWorker, WorkerSetUp } from './worker/messages';

/** A checker that dies this often in a minute is dying of the book, and would only do so again. */
const MOST_DEATHS = 3;
const FEW_CORES = 2;
const PAUSE_IN_TYPING = 200;
const INTERRUPTED = 'The checker stopped before it could finish this. Look again, then try again.';

/** One open novel: its watcher and its worker, which is started again if it dies. */
export class NovelHost {
  shown: Shown;
  session: Session;
  /** The window's ear. A host may start before its window exists. */
  emit: ((event: WindowEvent) => void) | undefined;
  readonly drafts: Drafts;
  private readonly typing = new Map<string, NodeJS.Timeout>();
  private worker: Worker | undefined;
  private readonly waiting = new Map<number, (outcome: Outcome) => void>();
  private stopWatching: (() => void) | undefined;
  private lastWrite: Promise<Outcome> | undefined;
  private isStarted = false;
  private lastId = 0;
  private deaths: number[] = [];

  constructor(
    readonly root: string,
    private kit?: Kit,
  ) {
    this.drafts = new Drafts(app.getPath('userData'), root);
    this.session = { phase: 'opening', root: this.root };
    this.shown = lastSeen.recall(root);
    // With few cores the worker waits for the window, which has something to draw without it.
    if (!this.shown.story || availableParallelism() > FEW_CORES) this.start();
  }

  /** Starts the worker, unless that has been done. */
  start(): void {
    if (this.isStarted) return;
    this.isStarted = true;
    this.startWorker();
  }

  /** Whether the worker has had its first look at the folder. */
  private get isRead(): boolean {
    return this.session.phase === 'open';
  }

  call(name: NovelCall, args: unknown): Promise<Outcome> {
    this.start();
    if (!this.worker) return Promise.resolve({ error: 'The checker is not running.' });
    const id = ++this.lastId;
    this.post({ type: 'call', id, name, args });
    const outcome = new Promise<Outcome>((resolve) => this.waiting.set(id, resolve));
    if (name !== 'query' && name !== 'prepare') this.lastWrite = outcome;
    return outcome;
  }

  /** The words are stored at once, and checked when the typing pauses. */
  keepUnsaved(file: string, draft: Draft | undefined): Promise<void> {
    const check = () => this.post({ type: 'unsaved', file, text: draft?.text });
    clearTimeout(this.typing.get(file));
    if (draft) this.typing.set(file, setTimeout(check, PAUSE_IN_TYPING));
    else check();
    return this.drafts.keep(file, draft);
  }

  /** Lets a write that is under way finish first. */
  async close(): Promise<void> {
    const worker = this.worker;
    this.emit = undefined;
    this.stopWatching?.();
    await this.lastWrite;
    this.worker = undefined;
    const kept = this.isRead ? lastSeen.keep(this.root, this.shown) : undefined;
    await Promise.all([worker?.terminate(), this.drafts.settled(), kept]);
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private show(session: Session): void {
    this.session = session;
    this.emit?.({ type: 'session', session });
  }

  private report(trouble: Trouble | undefined): void {
    this.show({ phase: 'open', root: this.root, trouble });
  }

  private startWorker(): void {
    const workerData: WorkerSetUp = {
      root: this.root,
      kit: this.kit,
      unsaved: [...this.drafts.all].map(([file, { text }]) => [file, text]),
    };
    const worker = createWorker({ workerData });
    this.kit = undefined;
    let cause = 'it was ended';
    this.worker = worker
      .on('message', (message: FromWorker) => this.receive(message))
      .on('error', (error) => (cause = messageOf(error)))
      .on('exit', () => {
        for (const resolve of this.waiting.values()) resolve({ error: INTERRUPTED });
        this.waiting.clear();
        if (this.worker === worker) this.revive(cause);
      });
  }

  private revive(cause: string): void {
    this.worker = undefined;
    this.deaths = [
      ...this.deaths.filter((time) => Date.now() - time < millisecondsInMinute),
      Date.now(),
    ];
    if (this.deaths.length >= MOST_DEATHS)
      return this.giveUp(`The checker keeps stopping (${cause}).`);
    this.startWorker();
    if (!this.isRead) return;
    const message = `The checker stopped (${cause}) and was started again. None of your words were lost.`;
    this.report({ kind: 'restarted', message });
  }

  private giveUp(message: string): void {
    void this.worker?.terminate();
    this.worker = undefined;
    this.stopWatching?.();
    if (this.isRead)
      return this.report({
        kind: 'stopped',
        message: `${message} What you see may be out of date.`,
      });
    this.shown = {};
    this.show({ phase: 'failed', root: this.root, message });
  }

  private receive(message: FromWorker): void {
    switch (message.type) {
      case 'reply':
        this.waiting.get(message.id)?.(message.outcome);
        this.waiting.delete(message.id);
        return;
      case 'progress':
        if (!this.shown.summary)
          this.show({ phase: 'opening', root: this.root, progress: message });
        return;
      case 'checking':
        return this.emit?.(message);
      case 'failed':
        return this.giveUp(message.message);
      case 'update':
        if (this.session.phase === 'opening') this.report(undefined);
        this.emit?.(message);
        this.shown = updated(this.shown, message);
        if (this.shown.summary) rememberNovel(this.root, this.shown.summary);
        // Not before: a folder that is refused as too large should not be walked by the watcher.
        this.stopWatching ??= this.watch();
    }
  }

  private watch(): () => void {
    return watchFolder(this.root, {
      changed: (paths) => this.post({ type: 'refresh', paths }),
      returned: () => this.report(undefined),
      vanished: () =>
        this.report({
          kind: 'vanished',
          message:
            'This novel’s folder has been moved, renamed or deleted. You are looking at it as it last was.',
        }),
      failed: (cause) =>
        this.report({
          kind: 'unwatched',
          message: `Saves made in other editors may be missed (${cause}). Check again to catch up.`,
        }),
    });
  }
}
