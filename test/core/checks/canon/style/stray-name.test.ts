import { strayName } from '../../../../../src/core/checks/canon/style/stray-name';
import { testRule } from '../../../../support/rule-tester';
import { BOOK, scene } from './book';

testRule(strayName, {
  shared: BOOK,
  valid: {
    'a newcomer who is introduced': scene(
      'A woman called Tamsel came. Tamsel kissed her brother Corwen. “Well,” Tamsel said.',
    ),
    'a newcomer beside the known sister': scene(
      'Tamsel kissed her brother Corwen. “Well,” Tamsel said. Odile frowned.',
    ),
    'a further brother, whom canon does not rule out': scene('Odile wrote to her brother Tobrek.'),
  },
  invalid: {
    'an old name left in a sister’s place': {
      source: scene('At dusk ⟦Tamsel⟧ shook her brother Corwen awake. “Up,” Tamsel said.'),
      characters: ['Odile Marchant'],
      fixed: 'Odile shook her brother Corwen awake. “Up,” Odile said.',
    },
  },
});
