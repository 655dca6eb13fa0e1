import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { editorText, expect, expectAccessible, scene, test } from './support';

const FILE = 'draft/scenes/ch01_s01.md';
const TEXT = scene(
  'date: 2024-03-15',
  '# Friday, 15 March 2024\n\nThe ferry was late.\n\nIda counted the gulls.',
);

async function writing(open, text = TEXT) {
  const desk = await open({ files: { [FILE]: text } });
  await desk.show('Write');
  return desk;
}

async function typeAtEnd(desk, words) {
  await editorText(desk).focus();
  await desk.page.keyboard.press('ControlOrMeta+End');
  await desk.page.keyboard.type(words);
}

test('checks as one types, and saves only what was typed', async ({ open }) => {
  const saved = `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`;
  const desk = await writing(open, saved);
  const { page } = desk;
  const margin = page.getByRole('complementary');

  await editorText(desk).getByText('Friday, 15').click();
  await page.keyboard.press('Home');
  for (const key of ['ArrowRight', 'ArrowRight', 'Delete', 'Delete', 'Delete'])
    await page.keyboard.press(key);
  await page.keyboard.type('Mon');
  await expect(page.locator('.cm-lintRange-info')).toHaveText('Monday');
  await expect(margin).toContainText('but it is a Friday');
  await expectAccessible(desk);
  expect(desk.read(FILE)).toBe(saved);

  await margin.getByRole('button', { name: /Friday/ }).click();
  await page.getByRole('button', { name: 'Save, and show the change' }).click();
  await expect(page.getByRole('dialog').getByRole('insertion')).toHaveText('Friday');
  expect(desk.read(FILE)).toBe(saved.replace('Friday', 'Monday'));
  await page.getByRole('button', { name: 'Make the change' }).click();
  await expect(editorText(desk)).toContainText('Friday, 15');
  await expect(margin).toContainText('No problems found here');

  await typeAtEnd(desk, 'Nine.\n');
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => desk.read(FILE)).toBe(`${saved}Nine.\r\n`);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await desk.menu('undo');
  await expect(page.getByRole('button', { name: 'Save', exact: true })).toBeVisible();
  expect(desk.read(FILE)).toBe(`${saved}Nine.\r\n`);
});

test('loads an outside change quietly, or keeps both versions if there is typing', async ({
  open,
}) => {
  const desk = await writing(open);
  const { page } = desk;
  const choose = async (name) => {
    await page.getByRole('button', { name: 'Compare and choose…' }).click();
    await page.getByRole('button', { name }).click();
    await expect(page.getByRole('alert')).toHaveCount(0);
  };

  desk.write(FILE, TEXT.replace('late', 'early'));
  await expect(editorText(desk)).toContainText('The ferry was early.');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await typeAtEnd(desk, 'There were');
  const theirs = TEXT.replace('late', 'lost');
  desk.write(FILE, theirs);
  await page.keyboard.type(' nine.');
  await expect(page.getByRole('alert')).toContainText('Both versions are safe');
  await page.keyboard.press('ControlOrMeta+s');
  await page.getByRole('button', { name: 'Compare and choose…' }).click();
  await expect(page.getByRole('dialog').getByRole('insertion')).toHaveText([
    'There were nine.',
    'lost',
  ]);
  await expectAccessible(desk);
  expect(desk.read(FILE)).toBe(theirs);
  await page.getByRole('button', { name: 'Keep both' }).click();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect.poll(() => desk.read(FILE)).toBe(`${theirs}There were nine.`);

  await typeAtEnd(desk, ' Ten.');
  desk.write(FILE, TEXT);
  await choose('Keep the other');
  await expect(editorText(desk)).not.toContainText('Ten.');
  await editorText(desk).press('ControlOrMeta+z');
  await expect(editorText(desk)).toContainText('Ten.');

  desk.write(FILE, TEXT.replace('gulls', 'crows'));
  await choose('Keep mine');
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => desk.read(FILE)).toBe(`${theirs}There were nine. Ten.`);
});

test('unsaved words outlive a change of view, a quit, a crash and their file', async ({ open }) => {
  const desk = await writing(open);
  await typeAtEnd(desk, 'One.');
  await desk.show('Problems');
  await desk.show('Write');
  await expect(editorText(desk)).toContainText('One.');

  await typeAtEnd(desk, ' Two.');
  await desk.app.close();
  await desk.start([]);
  await expect(editorText(desk)).toContainText('One. Two.');

  await typeAtEnd(desk, ' Three.');
  const unsaved = join(desk.dataDir, 'unsaved');
  const kept = () =>
    readdirSync(unsaved, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.json'))
      .map((path) => readFileSync(join(unsaved, path), 'utf8'))
      .join();
  await expect.poll(kept).toContain('Three.');
  await desk.crash();
  await (await desk.start()).ready();
  await desk.show('Write');
  await expect(editorText(desk)).toContainText('One. Two. Three.');
  expect(desk.contents()).toEqual({ [FILE]: TEXT });

  rmSync(join(desk.folder, FILE));
  await desk.answerDialogs(join(desk.folder, 'rescued.md'));
  await desk.page.getByRole('button', { name: 'Save a copy…' }).click();
  await expect.poll(() => desk.contents()).toEqual({ 'rescued.md': `${TEXT}One. Two. Three.` });
});

test('hands the file to the writer’s own editor, and will not write to one that is not UTF-8', async ({
  open,
}) => {
  const desk = await writing(open, Buffer.from(TEXT.replace('late', 'tr\u00e8s late'), 'latin1'));
  const opened = await desk.app.evaluateHandle(({ shell }) => {
    const paths = [];
    shell.openPath = async (path) => (paths.push(path), '');
    return paths;
  });
  await desk.page.getByRole('link', { name: 'Open in my editor' }).click();
  await expect.poll(() => opened.jsonValue()).toEqual([join(desk.folder, FILE)]);

  await expect(desk.page.getByRole('note')).toContainText('UTF-8');
  await typeAtEnd(desk, 'More.');
  await expect(editorText(desk)).not.toContainText('More.');
});
