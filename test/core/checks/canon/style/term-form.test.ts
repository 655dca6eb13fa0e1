import { termForm } from '../../../../../src/core/checks/canon/style/term-form';
import { testRule } from '../../../../support/rule-tester';
import { BOOK, scene, settings } from './book';

const term = (row) =>
  `//- canon/world.md\n## Vocabulary\n\n| Term | Meaning |\n|---|---|\n| ${row} |\n`;

testRule(termForm, {
  shared: BOOK,
  valid: {
    'a plural and a shout': scene('The Saltwrights came. “SALTWRIGHT!” he roared.'),
    'an everyday word that is also a name': scene(
      'At the Weir, by the Weir and past the Weir, there is no weir.',
    ),
    'two forms that are used alike': scene('A saltwright, a saltwright and a saltwright came.'),
    'a lower-case term that opens a sentence':
      term('tidemark | Never capitalised.') + scene('Tidemark is what they call it.'),
    'a form that the writer has set apart':
      settings({ apart: ['saltwright'] }) + scene('A saltwright came.'),
  },
  invalid: {
    'a lost capital': {
      source: scene('Two ⟦saltwrights⟧ came.'),
      severity: 'MINOR',
      fixed: 'Two Saltwrights came.',
    },
    'a hyphen gained': {
      source: scene('She thanked the ⟦Salt-Wright⟧.'),
      fixed: 'the Saltwright.',
    },
    'an everyday word that canon capitalises':
      term('Warden | Keeper of the weir. Always capitalised.') + scene('She saw the ⟦warden⟧.'),
    'a form other than the one that the writer chose':
      settings({ right: ['tide-mark'] }) + scene('It rose past the ⟦tidemark⟧.'),
  },
});
