import { describe, expect, it } from 'vitest';
import { folderAfter } from '../../../src/core/edits/change-set';
import { addingChapter } from '../../../src/core/planning/starting/add-chapter';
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

describe('adding a chapter', () => {
  const CHAPTER = {
    title: 'Thaw',
    scenes: ['The letter: Ida learns who sold it.', 'She rows out.'],
  };
  const added = (outline, texts = {}) =>
    after(bookOf({ 'beats/outline.md': outline, ...texts }), (project) =>
      addingChapter(project, CHAPTER),
    );

  it('goes after the last, as deep, and before what follows the chapters', () => {
    const folder = added(
      '## Act 1\n\n### Chapter 1: Ice\n\n- It freezes.\n\n---\n\n## Themes\n\nCold.\n',
    );
    expect(textOf(folder, 'beats/outline.md')).toBe(
      '## Act 1\n\n### Chapter 1: Ice\n\n- It freezes.\n\n### Chapter 2: Thaw\n\n**Scenes:**\n1. **The letter**\n   - Ida learns who sold it.\n2. She rows out.\n\n---\n\n## Themes\n\nCold.\n',
    );
    expect(readProject(folder).outline.chapters[1]).toMatchObject({
      act: 0,
      scenes: [
        { title: 'The letter', events: [{ text: 'Ida learns who sold it.' }] },
        { events: [{ text: 'She rows out.' }] },
      ],
    });
  });

  it.each([
    ['a list', '- Chapter 1: Ice\n- Chapter 2: Snow'],
    ['a table', '| Chapter | Summary |\n|---|---|\n| 1 | It freezes. |\n| 2 | It snows. |\n'],
  ])('leaves the chapters of %s as they were', (_, outline) => {
    const folder = added(outline);
    expect(textOf(folder, 'beats/outline.md').startsWith(outline)).toBe(true);
    expect(readProject(folder).outline.chapters.map(({ number }) => number)).toEqual([1, 2, 3]);
  });

  it('takes no number that a draft has', () => {
    const folder = added('## Chapter 1\n\n- It freezes.\n', draft('ch04_s01'));
    expect(readProject(folder).outline.chapters.at(-1).number).toBe(5);
  });
});
