import { describe, expect, it } from 'vitest';
import { analyse } from '../../../src/core/analysis';
import { FIELDS, SECTIONS } from '../../../src/core/planning/sheet/sheet';
import { BOOK, bookOf, CAST, draft, generated, planned, replaced } from './support';

const { field, sheet, scenes, folder } = generated(bookOf());
const ids = scenes.map(({ id }) => id);

describe('a sheet', () => {
  it('has the frontmatter, every section and every field, in 300 words or fewer', () => {
    expect(sheet('ch01_s02')).toMatch(
      /^---\nid: ch01_s02\nchapter: 1\nscene: 2\nstatus: planned\npov: Marit Solheim\n/,
    );
    for (const id of ids) {
      expect(sheet(id).match(/(?<=^## ).*/gm)).toEqual(Object.keys(SECTIONS));
      for (const name of FIELDS) expect(field(id, name), `${id} ${name}`).not.toBe('');
      expect(sheet(id).split('\n---\n')[1].trim().split(/\s+/).length).toBeLessThanOrEqual(300);
    }
  });

  it('sorts the outline’s clauses into their fields', () => {
    expect(field('ch01_s01', 'Opening')).toBe('Brekke arrives at Skarv.');
    expect(field('ch01_s01', 'Conflict')).toBe('He demands the logbook.');
    expect(field('ch02_s02', 'Outcome')).toBe('Tobias dies on the stair.');
    expect(field('ch02_s03', 'Turning Point')).toBe('Marit learns that Tobias sold the oil.');
    expect(field('ch02_s03', 'Outcome')).toBe('Marit decides to stay.');
  });

  it('chains the scenes across chapters', () => {
    expect(field('ch01_s01', 'Follows')).toBe('Story opening');
    expect(field('ch01_s03', 'Leads to')).toBe('ch02_s01, The reef');
    expect(field('ch02_s03', 'Leads to')).toMatch(/^Chapter end/);
  });

  it('marks a suggestion, and makes it from canon', () => {
    expect(field('ch01_s02', 'Character Goal')).toBe('Suggested: Marit wants to search the store.');
    expect(field('ch01_s02', 'Conflict')).toMatch(/^Suggested: Tobias has something to hide/);
    expect(field('ch01_s01', 'Thematic Resonance')).toContain('A light is kept by many hands');
    expect(field('ch01_s02', 'Pacing')).toBe('Medium (suggested)');
  });

  it('never makes the same suggestion twice', () => {
    const suggestions = ids.flatMap((id) => sheet(id).match(/Suggested: (?!Arc stage).*/g));
    expect(new Set(suggestions).size).toBe(suggestions.length);
  });

  it('asks about this scene’s people and event where it knows nothing', () => {
    const thin = planned('### Chapter 1: One\n\n**Scenes:**\n1. **Gulls**\n   - Gulls.\n', {
      'canon/characters.md': '## Marit Solheim (30)\n',
    });
    expect(thin.field('ch01_s01', 'Conflict')).toMatch(/^Open: .*Marit.*“Gulls”\?$/);
    for (const name of ['Pacing', 'Target Emotion', 'Estimated Length', 'Character Development']) {
      expect(thin.field('ch01_s01', name)).not.toContain('Open');
    }
  });

  it('quotes no paragraph of canon, however well it fits the scene', () => {
    const belief = `Tobias sold the oil, the tin is empty, and whoever learns or decides anything must stay.${' Nobody else can be trusted with the lamp.'.repeat(12)}`;
    const { sheet } = planned(
      '### Chapter 1\n\n**Scenes:**\n1. **The tin**\n   - Marit polishes the lamp, counts the oil and trusts nobody with the empty tin that Tobias sold.\n',
      {
        'canon/characters.md': `## Protagonist\n\n**Name:** Marit Solheim\n\n**Lie Believed:** ${belief}\n`,
      },
    );
    expect(sheet('ch01_s01')).not.toContain('can be trusted');
  });

  it('remembers who is hurt or dead by now', () => {
    expect(field('ch02_s03', 'Appears In Scene')).toMatch(/Ingrid: .*right arm/);
    expect(field('ch02_s03', 'Appears In Scene')).toContain('Dead by now: Tobias (ch02_s02)');
    expect(field('ch01_s03', 'Appears In Scene')).not.toMatch(/arm|Dead/);
  });

  it('guards what is not yet known or allowed, and the constraints', () => {
    expect(field('ch02_s02', 'Avoid')).toContain(
      'Letting Marit know yet that Tobias sold the oil (ch02_s03)',
    );
    expect(field('ch02_s02', 'Avoid')).toContain('“Marit opens the tin”: not until ch02_s03');
    expect(field('ch02_s03', 'Avoid')).not.toMatch(/sold the oil|opens the tin/);
    expect(field('ch01_s01', 'Avoid')).toContain('A romance between Marit and Brekke');
  });

  it('describes the place and the objects that the scene names', () => {
    expect(field('ch01_s01', 'Location')).toBe('Skarv');
    expect(field('ch01_s01', 'Key Details to Include')).toContain('bound in sailcloth');
  });
});

describe('a guess', () => {
  const listing = (...events) =>
    `### Chapter 1: One\n\n**Scenes:**\n${events.map((event, index) => `${index + 1}. **Part ${index + 1}**\n   - ${event}\n`).join('')}`;

  it('takes a shared surname for the one who is alive', () => {
    const cast = `${CAST}\n### Henrik Voss\n\n**Role:** Pilot. Drowned in 1899.\n`;
    const plan = planned(listing('Voss searches the store.'), { 'canon/characters.md': cast });
    expect(plan.scenes[0].pov.name).toBe('Ingrid Voss');
  });

  it('takes a pronoun for somebody of its own scene first', () => {
    const plan = planned(
      listing('Tobias sleeps.', 'Marit pays Anders’s debts, and he asks for more.'),
    );
    expect(plan.scenes[1].present).toEqual(['Marit Solheim', 'Anders Brekke']);
  });

  it('counts a death that only the outline tells of', () => {
    const { field } = planned(listing('Brekke dies in the fire.', 'Marit buries Brekke.'));
    expect(field('ch01_s02', 'Appears In Scene')).toBe('Marit\nDead by now: Brekke (ch01_s01)');
    expect(field('ch01_s02', 'Opening')).not.toContain('with Brekke');
  });

  it('knows a surname that is also a common noun', () => {
    const cast = `${CAST}\n### Edvard Cooper\n\n**Role:** Boatman\n`;
    const plan = planned(listing('Cooper hints at the truth.'), { 'canon/characters.md': cast });
    expect(plan.scenes[0].present).toContain('Edvard Cooper');
  });

  it('never calls a victory the low point', () => {
    const plan = planned(
      listing(...Array.from({ length: 12 }, (_, index) => `Marit wins race ${index}.`)),
    );
    expect(plan.scenes.map(({ job }) => job?.id)).not.toContain('loss');
  });

  it('never completes a line that has no subject', () => {
    const plan = planned(listing('Discovers the cave is not empty.'));
    expect(plan.sheet('ch01_s01')).not.toMatch(/(when|before|once|after) discovers/i);
  });

  it('stands a long summary’s first sentences for the whole', () => {
    const plan = planned(listing('Marit trims the wick and waits for the boat. '.repeat(40)));
    expect(plan.field('ch01_s01', 'Story Goal')).toMatch(/^.{100,400}\(The outline has more\.\)$/);
  });
});

describe('dates', () => {
  it('are written to the frontmatter only when the day is certain', () => {
    expect(sheet('ch01_s01')).toContain('date: 1911-10-02');
    expect(field('ch01_s01', 'Timeline')).toContain('Monday 2 October 1911');
    expect(sheet('ch01_s02')).not.toContain('date:');
    expect(field('ch01_s02', 'Timeline')).toMatch(/^Between 2 October.* and 20 November 1911/);
  });

  it('are the draft’s once there is one', () => {
    const plan = generated(
      bookOf({ ...BOOK, ...draft('ch01_s02', 'date: 1911-10-05', 'location: The store') }),
    );
    expect(plan.field('ch01_s02', 'Timeline')).toContain(
      'Thursday 5 October 1911, 3 days after ch01_s01',
    );
    expect(plan.field('ch01_s02', 'Location')).toBe('The store');
  });

  it('are checked before a word is written', () => {
    expect(analyse(folder).findings).toEqual([]);
    const moved = replaced(
      folder,
      'beats/scenes/ch02_s01.md',
      'date: 1911-11-20',
      'date: 1911-11-27',
    );
    expect(analyse(moved).findings.map(({ sceneId }) => sceneId)).toEqual(['ch02_s01']);
  });
});
