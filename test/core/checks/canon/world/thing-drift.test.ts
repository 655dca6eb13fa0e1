import { thingDrift } from '../../../../../src/core/checks/canon/world/thing-drift';
import { testRule } from '../../../../support/rule-tester';
import { CAST, scenes } from './cases';

testRule(thingDrift, {
  shared: CAST,
  valid: {
    'two shades': scenes('Odile wheeled her red bicycle out.', 'Odile locked her scarlet bicycle.'),
    'two owners': scenes('Odile wheeled her red bicycle out.', 'Corwen locked his green bicycle.'),
    clothes: scenes('Odile put on her red coat.', 'Odile put on her green coat.'),
    'a new one': scenes(
      'Odile wheeled her red bicycle out.',
      'Odile bought a new bicycle.',
      'Odile locked her green bicycle.',
    ),
    'one repainted': scenes(
      'Odile wheeled her red bicycle out.',
      'Odile had her bicycle painted green.',
      'Odile locked her green bicycle.',
    ),
    'two of anybody’s': scenes(
      'The brass lantern swung among the other lanterns.',
      'A tin lantern stood on the step.',
    ),
    'the light': scenes('The red light fell on the quay.', 'The green light fell on the quay.'),
    'two things of one stuff': scenes(
      'Odile wore her white flannel shirt.',
      'Odile wore her brown flannel dress.',
    ),
    'two medals for two things': scenes(
      'She hoped for the gold medal.',
      'The bronze medal for drawing went to Corwen.',
    ),
    'two everyday things': scenes(
      'She picked up the green bottle.',
      'She picked up the brown bottle.',
    ),
    'two cars': scenes('The insurer paid for Odile’s Volvo.', 'The insurer paid for the Subaru.'),
  },
  invalid: {
    'an owner’s thing': {
      source: scenes('Odile wheeled her red bicycle out.', 'Odile locked her ⟦green⟧ bicycle.'),
      type: 'world_fact',
      severity: 'MINOR',
      fixed: 'her red bicycle',
    },
    'one that she was said to have': scenes(
      'Odile had a silver locket.',
      'Odile touched her ⟦gold⟧ locket.',
    ),
    'a named building': scenes(
      'Marram Hall was built of granite.',
      'Marram Hall was a ⟦brick⟧ house.',
    ),
    '“the same” one': scenes(
      'A man in a camel overcoat got out.',
      'He wore the same ⟦navy⟧ overcoat.',
    ),
    'one that another rare word ties': scenes(
      'A brass lantern hung in the boathouse.',
      'The ⟦tin⟧ lantern in the boathouse was out.',
    ),
    'the only one in the book': scenes(
      'A brass sextant lay there.',
      'She took up the ⟦steel⟧ sextant.',
    ),
    'the lone outlier': scenes(
      'The brass lantern swung.',
      'The ⟦tin⟧ lantern went out.',
      'He lit the brass lantern.',
    ),
    'the first, if the rest agree': scenes(
      'Corwen’s ⟦blue⟧ van stalled.',
      'Corwen’s white van stalled.',
      'Corwen sold his white van.',
    ),
    'an owner’s breed': scenes('Corwen’s terrier barked.', 'Corwen’s ⟦spaniel⟧ barked.'),
  },
});
