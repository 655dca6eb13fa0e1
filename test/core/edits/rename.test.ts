import { expect, it } from 'vitest';
import { retiredName } from '../../../src/core/checks/canon/style/retired-name';
import { folderAfter, Refusal } from '../../../src/core/edits/change-set';
import { placesOfRename, renaming } from '../../../src/core/edits/rename';
import { projectOf } from '../../support/fixture';
import { runRule } from '../../support/rule-tester';

const SCENE = 'draft/scenes/ch01_s01.md';

const bookWith = (prose) =>
  projectOf(`//- canon/characters.md
## Supporting Characters

### Frances Fenn

**Also called:** Fran

**Role:** Cook. She is married.

### Will Fenn

**Role:** Her husband

//- canon/world.md
## Vocabulary

| Term | Meaning |
|---|---|
| Drover | One who walks the herds |

//- state/character_state.json
{ "characters": { "frances_fenn": { "name": "Frances Fenn", "notes": "Tired.\\nFrances sleeps." } } }
//- ch01_s01 | pov: 'Frances Fenn'
${prose}`);

function renamed(prose, key, name, { nicknames = [], leaveOut = -1 } = {}) {
  const project = bookWith(prose);
  const rename = { key, name, nicknames };
  const places = placesOfRename(project, rename).filter(({ doubt }) => !doubt);
  const left = places.filter(({ span }) => span.file === SCENE)[leaveOut];
  const chosen = places.filter((place) => place !== left).map(({ id }) => id);
  const folder = folderAfter(project.folder, renaming(project, rename, chosen));
  const text = (path) => folder.files.get(path).text;
  return { folder, text, prose: text(SCENE).split('---\n\n')[1] };
}

const FRANCES = 'person:Frances Fenn';

it.each([
  ['Frances’ pan hissed. “FRANCES!” _Frances_ ran.', 'Maud’s pan hissed. “MAUD!” _Maud_ ran.'],
  ['Frances\nFenn cooked. Mrs. Fenn sang.', 'Maud\nHale cooked. Mrs. Hale sang.'],
  ['Mr. Fenn and Will Fenn ate in Fenn Street.', 'Mr. Fenn and Will Fenn ate in Fenn Street.'],
  ['‘Come, Frances’ was all he said.', '‘Come, Maud’ was all he said.'],
])('renames a person in %j', (prose, expected) => {
  expect(renamed(prose, FRANCES, 'Maud Hale').prose).toBe(expected);
});

it('reaches canon, frontmatter and state, and leaves them readable', () => {
  const { text } = renamed('Fran cooked.', FRANCES, "Maud O'Hale", {
    nicknames: [{ from: 'Fran', to: 'Mo' }],
  });
  expect(text('canon/characters.md')).toContain("### Maud O'Hale\n\n**Also called:** Mo");
  expect(text('canon/characters.md')).toContain('### Will Fenn');
  expect(text(SCENE)).toContain("pov: 'Maud O''Hale'\n---\n\nMo cooked.");
  expect(JSON.parse(text('state/character_state.json')).characters).toEqual({
    "maud_o'hale": { name: "Maud O'Hale", notes: 'Tired.\nMaud sleeps.' },
  });
});

it('spares the everyday word that a name is spelt like', () => {
  expect(renamed('Will you ask Will? He will know.', 'person:Will Fenn', 'Tom Fenn').prose).toBe(
    'Will you ask Tom? He will know.',
  );
});

it('renames a term in the plural, and makes its article agree', () => {
  expect(renamed('She met a Drover and two Drovers.', 'drover', 'Uplander').prose).toBe(
    'She met an Uplander and two Uplanders.',
  );
});

it('retires the old name, except where the writer left it', () => {
  const { folder, prose, text } = renamed(
    'Frances cooked. Once she was Frances.',
    FRANCES,
    'Maud Fenn',
    { leaveOut: 2 },
  );
  expect(prose).toBe('Maud cooked. Once she was Frances.');
  expect(runRule(retiredName, folder).findings).toEqual([]);
  const files = new Map(folder.files).set(SCENE, {
    path: SCENE,
    text: `${text(SCENE)} Then Frances slept.`,
  });
  expect(runRule(retiredName, { ...folder, files }).findings).toHaveLength(1);
});

it('refuses a name that would break a file, and a list that has gone stale', () => {
  const project = bookWith('Frances cooked.');
  expect(() =>
    placesOfRename(project, { key: FRANCES, name: 'Maud "Mo" Fenn', nicknames: [] }),
  ).toThrow(Refusal);
  const rename = { key: FRANCES, name: 'Maud Fenn', nicknames: [] };
  const ids = placesOfRename(project, rename).map(({ id }) => id);
  expect(() => renaming(bookWith('At noon Frances cooked.'), rename, ids)).toThrow(/has changed/);
});
