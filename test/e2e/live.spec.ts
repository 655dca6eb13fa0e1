import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, problems, SAMPLE, scene, test } from './support';

const FIRST = 'draft/scenes/ch01_s01.md';
const SECOND = 'draft/scenes/ch01_s02.md';
const IN_ORDER = { [FIRST]: scene('date: 2024-03-10'), [SECOND]: scene('date: 2024-03-12') };

test('a date changed from outside brings a problem, and takes it away again', async ({ open }) => {
  const desk = await open();
  const before = desk.contents();
  const wrongDay = problems(desk, /5 April 1932/);
  await expect(problems(desk).first()).toBeVisible();
  await expect(wrongDay).toHaveCount(0);

  desk.write(FIRST, before[FIRST].replace('date: 1932-04-04', 'date: 1932-04-05'));
  await expect(wrongDay.first()).toBeVisible();
  desk.write(FIRST, before[FIRST]);
  await expect(wrongDay).toHaveCount(0);

  await desk.app.close();
  expect(desk.contents()).toEqual(before);
  for (const [path, text] of Object.entries(before)) {
    expect(text).toBe(readFileSync(join(SAMPLE, path), 'utf8'));
  }
});

test('follows a save by rename, a checkout of 500 files, and their removal', async ({ open }) => {
  const desk = await open({ files: IN_ORDER });
  const words = (count: string) =>
    desk.page.getByRole('navigation').getByText(`${count} words`, { exact: true });

  desk.write(`${SECOND}.tmp`, scene('date: 2024-03-02'));
  renameSync(join(desk.folder, `${SECOND}.tmp`), join(desk.folder, SECOND));
  await expect(problems(desk)).toHaveCount(1);
  await expect(problems(desk)).toContainText('Saturday 2 March 2024');
  await expect(problems(desk)).toContainText('Sunday 10 March 2024');

  for (const ignored of ['.git/x.md', 'check_reports/x/summary.md', `${FIRST}~`]) {
    desk.write(ignored, scene('date: 2001-01-01'));
  }
  const added = Array.from({ length: 500 }, (_, index) => `draft/scenes/ch${index + 2}_s01.md`);
  for (const path of added) desk.write(path, scene('pov: Ida', 'She waited.'));
  await expect(words('1,022')).toBeVisible();

  for (const path of [...added, SECOND]) rmSync(join(desk.folder, path));
  await expect(words('11')).toBeVisible();
  await expect(problems(desk)).toHaveCount(0);
});

test('says when the folder has gone, and follows it back or to its new place', async ({ open }) => {
  const desk = await open({ files: IN_ORDER });
  const elsewhere = join(desk.home, 'moved');
  const warning = desk.page.getByRole('alert').filter({ hasText: 'moved, renamed or deleted' });

  renameSync(desk.folder, elsewhere);
  await expect(warning).toBeVisible();
  renameSync(elsewhere, desk.folder);
  await expect(warning).toBeHidden();
  desk.write(SECOND, scene('date: 2024-03-02'));
  await expect(problems(desk)).toHaveCount(1);

  renameSync(desk.folder, elsewhere);
  await desk.answerDialogs(elsewhere);
  await warning.getByRole('button', { name: 'Find the folder…' }).click();
  await expect(desk.page.getByRole('banner')).toContainText(/moved/i);
  await expect(problems(desk)).toHaveCount(1);
});

test('starts a dead worker again and says so, but not for ever', async ({ open }) => {
  const desk = await open({ from: null, files: IN_ORDER });
  const workers = await desk.app.evaluateHandle(() => {
    const started = [];
    process.on('worker', (worker) => started.push(worker));
    return started;
  });
  const kill = () => workers.evaluate((started) => started.at(-1).terminate());
  await desk.answerDialogs(desk.folder);
  await desk.page.getByRole('button', { name: 'Open a novel folder…' }).click();
  await desk.ready();

  await kill();
  await expect(desk.page.getByRole('alert')).toContainText('was started again');
  desk.write(SECOND, scene('date: 2024-03-02'));
  await expect(problems(desk)).toHaveCount(1);

  await kill();
  await kill();
  await expect(desk.page.getByRole('alert').first()).toContainText('keeps stopping');
  desk.write(SECOND, IN_ORDER[SECOND]);
  await desk.page.getByRole('button', { name: 'Start it again' }).click();
  await expect(desk.page.getByRole('heading', { name: /^No problems/ })).toBeVisible();
});

test('reopens on what it last saw, then shows what was saved meanwhile', async ({ open }) => {
  const desk = await open({ files: { ...IN_ORDER, [SECOND]: scene('date: 2024-03-02') } });
  await expect(problems(desk)).toHaveCount(1);
  await desk.show('Calendar');
  await desk.menu('close');
  desk.write(SECOND, scene('date: 2024-03-20'));

  const frames = await desk.page.evaluateHandle(() => {
    const seen = [];
    new MutationObserver(() => {
      const day = document.querySelector('[data-day]:has([data-scene=ch01_s02])');
      if (day) seen.push(`${document.querySelector('header').innerText} ${day.ariaLabel}`);
    }).observe(document.body, { subtree: true, childList: true });
    return seen;
  });
  await desk.page.getByRole('button', { name: /novel.*critical/i }).click();
  await expect(desk.page.getByRole('gridcell', { name: /20 March.*scene 2/ })).toBeVisible();
  const [first] = await frames.jsonValue();
  expect(first).toMatch(/As last seen.*Saturday 2 March/s);
  expect(first).not.toMatch(/critical/i);
});
