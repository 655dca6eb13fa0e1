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

const place = (note) => `//- canon/world.md\n## Places\n### Ketter Wells\n${note}\n`;
const person = (note) => `//- canon/characters.md\n## Odile Varn\n${note}\n## Rose Tull\nA cook.\n`;

testRule(retiredName, {
  valid: {
    'a town that was renamed within the story':
      place('Formerly Gull Springs; renamed after the war.') + scene('He came to Gull Springs.'),
    'an old name that somebody else now has':
      person('Was Rose in the first draft.') + scene('Rose stirred the pot.'),
  },
  invalid: {
    'a town’s name from an earlier draft': {
      source: place('Formerly Gull Springs, in draft one.') + scene('He came to ⟦Gull Springs⟧.'),
      fixed: 'came to Ketter Wells',
    },
    'the half of a name that was changed': {
      source:
        person('Renamed from Tamsel Varn in this draft.') + scene('Then ⟦Tamsel⟧ Varn rowed.'),
      fixed: 'Then Odile Varn rowed',
    },
    'a working name': {
      source: person('**Working name:** Tamsel') + scene('Then ⟦Tamsel⟧ rowed.'),
      fixed: 'Then Odile rowed',
    },
  },
});
