import { fixedNumber } from '../../../../../src/core/checks/canon/world/fixed-number';
import { testRule } from '../../../../support/rule-tester';
import { CAST, odile, premise, world } from './cases';

const WRECK = 'Twenty-three men drowned in the wreck.';
const TOWER =
  '## Places\n\n- **Gannet Light**: a tower of ninety steps.\n- **Marram Hall**: a house of two storeys.';

testRule(fixedNumber, {
  shared: CAST,
  valid: {
    'the same number in figures': premise(WRECK, 'That night 23 men drowned.'),
    'a rough figure': premise(WRECK, 'Some twenty men drowned.'),
    'a part of the whole': premise(WRECK, 'The first six men drowned at the rail.'),
    'other men': premise(WRECK, 'Four men sat in the bar.'),
    'a few of the steps': world(TOWER, 'Odile went up three steps of Gannet Light and stopped.'),
    'another family’s children': odile('Has three children.', 'The baker had five children.'),
    'what is left of them': world(
      '## Objects\n\n- **The casks:** twelve oak casks.',
      'Odile landed the five casks that remained.',
    ),
    'a sum for something else': premise(
      'The will leaves Odile £40,000.',
      'She paid forty pounds for the boots.',
    ),
    'some of them, doing something': world(
      '## Places\n\n- **The school**: sixty pupils.',
      '[location: The school] Twenty pupils sat the exam.',
    ),
    'a payment towards it': premise(
      'The debt is £12,000.',
      'He had paid three thousand pounds off the debt.',
    ),
    'a span of generations': world(
      '## Places\n\n- **The Fault:** three generations later it is failing.',
      'Six generations had held the Fault.',
    ),
    'half a dozen for six': world(
      '## Objects\n\n- **The casks:** six oak casks.',
      'Odile counted the half a dozen casks.',
    ),
    'a field that names a chapter': world(
      '## The ship\n\n**Carronades:** Chapter 18',
      'The ship fired all twenty-four carronades.',
    ),
    'some of a house’s rooms': world(
      '## Places\n\n- **Marram Hall:** it has twelve bedrooms.',
      'They searched four bedrooms of Marram Hall.',
    ),
    'money taken out': world(
      '## Objects\n\n- **The strongbox:** holds three hundred pounds.',
      'Odile took twenty pounds from the strongbox.',
    ),
    'any other crowd': premise('Ninety people drowned.', 'The dance drew sixty people.'),
    'those of them that do something': world(
      '## Places\n\n- **Oxley**: nine hundred people.',
      '[location: Oxley] Corwen soon had four hundred people carrying sandbags.',
    ),
    'the few who are there': world(
      '## Places\n\n- **Gannet Light**: a tower. Eight are kept there.',
      'Gannet Light had tired all three of us.',
    ),
    'so many more': odile('Has seven children.', 'Odile lived to have four children more.'),
    'any other distance': world(
      '## Places\n\n- **Gannet Light**: a tower, forty miles out.',
      'She had sulked for sixty miles.',
    ),
    'a number that stands before a toll': premise(
      'Nine sons were killed.',
      '“I had six, but two were killed.”',
    ),
    'what a thing has one of': world(
      '## Objects\n\n- **Corwen’s gig:** one horse, yellow wheels.',
      'Corwen saw the same two carriages go by.',
    ),
    'some of a town’s people': world(
      '## Places\n\n- **Oxley**: a town of four thousand people.',
      'Oxley sent three hundred people to the match.',
      'Five hundred people in Oxley signed.',
    ),
    'another toll': premise('Twelve miners died in the flood.', 'Two miners died of fever.'),
    'those who escaped': premise(
      'Twelve miners died in the flood.',
      'Thirty miners escaped the flood.',
    ),
    'a sum of another order': premise(
      'Corwen owes the bank nine hundred pounds.',
      'Corwen paid the bank fifty pounds.',
    ),
    'what a friend has': odile('Has two daughters.', 'Odile’s friend had four daughters.'),
    'what one act takes': odile('Lost two fingers at sea.', 'Odile held up three fingers.'),
    'the servants who are at hand': world(
      '## Places\n\n- **Marram Hall**: a house with nine servants.',
      '[location: Marram Hall] The two servants carried the trunk in.',
    ),
    'rooms that are ready': world(
      '## Places\n\n- **Marram Hall**: it has twelve bedrooms.',
      'Marram Hall had three bedrooms ready.',
    ),
    'a neighbour’s storeys': world(TOWER, 'Marram Hall faced a four-storey mill.'),
    'a distance or a depth, for a length': world(
      '## Objects\n\n- **The Petrel**: a ketch of thirty feet.',
      'Corwen stood ten feet from the Petrel.',
      'The Petrel lay in twelve feet of water.',
    ),
  },
  invalid: {
    'the premise’s count': {
      source: premise(WRECK, '⟦Thirty-two⟧ men had drowned that night.'),
      type: 'story_fact',
      severity: 'CRITICAL',
      fixed: 'Twenty-three men had drowned',
    },
    'a speaker’s figure': premise(WRECK, '“The wreck took ⟦nineteen⟧ men,” Corwen said.'),
    'the dead, counted': premise(
      'Twenty-three people died in the fire.',
      'The stone named the ⟦forty⟧ dead of the fire.',
    ),
    'a sum of money': premise(
      'Corwen owes the bank six hundred pounds.',
      'He owed ⟦eight hundred⟧ pounds.',
    ),
    'a place’s count': {
      source: world(TOWER, 'Odile climbed the ⟦sixty⟧ steps of Gannet Light.'),
      type: 'world_fact',
    },
    storeys: world(TOWER, 'Marram Hall was a ⟦four⟧-storey house.'),
    'a floor that is not there': world(
      TOWER,
      '[location: Marram Hall] Her room was on the ⟦fifth⟧ floor.',
    ),
    'more than the world has': world(
      'The world has two moons.',
      '⟦Three⟧ moons hung over the bay.',
    ),
    'a body of so many': world(
      'The town is ruled by the seven Wardens.',
      'The ⟦five⟧ Wardens filed in.',
    ),
    'a person’s count': {
      source: odile('Has three children.', 'Odile had ⟦five⟧ children.'),
      type: 'character_fact',
    },
    '“of them”': world(
      '## Objects\n\n- **The casks:** thirty oak casks.',
      'Odile counted the casks. There were ⟦eighteen⟧ of them.',
    ),
    'the only one': {
      source: world(
        '## Places\n\n- **The Plough**: the only pub.',
        'The village had ⟦three⟧ pubs, and the Plough was the worst.',
      ),
      description: 'The number of pubs is three here, but one in canon.',
    },
    'a population': world(
      '## Places\n\n- **Oxley**: population 900.',
      'Oxley was a town of ⟦twelve thousand⟧ people.',
    ),
    'a number with no noun': premise(
      'Seven men went out in the lifeboat.',
      'Of the ⟦nine⟧ who went out in the lifeboat, she had known all.',
    ),
    'a measure': world(
      '## Objects\n\n- **The Petrel**: a ketch of thirty feet.',
      'The Petrel was ⟦seventy⟧ feet from stem to stern.',
    ),
    'a field that counts': world(
      '## The ship\n\n**Carronades:** 18',
      'The ship fired all ⟦twenty-four⟧ carronades.',
    ),
    'an ordinal past the last': world(
      '## Objects\n\n- **The casks:** six oak casks.',
      'Odile broached the ⟦ninth⟧ cask.',
    ),
    'the stairs of a bungalow': world(
      '## Places\n\n- **Tern View**: a bungalow.',
      '[location: Tern View] Odile went ⟦upstairs⟧.',
    ),
    'a smaller toll': premise(
      'Eleven miners died in the blast.',
      '⟦Six⟧ men had died in the blast.',
    ),
    'all of somebody’s': odile('Keeps nine hens.', 'Odile fed all ⟦twelve⟧ of her hens.'),
    'a count before compounds': world(
      '## Stores\n\nThe cellar holds twenty 9-gallon iron-bound casks.',
      'Odile rolled out all ⟦twelve⟧ casks.',
    ),
    'transposed figures': premise('The wreck drowned 47 sailors.', 'They buried ⟦74⟧ sailors.'),
  },
});
