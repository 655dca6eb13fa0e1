import { expect, expectAccessible, test } from './support';

const sheetsIn = (desk) =>
  Object.keys(desk.contents()).filter((path) => path.startsWith('beats/scenes/'));
const button = (desk, name) => desk.page.getByRole('button', { name });
const card = (desk, name) => desk.page.locator('[data-card]').filter({ hasText: name });
const titlesIn = (desk, chapter) =>
  desk.page
    .getByRole('region', { name: `Chapter ${chapter}` })
    .locator('[data-card] > :first-child');

async function generate(desk) {
  await button(desk, /^Generate \d+ beat sheets/).click();
  await expect(desk.page.getByText(/^Up to date/)).toBeVisible();
}

test('one click writes every sheet, and one Undo takes all of it back', async ({ open }) => {
  const desk = await open();
  const before = desk.contents();
  await desk.show('Plan');
  await expect(desk.page.getByText(/gives 19 scenes in 7 chapters/)).toBeVisible();
  await expectAccessible(desk);
  expect(desk.contents()).toEqual(before);

  await generate(desk);
  expect(sheetsIn(desk)).toHaveLength(19);
  await expect(desk.page.getByText('12 of 12 checks pass')).toBeVisible();
  await expect(desk.page.getByText('13 drafted · 6 planned')).toBeVisible();

  await desk.page.getByRole('link', { name: 'Undo' }).click();
  await expect(button(desk, /^Generate \d+/)).toBeVisible();
  expect(desk.contents()).toEqual(before);
});

test('the long way through the wizard survives a restart', async ({ open }) => {
  const desk = await open();
  await desk.show('Plan');
  await button(desk, 'Next: Scenes').click();

  await card(desk, 'Lesson Two').click();
  await desk.page.keyboard.press('Alt+ArrowRight');
  await expect(titlesIn(desk, 6)).toHaveText([
    'A gentleman from Birmingham',
    'Lesson Two',
    'Certified living',
  ]);
  await expect(card(desk, 'Lesson Two')).toBeFocused();
  await card(desk, 'Lesson Two').dragTo(card(desk, 'A gentleman from Birmingham'));
  await expect(titlesIn(desk, 6).first()).toHaveText('Lesson Two');

  await card(desk, 'Certified living').click();
  await button(desk, /^Change 6\.3/).click();
  await desk.page.getByRole('menuitem', { name: 'Split…' }).click();
  await button(desk, /^Split before/).click();
  await expect(titlesIn(desk, 6)).toHaveCount(4);
  await desk.page.locator('[data-card]').filter({ hasText: '7.1' }).click();
  await button(desk, /^Change 7\.1/).click();
  await desk.page.getByRole('menuitem', { name: 'Merge with the next' }).click();
  await expect(titlesIn(desk, 7)).toHaveCount(2);
  await desk.page.keyboard.press('F2');
  await desk.page.getByLabel('Title').fill('Accounts');
  await desk.page.keyboard.press('Enter');
  await button(desk, 'Add a scene to chapter 7').click();
  await desk.page.getByLabel('Title').fill('Hibernation');
  await desk.page.getByLabel('What happens').fill('Len packs the tea chest.');
  await button(desk, /^Add$/).click();
  await expect(titlesIn(desk, 7).last()).toHaveText('Hibernation');
  await expectAccessible(desk);

  await button(desk, 'Next: Point of view').click();
  const balance = desk.page.getByRole('region', { name: 'Point-of-view balance' });
  await button(desk, /Point of view of 7\.3/).click();
  await desk.page.getByRole('option', { name: 'Queenie' }).click();
  await expect(balance).toContainText('Queenie 1 scene');
  await expectAccessible(desk);

  await button(desk, 'Next: Review').click();
  await button(desk, '7.3 Hibernation').click();
  await button(desk, /^Edit Emotion/).click();
  await desk.page.getByRole('textbox', { name: 'Emotion' }).fill('Drowsy content');
  await desk.page.keyboard.press('Enter');
  await expect(button(desk, 'Edit Emotion: Drowsy content')).toBeVisible();
  await expectAccessible(desk);

  await desk.show('Calendar');
  await desk.app.close();
  await (await desk.start()).ready();
  await desk.show('Plan');
  await expect(desk.page.getByText('21 files will be made')).toBeVisible();
  expect(sheetsIn(desk)).toEqual([]);
  await generate(desk);
  expect(desk.read('beats/scenes/ch07_s01.md')).toContain('Scene 1: Accounts');
  expect(desk.read('beats/scenes/ch07_s03.md')).toMatch(
    /pov: Queenie Spurling[^]*Len packs the tea chest[^]*Drowsy content/,
  );
});

