import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FERRY_FILES, sceneFile } from '../support/ferry';
import { expect, expectAccessible, test } from './support';

const TAG = '<img src=x onerror=a()>';

test('the timeline is read, zoomed and mended', async ({ open }) => {
  const desk = await open({
    files: {
      ...FERRY_FILES,
      ...sceneFile('ch02_s03', `title: '${TAG}' | date: 1931-03-24`, 'Wind.'),
    },
    size: [1440, 900],
  });
  const { page } = desk;
  await desk.show('Timeline');
  const chart = page.getByRole('application', { name: 'Timeline' });
  const label = (text) => chart.getByText(text, { exact: true }).first();
  const bar = page.getByRole('region', { name: 'Selected scene' });

  await test.step('shows folds, anchors, the broken arc, the short span and the crossed threads', async () => {
    for (const text of [
      '19 years',
      'The ferry sails',
      '2 days; needs 6 days',
      'Flashback',
      'Out of order',
    ]) {
      await expect(label(text)).toBeVisible();
    }
    await expect(chart.getByText(/^Broken/)).toBeVisible();
    await page.getByRole('radio', { name: 'True scale' }).click();
    await expect(label('1920')).toBeVisible();
    await page.getByRole('radio', { name: 'Fold long gaps' }).click();
  });

  await test.step('changes its lanes', async () => {
    await page.getByRole('button', { name: /Lanes/ }).click();
    await page.getByRole('option', { name: 'By place' }).click();
    await expect(label('The island')).toBeVisible();
  });

  await test.step('follows story order and reading order by keyboard, with text as text', async () => {
    await label('Landfall').click();
    await expect(bar.getByRole('heading')).toHaveText('Landfall');
    await page.keyboard.press('ArrowDown');
    await expect(bar.getByRole('heading')).toHaveText('The old house');
    await page.keyboard.press('End');
    await page.keyboard.press('ArrowLeft');
    await expect(bar.getByRole('heading')).toHaveText(TAG);
    await expect(page.locator('img[src="x"]')).toHaveCount(0);
  });

  await test.step('zooms to hours and pans', async () => {
    for (let step = 0; step < 8; step++) await page.keyboard.press('+');
    await expect(chart.getByText(/24 March 1931/)).toBeVisible();
    const noon = await label('12:00').boundingBox();
    await page.mouse.move(700, 300);
    await page.mouse.down();
    await page.mouse.move(600, 300, { steps: 3 });
    await page.mouse.up();
    await expect
      .poll(async () => Math.round(noon.x - (await label('12:00').boundingBox()).x))
      .toBe(100);
    await page.getByRole('button', { name: 'Show the whole story' }).click();
    await expect(label('19 years')).toBeVisible();
    await page.mouse.move(900, 150);
    await page.mouse.wheel(0, -600);
    await expect(label('19 years')).toBeHidden();
    await chart.press('0');
  });

  await test.step('changes a date by typing it', async () => {
    await label('Ashes').click();
    await expect(bar).toContainText('is dated 4 days before the scene it follows');
    await expectAccessible(desk);
    await page.keyboard.press('m');
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('textbox').fill('31 February');
    await expect(dialog).toContainText('“31 February” is a day that does not exist');
    await dialog.getByRole('textbox').fill('20 March');
    await expect(dialog.getByRole('button', { name: 'Move' })).toBeEnabled();
    await page.keyboard.press('Enter');
    await expect(label('Out of order')).toBeHidden();
    expect(desk.read('draft/scenes/ch02_s02.md')).toContain('date: 1931-03-20\n');
  });

  await test.step('shares its selection with the calendar', async () => {
    await desk.show('Calendar');
    await expect(page.getByRole('gridcell', { selected: true })).toContainText('Ashes');
  });

  await test.step('is exported from the menu', async () => {
    const path = join(desk.home, 'timeline.svg');
    await desk.answerDialogs(path);
    await desk.menu('export-svg');
    await expect(page.getByText(/^Saved .*timeline\.svg/)).toBeVisible();
    expect(readFileSync(path, 'utf8')).toContain('The ferry sails');
  });
});

test('a book with no dates shows in reading order, and can be given its first', async ({
  open,
}) => {
  const desk = await open({
    files: {
      ...sceneFile('ch01_s01', 'title: Rain', 'It rained.'),
      ...sceneFile('ch02_s01', 'title: Sun', 'It cleared.'),
    },
  });
  const { page } = desk;
  await desk.show('Timeline');
  await expect(page.getByRole('application')).toContainText(/Chapter121\.12\.1/);
  await desk.show('Calendar');
  await expect(page.getByRole('gridcell', { name: /^Day 2\. Sun/ })).toBeVisible();
  await page.getByRole('button', { name: 'Date the first scene…' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('4 May 1950');
  await page.getByRole('button', { name: 'Set the date' }).click();
  await expect(page.getByRole('gridcell', { selected: true })).toHaveAccessibleName(
    /4 May 1950\. Rain/,
  );
});
