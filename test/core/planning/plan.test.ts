import { describe, expect, it } from 'vitest';
import { BOOK, bookOf, CAST, draft, generated, OUTLINE, planned } from './support';

const chapter = (number, events, ...fields) =>
  [
    `### Chapter ${number}: Part ${number}`,
    ...fields,
    `**Key Events:**\n${events.map((event) => `- ${event}`).join('\n')}`,
    '',
  ].join('\n\n');
const eventsOf = ({ scenes }) => scenes.map(({ events }) => events.join(' '));
const idsOf = ({ scenes }) => scenes.map(({ id }) => id);
const povsOf = ({ scenes }) => scenes.map(({ pov }) => pov.name.split(' ')[0]);
const style = (settings) => ({ 'state/style_state.json': JSON.stringify(settings) });
const CHORES = [
  'wick',
  'lens',
  'stair',
  'boat',
  'roof',
  'bell',
  'door',
  'net',
  'pump',
  'rail',
  'stove',
  'mast',
].map((thing) => `Marit mends the ${thing}`);

describe('scenes', () => {
  it('keeps those that the outline lists', () => {
    expect(generated(bookOf()).scenes.map(({ id, title }) => `${id} ${title}`)).toEqual([
      'ch01_s01 The boat',
      'ch01_s02 Oil',
      'ch01_s03 Soundings',
      'ch02_s01 The reef',
      'ch02_s02 The stair',
      'ch02_s03 The tin',
    ]);
  });

  it.each([
    ['one event', 1, [], 2],
    ['eight events', 8, [], 3],
    ['a slow pace', 8, ['**Pacing:** slow'], 4],
    ['a fast pace', 8, ['**Pacing:** fast'], 2],
    ['a long target', 12, ['**Target:** 20000 words'], 5],
  ])('splits a chapter with %s', (_, events, fields, count) => {
    const plan = planned(chapter(1, CHORES.slice(0, events), ...fields));
    expect(plan.scenes).toHaveLength(count);
    expect(eventsOf(plan).join(' ').trim()).toBe(CHORES.slice(0, events).join('. ') + '.');
  });

  it('cuts at a change of time, and never before a pronoun', () => {
    const events = [
      'Marit trims the wick',
      'The next morning Marit rows out',
      'She loses an oar',
      'She drifts',
    ];
    expect(eventsOf(planned(chapter(1, events)))).toEqual([
      'Marit trims the wick.',
      'The next morning Marit rows out. She loses an oar. She drifts.',
    ]);
  });

  it('puts a chapter’s conflict on every scene and its hook on the last', () => {
    const { field } = planned(
      chapter(1, CHORES.slice(0, 4), '**Conflict:** The oil is low', '**Hook:** A sail'),
    );
    expect([field('ch01_s01', 'Conflict'), field('ch01_s02', 'Conflict')]).toEqual([
      'The oil is low',
      'The oil is low',
    ]);
    expect(field('ch01_s01', 'Outcome')).not.toContain('A sail');
    expect(field('ch01_s02', 'Outcome')).toBe('A sail');
  });

  it('makes a scene of each key event where there are only parts', () => {
    const part = (name, events) =>
      `## Part ${name}\n\n**Key Events:**\n${events.map((event, index) => `${index + 1}. ${event}`).join('\n')}\n\n`;
    const plan = planned(part('One', CHORES.slice(0, 3)) + part('Two', CHORES.slice(3, 10)));
    expect(plan.summary.chapters.map(({ scenes }) => scenes.length)).toEqual([3, 4, 3]);
  });

  it('keeps drafted scenes that the outline lacks', () => {
    const plan = generated(
      bookOf({ ...BOOK, ...draft('ch01_s04', 'title: Extra'), ...draft('ch03_s01') }),
    );
    expect(idsOf(plan)).toEqual(expect.arrayContaining(['ch01_s04', 'ch03_s01']));
    expect(plan.sheet('ch01_s04')).toContain('Scene 4: Extra');
  });

  it('gives a chapter that is left behind as many scenes as were drafted', () => {
    const outline = chapter(1, CHORES.slice(0, 8)) + chapter(2, CHORES.slice(0, 8));
    const plan = planned(outline, { ...draft('ch01_s01'), ...draft('ch02_s01') });
    expect(idsOf(plan)).toEqual(['ch01_s01', 'ch02_s01', 'ch02_s02', 'ch02_s03']);
  });

  it('ends each instalment of a serial on a hook', () => {
    const state = { 'state/story_state.json': '{"project":{"format":"serial"}}' };
    const { field } = planned(
      chapter(1, CHORES.slice(0, 2)) + chapter(2, CHORES.slice(2, 4)),
      state,
    );
    expect(field('ch01_s02', 'Outcome')).toContain('hook for ch02_s01');
  });

  it('plans a short story from a bare list of beats', () => {
    const state = { 'state/story_state.json': '{"project":{"format":"short_story"}}' };
    const plan = planned(
      '# Outline\n\n## Beats\n\n1. Marit lights the lamp\n2. A ship founders\n3. Marit rows out\n',
      state,
    );
    expect(idsOf(plan)).toEqual(['ch01_s01', 'ch01_s02', 'ch01_s03']);
  });
});

