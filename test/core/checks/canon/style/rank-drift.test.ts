import { rankDrift } from '../../../../../src/core/checks/canon/style/rank-drift';
import { testRule } from '../../../../support/rule-tester';

const scenes = (...texts) => texts.map((text, at) => `//- ch0${at + 1}_s01\n${text}\n`).join('');
const USUAL = '“Halt,” said Captain Orsk.';
const entry = (text) => `//- canon/characters.md\n## Ilse Orsk\n\n**Rank:** Captain\n\n${text}\n`;
const between = (text) => scenes(USUAL, text, USUAL);

testRule(rankDrift, {
  valid: {
    'a promotion that the entry foresees':
      entry('She is promoted at the end.') + scenes(USUAL, USUAL, 'Major Orsk slept.'),
    'a namesake with another first name': entry('') + between('Sergeant Bram Orsk slept.'),
    'a father with another rank':
      entry('') + scenes(USUAL, USUAL, 'Orsk’s father, Major Orsk, slept.'),
    'a rank that changes for good': scenes(USUAL, USUAL, 'Major Orsk slept.'),
    'a namesake who is introduced': between('They met his brother, Sergeant Orsk.'),
    'two who act together': between('Sergeant Orsk saluted Captain Orsk.'),
    'an earlier rank': between('He had once been Sergeant Orsk.'),
    'a promotion that is spoken of': between('“Major Orsk, if they promote you.”'),
    'a double rank cut short': scenes(
      'Lieutenant Colonel Orsk sat.',
      'Colonel Orsk rose.',
      'Lieutenant Colonel Orsk left.',
    ),
    'a rank that canon’s entry allows':
      '//- canon/characters.md\n## Major Orsk\n\nA captain until the last chapter.\n' +
      scenes(USUAL, USUAL),
  },
  invalid: {
    'a last rank that neither canon nor the book has':
      entry('') + scenes(USUAL, USUAL, '⟦Major⟧ Ilse Orsk slept.'),
    'a Rank field, where the book agrees on another': {
      source: entry('') + scenes('⟦Major⟧ Orsk sat.', 'Major Orsk rose.'),
      fixed: '**Rank:** Major',
    },
    'another rank in one scene': {
      source: between('At dusk ⟦Sergeant⟧ Orsk slept.'),
      severity: 'MINOR',
      fixed: 'Captain Orsk slept',
    },
    'another rank in speech': between('“Send for ⟦Colonel⟧ Orsk,” she said.'),
    'canon’s rank, where the book agrees on another': {
      source:
        '//- canon/characters.md\n## Major Orsk\n\nHe keeps the gate.\n' +
        scenes('“Halt,” said ⟦Captain⟧ Orsk.', USUAL),
      fixed: '## Captain Orsk',
    },
  },
});
