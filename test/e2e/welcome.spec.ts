import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { editorText, expect, expectAccessible, problems, scene, test } from './support';

test('the sample opens as a copy, and waits among the recent novels', async ({ open }) => {
  const desk = await open({ from: null });
  await expectAccessible(desk);
  await desk.page.getByRole('button', { name: /Try the sample novel/ }).click();
  await expect(problems(desk).first()).toBeVisible();
  expect(existsSync(join(desk.dataDir, 'Sample novel/canon/characters.md'))).toBe(true);

  await desk.menu('close');
  const recent = desk.page.getByRole('button', { name: /Tortoise.*critical/ });
  await expect(recent).toBeVisible();
  await expectAccessible(desk);
  await recent.click();
  await expect(problems(desk).first()).toBeVisible();
});

test('starts a new novel, and finds a recent one that has moved', async ({ open }) => {
  const desk = await open({ from: null });
  await desk.answerDialogs(desk.folder);
  await desk.page.getByRole('button', { name: /Start a new novel/ }).click();
  await expect(desk.page.getByRole('heading', { name: 'Nothing to check yet' })).toBeVisible();
  expect(Object.keys(desk.contents())).toContain('canon/characters.md');
  await expectAccessible(desk);

  const moved = join(desk.home, 'moved');
  renameSync(desk.folder, moved);
  await desk.answerDialogs(moved);
  await desk.menu('close');
  await desk.page.getByRole('button', { name: /This folder has moved/ }).click();
  await desk.ready();
  await desk.menu('close');
  await expect(desk.page.getByRole('listitem')).toHaveCount(1);
  await desk.page.getByRole('button', { name: /off this list/ }).click();
  await expect(desk.page.getByRole('listitem')).toHaveCount(0);
});

test('opens a folder that is dropped on the window', async ({ open }) => {
  const desk = await open({ from: null, files: { 'draft/scenes/ch01_s01.md': scene('pov: Ida') } });
  await desk.page.getByRole('heading', { name: 'Throughline' }).waitFor();
  const devtools = await desk.page.context().newCDPSession(desk.page);
  const data = { items: [], files: [desk.folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
  await expect(desk.page.getByRole('navigation')).toContainText('11 words');
});

test('says why a folder cannot be opened, and when it holds no novel', async ({ open }) => {
  const desk = await open({ from: null });
  const missing = join(desk.home, 'missing');
  await desk.answerDialogs(missing);
  await desk.page.getByRole('button', { name: 'Open a novel folder…' }).click();
  await expect(
    desk.page.getByRole('heading', { name: '“missing” could not be opened' }),
  ).toBeVisible();

  mkdirSync(missing);
  await desk.page.getByRole('button', { name: 'Try again' }).click();
  await desk.page.getByRole('button', { name: 'Start a novel here' }).click();
  await desk.page.getByRole('button', { name: 'Write the first scene' }).click();
  await expect(editorText(desk)).toBeFocused();
  await desk.page.keyboard.type('It began with a goat.');
  await desk.page.keyboard.press('ControlOrMeta+s');
  const written = () => readFileSync(join(missing, 'draft/scenes/ch01_s01.md'), 'utf8');
  await expect.poll(written).toMatch(/\n---\n\nIt began with a goat\.$/);
  await desk.menu('new-chapter');
  await expect(editorText(desk)).toContainText('scene_id: ch02_s01');
});
