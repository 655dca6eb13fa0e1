import { Desk } from '../test/e2e/support/launch';
import { longBook } from './support/long-book';
import { timedSave } from './support/timed-save';

const SAVES = 1000;
/** Caches and compiled code are still filling during these, so growth is counted from their end. */
const WARMING = 200;
const VIEWS = ['Problems', 'Calendar', 'Timeline', 'Characters', 'Write'];
const SAVES_A_VIEW = 20;
const MEGABYTE = 1024 * 1024;

/** Bytes in use in the main process's own heap and in its worker's, once their garbage is gone. */
function mainHeaps({ app }: Desk): Promise<number[]> {
  return app.evaluate(async () => {
    const { once } = process.getBuiltinModule('node:events');
    const session = new (process.getBuiltinModule('node:inspector/promises').Session)();
    session.connect();
    const attached = once(session, 'NodeWorker.attachedToWorker');
    await session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
    const [
      {
        params: { sessionId },
      },
    ] = await attached;
    const [askMain, askWorker] = [
      (method: string) => session.post(method),
      async (method: string) => {
        const answered = once(session, 'NodeWorker.receivedMessageFromWorker');
        const message = JSON.stringify({ id: 1, method });
        await session.post('NodeWorker.sendMessageToWorker', { sessionId, message });
        return JSON.parse((await answered)[0].params.message).result;
      },
    ];
    const sizes = [];
    for (const ask of [askMain, askWorker]) {
      await ask('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await ask('Runtime.getHeapUsage');
      sizes.push(usedSize + backingStorageSize);
    }
    session.disconnect();
    return sizes;
  });
}

async function memoryOf(desk: Desk) {
  const session = await desk.page.context().newCDPSession(desk.page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes } = await session.send('Memory.getDOMCounters');
  await session.detach();
  const [main, worker] = await mainHeaps(desk);
  const metrics = await desk.app.evaluate(({ app }) => app.getAppMetrics());
  const resident = metrics.reduce((sum, { memory }) => sum + memory.workingSetSize * 1024, 0);
  const inMegabytes = (bytes: number) => Number((bytes / MEGABYTE).toFixed(1));
  return {
    'Worker, MB': inMegabytes(worker),
    'Main, MB': inMegabytes(main),
    'Page, MB': inMegabytes(usedSize),
    'Page, nodes': nodes,
    'All processes, resident MB': inMegabytes(resident),
  };
}

const files = longBook(100_000);
const scenes = Object.keys(files).filter((path) => path.startsWith('draft/'));
const desk = await new Desk({ files, size: [1440, 900] }).start();
try {
  await desk.ready();
  const samples = {};
  for (let save = 0; save < SAVES; save++) {
    if (save % SAVES_A_VIEW === 0) await desk.show(VIEWS[(save / SAVES_A_VIEW) % VIEWS.length]);
    // No text comes twice, and each changes the count of words, yet the book does not grow.
    const path = scenes[save % scenes.length];
    const adverb = Math.floor(save / scenes.length) % 2 === 0 ? '' : ' again';
    await timedSave(desk, path, `${files[path]}\nEnid shut file ${save}${adverb}.\n`);
    if ((save + 1) % WARMING === 0) samples[`After ${save + 1} saves`] = await memoryOf(desk);
  }
  const [first, last] = [Object.values(samples)[0], Object.values(samples).at(-1)];
  samples['The last against the first'] = Object.fromEntries(
    Object.keys(first).map((name) => [name, Number((last[name] / first[name]).toFixed(2))]),
  );
  console.log(
    '100,000 words, every scene saved in turn, with five views in turn. Garbage is collected first.',
  );
  console.table(samples);
} finally {
  await desk.dispose();
}
