import { existsSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import type { ZodType } from 'zod';
import { messageOf } from '../../core/text/wording';
import { NOVEL_CALLS } from '../../ipc/calls';
import { copySample, initProject } from '../../workspace/new-project';
import { Novel } from '../../workspace/novel';
import { outcomeOf, requestNamed, validated } from '../outcome';
import type { FromWorker, ToWorker, WorkerSetUp } from './messages';
import { novelHandlers } from './novel-calls';
import { Publisher } from './publisher';

const KITS = { new: initProject, sample: copySample };

const post = (message: FromWorker) => parentPort?.postMessage(message);

function refresh(novel: Novel, paths: string[] | undefined): void {
  try {
    novel.refresh(paths);
  } catch (error) {
    // The watcher says so itself when the whole folder has gone.
    if (existsSync(novel.root)) post({ type: 'failed', message: messageOf(error) });
  }
}

function serve({ root, kit, unsaved }: WorkerSetUp): void {
  if (kit) KITS[kit](root);
  const novel = Novel.open(root, {
    scope: { prose: false },
    onProgress: (label, fraction) => post({ type: 'progress', label, fraction }),
  });
  for (const [file, text] of unsaved) novel.setUnsaved(file, text);
  const publisher = new Publisher(novel, post);
  const handlers = novelHandlers(novel, publisher);

  async function handle(message: ToWorker) {
    if (message.type === 'unsaved') return novel.setUnsaved(message.file, message.text);
    if (message.type === 'refresh') return refresh(novel, message.paths);
    const outcome = await outcomeOf(() => {
      const args = validated(requestNamed<ZodType>(NOVEL_CALLS, message.name), message.args);
      return requestNamed<(args: never) => unknown>(handlers, message.name)(args as never);
    });
    publisher.beforeAnswer();
    try {
      post({ type: 'reply', id: message.id, outcome });
    } catch (error) {
      post({ type: 'reply', id: message.id, outcome: { error: messageOf(error) } });
    }
  }
  // Any other failure ends the worker, which the main process reports and starts again.
  parentPort?.on('message', (message: ToWorker) => void handle(message));
}

try {
  serve(workerData as WorkerSetUp);
} catch (error) {
  post({ type: 'failed', message: messageOf(error) });
}
