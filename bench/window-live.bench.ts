import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ELECTRON_FLAGS } from '../scripts/set-up/electron.mjs';
import { Desk } from '../test/e2e/support/launch';
import { longBook } from './support/long-book';

const ROUNDS = 7;
const FILE = 'draft/scenes/ch10_s5.md';
const VIEWS = { Problems: 'main [role=option]', Write: '.cm-line' };

async function medianOf(measure: () => number | Promise<number>) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await measure());
  return Math.round(times.toSorted((a, b) => a - b)[ROUNDS >> 1]);
}

/** From another editor's save of one more sentence until the new word count is painted. */
async function saveToPaint(desk: Desk): Promise<number> {
  await desk.page.waitForTimeout(300);
  const watch = await desk.page
    .getByRole('navigation')
    .getByText(/ words$/)
    .evaluateHandle((count) => ({
      painted: new Promise<number>((resolve) => {
        new MutationObserver(() =>
          requestAnimationFrame(() => setTimeout(() => resolve(Date.now()))),
        ).observe(count, {
          subtree: true,
          childList: true,
          characterData: true,
        });
      }),
    }));
  const text = `${desk.read(FILE)}\nEnid shut the file.\n`;
  const start = Date.now();
  desk.write(FILE, text);
  return (await watch.evaluate(({ painted }) => painted)) - start;
}

/** From the start of the process until the first paint of something that matches `selector`. */
function launch({ dataDir, folder }: Desk, selector: string, env = {}): number {
  const script = join(import.meta.dirname, 'support/timed-launch.mjs');
  const start = Date.now();
  const painted = execFileSync(
    process.env.ELECTRON_EXEC_PATH,
    [...ELECTRON_FLAGS, `--user-data-dir=${dataDir}`, script, folder],
    {
      env: { ...process.env, ...env, SELECTOR: selector, THROUGHLINE_DATA_DIR: dataDir },
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: 120_000,
    },
  );
  return Number(painted) - start;
}

async function measure(words: number) {
  const desk = await new Desk({ files: longBook(words), size: [1440, 900] }).start();
  try {
    await desk.ready();
    const results = { 'Outside save to painted window': await medianOf(() => saveToPaint(desk)) };
    for (const [view, content] of Object.entries(VIEWS)) {
      results[`Changing view to ${view}`] = await medianOf(async () => {
        await desk.show('Settings');
        return desk.timeToShow(view, content);
      });
    }
    // The window returns to where it was, so each launch from here on opens on the calendar.
    await desk.show('Calendar');
    await desk.app.close();
    const empty = await medianOf(() => launch(desk, 'p', { EMPTY: '1' }));
    const usable = await medianOf(() => launch(desk, '[data-scene]'));
    return {
      ...results,
      'Launch of an empty Electron window': empty,
      'Launch to a usable calendar': usable,
      'The ratio of the two launches': Number((usable / empty).toFixed(2)),
    };
  } finally {
    await desk.dispose();
  }
}

const [book, tenfold] = [await measure(100_000), await measure(1_000_000)];
console.log(`Milliseconds, each the median of ${ROUNDS}.`);
console.table(
  Object.fromEntries(
    Object.keys(book).map((name) => [
      name,
      { '100,000 words, 200 scenes': book[name], '1,000,000 words, 2,000 scenes': tenfold[name] },
    ]),
  ),
);
