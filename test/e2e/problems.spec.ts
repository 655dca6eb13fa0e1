import { detail, expect, expectAccessible, messages, problems, scene, test } from './support';

const [FIRST, SECOND, THIRD] = ['ch01_s01', 'ch01_s02', 'ch02_s01'].map(
  (id) => `draft/scenes/${id}.md`,
);
const TIMELINE = 'canon/timeline.md';
const fromWindows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

const BOOK = {
  [FIRST]: fromWindows(
    scene('date: 2024-03-15 # the ides', '# Thursday, 15 March 2024\n\nThe ferry was late.'),
  ),
  [SECOND]: fromWindows(scene('date: 2024-03-02')),
  [THIRD]: fromWindows(scene('title: The sale | date: 2024-04-09')),
  [TIMELINE]: fromWindows(`# Timeline

## Anchors

| Date | Event | Scene |
|---|---|---|
| 2024-03-15 | The ferry comes | ch01_s01 |
| 2024-04-08 | The boat is sold | ch02_s01 |
`),
};

test('each kind of fix shows its change, alters only that, and can be undone', async ({ open }) => {
  const desk = await open({ files: BOOK });
  const { page } = desk;
  const expectOnly = (file: string, from: string, to: string) =>
    expect.poll(() => desk.contents()).toEqual({ ...BOOK, [file]: BOOK[file].replace(from, to) });
  const expectUndone = async () => {
    await expect.poll(() => desk.contents()).toEqual(BOOK);
    await expect(problems(desk)).toHaveCount(3);
  };
  const fix = async (name: RegExp) => {
    const button = detail(desk).getByRole('button', { name });
    const isFirst = (await button.evaluate((element) => element.previousElementSibling)) === null;
    if (isFirst) await expect(detail(desk).getByRole('insertion').first()).toBeVisible();
    await button.click();
    if (isFirst) return;
    await expect(page.getByRole('dialog').getByRole('insertion').first()).toBeVisible();
    expect(desk.contents()).toEqual(BOOK);
    await page.getByRole('button', { name: 'Make the change' }).click();
  };

  await expect(detail(desk).getByRole('deletion')).toHaveText('Thursday');
  await expect(detail(desk).getByRole('insertion')).toHaveText('Friday');
  await fix(/Friday/);
  await expectOnly(FIRST, 'Thursday', 'Friday');
  await expect(problems(desk)).toHaveCount(2);
  await messages(desk).getByRole('link', { name: 'Undo' }).click();
  await expectUndone();

  await problems(desk, 'before the scene it follows').click();
  await fix(/flashback/);
  await expectOnly(SECOND, '2024-03-02\r\n', '2024-03-02\r\nflashback: true\r\n');
  await expect(problems(desk)).toHaveCount(2);
  await page.keyboard.press('ControlOrMeta+z');
  await expectUndone();

  await problems(desk, 'The boat is sold').click();
  await fix(/Update canon/);
  await expectOnly(TIMELINE, '2024-04-08', '2024-04-09');
  await desk.menu('undo');
  await expectUndone();
  await desk.menu('redo');
  await expectOnly(TIMELINE, '2024-04-08', '2024-04-09');
});

test('a problem can be set aside with a reason, restored, or its rule switched off', async ({
  open,
}) => {
  const desk = await open({ files: BOOK });
  const { page } = desk;
  await page.getByRole('button', { name: 'More ways to settle this' }).click();
  await page.getByRole('menuitem', { name: 'Intentional, with a reason…' }).click();
  await page.getByRole('textbox', { name: /A note to yourself/ }).fill('She has lost count');
  await expectAccessible(desk);
  await page.keyboard.press('Enter');
  await expect(problems(desk)).toHaveCount(2);
  expect(JSON.parse(desk.read('throughline.json')).dismissed).toMatchObject([
    { as: 'intentional', reason: 'She has lost count' },
  ]);

  await page.getByRole('radio', { name: 'Intentional 1' }).click();
  await expect(detail(desk)).toContainText('She has lost count');
  await page.getByRole('button', { name: 'Restore' }).click();
  await expect(
    page.getByRole('heading', { name: 'Nothing is marked as intentional' }),
  ).toBeVisible();
  await page.getByRole('radio', { name: 'Open 3' }).click();

  await detail(desk).getByRole('button', { name: 'Intentional' }).click();
  await expect(problems(desk)).toHaveCount(2);
  await desk.menu('undo');
  await expect(problems(desk)).toHaveCount(3);

  await desk.show('Settings');
  await page.getByText(/^The weekday in a scene’s header/).click();
  await expect.poll(() => JSON.parse(desk.read('throughline.json')).rulesOff).toEqual(['weekday']);
  await expectAccessible(desk);
  await desk.show('Problems');
  await expect(problems(desk)).toHaveCount(2);
});

test('an event that is tied to no scene is said, and can be pinned', async ({ open }) => {
  const timeline = `# Timeline

## Constraints

### Must Happen Before

| Event A | Event B | Reason |
|---|---|---|
| The bell is cast | The bell is rung (ch01_s01) | It must exist |
`;
  const desk = await open({
    files: {
      [FIRST]: scene('date: 2024-03-15'),
      [THIRD]: scene('title: The foundry | date: 2024-04-09'),
      [TIMELINE]: timeline,
    },
  });
  const { page } = desk;
  await expect(
    page.getByRole('heading', { name: 'No problems in what was checked' }),
  ).toBeVisible();
  await page
    .getByRole('banner')
    .getByRole('link', { name: /except for/ })
    .click();
  await expect(page.getByText(/“The bell is cast” is tied to no scene/)).toBeVisible();
  await expectAccessible(desk);

  const tie = page
    .getByRole('complementary')
    .getByRole('listitem')
    .filter({ hasText: 'The bell is cast' });
  await tie.getByRole('link', { name: 'Choose the scene' }).click();
  await page.keyboard.type('foundry');
  await expect(page.getByRole('dialog').getByRole('option')).toHaveCount(1);
  await expectAccessible(desk);
  await page.getByRole('dialog').getByRole('option').click();
  await expect(tie).toContainText('The foundry');
  await page.getByRole('radio', { name: 'Open 1' }).click();
  await expect(problems(desk)).toContainText('The bell is cast');
});

