import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ELECTRON_FLAGS } from '../scripts/set-up/electron.mjs';
import { Desk } from '../test/e2e/support/launch';
import { longBook } from './support/long-book';
import { timedSave } from './support/timed-save';

const ROUNDS = 7;
const FILE = 'draft/scenes/ch10_s5.md';
const VIEWS = {
  Problems: 'main [role=option]',
  Characters: 'main [role=option]',
  Write: '.cm-line',
};

const median = (times: number[]) => Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]);

async function medianOf(measure: () => Promise<number>) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await measure());
  return median(times);
}

/** One more sentence each time. The count comes with the findings, after the whole check. */
async function saveToPaint(desk: Desk): Promise<number> {
  await desk.page.waitForTimeout(300);
  return timedSave(desk, FILE, `${desk.read(FILE)}\nEnid shut the file.\n`);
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

/** The kinds take turns, so that whatever else the machine is doing falls on all alike. */
function launches(desk: Desk) {
  const [lastSeen, copy] = [join(desk.dataDir, 'last-seen'), join(desk.home, 'last-seen')];
  cpSync(lastSeen, copy, { recursive: true });
  const times = Array.from({ length: ROUNDS }, () => {
    const [empty, reopened] = [launch(desk, 'p', { EMPTY: '1' }), launch(desk, '[data-scene]')];
    rmSync(lastSeen, { recursive: true });
    const unseen = launch(desk, '[data-scene]');
    cpSync(copy, lastSeen, { recursive: true });
    return [empty, reopened, unseen];
  });
  const [empty, reopened, unseen] = [0, 1, 2].map((kind) =>
    median(times.map((each) => each[kind])),
  );
  const ratio = (time: number) => Number((time / empty).toFixed(2));
  return {
    'Launch of an empty Electron window': empty,
    'Launch to a usable calendar, as last seen': reopened,
    'The ratio, as last seen': ratio(reopened),
    'Launch to a usable calendar, with nothing kept': unseen,
    'The ratio, with nothing kept': ratio(unseen),
  };
}

async function measure(words: number) {
  const desk = await new Desk({ files: longBook(words), size: [1440, 900] }).start();
  try {
    await desk.ready();
    const results = { 'Outside save to painted window': await medianOf(() => saveToPaint(desk)) };
    for (const [view, content] of Object.entries(VIEWS)) {
      await desk.show('Settings');
      const first = Math.round(await desk.timeToShow(view, content));
      // The window opened on Problems.
      if (view !== 'Problems') results[`First visit to ${view}`] = first;
      results[`Changing view to ${view}`] = await medianOf(async () => {
        await desk.show('Settings');
        return desk.timeToShow(view, content);
      });
    }
    // The window returns to where it was, so each launch from here on opens on the calendar.
    await desk.show('Calendar');
    results['Outside save, with the calendar showing'] = await medianOf(() => saveToPaint(desk));
    await desk.app.close();
    return { ...results, ...launches(desk) };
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