test('a new run keeps what was edited by hand, and shows the conflict', async ({ open }) => {
  const desk = await open();
  const [sheet, outline] = ['beats/scenes/ch06_s01.md', 'beats/outline.md'];
  await desk.show('Plan');
  await generate(desk);
  desk.write(
    sheet,
    `${desk.read(sheet).replace(/(Story Goal:\*\*).*/, '$1 Len is brave.')}\nMist on the water.\n`,
  );
  desk.write(
    outline,
    desk.read(outline).replace('follows the footprints', 'follows the wheel marks'),
  );

  await button(desk, 'Generate again').click();
  await expect(desk.page.getByText(/^Up to date.*1 conflict/)).toBeVisible();
  await expectAccessible(desk);
  expect(desk.read(sheet)).toMatch(/Len is brave\.[^]*wheel marks[^]*Mist on the water/);

  await desk.page.getByRole('link', { name: 'Review' }).click();
  await button(desk, '6.1 Lesson Two').click();
  await button(desk, 'Use the new line').click();
  await expect(button(desk, 'Use the new line')).toBeHidden();
  await generate(desk);
  expect(desk.read(sheet)).toMatch(
    /Story Goal:\*\* Len follows the wheel marks[^]*Mist on the water/,
  );
});

test('from no outline to an answered question and a started draft', async ({ open }) => {
  const desk = await open({
    files: { 'canon/characters.md': '## Protagonist\n\n**Name:** Marit Solheim\n' },
  });
  await desk.show('Plan');
  await button(desk, 'From three acts').click();
  await desk.page.getByRole('dialog').getByRole('button').last().click();
  await generate(desk);

  await desk.page.getByRole('textbox', { name: 'Answer for Location' }).fill('The lamp room');
  await desk.page.keyboard.press('Enter');
  await expect(button(desk, 'Edit Location: The lamp room')).toBeVisible();
  expect(desk.read('beats/scenes/ch01_s01.md')).toContain('**Location:** The lamp room');

  await button(desk, 'Start draft').click();
  await expect(desk.page.getByRole('main', { name: 'Write' })).toBeVisible();
  expect(desk.read('draft/scenes/ch01_s01.md')).toMatch(
    /pov: Marit Solheim[^]*location: The lamp room/,
  );
});

test('a chapter is added to the outline, and then planned', async ({ open }) => {
  const desk = await open();
  await desk.show('Plan');
  await generate(desk);
  await button(desk, 'Add a chapter…').click();
  await desk.page.keyboard.type('Michaelmas');
  await desk.page
    .getByLabel('Its scenes')
    .fill('Quarter day: Enid signs her articles.\nLen finds an egg.');
  await expect(desk.page.getByRole('dialog')).toContainText('2. Len finds an egg.');
  await expectAccessible(desk);
  await button(desk, 'Add to the outline').click();
  await expect(titlesIn(desk, 8)).toHaveText(['Quarter day', 'Len finds an egg']);
  await expect(card(desk, 'Quarter day')).toBeInViewport();
  await generate(desk);
  expect(desk.read('beats/scenes/ch08_s01.md')).toContain('Enid signs her articles');
});
