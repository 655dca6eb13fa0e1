import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readProject } from '../../../src/core/project/read-project';
import { BOOK, bookOf, changed, draft, generated, replaced, textOf } from './support';

const OUTLINE = 'beats/outline.md';
const OIL = 'beats/scenes/ch01_s02.md';
const NOTHING = { created: [], changed: [], removed: [] };
const first = generated(bookOf());
const again = (folder, choices?) => generated(folder, choices, '2031-06-01T00:00:00.000Z');
const withoutOil = (folder) => replaced(folder, OUTLINE, /2\. \*\*Oil[^]*?(?=3\. )/, '');
const titlesOf = ({ scenes }) => scenes.map(({ title }) => title);

describe('another run', () => {
  it('changes no file if nothing has changed', () => {
    expect(again(first.folder).summary.files).toEqual(NOTHING);
    expect(generated(bookOf()).folder).toEqual(first.folder);
  });

  it.each([
    ['a temperament', '**Personality:** Timid'],
    ['a temperament with an arc', '**Personality:** Timid\n\n**Arc:** Finds her nerve.'],
    ['a record', '**Personality:** Has never learnt to swim.'],
  ])('is not swayed by its own sheets and state, where canon gives %s', (_, lines) => {
    const cast = replaced(bookOf(), 'canon/characters.md', '**Fear:** Deep water', lines);
    const planned = generated(cast);
    expect(planned.run.sheets.map(({ scene }) => planned.sheet(scene.id)).join()).toMatch(
      /Contradicting “(Timid|Has never learnt to swim)”/,
    );
    expect(again(planned.folder).summary.files).toEqual(NOTHING);
  });

  it('leaves a book that counts its days without a calendar', () => {
    const counted = bookOf({
      [OUTLINE]: BOOK[OUTLINE],
      ...draft('ch01_s01'),
      ...draft('ch01_s02', 'date: +3 days'),
    });
    const { calendar, scenes } = readProject(generated(counted).folder);
    expect(calendar.format(scenes[1].date.first, 'long')).toBe('Day 4');
  });

  it('updates what it wrote and keeps what the writer wrote', () => {
    let folder = replaced(
      first.folder,
      OIL,
      /\*\*Conflict:\*\*.*/,
      '**Conflict:** Tobias hides the key.\nHe is bad at it.',
    );
    folder = replaced(folder, OIL, '**Avoid:**\n', '**Avoid:**\n- Rats\n');
    folder = replaced(folder, OIL, /$/, '\n## My notes\n\nSmell of paraffin.\n');
    const next = again(replaced(folder, OUTLINE, 'searches the store', 'searches the cellar'));
    expect(next.field('ch01_s02', 'Story Goal')).toBe('Marit searches the cellar.');
    expect(next.sheet('ch01_s02')).toContain(
      '**Conflict:** Tobias hides the key.\nHe is bad at it.',
    );
    expect(next.sheet('ch01_s02')).toContain('- Rats\n');
    expect(next.sheet('ch01_s02')).toMatch(/## My notes\n\nSmell of paraffin\.\n$/);
    expect(next.summary.conflicts).toEqual([]);
    expect(again(next.folder).summary.files).toEqual(NOTHING);
  });

  it('keeps a line typed straight under one that it replaces', () => {
    const folder = replaced(first.folder, OIL, /(\*\*Story Goal:\*\*.*)/, '$1\nAt night?');
    const next = again(replaced(folder, OUTLINE, 'searches the store', 'searches the cellar'));
    expect(next.sheet('ch01_s02')).toContain('Marit searches the cellar.\nAt night?');
  });

  it('still knows its own line once an editor has wrapped it', () => {
    const folder = replaced(
      first.folder,
      OIL,
      'Goal:** Marit searches the',
      'Goal:** Marit searches\nthe',
    );
    const next = again(replaced(folder, OUTLINE, 'searches the store', 'searches the cellar'));
    expect(next.field('ch01_s02', 'Story Goal')).toBe('Marit searches the cellar.');
  });

  it('does not bring back a line that the writer deleted', () => {
    const folder = replaced(first.folder, OIL, /- Letting Marit know.*\n/, '');
    expect(again(folder).summary.files).toEqual(NOTHING);
  });

  it('shows a conflict until the writer settles it, either way', () => {
    const edited = replaced(
      first.folder,
      OIL,
      /\*\*Story Goal:\*\*.*/,
      '**Story Goal:** Count the casks.',
    );
    const next = again(replaced(edited, OUTLINE, 'searches the store', 'searches the cellar'));
    const conflict = {
      scene: 'ch01_s02',
      field: 'Story Goal',
      mine: 'Count the casks.',
      generated: 'Marit searches the cellar.',
    };
    expect(next.field('ch01_s02', 'Story Goal')).toBe(conflict.mine);
    expect(again(next.folder).summary).toMatchObject({ conflicts: [conflict], files: NOTHING });
    for (const text of [conflict.mine, conflict.generated]) {
      const settled = again(next.folder, {
        lines: { [next.keyOf('ch01_s02')]: [{ field: 'Story Goal', text }] },
      });
      expect(settled.field('ch01_s02', 'Story Goal')).toBe(text);
      expect(again(settled.folder).summary.conflicts).toEqual([]);
    }
  });

  it('takes a viewpoint and a date typed into a sheet', () => {
    const next = again(
      replaced(first.folder, OIL, 'pov: Marit Solheim', 'pov: Tobias Lund\ndate: 1911-10-04'),
    );
    expect(next.field('ch01_s02', 'POV')).toMatch(/^Tobias Lund/);
    expect(next.field('ch01_s02', 'Timeline')).toMatch(/^Wednesday 4 October 1911/);
    expect(next.state('story').scene_index[1].pov).toBe('Tobias Lund');
    expect(again(next.folder).summary.files).toEqual(NOTHING);
  });

  it('only adds to a sheet that it never wrote', () => {
    const own = '# Oil\n\n**Conflict:** The casks are light.\n\nRemember the cat.\n';
    const { sheet, summary } = generated(bookOf({ ...BOOK, [OIL]: own }));
    for (const line of own.split('\n')) expect(sheet('ch01_s02')).toContain(line);
    expect(summary.checks.filter(({ passed }) => !passed)).toEqual([]);
  });

  it('loses no line of the writer’s, wherever it is typed and whatever becomes of the scene', () => {
    const changes = [
      withoutOil,
      (folder) => replaced(folder, OUTLINE, '2. **Oil', '2. **Dawn**\n   - Marit wakes.\n3. **Oil'),
      (folder) => replaced(folder, OUTLINE, /Marit searches the store/, 'Ingrid confronts Tobias'),
    ];
    const lines = textOf(first.folder, OIL).split('\n');
    const place = fc.record({
      at: fc.nat(lines.length - 1),
      how: fc.constantFrom('', '- ', 'append'),
    });
    const property = fc.property(place, fc.constantFrom(...changes), ({ at, how }, change) => {
      const line = how === 'append' ? `${lines[at]} WALRUS` : `${how}WALRUS`;
      const text = lines.toSpliced(at, Number(how === 'append'), line).join('\n');
      const { folder } = again(change(changed(first.folder, { [OIL]: text })));
      expect(
        [...folder.files.values()].some(
          (file) => file.path.startsWith('beats/') && file.text.includes(line),
        ),
      ).toBe(true);
    });
    fc.assert(property, { seed: 4, numRuns: 60 });
  });
});

describe('when scenes come and go', () => {
  const noted = replaced(first.folder, OIL, /$/, '\nSmell of paraffin.\n');

  it('moves a sheet with its scene, and warns of canon’s ids', () => {
    const next = again(
      replaced(noted, OUTLINE, '1. **The boat', '1. **Dawn**\n   - Marit wakes.\n2. **The boat'),
    );
    expect(next.sheet('ch01_s03')).toMatch(/^---\nid: ch01_s03[^]*Scene 3: Oil[^]*paraffin/);
    expect(next.sheet('ch01_s02')).not.toContain('paraffin');
    expect(next.summary.notices[0].message).toContain('ch01_s01 becomes ch01_s02');
  });

  it('sets a sheet aside if its scene is gone and its name is needed', () => {
    const next = again(withoutOil(noted));
    expect(textOf(next.folder, 'beats/set-aside/ch01_s02.md')).toBe(textOf(noted, OIL));
    expect(next.sheet('ch01_s02')).toContain('Soundings');
    expect(again(next.folder).summary.files).toEqual(NOTHING);
  });

  it('otherwise keeps it until asked', () => {
    const next = again(replaced(first.folder, OUTLINE, /3\. \*\*The tin[^]*/, ''));
    expect(next.sheet('ch02_s03')).toBe(first.sheet('ch02_s03'));
    expect(next.summary.orphans).toMatchObject([{ id: 'ch02_s03', fate: 'kept' }]);
    expect(again(next.folder).summary.files).toEqual(NOTHING);
    expect(again(next.folder, { discard: ['ch02_s03'] }).sheet('ch02_s03')).toBeUndefined();
  });

  it('never renumbers a drafted scene', () => {
    const drafted = again(changed(first.folder, draft('ch01_s01'))).folder;
    const next = again(
      replaced(drafted, OUTLINE, '1. **The boat', '1. **Dawn**\n   - Marit wakes.\n2. **The boat'),
    );
    expect(titlesOf(next).slice(0, 2)).toEqual(['The boat', 'Dawn']);
  });
});

describe('the wizard’s choices', () => {
  const { keyOf } = first;
  const choices = {
    reshapings: [
      { do: 'split', scene: keyOf('ch01_s01'), at: 1, into: 'half' },
      { do: 'merge', scene: keyOf('ch01_s02'), absorbs: keyOf('ch01_s03') },
      { do: 'move', scene: keyOf('ch02_s03'), chapter: 2, before: keyOf('ch02_s01') },
      { do: 'add', scene: 'new', chapter: 2 },
    ],
    scenes: {
      half: { title: 'The demand' },
      new: { title: 'Spring', summary: 'Ingrid leaves.', pov: 'Tobias Lund' },
    },
    lines: { new: [{ field: 'Conflict', text: 'The tide.' }] },
  };
  const TITLES = ['The boat', 'The demand', 'Oil', 'The tin', 'The reef', 'The stair', 'Spring'];

  it.each([
    ['before', bookOf()],
    ['after', first.folder],
  ])('shape the plan %s a first run, and hold from then on', (_, folder) => {
    const next = again(folder, choices);
    expect(titlesOf(next)).toEqual(TITLES);
    expect(next.field('ch01_s03', 'Story Goal')).toBe(
      'Marit searches the store. Ingrid refuses to carry the letter.',
    );
    expect(next.sheet('ch02_s04')).toMatch(/pov: Tobias Lund[^]*\*\*Conflict:\*\* The tide\./);
    expect(next.summary.checks.filter(({ passed }) => !passed)).toEqual([]);
    expect(again(next.folder).summary.files).toEqual(NOTHING);
  });

  it('still let changes of the outline through', () => {
    const next = again(
      replaced(again(bookOf(), choices).folder, OUTLINE, 'carry the letter', 'carry the parcel'),
    );
    expect(titlesOf(next)).toEqual(TITLES);
    expect(next.field('ch01_s03', 'Story Goal')).toContain('parcel');
  });
});
