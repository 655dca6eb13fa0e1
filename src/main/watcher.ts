import { stat } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { messageOf } from '../core/text/wording';
import { isIgnored } from '../workspace/ignored';

/** A save is a few events close together; a checkout is hundreds, and should be one check. */
const QUIET_AFTER_SAVE = 8;
const QUIET_AFTER_BURST = 80;
const BURST = 4;
const LONGEST_WAIT = 1000;
/** No system tells a watcher reliably that its own folder was moved or replaced. */
const ROOT_POLL = 1000;
/** Walking the folder would hold up the window's first drawing of it. */
const FIRST_PAINT = 250;

export interface WatchListener {
  /** Paths are relative to the folder, with `/`. Without any, anything may have changed. */
  changed(paths?: string[]): void;
  vanished(): void;
  returned(): void;
  failed(cause: string): void;
}

/** Follows a folder until the function that it returns is called. */
export function watchFolder(root: string, listener: WatchListener): () => void {
  const pathOf = (absolute: string) => relative(root, absolute).split(sep).join('/');
  const changed = new Set<string>();
  let watcher: FSWatcher | undefined;
  let identity: string | undefined = 'unseen';
  let quiet: NodeJS.Timeout | undefined;
  let waitingSince = 0;
  let isStopped = false;

  async function report(paths?: string[]) {
    await lookAtRoot();
    if (identity && !isStopped) listener.changed(paths);
  }

  function flush() {
    const paths = changed.has('') ? undefined : [...changed];
    changed.clear();
    void report(paths);
  }

  function note(absolute: string) {
    if (changed.size === 0) waitingSince = Date.now();
    changed.add(pathOf(absolute));
    if (Date.now() - waitingSince > LONGEST_WAIT) return;
    clearTimeout(quiet);
    quiet = setTimeout(flush, changed.size > BURST ? QUIET_AFTER_BURST : QUIET_AFTER_SAVE);
  }

  function begin(): FSWatcher {
    const ignored = (absolute: string) => pathOf(absolute) !== '' && isIgnored(pathOf(absolute));
    return (
      watch(root, {
        ignored,
        ignoreInitial: true,
        followSymlinks: false,
        ignorePermissionErrors: true,
      })
        .on('all', (_, absolute) => note(absolute))
        // A save made while the watcher was starting raised no event.
        .on('ready', () => void report())
        .on('error', (error) => listener.failed(messageOf(error)))
    );
  }

  async function lookAtRoot() {
    const stats = await stat(root, { bigint: true }).catch(() => undefined);
    const now = stats?.isDirectory() ? `${stats.dev} ${stats.ino}` : undefined;
    if (now === identity || isStopped) return;
    const wasGone = identity === undefined;
    identity = now;
    void watcher?.close();
    watcher = now ? begin() : undefined;
    if (!now) listener.vanished();
    else if (wasGone) listener.returned();
  }

  const start = setTimeout(() => void lookAtRoot(), FIRST_PAINT);
  const poll = setInterval(() => void lookAtRoot(), ROOT_POLL);
  return () => {
    isStopped = true;
    clearTimeout(start);
    clearInterval(poll);
    void watcher?.close();
  };
}
