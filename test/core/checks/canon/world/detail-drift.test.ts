import { detailDrift } from '../../../../../src/core/checks/canon/world/detail-drift';
import { testRule } from '../../../../support/rule-tester';
import { CAST, premise, scenes } from './cases';

const POISONED = 'The colonel had been poisoned with arsenic.';

testRule(detailDrift, {
  shared: CAST,
  valid: {
    'the same detail': scenes(POISONED, 'Somebody poisoned the colonel with arsenic.'),
    'another victim': scenes(POISONED, 'The rats had been poisoned with strychnine.'),
    'another day’s hour': scenes('The colonel dined at seven.', 'The colonel dined at nine.'),
    'another journey': scenes('The colonel drove to Hull.', 'The colonel drove to Leith.'),
    'what canon settles': premise(
      'The colonel was poisoned with arsenic.',
      POISONED,
      'The colonel had been poisoned with cyanide.',
    ),
    'a former trade': scenes('Corwen was the postman.', 'Corwen was a butcher once.'),
    'the sound leg': scenes('Corwen broke his left ankle.', 'Corwen stood on his good right leg.'),
    'a second injury': scenes('Corwen cut his left hand.', 'A year on, Corwen cut his right hand.'),
    'two numbered roads': scenes('They were mending Route 9.', 'The motel stood on Route 7.'),
    'two slopes': scenes('Pines grew on the north slope.', 'Grass grew on the south slope.'),
    'drowning that nobody dies of': scenes(
      'The colonel died of fever.',
      'The colonel was drowning in debt.',
    ),
    'a trade that rests on a pronoun': scenes(
      'Corwen was the postman.',
      'A stranger stopped Corwen. He was a butcher.',
    ),
  },
  invalid: {
    'a poison': {
      source: scenes(POISONED, 'The colonel was poisoned with ⟦cyanide⟧.'),
      type: 'story_fact',
      severity: 'MINOR',
      fixed: 'with arsenic',
    },
    'where people are from': scenes(
      'Their lodgers, the Hales from Hull, paid late.',
      'The lodgers, the Hales from ⟦Leith⟧, were out.',
    ),
    'a room’s number': scenes('The colonel lodged in room 12.', 'The colonel lodged in room ⟦21⟧.'),
    'the side of an injury': scenes(
      'Corwen fell and broke his left ankle.',
      'Corwen rested his broken ⟦right⟧ ankle.',
    ),
    'a trade': scenes('Corwen was the postman.', 'Corwen was the ⟦butcher⟧.'),
  },
});
