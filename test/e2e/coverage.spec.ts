import { expect, expectAccessible, test } from './support';

const CAST = 'canon/characters.md';
const cast = (habit) =>
  `# Characters\n\n## Odile Varn\n\nShe is a pilot.\n\n- ${habit}\n- Gloomy in the mornings\n`;

test('shows what was understood from each line of canon', async ({ open }) => {
  const desk = await open({
    files: {
      [CAST]: cast('Never drinks'),
      'draft/scenes/ch01_s01.md': '---\npov: Odile\n---\n\nThe fog came in, and Odile went home.\n',
    },
  });
  const { page } = desk;
  const line = (text) => page.getByRole('main').getByRole('listitem').filter({ hasText: text });
  await desk.show('Coverage');

  await test.step('sets each line beside its meaning, or says that no rule checks it', async () => {
    await expect(line('Never drinks')).toContainText('Odile Varn does not drink alcohol');
    await expect(line('Gloomy')).toContainText('No rule checks this');
    await expectAccessible(desk);
  });

  await test.step('narrows to the lines that are not checked, and by words', async () => {
    await page.getByRole('radio', { name: 'Not checked' }).click();
    await expect(line('Never drinks')).toHaveCount(0);
    await expect(line('Gloomy')).toHaveCount(1);
    await page.getByRole('radio', { name: 'All' }).click();
    await page.getByRole('searchbox', { name: 'Find in canon' }).fill('alcohol');
    await expect(line('Gloomy')).toHaveCount(0);
    await page.getByRole('searchbox', { name: 'Find in canon' }).fill('');
  });

  await test.step('follows a save', async () => {
    await desk.write(CAST, cast('Cannot swim'));
    await expect(line('Cannot swim')).toContainText('Odile Varn does not swim');
  });

  await test.step('opens a line in the editor', async () => {
    await line('Cannot swim').getByRole('link').click();
    await expect(page.locator('.cm-content')).toContainText('Cannot swim');
  });
});
