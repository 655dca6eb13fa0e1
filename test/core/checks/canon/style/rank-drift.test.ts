import { rankDrift } from '../../../../../src/core/checks/canon/style/rank-drift';
import { testRule } from '../../../../support/rule-tester';

const scenes = (...texts) => texts.map((text, at) => `//- ch0${at + 1}_s01\n${text}\n`).join('');
const USUAL = '“Halt,” said Captain Orsk.';
const between = (text) => scenes(USUAL, text, USUAL);

testRule(rankDrift, {
  valid: {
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
