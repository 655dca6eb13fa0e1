import { expect, expectAccessible, test } from './support';

test('renames a character throughout the sample, and undoes it byte for byte', async ({ open }) => {
  const desk = await open();
  const { page } = desk;
  const before = await desk.contents();
  await desk.show('Style sheet');
  await page.getByRole('option', { name: /^Enid Garbutt/ }).click();
  await expect(page.getByRole('heading', { name: 'Enid Garbutt' })).toBeVisible();
  await expectAccessible(desk);

  await page.getByRole('button', { name: 'Rename…' }).click();
  await page.getByRole('textbox', { name: 'New name' }).fill('Maud Garbutt');
  const inScene = page.getByRole('group', { name: 'draft/scenes/ch01_s01.md' });
  await inScene.locator('label').last().click();
  await expectAccessible(desk);
  await page.getByRole('button', { name: /^Rename in \d+ places$/ }).click();

  await expect(page.getByRole('option', { name: /^Maud Garbutt/ })).toBeVisible();
  const scene = await desk.read('draft/scenes/ch01_s01.md');
  expect(scene).toContain('pov: Maud Garbutt');
  expect(scene.match(/Enid/g)).toHaveLength(1);
  for (const path of ['canon/characters.md', 'beats/outline.md', 'state/character_state.json']) {
    expect(await desk.read(path)).toContain('Maud');
    expect(await desk.read(path)).not.toContain('Enid');
  }

  await page.getByRole('link', { name: 'Undo' }).click();
  await expect(page.getByRole('option', { name: /^Enid Garbutt/ })).toBeVisible();
  expect(await desk.contents()).toEqual(before);
});

test('merges two entries, and holds the book to the right form', async ({ open }) => {
  const scene = 'We slept at Ketterby. In Ketterby it rained. Nobody from Kettleby came.';
  const desk = await open({
    files: { 'draft/scenes/ch09_s01.md': `---\nscene_id: ch09_s01\n---\n\n${scene}\n` },
  });
  const { page } = desk;
  await desk.show('Style sheet');
  await page.getByRole('searchbox', { name: 'Find a name' }).fill('kett');
  await page.getByRole('option', { name: /^Kettleby/ }).click();
  await page.getByRole('button', { name: 'Merge into…' }).click();
  await page.getByRole('button', { name: 'Merge', exact: true }).click();
  await expect(page.getByRole('option', { name: /^Ketterby Kettleby 3/ })).toBeVisible();

  await page.getByRole('button', { name: 'Choices for “Ketterby”' }).click();
  await page.getByRole('menuitem', { name: 'Make this the right form' }).click();
  await expect(page.getByText('the right form', { exact: true })).toBeVisible();
  await desk.show('Problems');
  await page.getByRole('listbox', { name: /Problems|Findings/ }).press('End');
  await expect(page.getByText('but the style sheet has “Ketterby”').first()).toBeVisible();
});

test('lists a name as the kind that the writer says', async ({ open }) => {
  const scene = 'We spoke of Vurnick. Nobody had heard of Vurnick.';
  const desk = await open({
    files: { 'draft/scenes/ch01_s01.md': `---\nscene_id: ch01_s01\n---\n\n${scene}\n` },
  });
  const { page } = desk;
  await desk.show('Style sheet');
  await page.getByRole('searchbox', { name: 'Find a name' }).fill('vurn');
  await page.getByRole('button', { name: 'List as…' }).click();
  await page.getByRole('menuitem', { name: 'A place' }).click();
  await expect(page.getByText('Place, not in canon')).toBeVisible();
  expect(JSON.parse(await desk.read('throughline.json')).style.kinds).toEqual([
    { name: 'Vurnick', kind: 'place' },
  ]);
});
