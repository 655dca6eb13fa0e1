import { eventYear } from '../../../../../src/core/checks/canon/world/event-year';
import { testRule } from '../../../../support/rule-tester';
import { book, CAST, odile, premise, scenes } from './cases';

testRule(eventYear, {
  shared: CAST,
  valid: {
    'canon’s year': premise(
      'The mill burned in the fire of 1962.',
      'Nobody spoke of the fire of 1962.',
    ),
    'another fire, long before': premise(
      'The mill burned in the fire of 1962.',
      'The church dated from the fire of 1704.',
    ),
    'two events told together': scenes('There was the flood of 1953, and then the flood of 1961.'),
    'two winters': scenes('It froze in the winter of 1947.', 'It froze in the winter of 1963.'),
    'two people’s births': scenes('Odile was born in 1990.', 'Corwen was born in 1972.'),
    'what may happen twice': scenes('Odile sailed in 2011.', 'Odile sailed in 2014.'),
  },
  invalid: {
    'the premise’s year': {
      source: premise('The mill burned in the fire of 1962.', 'Nobody spoke of the ⟦1964⟧ fire.'),
      type: 'story_fact',
      severity: 'CRITICAL',
      fixed: 'the 1962 fire',
    },
    'a year in a person’s entry': odile(
      'Born in 1990.',
      '“I was born in March ⟦1987⟧,” Odile said.',
    ),
    'a building’s year': premise(
      'The lighthouse was built in 1871.',
      'The lighthouse had been built in ⟦1817⟧.',
    ),
    'the timeline’s year': book(
      'canon/timeline.md',
      '# Timeline\n\n- **1962-03-04**: The mill fire',
      'It was lost in the fire of ⟦1966⟧.',
    ),
    'two scenes’ years': scenes('Corwen married in 1998.', 'Corwen had married in ⟦1996⟧.'),
    'the odd one out, though it comes first': scenes(
      'The strike of ⟦1986⟧ ruined them.',
      'It began with the strike of 1984.',
      'She recalled the 1984 strike.',
    ),
  },
});
