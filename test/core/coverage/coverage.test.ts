import { describe, expect, it } from 'vitest';
import { analyse } from '../../../src/core/analysis';
import { coverageOf } from '../../../src/core/coverage/coverage';
import { folderOf } from '../../support/fixture';

const NOVEL = `
  //- canon/characters.md
  # Characters

  ## Protagonist

  **Name:** Odile Varn

  **Personality:**
  - Never drinks
  - Gloomy in the mornings
  //- canon/world.md
  # World

  ## Objects

  - **Odile’s compass:** brass. It points the wrong way.
  //- beats/outline.md
  # Outline

  ## Chapter 1: Ebb

  - Fog comes in.

  ## Chapter 2: Flood

  - Odile learns that the ferry is sold.
  //- ch01_s01 | pov: Odile
  The fog came in.
`;

function linesOf(source) {
  const { project, rules } = analyse(folderOf(source));
  const coverage = coverageOf(project, rules);
  const lines = coverage.files.flatMap(({ file, lines }) =>
    lines.map((line) => ({ file, ...line })),
  );
  return { coverage, lines, line: (start) => lines.find(({ text }) => text.startsWith(start)) };
}

describe('coverage', () => {
  it('says what was understood from a line, and by which rule', () => {
    expect(linesOf(NOVEL).line('Never drinks')).toMatchObject({
      file: 'canon/characters.md',
      line: 8,
      heading: 'Odile Varn',
      understood: [{ rule: 'out-of-character', meaning: 'Odile Varn does not drink alcohol' }],
    });
  });

  it('claims no more of a line than was understood', () => {
    expect(linesOf(NOVEL).line('brass').understood).toEqual([
      { rule: 'thing-description', meaning: 'Odile’s compass is brass' },
    ]);
  });

  it('says that no rule checks a temperament', () => {
    expect(linesOf(NOVEL).line('Gloomy')).toMatchObject({
      understood: [],
      remark: expect.stringMatching(/plain rule/),
    });
  });

  it('lists a line of the outline only where a rule took something from it', () => {
    const outlined = linesOf(NOVEL).lines.filter(({ file }) => file === 'beats/outline.md');
    expect(outlined.map(({ text }) => text)).toEqual(['Odile learns that the ferry is sold.']);
  });

  it('counts the lines that are checked', () => {
    const { coverage, lines } = linesOf(NOVEL);
    expect([coverage.checked, coverage.lines]).toEqual([3, lines.length]);
  });

  it('gives no credit to a rule that is switched off', () => {
    const settings = `//- throughline.json\n  {"version": 1, "rulesOff": ["out-of-character"]}`;
    expect(linesOf(NOVEL + `  ${settings}`).line('Never drinks').understood).toEqual([]);
  });

  it('gives no credit to a rule that fails', () => {
    const { project } = analyse(folderOf(NOVEL));
    const failing = {
      id: 'failing',
      understands() {
        throw new Error('broken');
      },
    };
    expect(coverageOf(project, [failing]).checked).toBe(0);
  });
});
