import { story } from '../support/filler';
import { expect, expectAccessible, test } from './support';

const FILES = {
  'chapters/01 - Tide.md': story(1),
  'chapters/02 - Ferry.md': story(2),
  'chapters/02 - Ferry - NEW.md': story(3),
  'folk <img src=x onerror=alert(1)>.md': '## Ida Thorn\n\n- tall\n',
};

test('the writer overrules what was found, and only throughline.json is written', async ({
  open,
}) => {
  const desk = await open({ files: FILES });
  const { page } = desk;
  const choices = () => JSON.parse(desk.contents()['throughline.json'] ?? '{}').layout;
  const rows = page.getByRole('listbox', { name: 'Files' }).getByRole('option');
  const pick = async (picker: RegExp, option: RegExp) => {
    await page.getByRole('button', { name: picker }).click();
    await page.getByRole('dialog').getByRole('option', { name: option }).click();
  };
  await desk.show('What I found');
  await expect(rows).toHaveText([
    /01 - Tide/,
    /Ferry - NEW/,
    /It is another draft of/,
    /<img src=x/,
  ]);
  await expectAccessible(desk);

  await pick(/Which draft/, /02 - Ferry\.md/);
  await expect(rows.nth(1)).toContainText('02 - Ferry.md');

  await rows.nth(1).click();
  await page.getByRole('button', { name: 'Earlier' }).click();
  await expect(rows.first()).toContainText('02 - Ferry.md');

  await rows.filter({ hasText: 'folk' }).click();
  await pick(/Role/, /Characters/);
  await expect(rows.filter({ hasText: 'folk' })).toContainText('You chose this');

  expect(choices()).toEqual({
    drafts: ['chapters/02 - Ferry.md'],
    order: ['chapters/02 - Ferry.md', 'chapters/01 - Tide.md'],
    roles: { 'folk <img src=x onerror=alert(1)>.md': 'characters' },
  });
  expect(desk.contents()).toMatchObject(FILES);
});
