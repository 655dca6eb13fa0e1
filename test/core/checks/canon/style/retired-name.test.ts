import { retiredName } from '../../../../../src/core/checks/canon/style/retired-name';
import { testRule } from '../../../../support/rule-tester';
import { BOOK, scene, settings } from './book';

testRule(retiredName, {
  shared: BOOK + settings({ retired: [{ name: 'Rose', now: 'Odile' }] }),
  valid: {
    'the everyday word': scene('The river rose. She picked a rose.'),
    'a longer word': scene('They sailed to Roseland.'),
  },
  invalid: {
    'the old name, in the possessive too': {
      source: scene('He took ⟦Rose⟧’s oar, and Rose let him.'),
      fixed: 'Odile’s oar, and Odile let',
    },
  },
});