test('the list is filtered, ordered and walked by keyboard, and a report is saved', async ({
  open,
}) => {
  const desk = await open({ files: BOOK, size: [1000, 640] });
  const { page } = desk;
  await expectAccessible(desk);
  await page.getByRole('listbox', { name: 'Problems' }).focus();
  await page.keyboard.press('ArrowDown');
  await expect(detail(desk)).toContainText('2 of 3');
  await page.keyboard.press('End');
  await expect(detail(desk)).toContainText('Your canon says');

  await page.getByRole('button', { name: /Order/ }).click();
  await page.getByRole('option', { name: 'By severity' }).click();
  await expect(problems(desk).last()).toContainText('Thursday');
  await page.getByRole('searchbox', { name: 'Filter' }).fill('boat');
  await expect(problems(desk)).toHaveCount(1);
  await page.getByRole('searchbox', { name: 'Filter' }).fill('zeppelin');
  await page.getByRole('button', { name: 'Show them all' }).click();
  await page.getByRole('button', { name: /Which problems/ }).click();
  await page.getByRole('option', { name: 'Minor only' }).click();
  await expect(problems(desk)).toHaveCount(1);

  await page.getByRole('button', { name: 'Save report' }).click();
  await expect(messages(desk)).toContainText('check_reports/');
  const report = Object.entries(desk.contents()).find(([path]) =>
    path.endsWith('timeline_check.json'),
  );
  expect(JSON.parse(report[1]).issues).toHaveLength(3);
});

const CAST = '## Protagonist\n\n**Name:** Ida Marsh\n\n**Physical:** Auburn hair\n';
const SLIP = scene('date: 2024-03-15', 'Ida combed her black hair by the caf\u00e9 window.');

test('a word is mended by keyboard alone, or canon is changed to suit it', async ({ open }) => {
  const files = { [FIRST]: fromWindows(SLIP), 'canon/characters.md': fromWindows(CAST) };
  const desk = await open({ files });
  const { page } = desk;
  const tabTo = async (name: RegExp) => {
    const button = page.getByRole('button', { name });
    await button.waitFor();
    for (let presses = 0; presses < 60; presses++) {
      if (await button.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press('Tab');
    }
    throw new Error(`Tab never reaches ${name}.`);
  };
  await expect(detail(desk).getByRole('insertion')).toHaveText('auburn');
  await tabTo(/^Change to/);
  await page.keyboard.press('Enter');
  await expect
    .poll(() => desk.contents())
    .toEqual({ ...files, [FIRST]: files[FIRST].replace('black', 'auburn') });
  await expect(problems(desk)).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+z');

  await tabTo(/^Update canon/);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Make the change' })).toBeFocused();
  await expectAccessible(desk);
  await page.keyboard.press('Enter');
  await expect
    .poll(() => desk.contents())
    .toEqual({ ...files, 'canon/characters.md': fromWindows(CAST.replace('Auburn', 'Black')) });
});

test('in a file that is never written to, the correction is offered to copy', async ({ open }) => {
  const desk = await open({
    files: { [FIRST]: Buffer.from(SLIP, 'latin1'), 'canon/characters.md': CAST },
  });
  const before = desk.contents();
  await expect(detail(desk).getByRole('insertion')).toHaveText('auburn');
  await expect(detail(desk).getByRole('button', { name: /^Change to/ })).toHaveCount(0);
  await detail(desk).getByRole('button', { name: 'Copy the correction' }).click();
  await expect
    .poll(() => desk.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe('auburn');
  expect(desk.contents()).toEqual(before);
});

test('a scene that is out of line is given a new date', async ({ open }) => {
  const desk = await open({ files: BOOK });
  await problems(desk, 'before the scene it follows').click();
  await expect(detail(desk)).toContainText('2024-03-02');
  await detail(desk).getByRole('button', { name: 'Change the date…' }).click();
  await desk.page.getByRole('textbox', { name: 'New date' }).fill('20 March 2024');
  await expect(desk.page.getByRole('dialog').getByRole('insertion')).toHaveText('2024-03-20');
  await desk.page.getByRole('button', { name: 'Move', exact: true }).click();
  await expect
    .poll(() => desk.contents())
    .toEqual({ ...BOOK, [SECOND]: BOOK[SECOND].replace('03-02', '03-20') });
  await expect(problems(desk)).toHaveCount(2);
});

test('a double click mends one problem, and not the next as well', async ({ open }) => {
  const files = {
    [FIRST]: scene('date: 2024-03-15', '# Monday, 15 March 2024\n\nIt rained.'),
    [SECOND]: scene('date: 2024-03-16', '# Monday, 16 March 2024\n\nIt cleared.'),
  };
  const desk = await open({ files });
  const { mouse } = desk.page;
  await expect(detail(desk).getByRole('insertion')).toHaveText('Friday');
  await detail(desk)
    .getByRole('button', { name: /Friday/ })
    .click();
  await expect(detail(desk).getByRole('insertion')).toHaveText('Saturday');
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });

  // Undo waits its turn behind any write, and takes back only the last.
  await desk.menu('undo');
  await expect(messages(desk)).toContainText('Undone: Change to “Friday”');
  expect(desk.contents()).toEqual(files);
});
