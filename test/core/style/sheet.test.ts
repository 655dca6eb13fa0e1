import { expect, it } from 'vitest';
import { folderAfter } from '../../../src/core/edits/change-set';
import { readProject } from '../../../src/core/project/read-project';
import { personNamed } from '../../../src/core/prose';
import { merging, settingKind, settingRightForm, splitting } from '../../../src/core/style/choices';
import { styleSheetOf } from '../../../src/core/style/sheet';
import { styleSheetMarkdown } from '../../../src/core/style/tables';
import { projectOf } from '../../support/fixture';

const project = projectOf(`
  //- ch01_s01
  “Row,” said Lira Fenn. In Ketterby, Lira sold a vurnick to Tobrek Fenn. “Thanks,” said Tobrek. It was 1912.
  //- ch02_s01
  “Mine,” said Lyra, and took the vurnick from Lira. “Give it, Pip,” said Pip. Two vurnicks went to Ketterby in 1912.
`);
const entryIn = (book, name) => styleSheetOf(book).entries.find((entry) => entry.name === name);
const after = (change) => readProject(folderAfter(project.folder, change));

it('lists people, places and invented terms with no canon', () => {
  expect(styleSheetOf(project).entries.map(({ name, kind, count }) => [name, kind, count])).toEqual(
    [
      ['Ketterby', 'place', 2],
      ['Lira Fenn', 'person', 3],
      ['Lyra', 'person', 1],
      ['Pip', 'person', 2],
      ['Tobrek Fenn', 'person', 2],
      ['vurnick', 'term', 3],
    ],
  );
  expect(entryIn(project, 'Lira Fenn')).toMatchObject({
    first: 'ch01_s01',
    last: 'ch02_s01',
    forms: [
      { text: 'Lira', count: 2 },
      { text: 'Lira Fenn', count: 1 },
    ],
  });
});

it('sets look-alike and shared names side by side, and lists recurring years', () => {
  const { likenesses, numbers } = styleSheetOf(project);
  expect(likenesses.map(({ words }) => words)).toEqual([['Lira', 'Lyra'], ['Fenn']]);
  expect(numbers).toMatchObject([{ kind: 'year', count: 2 }]);
});

it('merges, splits and marks the right form', () => {
  const merged = after(merging(project, ['Pip'], 'Tobrek Fenn'));
  expect(entryIn(merged, 'Pip')).toBeUndefined();
  expect(entryIn(merged, 'Tobrek Fenn').count).toBe(4);
  expect(entryIn(after(splitting(project, 'Lira')), 'Lira').count).toBe(2);
  expect(entryIn(after(settingRightForm(project, 'vurnick', [])), 'vurnick').forms[0].isRight).toBe(
    true,
  );
});

it('lets the rules take a merged name for its person', () => {
  expect(personNamed(project, 'Pip').name).toBe('Pip');
  expect(personNamed(after(merging(project, ['Pip'], 'Tobrek Fenn')), 'Pip').name).toBe(
    'Tobrek Fenn',
  );
});

it('lists a name as the kind that the writer says, for the rules too', () => {
  const moved = after(settingKind(project, 'Pip', 'place'));
  expect(entryIn(moved, 'Pip')).toMatchObject({ kind: 'place', count: 2 });
  expect(personNamed(moved, 'Pip')).toBeUndefined();
  expect(entryIn(after(settingKind(project, 'Ketterby', 'person')), 'Ketterby').kind).toBe(
    'person',
  );
});

it('tells places from people, keeps long names whole, and leaves out plain English', () => {
  const book = projectOf(`
    //- ch01_s01
    “Go,” said Lira Fenn. She loved America, and the Italians, and a wet June. Whereupon Lira knelt. She knelt, and he knelt.
    They rode to Saltmoor by Drovers’ Lane. Saltmoor was shut. The Fenns feared the Choir of Ashes, and the Choir of Ashes knew it.
  `);
  expect(styleSheetOf(book).entries.map(({ name, kind }) => `${name}: ${kind}`)).toEqual([
    'America: place',
    'Choir of Ashes: term',
    "Drovers' Lane: place",
    'Lira Fenn: person',
    'Saltmoor: place',
  ]);
});

it('exports as Markdown tables', () => {
  expect(styleSheetMarkdown(project)).toContain(
    '| Lira Fenn | Lira (2), Lira Fenn (1) | 3 | Chapter 1, scene 1 | Chapter 2, scene 1 |',
  );
});
