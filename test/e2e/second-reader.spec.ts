import { ISLAND, mockModel } from '../support/mock-model';
import { expect, expectAccessible, test } from './support';

test('a local model is switched on, reads the book and suggests an answer', async ({ open }) => {
  const mock = await mockModel();
  const files = {
    ...ISLAND,
    'beats/outline.md': '### Chapter 1: Ashore\n\n**Scenes:**\n1. **Casks**\n   - Casks.\n',
  };
  const desk = await open({ files });
  const { page } = desk;
  await desk.show('Settings');
  await page.getByLabel('Server’s address').fill(mock.address);
  expect(mock.headers).toEqual([]);
  await page.getByRole('button', { name: 'List its models' }).click();
  await page.getByRole('button', { name: 'Test it' }).click();
  await expect(page.getByText('got both trial questions right')).toBeVisible();
  await page.getByText('Let this model read my books').click();
  await expect(page.getByText('It is reading.')).toBeVisible();
  await expectAccessible(desk);

  await desk.show('Problems');
  await expect(page.getByText('The local model has read 2 of 2 scenes.')).toBeVisible();
  await expect(page.getByText('Brekke is always calm').first()).toBeVisible();

  await desk.show('Plan');
  await page.getByRole('button', { name: 'Review' }).click();
  await page.getByRole('button', { name: 'Suggest answers to all' }).click();
  await expect(
    page.getByRole('button', { name: 'Edit Location: The tide turns early' }),
  ).toBeVisible();
  expect(desk.contents()).toEqual(files);
  mock.close();
});
