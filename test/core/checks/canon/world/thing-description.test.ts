import { thingDescription } from '../../../../../src/core/checks/canon/world/thing-description';
import { testRule } from '../../../../support/rule-tester';
import { CAST, odile, world } from './cases';

const object = (entry, ...scenes) => world(`## Objects\n\n- ${entry}`, ...scenes);
const place = (entry, ...scenes) => world(`## Places\n\n- ${entry}`, ...scenes);
const COMPASS = '**Odile’s compass:** brass, with a cracked lid.';
const SKIFF = '**Corwen’s skiff:** a blue wooden boat.';
const HALL = '**Marram Hall:** a grey granite house with a slate roof.';

testRule(thingDescription, {
  shared: CAST,
  valid: {
    'canon’s own material': object(COMPASS, 'Odile opened her brass compass.'),
    'a wider word for it': object(COMPASS, 'Odile opened the metal compass.'),
    'a shade of canon’s colour': object(SKIFF, 'Corwen’s navy skiff lay at the steps.'),
    'a kind of canon’s material': object(SKIFF, 'Corwen’s oak skiff lay at the steps.'),
    'somebody else’s': object(COMPASS, 'Corwen’s silver compass lay on the chart.'),
    'another one': object(COMPASS, 'Odile bought another silver compass for the boy.'),
    'a part of it': object(COMPASS, 'Odile lifted the compass by its silver chain.'),
    'a compound': object(COMPASS, 'Odile shut the leather compass case.'),
    'what somebody says': object(COMPASS, '“She has a silver compass,” Corwen said.'),
    'a simile': object(COMPASS, 'The moon hung like a silver compass over Odile.'),
    'a dream': object(COMPASS, '[dream: true] Odile opened her silver compass.'),
    'a thing repainted on the page': object(
      SKIFF,
      'Corwen came home with his skiff painted red.',
      'Corwen’s red skiff lay at the steps.',
    ),
    'the light of sunset': place(HALL, 'Marram Hall was red in the sunset.'),
    'any house': place(HALL, 'They passed a brick house and a yellow house.'),
    'a colour in a name': place(HALL, 'Odile walked from Red Lane to Marram Hall.'),
    'one dress among many': object(
      '**The wedding dress:** ivory silk.',
      'Odile wore her green dress.',
      'Odile wore her black dress.',
    ),
  },
  invalid: {
    'another metal': {
      source: object(COMPASS, 'Odile opened her ⟦silver⟧ compass.'),
      type: 'world_fact',
      severity: 'MAJOR',
      description: 'Odile’s compass is silver here, but brass in canon.',
      fixed: 'her brass compass',
    },
    'the article too': {
      source: object(
        '**Odile’s flask:** pewter.',
        'In the drawer was an ⟦ivory⟧ flask. Odile took it.',
      ),
      fixed: 'was a pewter flask',
    },
    'the only one that canon has': object(COMPASS, 'The ⟦steel⟧ compass swung and settled.'),
    'a predicate': object(SKIFF, 'Corwen’s skiff was ⟦green⟧, and leaked.'),
    'what it is made of': object(
      COMPASS,
      'Her compass, made of ⟦silver⟧, lay open. Odile shut it.',
    ),
    '“of” a material': object(COMPASS, 'Odile drew out the compass of ⟦gold⟧ and read it.'),
    'adjectives in between': object(SKIFF, 'Corwen untied his ⟦red⟧, leaky old skiff.'),
    'a finish': object(SKIFF, 'Corwen untied his ⟦yellow⟧-painted skiff.'),
    '“it” in the next clause': object(
      COMPASS,
      'Odile took out her compass; it was ⟦silver⟧, and cold.',
    ),
    'a building by name': place(HALL, 'Marram Hall was built of ⟦brick⟧.'),
    'an apposition': place(
      HALL,
      'They came to Marram Hall, a tall ⟦sandstone⟧ house above the dunes.',
    ),
    'a named place’s walls': place(HALL, 'Rain ran down the ⟦brick⟧ walls of Marram Hall.'),
    'a named place’s stuff': place(HALL, 'The ⟦limestone⟧ of Marram Hall was warm to the hand.'),
    'the house where the scene is set': place(
      HALL,
      '[location: Marram Hall] The ⟦brick⟧ house was shut up.',
    ),
    'a part that canon describes': place(HALL, 'Gulls stood on Marram Hall’s ⟦thatched⟧ roof.'),
    'a floor': place(
      '**Odile’s flat:** on the second floor, over the chandler’s.',
      'Odile let herself into her ⟦sixth⟧-floor flat.',
    ),
    'a floor, said outright': place(
      '**The pilots’ office:** a ground-floor room.',
      'The pilots’ office was on the ⟦third⟧ floor.',
    ),
    'a shape': place('**Gannet Tower:** a round tower.', 'Gannet Tower was a ⟦square⟧ keep.'),
    'a plainer noun for it': object(
      '**Corwen’s logbook:** black.',
      'Odile opened Corwen’s little ⟦green⟧ book.',
    ),
    'what its cover is said to be': object(
      '**Corwen’s logbook:** Blue cover; figures in pencil.',
      'Odile opened Corwen’s ⟦green⟧ logbook.',
    ),
    'a gem': object(
      '**Odile’s ring:** gold, set with a garnet.',
      'Odile turned her ⟦sapphire⟧ ring.',
    ),
    'a kind of vessel': object(
      '**The Petrel:** a two-masted schooner.',
      'The Petrel, a rusty ⟦trawler⟧, came in at dusk.',
    ),
    'a kind of blade': object(
      '**Corwen’s cutlass:** his only weapon.',
      'Corwen drew his ⟦dagger⟧.',
    ),
    'a car in a person’s entry': odile('Drives a red Volvo.', 'Odile parked her ⟦green⟧ Volvo.'),
    'a breed in a person’s entry': odile(
      'Has a spaniel called Moss.',
      'Odile whistled for her ⟦terrier⟧.',
    ),
    'canon as stale, once, where the scenes agree': {
      source: object(
        COMPASS,
        'Odile opened her ⟦silver⟧ compass.',
        'Odile shut her silver compass.',
      ),
      fixes: [{ kind: 'canon' }, { kind: 'text' }],
      fixed: '**Odile’s compass:** silver,',
    },
  },
});
