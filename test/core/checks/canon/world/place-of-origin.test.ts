import { placeOfOrigin } from '../../../../../src/core/checks/canon/world/place-of-origin';
import { testRule } from '../../../../support/rule-tester';
import { book, odile } from './cases';

testRule(placeOfOrigin, {
  valid: {
    'canon’s place': odile('Born in Whitstable.', 'Odile was born in Whitstable.'),
    'the county that canon gives with it': odile(
      'Born in Whitstable, Kent.',
      'Odile was born in Kent.',
    ),
    'growing up elsewhere': odile('Born in Whitstable.', 'Odile grew up in Hull.'),
    'a city in canon’s country': odile('Born in Scotland.', 'Odile was born in Glasgow.'),
    'somebody else': odile('Born in Whitstable.', 'Corwen was born in Hull.'),
    'another’s word for it': odile('Born in Whitstable.', '“Odile was born in Hull,” Corwen said.'),
  },
  invalid: {
    'another birthplace': {
      source: odile('Born in Whitstable.', 'Odile had been born in ⟦Hull⟧.'),
      type: 'character_fact',
      fixed: 'born in Whitstable',
    },
    'a city in another country': odile('Born in Scotland.', 'Odile was born in ⟦Cardiff⟧.'),
    'her own word for it': odile(
      'She grew up in Whitstable.',
      '“I grew up in ⟦Hull⟧,” Odile said.',
    ),
    'the premise':
      odile('Tall.', 'Odile was born and raised in ⟦Hull⟧.') +
      book('canon/premise.md', '# Premise\n\nOdile was born in Whitstable and has never left.'),
  },
});
