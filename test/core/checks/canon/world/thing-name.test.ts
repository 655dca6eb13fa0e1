import { thingName } from '../../../../../src/core/checks/canon/world/thing-name';
import { testRule } from '../../../../support/rule-tester';
import { CAST, odile, scenes, world } from './cases';

const PETREL = '## Objects\n\n- **The Petrel:** Corwen’s barge.';
const INN = 'Keeps the Plough Inn, on the quay.';

testRule(thingName, {
  shared: CAST,
  valid: {
    'canon’s name': world(PETREL, 'Corwen loaded his barge, the Petrel.'),
    'some other boat': world(PETREL, 'A barge called the Heron went by.'),
    'a boat that the book speaks of again': world(
      PETREL,
      'The barge Heron went by.',
      'The Heron sank.',
    ),
    'a person after the noun': odile('Has a dog called Moss.', 'Leaving the dog, Corwen went in.'),
    'another owner’s': odile('Has a dog called Moss.', 'Corwen whistled for his dog, Tar.'),
    'another inn': odile(INN, 'Corwen drank at the Harrow Inn, across the river.'),
    'another waiter': scenes('The waiter, Luigi, bowed.', 'Another waiter, Marco, came.'),
  },
  invalid: {
    'a boat': {
      source: world(PETREL, 'Corwen loaded his barge, the ⟦Heron⟧.'),
      type: 'world_fact',
      fixed: 'the Petrel.',
    },
    'a dog, by its breed': odile(
      'Has a dog called Moss.',
      'Odile whistled for her spaniel, ⟦Fern⟧.',
    ),
    'an inn': world(
      '## Places\n\n- **The Plough**: the only inn.',
      'The inn was called the ⟦Harrow⟧.',
    ),
    'an inn, by its keeper': odile(INN, 'Odile locked the door of the ⟦Harrow⟧ Inn.'),
    'two scenes’ names': scenes(
      'Odile saddled her mare, Thistle.',
      'Odile fed her mare, ⟦Bramble⟧.',
    ),
    'somebody known by their part': {
      source: scenes(
        'The landlady, Mrs Pratt, brought tea.',
        'The landlady, Mrs ⟦Oakes⟧, was out.',
      ),
      fixed: 'Mrs Pratt, was out',
    },
    'a boat that is boarded': world(
      PETREL,
      'Corwen’s barge was moored there. He climbed aboard the ⟦Heron⟧.',
    ),
  },
});
