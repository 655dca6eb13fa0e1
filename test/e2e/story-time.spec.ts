import { expect, expectAccessible, test } from './support';

function scenes(...entries) {
  return Object.fromEntries(
    entries.map(([fields, text = 'Rain fell on the quay.'], index) => {
      const id = `ch0${index + 1}_s01`;
      return [`draft/scenes/${id}.md`, `---\nscene_id: ${id}\n${fields}\n---\n\n${text}\n`];
    }),
  );
}

const press = (scope, name) => scope.getByRole('button', { name }).click();

test('invents a calendar, and accepts a date worked out in it', async ({ open }) => {
  const desk = await open({
    files: scenes(
      ['date: 27 Candle 212'],
      ['', 'Two days later the ferry came.'],
      ['date: 3 Thaw'],
    ),
  });
  const { page } = desk;
  await desk.show('Story time');
  await press(page, 'Invent a calendar…');
  const dialog = page.getByRole('dialog');
  const template = await dialog.getByRole('textbox').inputValue();
  await dialog.getByRole('textbox').fill(template.replace('Mist (28)', 'Mist (0)'));
  await expect(dialog.getByRole('status')).toContainText('Mist cannot have 0 days');
  await expect(dialog.getByRole('button', { name: 'Add to world notes' })).toBeDisabled();
  await dialog.getByRole('textbox').fill(template);
  await expect(dialog.getByRole('status')).toContainText('365 days, with 13 months');
  await press(dialog, 'Add to world notes');

  await expect(page.getByRole('list', { name: 'Reasons' })).toContainText('“Two days later”');
  await expectAccessible(desk);
  await press(page, 'Accept Yearsend 212 AF');
  await expect.poll(() => desk.read('draft/scenes/ch02_s01.md')).toContain('date: Yearsend 212 AF');
});

test('makes strands of a counted book, and pins its first day', async ({ open }) => {
  const turns = [1, 2, 3].flatMap((turn) => [
    [`pov: Odile\ndate: Day ${turn}9`],
    [`pov: Corwen\ndate: Day ${turn}2`],
  ]);
  const desk = await open({ files: scenes(...turns) });
  const { page } = desk;
  await desk.show('Story time');
  await expect(page.getByRole('button', { name: 'Make strands…' })).toBeVisible();
  await press(page, 'Make strands…');
  await page.getByRole('dialog').getByRole('button').last().click();
  await expect.poll(() => desk.read('draft/scenes/ch02_s01.md')).toContain('timeline: Corwen');

  await press(page, 'Pin Day 1…');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').fill('30 February 2024');
  await expect(dialog.getByRole('status')).toContainText('does not exist');
  await dialog.getByRole('textbox').fill('20 February 2024');
  await press(dialog, 'Pin');
  await expect(page.getByText('Day 1 is Tuesday 20 February 2024.')).toBeVisible();
});