describe('a diary', () => {
  const diary = {
    'state/story_state.json': '{"project":{"format":"diary"}}',
    'beats/diary_plan.md': `| Entry # | Date | Chapter | Summary |
|---|---|---|---|
| 1 | 1911-10-02 | Ch1 | The supply boat |
| 2 | 1911-10-09 | Ch1 | The cracked lens |
`,
  };
  const outline = chapter(1, ['Marit cracks the lens', 'Tobias sings']);

  it('follows its plan’s entries and dates', () => {
    const { sheet, field } = planned(outline, diary);
    expect(sheet('ch01_s02')).toContain('date: 1911-10-09');
    expect(field('ch01_s02', 'Timeline')).toContain('Monday 9 October 1911, 7 days after ch01_s01');
    expect(field('ch01_s02', 'POV')).toBe('Marit Solheim in first person');
  });

  it('ties an event to an entry only when sure, and shows the rest', () => {
    const { field } = planned(outline, diary);
    expect(field('ch01_s02', 'Story Goal')).toBe('Marit cracks the lens.');
    expect(field('ch01_s02', 'Key Details to Include')).toMatch(/Suggested: .*“Tobias sings”/);
  });

  it('knows drafts that are named by entry', () => {
    const plan = planned(outline, { ...diary, ...draft('entry_001', 'date: 1911-10-02') });
    expect(plan.sheet('ch01_s01')).toContain('draft: entry_001');
    expect(plan.state('story').scene_index.map(({ id }) => id)).toEqual(['entry_001', 'ch01_s02']);
  });
});

