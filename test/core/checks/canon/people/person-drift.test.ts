import { personDrift } from '../../../../../src/core/checks/canon/people/person-drift';
import { testRule } from '../../../../support/rule-tester';
import { scene } from './cast';

const book = (...passages) =>
  passages
    .map((prose, index) => scene(`Odile met Martha and Tom. ${prose}`, `ch0${index + 1}_s01`))
    .join('');

testRule(personDrift, {
  valid: {
    'two words for one colour': book('Martha’s hair was black.', 'Martha’s hair was dark.'),
    'two people': book('Martha’s eyes were blue.', 'Tom’s eyes were brown.'),
    'a dye between the two': book(
      'Martha’s hair was black.',
      'Martha dyed her hair red.',
      'Martha’s hair was red.',
    ),
    'a haircut': book('Martha’s hair was long.', 'Martha’s hair was short.'),
    'two strangers': book('The porter’s eyes were blue.', 'The porter’s eyes were brown.'),
    'a second wound': book('Tom nursed his broken left arm.', 'Tom broke his right arm.'),
    'an age that somebody only looks':
      scene('Greta was fifty years old but looked thirty.') +
      scene('“I am thirty,” said Greta.', 'ch01_s02'),
    'a cousin who is a stepson too':
      scene('Jessop wrote to his stepson Arno.') +
      scene('Jessop wrote to his cousin Arno.', 'ch01_s02'),
  },
  invalid: {
    'the later of two': {
      source: book('Martha’s eyes were blue.', 'Martha’s eyes were ⟦brown⟧.'),
      related: [{ label: 'Chapter 1, scene 1' }],
      fixed: 'eyes were blue',
    },
    'the one against many, though it comes first': book(
      'Martha’s hair was ⟦red⟧.',
      'Martha’s hair was black.',
      'Martha shook her black hair.',
    ),
    'a limp that changes legs': book(
      'Tom rubbed his bad left knee.',
      'Tom rubbed his bad ⟦right⟧ knee.',
    ),
    'an age': book('Tom was forty years old.', 'Tom was ⟦twenty-eight⟧ years old.'),
    kinship: book('Tom was Martha’s brother.', 'Tom was Martha’s ⟦uncle⟧.'),
  },
});
