import { marks } from '../../../../../src/core/checks/canon/people/marks';
import { testRule } from '../../../../support/rule-tester';
import { CAST, entry, scene, scenes } from './cast';

const afterTheFall = (prose) => scene('Corwen fell.', 'ch02_s01') + scene(prose, 'ch02_s02');

testRule(marks, {
  shared: CAST,
  valid: {
    ...scenes(
      'Odile touched the scar on her left cheek.',
      'Odile touched the scar on her face.',
      'Odile had a scar on her knee as well.',
      'Odile leaned her right cheek on the glass.',
      'Bram raised his right hand.',
      'Bram’s left hand ached, the one that was not there.',
      'Bram unstrapped his left arm and hung it up.',
    ),
    'a second scar that several scenes know of': [1, 2, 3]
      .map((n) => scene('Odile touched the scar on her knee.', `ch01_s0${n}`))
      .join(''),
    'the hurt side': afterTheFall('Corwen nursed his broken right wrist.'),
    'a bandage that is only held': afterTheFall('Corwen took the bandage in his left hand.'),
    'an injury before canon’s':
      scene('Corwen nursed his sprained left wrist.') + scene('', 'ch02_s01'),
  },
  invalid: {
    ...scenes('Bram took the rope in ⟦both hands⟧.'),
    'a tattoo called by its picture':
      entry('Has a swallow tattooed on her left wrist.') +
      scene('Odile rubbed the swallow on her ⟦right⟧ wrist.'),
    'fingers that an accident took':
      entry('The mill saw had three fingers from her left hand.') +
      scene('Odile hid her maimed ⟦right⟧ hand.'),
    'a mark under its own label':
      entry('**Scars:** left forearm') + scene('Odile rubbed the scar on her ⟦right⟧ forearm.'),
    ...scenes(
      'Odile touched the scar on her ⟦chin⟧.',
      'A white scar ran down Odile’s ⟦right⟧ cheek.',
      'Odile’s ⟦right⟧ cheek was scarred.',
      'Bram rubbed the stump of his ⟦right⟧ arm.',
      'Bram raised his ⟦left⟧ hand.',
    ),
    'the wrong side, with a fix': {
      source: scene('Odile touched the scar on her ⟦right⟧ cheek.'),
      description:
        'Odile Marsh has a scar on the right cheek here, but in canon a scar on the left cheek.',
      fixed: 'her left cheek',
    },
    'a sling on the other arm': afterTheFall('Corwen’s ⟦left⟧ arm was in a sling.'),
    'the hurt hand called the good one': afterTheFall('Corwen waved his good ⟦right⟧ hand.'),
  },
});
