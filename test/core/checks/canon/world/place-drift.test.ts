import { placeDrift } from '../../../../../src/core/checks/canon/world/place-drift';
import { testRule } from '../../../../support/rule-tester';
import { CAST, scenes, world } from './cases';

testRule(placeDrift, {
  shared: CAST,
  valid: {
    'one bearing from both ends': scenes(
      'Oxley lay north of Stenning.',
      'Stenning lay south of Oxley.',
    ),
    'distances that are near enough': scenes(
      'Oxley was ten miles from Stenning.',
      'Oxley was about twelve miles from Stenning.',
    ),
    'distances from different places': scenes(
      'Oxley was ten miles away.',
      'Oxley was two miles away.',
    ),
    'what canon settles': world(
      'Oxley is north of Stenning.',
      'Oxley lay north of Stenning.',
      'Oxley lay south of Stenning.',
    ),
  },
  invalid: {
    'a bearing': {
      source: scenes('Oxley lay north of Stenning.', 'Oxley lay ⟦west⟧ of Stenning.'),
      type: 'world_fact',
    },
    'a distance': scenes(
      'Oxley was ten miles from Stenning.',
      'It was ⟦forty⟧ miles from Stenning to Oxley.',
    ),
    'the coast': scenes('Oxley was a seaside town.', 'Oxley was ⟦landlocked⟧.'),
  },
});