describe('viewpoint', () => {
  it('goes to the first of the listed cast who has one', () => {
    expect(povsOf(generated(bookOf()))).toEqual([
      'Marit',
      'Marit',
      'Ingrid',
      'Ingrid',
      'Marit',
      'Marit',
    ]);
  });

  it('stays as drafted or outlined, through aliases', () => {
    const outline = OUTLINE.replace(
      '- Marit searches the store.',
      '- Marit searches the store.\n   - POV: Lund',
    );
    const plan = generated(
      bookOf({ ...BOOK, 'beats/outline.md': outline, ...draft('ch01_s01', 'pov: Brekke') }),
    );
    expect(plan.scenes.slice(0, 2).map(({ pov }) => pov.name)).toEqual([
      'Anders Brekke',
      'Tobias Lund',
    ]);
  });

  it.each([
    ['Tobias Lund, third person limited', 'Tobias Lund'],
    ['Lund (close third), past tense', 'Tobias Lund'],
    ['Tobias counts the casks, and finds one short. A quiet scene.', 'Tobias Lund'],
    ['Master of the Petrel', 'Master of the Petrel'],
    ['The storm reaches Skarv.', undefined],
    ['A quiet scene. The store is nearly empty.', undefined],
    ['Tobias and Ingrid', undefined],
    ['First person', undefined],
  ])('reads “POV: %s” as %s', (line, name) => {
    const store = '- Marit searches the store.';
    const { scenes } = planned(OUTLINE.replace(store, `${store}\n   - POV: ${line}`));
    expect(scenes[1].pov.source === 'outline' ? scenes[1].pov.name : undefined).toBe(name);
  });

  it('reads one from a chapter’s heading', () => {
    const { scenes } = planned(OUTLINE.replace('"The Gale"', 'The Gale (POV: Lund, 900 words)'));
    expect(scenes[3].pov).toMatchObject({ name: 'Tobias Lund', source: 'outline' });
  });

  it('warns of one outside the cast, and keeps it', () => {
    const plan = generated(bookOf({ ...BOOK, ...draft('ch01_s01', 'pov: Halvard') }));
    expect(plan.sheet('ch01_s01')).toContain('pov: Halvard');
    expect(plan.summary.notices[0].message).toMatch(/“Halvard”.*ch01_s01.*canon\/characters\.md/);
  });

  it('is single in the first person, whatever canon says', () => {
    expect(new Set(povsOf(generated(bookOf({ ...BOOK, ...style({ pov: 'first' }) }))))).toEqual(
      new Set(['Marit']),
    );
  });

  it('is single where nothing speaks of a second', () => {
    const cast = { 'canon/characters.md': CAST.replace('; second viewpoint', '') };
    expect(new Set(povsOf(generated(bookOf({ ...BOOK, ...cast }))))).toEqual(new Set(['Marit']));
  });

  it('goes to whoever finds something out', () => {
    expect(
      povsOf(
        planned(chapter(1, ['Marit sleeps, and Ingrid discovers the wreck', 'Marit wakes'])),
      )[0],
    ).toBe('Ingrid');
  });

  it('alternates by chapter where the style says so', () => {
    const outline = [1, 2, 3].map((number) => chapter(number, CHORES.slice(0, 2))).join('');
    const plan = planned(
      outline,
      style({ pov: 'third_limited', pov_pattern: 'alternating chapters' }),
    );
    expect(povsOf(plan)).toEqual(['Marit', 'Marit', 'Ingrid', 'Ingrid', 'Marit', 'Marit']);
  });

  it('settles ties so that page time is balanced', () => {
    const outline = [1, 2]
      .map((number) => chapter(number, ['Marit and Ingrid row', 'Marit and Ingrid bail']))
      .join('');
    expect(planned(outline).summary.viewpoints.map(({ percent }) => percent)).toEqual([50, 50]);
  });
});

describe('bad input', () => {
  it('stops without an outline', () => {
    expect(() => generated(bookOf({ 'canon/characters.md': CAST }))).toThrow(
      /beats\/outline\.md is missing/,
    );
  });

  it('stops at an outline with no chapters or events', () => {
    expect(() => planned('# Outline\n\nI will think of something.\n')).toThrow(
      /no chapters and no key events/,
    );
  });

  it('plans without a cast, and says so', () => {
    const { summary } = generated(bookOf({ 'beats/outline.md': OUTLINE }));
    expect(summary.scenes).toBe(6);
    expect(summary.notices[0].message).toContain('canon/characters.md');
  });

  it('keeps a title that would break the frontmatter as text', () => {
    const plan = planned(
      '### Chapter 1: One\n\n**Scenes:**\n1. **[a] #1, "b"** (~500 words)\n   - Marit waits.\n',
    );
    expect(plan.summary.checks.filter(({ passed }) => !passed)).toEqual([]);
    expect(generated(plan.folder).run.project.storyScenes[0].title).toContain('#1, "b"');
  });
});
