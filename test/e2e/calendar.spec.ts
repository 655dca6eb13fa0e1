import { dayOf, FERRY_FILES, sceneFile } from '../support/ferry';
import { expect, expectAccessible, test } from './support';

const ASHES = 'draft/scenes/ch02_s02.md';
const TAG = '<img src=x onerror="document.title=1">';

const dayCell = (page, iso) => page.locator(`[data-day="${dayOf(iso)}"]`);
const heading = (page) => page.getByRole('main').getByRole('heading', { level: 1 });

async function holdOver(page, source, target) {
  await source.hover();
  await page.mouse.down();
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height - 12, { steps: 4 });
  await page.mouse.move(x + width / 2, y + height - 10);
}

test('shows the story by month and by year', async ({ open }) => {
  const desk = await open({
    files: {
      ...FERRY_FILES,
      ...sceneFile('ch03_s02', `title: '${TAG}' | pov: '${TAG}' | flashback: true`, 'Rain.'),
    },
  });
  const { page } = desk;
  await desk.show('Calendar');

  await test.step('opens on the first date, with scenes, anchors, birthdays and problems', async () => {
    await expect(heading(page)).toHaveText('March 1931');
    await expect(dayCell(page, '1931-03-10')).toHaveAccessibleName(
      /Anchor: The ferry sails\. Casting off/,
    );
    await expect(dayCell(page, '1931-03-12')).toContainText('Odile Marsh turns 31');
    await expect(
      dayCell(page, '1931-03-15').getByRole('img', { name: 'Critical problem' }),
    ).toBeVisible();
    await expect(dayCell(page, '1931-03-21')).toContainText('Spring');
    await expect(page.getByRole('complementary')).toContainText('The quayOdile Marsh, Bram Teller');
  });

  await test.step('keeps the writer’s text as text', async () => {
    await page.getByRole('listbox', { name: 'Undated' }).getByRole('option').click();
    await expect(page.getByRole('complementary').getByRole('heading', { level: 3 })).toHaveText(
      TAG,
    );
    await expect(page.locator('img[src="x"]')).toHaveCount(0);
    await dayCell(page, '1931-03-15').click();
    await expectAccessible(desk);
  });

  await test.step('skips empty months, and jumps from the strip', async () => {
    await page.getByRole('button', { name: 'Previous month' }).click();
    await expect(heading(page)).toHaveText('August 1912');
    await expect(page.getByRole('button', { name: 'Previous month' })).toBeDisabled();
    const strip = page.getByRole('slider', { name: 'The whole story' });
    await strip.click({ position: { x: (await strip.boundingBox()).width * 0.7, y: 30 } });
    await expect(heading(page)).toHaveText('March 1931');
  });

  await test.step('shows the year, and opens a month from it', async () => {
    await page.getByRole('radio', { name: 'Year' }).click();
    await expect(page.getByRole('grid')).toHaveCount(12);
    await expectAccessible(desk);
    await page.getByRole('link', { name: 'June' }).click();
    await expect(heading(page)).toHaveText('June 1931');
  });

  await test.step('follows a save from outside', async () => {
    desk.write(ASHES, desk.read(ASHES).replace('1931-03-15', '1931-06-02'));
    await expect(dayCell(page, '1931-06-02')).toContainText('Ashes');
  });
});

test('a drag says what it would mend, then changes only the date', async ({ open }) => {
  const saved = (date, header) =>
    `\uFEFF---\r\ntitle: Ashes\r\ndate: ${date} # check this\r\n---\r\n\r\n# ${header}\r\n\r\nThe paper curled.\r\n`;
  const undated = sceneFile('ch03_s02', 'title: Loose end | flashback: true', 'Rain.');
  const desk = await open({
    files: { ...FERRY_FILES, ...undated, [ASHES]: saved('1931-03-15', 'Sunday, 15th March') },
  });
  const { page } = desk;
  const before = desk.contents();
  await desk.show('Calendar');

  await holdOver(page, page.locator('[data-scene="ch02_s02"]'), dayCell(page, '1931-03-21'));
  const card = page.getByRole('status', { name: 'What the move would do' });
  await expect(card).toContainText('Move “Ashes” to Saturday 21 March 1931');
  await expect(card).toContainText(
    /Mends.*dated 4 days before the scene it follows.*BreaksNothing/,
  );
  await page.mouse.up();

  const dialog = page.getByRole('dialog', { name: 'Move “Ashes”' });
  await expect(dialog.getByRole('button', { name: 'Move' })).toBeEnabled();
  await expectAccessible(desk);
  expect(desk.contents()).toEqual(before);
  await dialog.getByRole('button', { name: 'Move' }).click();
  await expect(dayCell(page, '1931-03-21')).toContainText('Ashes');
  expect(desk.contents()).toEqual({
    ...before,
    [ASHES]: saved('1931-03-21', 'Saturday, 21st March'),
  });

  await page.getByRole('link', { name: 'Undo' }).click();
  await expect(dayCell(page, '1931-03-15')).toContainText('Ashes');
  expect(desk.contents()).toEqual(before);

  await test.step('an undated scene is dated from the tray, in a month turned to while it is held', async () => {
    await holdOver(
      page,
      page.getByRole('option', { name: /Loose end/ }),
      page.getByRole('button', { name: 'Next month' }),
    );
    await expect(heading(page)).toHaveText('April 1931');
    await dayCell(page, '1931-04-15').hover();
    await dayCell(page, '1931-04-15').hover({ position: { x: 20, y: 20 } });
    await page.mouse.up();
    await page.getByRole('button', { name: 'Set the date' }).click();
    await expect(dayCell(page, '1931-04-15')).toContainText('Loose end');
    expect(desk.read('draft/scenes/ch03_s02.md')).toContain('\ndate: 1931-04-15\n');
  });
});

