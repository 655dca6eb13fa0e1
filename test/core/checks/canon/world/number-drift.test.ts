import { numberDrift } from '../../../../../src/core/checks/canon/world/number-drift';
import { testRule } from '../../../../support/rule-tester';
import { CAST, scenes } from './cases';

const STEPS = 'Odile climbed the forty-two steps of the tower.';

testRule(numberDrift, {
  shared: CAST,
  valid: {
    'two passages with nothing else in common': scenes(STEPS, 'The pier had forty-four steps.'),
    'a part of the whole': scenes(
      STEPS,
      STEPS,
      'Odile climbed the last twelve steps of the tower.',
    ),
    'a rough figure': scenes(STEPS, STEPS, 'Odile climbed about forty steps of the tower.'),
    'other things of the kind': scenes(STEPS, STEPS, 'The cellar had nine steps.'),
    'a handful of people': scenes(
      'The three men rowed.',
      'The three men slept.',
      'The four men drank.',
    ),
    'a count that has since changed': scenes(
      'The seven ewes grazed.',
      'The seven ewes slept.',
      'Now the six ewes that were left grazed.',
    ),
    'a rate and its total': scenes(
      'He drew two hundred pounds three weeks running for coal.',
      'He drew six hundred pounds in three weeks for coal.',
    ),
    'a reading that varies': scenes('It ran 21 cycles.', 'It ran 21 cycles.', 'It ran 47 cycles.'),
    'a handful of ideas': scenes(
      'The two facts stood.',
      'The two facts fell.',
      'She knew three facts.',
    ),
    'two lots with only a noun in common': scenes(
      'Seventeen messages.',
      'Seventeen messages waited.',
      'Sixty-three unread messages.',
    ),
    'two prices in an invented coin': scenes(
      'Five hundred royals would buy a farm.',
      'He owed five hundred royals.',
      'Two hundred royals for a mule.',
    ),
    'fewer, with only a noun in common': scenes(
      'Seventeen drones flew.',
      'She paid for seventeen drones.',
      '“Fourteen drones.”',
    ),
    'some of a small whole': scenes(
      'All seven crystal lamps hung in a single ring.',
      'Six crystal lamps hung in a single ring.',
    ),
    'those of somebody’s people who are there': scenes(
      'Odile wrote to her three uncles.',
      'Odile dined with her three uncles.',
      'Odile woke her two uncles.',
    ),
  },
  invalid: {
    'more than all that two scenes have': scenes(
      'The Plough had nine bedrooms.',
      'Odile counted the keys of the nine bedrooms at the Plough.',
      'Odile aired all ⟦twelve⟧ bedrooms of the Plough.',
    ),
    'the lone outlier': {
      source: scenes(STEPS, 'Odile climbed the ⟦forty-four⟧ steps again.', STEPS),
      type: 'story_fact',
      fixed: 'the forty-two steps again',
    },
    'a speaker’s figure': scenes(
      'In all, 212 miners died.',
      'The blast had killed 212 miners.',
      '“There were ⟦221⟧ miners down there,” Corwen said.',
    ),
    'one statement told twice': scenes(STEPS, 'Odile climbed the ⟦forty-four⟧ steps of the tower.'),
    'a small whole': scenes(
      'The seven lanterns burned.',
      'Odile lit the ⟦nine⟧ lanterns.',
      'All seven lanterns were out.',
    ),
    'a price': scenes(
      'They had paid four hundred pounds for the harmonium.',
      'They paid ⟦nine hundred⟧ pounds for the harmonium.',
    ),
  },
});
