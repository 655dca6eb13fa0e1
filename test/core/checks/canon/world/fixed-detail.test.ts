import { fixedDetail } from '../../../../../src/core/checks/canon/world/fixed-detail';
import { testRule } from '../../../../support/rule-tester';
import { CAST, odile, premise, world } from './cases';

const FERRY = 'The ferry sails at seven. The fish market is held on Thursdays.';

testRule(fixedDetail, {
  shared: CAST,
  valid: {
    'canon’s hour': world(FERRY, 'The ferry sailed at seven.'),
    'another thing’s hour': world(FERRY, 'Odile woke at five.'),
    'one word in common': world(FERRY, 'Odile reached the ferry at six.'),
    'one particular day': world(FERRY, 'Odile passed the fish market on Monday.'),
    'the same length in other units': premise(
      'The siege lasted six weeks.',
      'The siege lasted forty-two days.',
    ),
    'how long ago it was': premise(
      'The siege lasted six weeks.',
      'The siege had lasted until two years ago.',
    ),
    'another person’s stay': odile(
      'Spent two years in prison.',
      'Corwen spent nine years in prison.',
    ),
  },
  invalid: {
    'an hour': {
      source: world(FERRY, 'The ferry sailed at ⟦nine⟧ o’clock.'),
      type: 'world_fact',
      fixed: 'at seven o’clock',
    },
    'a regular day': world(FERRY, 'The fish market filled the quay every ⟦Saturday⟧.'),
    'a date': {
      source: premise(
        'The regatta is fixed for 14 August.',
        '“The regatta is fixed for the ⟦ninth of July⟧,” Corwen said.',
      ),
      type: 'story_fact',
      severity: 'CRITICAL',
    },
    'a length of time': premise(
      'The siege lasted six weeks.',
      'The siege had lasted ⟦eight months⟧.',
    ),
    'how many it holds': world(
      '## Objects\n\n- **The launch:** holds eight people.',
      '“The launch only holds ⟦five⟧,” Corwen said.',
    ),
    'where it is bound': premise(
      'The ship is bound for Lisbon.',
      'The ship was bound for ⟦Naples⟧.',
    ),
    'a poison': premise(
      'The colonel was poisoned with arsenic.',
      'The colonel had been poisoned with ⟦cyanide⟧.',
    ),
    'a wing of the house': world(
      '## Places\n\n- **The nursery:** in the west wing.',
      'Odile crept to the nursery in the ⟦east⟧ wing.',
    ),
    'a house number': world(
      '## Places\n\n- **Odile’s flat:** 14 Rope Street.',
      'She gave her address, ⟦41⟧ Rope Street.',
    ),
    'a person’s stay': odile(
      'Spent two years in prison.',
      'Odile had done ⟦nine years⟧ in prison.',
    ),
  },
});