test('a scene and those after it are moved by keyboard', async ({ open }) => {
  const desk = await open({ files: FERRY_FILES });
  const { page } = desk;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const before = desk.contents();
  await desk.show('Calendar');
  await page.getByRole('slider').focus();
  await press('Tab', 'ArrowDown', 'ArrowDown');
  await expect(dayCell(page, '1931-03-24')).toBeFocused();

  await test.step('Escape leaves it where it was', async () => {
    await press('m', 'ArrowLeft', 'ArrowUp');
    await expect(page.getByRole('status', { name: 'What the move would do' })).toContainText(
      /16 March 1931.*Breaks.*is dated/,
    );
    await press('Escape');
    await expect(page.getByText('Choose a day for')).toBeHidden();
  });

  await press('ArrowRight', 'ArrowDown', 'm', 'ArrowDown', 'ArrowDown');
  await expect(heading(page)).toHaveText('April 1931');
  await expect(dayCell(page, '1931-04-07')).toBeFocused();
  await press('Enter');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/Breaks.*is dated/);
  await press('Tab', 'Tab', 'Tab', 'Tab', 'Space');
  await expect(
    dialog.getByRole('checkbox', { name: 'Shift the later scene with it' }),
  ).toBeChecked();
  await expect(dialog).toContainText('BreaksNothing');
  expect(desk.contents()).toEqual(before);
  await expect(dialog.getByRole('button', { name: 'Move' })).toBeEnabled();
  await press('Tab', 'Tab', 'Enter');
  await expect(dayCell(page, '1931-04-08')).toContainText('Afterwards');
  await expect(dayCell(page, '1931-04-07')).toContainText('Homeward');
  await expect(dayCell(page, '1931-04-07')).toBeFocused();
});

test('draws an invented calendar, and accepts a date that was worked out', async ({ open }) => {
  const months = [...'ABCDEFGHIJKLM'].map((letter) => `${letter}armoon (28)`).join(', ');
  const desk = await open({
    files: {
      'canon/world.md': `## Calendar\n**Months:** ${months}\n**Weekdays:** Ash, Elm, Oak, Yew, Fir\n**Festivals:** Lantern Night (after Marmoon)\n`,
      ...sceneFile('ch01_s01', 'title: The gate | date: 27 Marmoon 212', 'The gate was shut.'),
      ...sceneFile('ch01_s02', 'title: The key', 'The next morning she found the key.'),
    },
  });
  const { page } = desk;
  await desk.show('Calendar');
  await expect(heading(page)).toHaveText('Marmoon 212');
  await expect(page.getByRole('columnheader')).toHaveText(['Ash', 'Elm', 'Oak', 'Yew', 'Fir']);
  await expect(page.getByRole('gridcell', { name: 'Lantern Night 212' })).toBeVisible();

  await page.getByRole('gridcell', { name: /28 Marmoon 212\. The key.*date inferred/ }).click();
  await expect(page.getByRole('list', { name: 'Reasons' })).toContainText(/next morning/i);
  await expectAccessible(desk);
  await page.getByRole('button', { name: /^Accept/ }).click();
  await expect(page.getByRole('gridcell', { name: /date inferred/ })).toHaveCount(0);
  expect(desk.read('draft/scenes/ch01_s02.md')).toContain('date: 28 Marmoon 212\n');

  await page.getByRole('radio', { name: 'Year' }).click();
  await expect(page.getByRole('grid')).toHaveCount(14);
});

test('a whole chapter is given new dates from any view', async ({ open }) => {
  const desk = await open({
    files: {
      ...sceneFile('ch01_s01', 'title: Out | date: 1931-03-10', 'She rowed out.'),
      ...sceneFile('ch01_s02', 'title: Back | date: 1931-03-12', 'She rowed back.'),
      ...sceneFile('ch02_s01', 'title: Ashore | date: 1931-05-01', 'She stayed.'),
    },
  });
  const { page } = desk;
  const dates = () => Object.values(desk.contents()).map((text) => /date: (.*)/.exec(text)[1]);
  await page.getByRole('listbox', { name: 'Contents' }).getByText('Chapter 1').click();
  await page.keyboard.press('ControlOrMeta+Shift+D');
  await expect(page.getByRole('dialog')).toContainText('That is its date now');
  await page.keyboard.type('2 April');
  await page.getByText('Shift the rest of chapter 1').click();
  await expect(page.getByRole('dialog')).toContainText('1931-04-04');
  await page.getByRole('button', { name: 'Move', exact: true }).click();
  await expect.poll(dates).toEqual(['1931-04-02', '1931-04-04', '1931-05-01']);
});
