import { describe, expect, it } from 'vitest';
import { folderAfter } from '../../../src/core/edits/change-set';
import { startingDraft } from '../../../src/core/planning/starting/start-draft';
import { startingOutline } from '../../../src/core/planning/starting/start-outline';
import { boardView, editingSheet } from '../../../src/core/planning/views/board';
import { readProject } from '../../../src/core/project/read-project';
import { BOOK, bookOf, draft, generated, textOf } from './support';

const after = (folder, change) => folderAfter(folder, change(readProject(folder)));
const cardsOf = (folder) => boardView(readProject(folder)).flatMap(({ cards }) => cards);
const started = (texts, from) =>
  after(bookOf({ ...BOOK, 'beats/outline.md': undefined, ...texts }), (project) =>
    startingOutline(project, from),
  );

describe('starting an outline', () => {
  it('fills three acts with the premise and cast', () => {
    const folder = started({}, 'acts');
    expect(textOf(folder, 'beats/outline.md')).toContain(
      'meets Anders Brekke, who means to close the light',
    );
    expect(generated(folder).summary.scenes).toBe(14);
  });

  it('leaves no gap in a book with no canon', () => {
    const folder = after(bookOf({}), (project) => startingOutline(project, 'acts'));
    expect(textOf(folder, 'beats/outline.md')).not.toMatch(/[{}]|undefined|- *\n/);
    expect(generated(folder).summary.scenes).toBe(14);
  });

  it('lists the drafted chapters', () => {
    const plan = generated(
      started({ ...draft('ch01_s01', 'title: Fog'), ...draft('ch02_s01') }, 'drafts'),
    );
    expect(plan.scenes.map(({ id, title, origin }) => [id, title, origin])).toEqual([
      ['ch01_s01', 'Fog', 'listed'],
      ['ch02_s01', '', 'listed'],
    ]);
  });

  it('keeps what an empty outline already says', () => {
    const folder = started({ 'beats/outline.md': '# Outline\n\nSomething with gulls.' }, 'acts');
    expect(textOf(folder, 'beats/outline.md')).toMatch(
      /^# Outline\n\nSomething with gulls\.\n\n## Act 1/,
    );
  });
});

describe('the board', () => {
  const { folder } = generated(bookOf());

  it('starts a draft with what its sheet is sure of, once', () => {
    const drafted = after(folder, (project) => startingDraft(project, 'ch01_s01'));
    expect(textOf(drafted, 'draft/scenes/ch01_s01.md')).toBe(
      '---\nscene_id: ch01_s01\nchapter: 1\nscene: 1\ntitle: The boat\npov: Marit Solheim\nstatus: drafted\ndate: 1911-10-02\nlocation: Skarv\n---\n\n',
    );
    expect(
      cardsOf(drafted)
        .map((card) => card.draft)
        .slice(0, 2),
    ).toEqual(['ch01_s01', undefined]);
    expect(() => startingDraft(readProject(drafted), 'ch01_s01')).toThrow(/already has a draft/);
  });

  it('changes one line of a sheet, which a later run keeps', () => {
    const edited = after(folder, (project) =>
      editingSheet(project, 'ch01_s02', { field: 'Pacing', text: 'Slow' }),
    );
    const path = 'beats/scenes/ch01_s02.md';
    expect(textOf(edited, path)).toBe(textOf(folder, path).replace('Medium (suggested)', 'Slow'));
    expect(cardsOf(generated(edited).folder)[1].pacing).toBe('Slow');
  });
});
