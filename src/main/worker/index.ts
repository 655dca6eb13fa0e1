import { parentPort, workerData } from 'node:worker_threads';
import type { ZodType } from 'zod';
import { messageOf } from '../../core/text/wording';
import { NOVEL_CALLS } from '../../ipc/calls';
import { skippedOf, tallyOf } from '../../ipc/summary';
import { Novel } from '../../workspace/novel';
import { entryOf, outcomeOf, validated } from '../outcome';
import type { FromWorker, ToWorker, WorkerSetUp } from './messages';
import { novelHandlers } from './novel-calls';
import { summarise } from './summarise';

const { root, dataDir, unsaved } = workerData as WorkerSetUp;

const post = (message: FromWorker) => parentPort?.postMessage(message);

function publish(novel: Novel): void {
  const summary = summarise(novel);
  const cover = {
    title: summary.title,
    chapters: summary.chapters.filter(({ number }) => number !== undefined).length,
    words: summary.words,
    tally: tallyOf(summary.findings),
    skippedSome: skippedOf(summary.notices).length > 0,
  };
  post({ type: 'revision', summary: JSON.stringify(summary), cover });
}

async function serve(): Promise<void> {
  const novel = await Novel.open(root, {
    dataDir,
    onProgress: (progress) => post({ type: 'progress', ...progress }),
  });
  for (const [file, text] of unsaved) novel.setUnsaved(file, text);
  const handlers = novelHandlers(novel);
  novel.onChange(() => publish(novel));
  publish(novel);

  async function handle(message: ToWorker) {
    if (message.type === 'unsaved') return novel.setUnsaved(message.file, message.text);
    if (message.type === 'refresh') return novel.refresh(message.paths);
    const outcome = await outcomeOf(() => {
      const args = validated(entryOf<ZodType>(NOVEL_CALLS, message.name), message.args);
      return entryOf<(args: never) => unknown>(handlers, message.name)(args as never);
    });
    post({ type: 'reply', id: message.id, outcome });
  }
  // A failure here ends the worker, which the main process reports and starts again.
  parentPort?.on('message', (message: ToWorker) => void handle(message));
}

serve().catch((error) => post({ type: 'failed', message: messageOf(error) }));
