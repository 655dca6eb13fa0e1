import { describe, expect, it } from 'vitest';
import { checksOn } from '../../../src/core/planning/run/validation';
import { BOOK, bookOf, changed, draft, generated, replaced, textOf } from './support';

const STORY = 'state/story_state.json';
const PEOPLE = 'state/character_state.json';
const OIL = 'beats/scenes/ch01_s02.md';
const first = generated(bookOf());

describe('state', () => {
  it('is created if missing', () => {
    expect(first.state('story')).toMatchObject({
      project: { last_modified: '2030-01-01T00:00:00.000Z' },
      progress: { beat_plan: 'complete' },
    });
    expect(first.state('story').scene_index[2]).toEqual({
      id: 'ch01_s03',
      chapter: 1,
      scene: 3,
      status: 'planned',
      pov: 'Ingrid Voss',
    });
    expect(first.state('character').characters['Anders Brekke']).toMatchObject({
      role: 'antagonist',
      arc_stage: 'setup',
      last_appearance: 'ch01_s03',
      scene_appearances: ['ch01_s01', 'ch01_s03'],
      development_notes: ['Appears in scenes: ch01_s01, ch01_s03'],
    });
  });

  it('keeps unknown keys, a drafted scene’s status and the writer’s notes', () => {
    const plan = generated(
      bookOf({
        ...BOOK,
        ...draft('ch01_s01'),
        [STORY]: JSON.stringify(
          { mine: 1, scene_index: [{ id: 'ch01_s01', status: 'approved', mood: 'grey' }] },
          null,
          '\t',
        ),
        [PEOPLE]: JSON.stringify({
          characters: { Marit: { pet: 'cat', development_notes: ['Softens'] } },
        }),
      }),
    );
    expect(plan.state('story').mine).toBe(1);
    expect(textOf(plan.folder, STORY)).toContain('\n\t"mine"');
    expect(plan.state('story').scene_index[0]).toMatchObject({ status: 'approved', mood: 'grey' });
    const next = generated(replaced(plan.folder, 'beats/outline.md', 'Marit, Ingrid', 'Ingrid'));
    const { Marit, 'Marit Solheim': twin } = next.state('character').characters;
    expect(twin).toBeUndefined();
    expect(Marit).toMatchObject({ pet: 'cat', last_appearance: 'ch02_s02' });
    expect(Marit.development_notes.filter((note) => /^(Softens|Appears)/.test(note))).toHaveLength(
      2,
    );
  });

  it('does not record a guess at a draft’s viewpoint', () => {
    expect(
      generated(bookOf({ ...BOOK, ...draft('ch01_s01') })).state('story').scene_index[0].pov,
    ).toBeUndefined();
  });

  it.each([
    [STORY, '{"project": '],
    [STORY, '{"scene_index": "none"}'],
    [PEOPLE, '[1]'],
    [PEOPLE, '{"characters": ["Marit"]}'],
  ])('leaves %s alone if it is %s, and makes the sheets', (path, text) => {
    const plan = generated(bookOf({ ...BOOK, [path]: text }));
    expect(textOf(plan.folder, path)).toBe(text);
    expect(plan.sheet('ch02_s03')).toBeDefined();
    expect(plan.summary.notices).toMatchObject([{ level: 'WARNING', file: path }]);
  });

  it('refuses to run if it could not record which lines are its own', () => {
    expect(() => generated(bookOf({ ...BOOK, 'throughline.json': '{' }))).toThrow(
      /throughline\.json cannot be read/,
    );
  });
});

describe('the twelve checks', () => {
  const failing = (folder) =>
    checksOn(first.run.project, folder, first.scenes).flatMap(({ passed, number }) =>
      passed ? [] : number,
    );
  const edit = (path, old, text) => replaced(first.folder, path, old, text);
  const sheets = [...first.folder.files.keys()].filter((path) => path.startsWith('beats/scenes/'));

  it('pass after a run', () => {
    expect(first.summary.checks.map(({ passed }) => passed)).toEqual(Array(12).fill(true));
  });

  it.each([
    [1, changed(first.folder, Object.fromEntries(sheets.map((path) => [path, undefined])))],
    [2, changed(first.folder, { [OIL]: undefined })],
    [3, changed(first.folder, { 'beats/scenes/ch01_s04.md': '' })],
    [4, edit(OIL, 'status: planned', 'status: done')],
    [5, changed(first.folder, { 'beats/scenes/ch01_s09.md': '' })],
    [6, edit(OIL, '## Structure', '')],
    [7, edit(STORY, '"ch01_s02"', '"ch09_s02"')],
    [8, edit(STORY, '"beat_plan": "complete"', '"beat_plan": "in_progress"')],
    [9, edit(PEOPLE, '"last_appearance"', '"last"')],
    [10, edit(OIL, 'id: ch01_s02', 'id: ch01_s01')],
    [11, edit(OIL, 'pov: Marit Solheim', 'pov: Halvard')],
    [12, edit(OIL, 'to:** ch01_s03', 'to:** ch02_s01')],
  ])('check %i can fail', (number, folder) => {
    expect(failing(folder)).toContain(number);
  });
});
