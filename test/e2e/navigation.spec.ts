import { detail, editorText, expect, expectAccessible, problems, scene, test } from './support';

const contents = ({ page }) => page.getByRole('listbox', { name: 'Contents' });

async function find({ page }, words, result) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type(words);
  const option = page.getByRole('dialog').getByRole('option', { name: result }).first();
  await expect(option).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('the palette finds a scene, a phrase, a date, a person and a command', async ({ open }) => {
  const desk = await open();
  const { page } = desk;
  await find(desk, 'clause nine', /^Clause nine/);
  await expect(editorText(desk)).toContainText('everything else to a tortoise');

  await find(desk, 'like pressing a bruise', /pressing a bruise/);
  await expect
    .poll(() => page.evaluate(() => getSelection().toString()))
    .toBe('like pressing a bruise');

  await find(desk, '1932-06-13', /13 June 1932/);
  await expect(page.getByRole('main', { name: 'Calendar' })).toContainText('June');

  await find(desk, 'enid', /^Enid Garbutt/);
  await expect(page.getByRole('main', { name: 'Characters' })).toContainText('Enid Garbutt');

  await find(desk, 'settings', /^Settings/);
  await expect(page.getByRole('main', { name: 'Settings' })).toBeVisible();

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('tortoise');
  await expect(page.getByRole('dialog').getByRole('option').nth(3)).toBeVisible();
  await expectAccessible(desk);
  await page.keyboard.type(' zeppelin');
  await expect(page.getByText('Nothing in the book matches.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('one selection crosses the views, goes back and forward, and outlasts a quit', async ({
  open,
}) => {
  const desk = await open();
  const { page } = desk;
  await problems(desk, 'before the scene it follows').click();
  const title = await contents(desk).getByRole('option', { selected: true }).innerText();
  await expect(detail(desk)).toContainText(title.trim());

  await page.keyboard.press('Enter');
  await expect(editorText(desk)).toContainText('1932-04-29');
  await desk.menu('back');
  await expect(detail(desk)).toContainText('before the scene it follows');
  await page.getByRole('button', { name: 'Forward' }).click();
  await expect(editorText(desk)).toBeVisible();

  await contents(desk).focus();
  await page.keyboard.press('Home');
  await expect(editorText(desk)).toContainText('scene_id: ch01_s01');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(editorText(desk)).toContainText('scene_id: ch01_s02');

  await desk.app.close();
  await desk.start([]);
  await expect(editorText(desk)).toContainText('scene_id: ch01_s02');
});

test('markup in a scene, a name or a title shows as text in every view', async ({ open }) => {
  const markup = '<img src=x onerror=document.body.innerText=1>';
  const desk = await open({
    files: {
      'draft/scenes/ch01_s01.md': scene(
        `title: ${markup} | pov: ${markup} | location: ${markup} | date: 2024-03-15`,
        `# Thursday, 15 March 2024\n\n${markup} She waited.`,
      ),
      'canon/characters.md': `## Protagonist\n\n**Name:** Ida ${markup}\n`,
      'state/story_state.json': JSON.stringify({ project: { title: markup } }),
    },
  });
  const { page } = desk;
  await expect(detail(desk)).toContainText(`${markup} She waited.`);
  await expect(problems(desk)).toContainText(markup);
  for (const view of await page.getByRole('navigation').getByRole('button').all()) {
    await view.click();
    await expect(page.getByRole('main').getByRole('heading').first()).toBeVisible();
    await expect(page.locator('img[onerror], img[src=x]')).toHaveCount(0);
  }
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('onerror');
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText(markup);
});
