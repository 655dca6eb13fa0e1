import { expect, expectAccessible, test } from './support';

const CANON = `# Characters

## Protagonist

**Name:** Odile Marsh

**Age:** 31

**Physical:** Black hair. She dyes it red in ch02_s01.

**Want (External Goal):** To keep the ferry running

**Lie Believed:** Nobody else can steer

## Supporting Characters

### Corwen Marsh

**Role:** Deckhand <img src=x onerror="document.title='hacked'">

**Relationship to Protagonist:** Younger brother

### Bram Toller

The old ferryman. Dies in ch02_s01.

---

## Character Relationships

| Character A | Relationship | Character B | Status | Notes |
|---|---|---|---|---|
| Bram Toller | mentor | Odile Marsh | stable | |
`;

const scene = (id, date, prose) => ({
  [`draft/scenes/${id}.md`]: `---\nscene_id: ${id}\npov: Odile Marsh\ndate: ${date}\n---\n\n${prose}\n`,
});

const files = {
  'canon/characters.md': CANON.replaceAll('\n', '\r\n'),
  'canon/world.md':
    '# World\n\n## Locations Glossary\n\n| Name | Description |\n|---|---|\n| The Tollhouse | A brick house by the slip |\n',
  'state/character_state.json': JSON.stringify({
    knowledge_timeline: {
      'Odile Marsh': [{ fact: 'The cable was cut on purpose', learned_scene: 'ch02_s01' }],
    },
  }),
  ...scene(
    'ch01_s01',
    '1921-03-10',
    'Odile tied back her black hair. Bram nodded. Odile paid Jessop, and Jessop grinned. Corwen’s eyes were green.',
  ),
  ...scene(
    'ch01_s02',
    '1921-03-11',
    'Odile shook out her golden hair. She walked to the brick Tollhouse with Jessop. Jessop laughed.',
  ),
  ...scene('ch02_s01', '1921-03-20', 'The river rose in the night.'),
  ...scene('ch03_s01', '1931-03-20', 'Odile thought of Bram.'),
};

async function characters(open) {
  const desk = await open({ files });
  await desk.show('Characters');
  const { page } = desk;
  const choose = (name) => page.getByRole('option', { name: new RegExp(`^${name}`) }).click();
  return { desk, page, choose, article: page.getByRole('article') };
}

test('shows a person as of any scene, with the passages for and against each fact', async ({
  open,
}) => {
  const { desk, page, choose, article } = await characters(open);
  await expect(article.getByRole('heading', { name: 'Odile Marsh' })).toBeVisible();
  await expect(article.getByRole('status')).toContainText('aged 41');
  await expect(article).toContainText('To keep the ferry running');
  await expect(article.getByRole('button', { name: 'Bram Toller dead by now' })).toBeVisible();
  const hair = article.getByRole('row', { name: /^Hair/ });
  await expect(hair.getByRole('listitem')).toHaveText([/golden.*Major/, /black.*Agrees/]);
  await expectAccessible(desk);

  await article.getByRole('slider').focus();
  await page.keyboard.press('Home');
  await expect(article.getByRole('status')).toContainText(/aged 31.*Black hair/);
  await expect(article.getByRole('listitem').filter({ hasText: 'cable' })).toContainText(
    'not until',
  );
  await article.getByRole('button', { name: /^As of/ }).click();
  await page.getByRole('dialog').getByRole('option', { name: /2\.1/ }).click();
  await expect(article.getByRole('listitem').filter({ hasText: 'cable' })).toContainText(
    'learns it here',
  );

  await article.getByRole('button', { name: 'Bram Toller' }).press('Enter');
  await expect(article.getByRole('status')).toContainText('dies here');

  await page.getByRole('listbox', { name: 'Cast' }).press('Home');
  await expect(
    article.getByRole('img', { name: /Corwen Marsh, brother of Odile Marsh/ }),
  ).toBeVisible();
  await expectAccessible(desk);

  await choose('The Tollhouse');
  await expect(article.getByRole('row', { name: /^Material/ })).toContainText(/Brick.*Agrees/);
  await expectAccessible(desk);

  await choose('Odile');
  await hair.getByRole('link', { name: 'Major' }).click();
  await expect(page.getByRole('main', { name: 'Problems' })).toContainText('golden hair');
});

test('puts a fact and a name from the prose into canon, and takes them out again', async ({
  open,
}) => {
  const { desk, page, choose, article } = await characters(open);
  const canon = () => desk.read('canon/characters.md');
  const before = canon();

  await choose('Corwen');
  expect(await page.title()).not.toBe('hacked');
  await expect(article.locator('img')).toHaveCount(0);
  await article.getByRole('link', { name: 'Add “Green”' }).click();
  await expect(article.getByRole('row', { name: /^Eyes/ })).toContainText('Agrees');
  expect(canon()).toBe(before.replace('Younger brother', 'Younger brother\r\n\r\n**Eyes:** Green'));
  await page.getByRole('status', { name: 'Messages' }).getByText('Undo', { exact: true }).click();
  await expect.poll(canon).toBe(before);

  await choose('Jessop');
  await expectAccessible(desk);
  await article.getByRole('button', { name: 'Add to canon' }).click();
  await expect(article.getByRole('link', { name: 'Open in canon' })).toBeVisible();
  expect(canon()).toBe(
    before.replace(
      'Dies in ch02_s01.\r\n\r\n---',
      'Dies in ch02_s01.\r\n\r\n### Jessop\r\n\r\n---',
    ),
  );
});

test('starts a cast in a book that has none', async ({ open }) => {
  const desk = await open({ files: { 'draft/scenes/ch01_s01.md': 'It rained on the river.\n' } });
  const { page } = desk;
  await desk.show('Characters');
  await expectAccessible(desk);
  await page.getByRole('button', { name: 'Add a person' }).click();
  await page.keyboard.type('Hester Pike');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Lock keeper');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article', { name: 'Hester Pike' })).toContainText('Lock keeper');
  expect(desk.read('canon/characters.md')).toBe(
    '# Characters\n\n## Hester Pike\n\n**Role:** Lock keeper\n',
  );
});
