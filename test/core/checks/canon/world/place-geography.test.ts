import { placeGeography } from '../../../../../src/core/checks/canon/world/place-geography';
import { testRule } from '../../../../support/rule-tester';
import { CAST, world } from './cases';

const places = (...scenes) =>
  world(
    `## Places

- **Quillhythe**: a seaport on the river Tam.
- **Harrow Cross**: an inland market town, twelve miles north of Quillhythe.
- **Marram Hall**: an old house near Stenning.
- **Oxley**: a village in Suffolk, on the east bank.
- **The chandlery**: a shop on Rope Street.`,
    ...scenes,
  );

testRule(placeGeography, {
  shared: CAST,
  valid: {
    'canon’s direction, from the other end': places('Quillhythe lay south of Harrow Cross.'),
    'the next point of the compass': places('Harrow Cross lay north-east of Quillhythe.'),
    'a rough distance': places('It was about ten miles from Quillhythe to Harrow Cross.'),
    'the same distance in other units': places(
      'Harrow Cross was nineteen kilometres from Quillhythe.',
    ),
    'a traveller on the way': places('They were two miles from Harrow Cross when the axle broke.'),
    'a traveller’s bearing': places('Odile camped south of Quillhythe.'),
    'going inland from the port': places('From Quillhythe they rode inland.'),
    'what somebody says': places('“Quillhythe is landlocked,” Corwen said.'),
    'a denial': places('Harrow Cross was not on the coast.'),
    'the country that holds the county': places('She wrote from Oxley, in England.'),
    'another river elsewhere': places('They crossed the river Wend at noon.'),
    'where the wind is': places('The wind was in the south, and blew from Harrow Cross.'),
    'the way that is left': places('Harrow Cross was now five miles away.'),
    'another shop of the kind': places('They met in a chandlery, and walked to Fish Street.'),
  },
  invalid: {
    'a port put inland': {
      source: places('Quillhythe was a dusty ⟦inland⟧ town.'),
      type: 'world_fact',
      severity: 'MAJOR',
      description: 'Quillhythe is inland here, but canon puts it on the coast.',
    },
    'an inland town put on the coast': places('They reached the ⟦coastal⟧ town of Harrow Cross.'),
    'an inland town’s beach': places('Odile walked on the ⟦beach⟧ at Harrow Cross.'),
    'the opposite direction': {
      source: places('Harrow Cross lay ⟦south⟧ of Quillhythe.'),
      fixed: 'lay north of Quillhythe',
    },
    'a journey the wrong way': places('They drove ⟦west⟧ from Quillhythe to Harrow Cross.'),
    'a journey from where the scene is set': places(
      '[location: Quillhythe] Odile took the road ⟦south⟧ to Harrow Cross.',
    ),
    'another distance': {
      source: places('Harrow Cross was ⟦thirty⟧ miles from Quillhythe.'),
      fixed: 'was twelve miles from',
    },
    'the whole way': places('Odile walked the ⟦five⟧ miles to Harrow Cross.'),
    'a ride of so many miles': places('It was a ⟦forty⟧-mile ride to Harrow Cross.'),
    'the way back': places(
      '[location: Harrow Cross] Odile walked the ⟦four⟧ miles back to Quillhythe.',
    ),
    'another river': places('Quillhythe stood on the river ⟦Wend⟧.'),
    'another county': places('She came to the village of Oxley, in ⟦Devon⟧.'),
    'another country': places('Oxley was in ⟦Scotland⟧.'),
    'the other bank': places('Oxley stood on the ⟦west⟧ bank.'),
    'another street': places('Odile went into the chandlery on ⟦Fish Street⟧.'),
    'another neighbour': places('The parcel was for Marram Hall, near ⟦Tarling⟧.'),
    'a direction with no starting point': places(
      'Harrow Cross lay to the ⟦south⟧, behind the hills.',
    ),
    'one sentence that says it twice': places('Quillhythe was an ⟦inland⟧ town, far from any sea.'),
    'a fraction of a mile': world(
      '## Places\n\n- **The quarry**: half a mile from the village.',
      'The quarry was a good ⟦six⟧ miles from the village.',
    ),
    'a few hundred yards': {
      source: world(
        '## Places\n\n- **The quarry**: a few hundred yards behind the school.',
        'The quarry lay ⟦five⟧ miles away.',
      ),
      description:
        'The quarry is five miles away here, but canon puts it a few hundred yards from the school.',
    },
  },
});
