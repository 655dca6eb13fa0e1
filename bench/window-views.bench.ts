import { gregorian } from '../src/core/time/gregorian';
import { Desk } from '../test/e2e/support/launch';

const VIEWPOINTS = ['Ada', 'Bram', 'Cleo', 'Dov', 'Edda', 'Finn', 'Greer', 'Hale'];
const ROUNDS = 7;
const FRAMES = 120;

/** A saga with eight viewpoints, an anchor in every other chapter, flashbacks and long gaps. */
function bookOf(scenes: number) {
  const files = {};
  const anchors = [];
  let day = 0;
  for (let index = 0; index < scenes; index++) {
    const id = `ch${Math.floor(index / 10) + 1}_s${(index % 10) + 1}`;
    const flashback = index % 37 === 36;
    day += index % 400 === 399 ? 900 : index % 3;
    const date = gregorian.format(flashback ? day - 200 : day, 'iso');
    const pov = VIEWPOINTS[(index * index + (index >> 1)) % VIEWPOINTS.length];
    const fields = `title: The tide, part ${index}\npov: ${pov}\ndate: ${date}\nflashback: ${flashback}`;
    files[`draft/scenes/${id}.md`] = `---\n${fields}\n---\n\n${pov} watched the tide come in.\n`;
    if (index % 20 === 0) anchors.push(`| ${date} | Landing ${index} | ${id} |`);
  }
  const table = ['| Date | Event | Scene ID |', '|---|---|---|', ...anchors].join('\n');
  return { ...files, 'canon/timeline.md': `## Anchor Dates\n\n${table}\n` };
}

const quantile = (values: number[], share: number) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] * 10) / 10;

/** The time from each frame to the next, with the timeline panned a step in each. */
function framesOfPanning({ page }: Desk): Promise<number[]> {
  return page.getByRole('application').evaluate(async (chart, frames) => {
    const times = [await new Promise(requestAnimationFrame)];
    const pictures = new Set();
    for (let frame = 0; frame < frames; frame++) {
      const deltaX = frame % 60 < 30 ? 12 : -12;
      chart.dispatchEvent(new WheelEvent('wheel', { deltaX, bubbles: true, cancelable: true }));
      times.push(await new Promise(requestAnimationFrame));
      pictures.add(chart.querySelector('svg + div > div').innerHTML);
    }
    if (pictures.size < 10) throw new Error('The timeline did not pan.');
    return times.slice(1).map((time, index) => time - times[index]);
  }, FRAMES);
}

/** Milliseconds of processor time that the page's thread has used, which other work does not inflate. */
async function pageClock({ page }: Desk) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  };
}

async function measure(scenes: number) {
  const desk = await new Desk({ files: bookOf(scenes), size: [1440, 900] }).start();
  try {
    await desk.ready();
    const clock = await pageClock(desk);
    const views = { Calendar: '[data-scene]', Timeline: '[role=application] text' };
    const times = { Calendar: [], Timeline: [] };
    const costs = { Calendar: [], Timeline: [] };
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [view, content] of Object.entries(views)) {
        const start = await clock();
        times[view].push(await desk.timeToShow(view, content));
        costs[view].push((await clock()) - start);
      }
    }
    const results = {};
    for (const [view, [first, ...later]] of Object.entries(times)) {
      results[`${view}, first visit`] = Math.round(first);
      results[`${view}, median of ${ROUNDS} more`] = quantile(later, 0.5);
      results[`${view}, page CPU, median`] = quantile(costs[view], 0.5);
    }
    for (const [zoom, presses] of [
      [2, 1],
      [32, 4],
    ]) {
      for (let press = 0; press < presses; press++)
        await desk.page.getByRole('application').press('+');
      const start = await clock();
      const frames = await framesOfPanning(desk);
      const cost = ((await clock()) - start) / FRAMES;
      results[`Frame while panning at ${zoom}×, median`] = quantile(frames, 0.5);
      results[`Frame while panning at ${zoom}×, 95th percentile`] = quantile(frames, 0.95);
      results[`Frame while panning at ${zoom}×, page CPU, mean`] = Number(cost.toFixed(1));
    }
    return results;
  } finally {
    await desk.dispose();
  }
}

const [short, long] = [await measure(50), await measure(2000)];
console.log('Milliseconds. A frame at 60 a second is 16.7.');
console.table(
  Object.fromEntries(
    Object.keys(long).map((name) => [
      name,
      {
        '50 scenes': short[name],
        '2,000 scenes': long[name],
        ratio: Number((long[name] / short[name]).toFixed(1)),
      },
    ]),
  ),
);
