import { thingDescription } from '../../../../../src/core/checks/canon/world/thing-description';
import { testRule } from '../../../../support/rule-tester';
import { CAST, odile, world } from './cases';

const object = (entry, ...scenes) => world(`## Objects\n\n- ${entry}`, ...scenes);
const place = (entry, ...scenes) => world(`## Places\n\n- ${entry}`, ...scenes);
const COMPASS = '**Odile’s compass:** brass, with a cracked lid.';
const SKIFF = '**Corwen’s skiff:** a blue wooden boat.';
const HALL = '**Marram Hall:** a grey granite house with a slate roof.';
const FIELDS = '## Places\n\n### Marram Hall\n\n- **Walls:** granite\n- **Roof:** slate';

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
    'a thing that stands in it': place(HALL, 'Odile sat on a wooden bench in Marram Hall.'),
    'what it smells of': place(HALL, 'Marram Hall smelt of wax and wet wool.'),
    'another person’s floor': place(
      '**Odile’s flat:** third floor.',
      'Corwen’s flat was on the ground floor.',
    ),
    'what another entry is': place(
      `${HALL}\n- **The Lodge:** a timber house.`,
      'Smoke rose from the timber house.',
    ),
    'a lining': object(
      '**Corwen’s trunk:** black, with red silk inside.',
      'Corwen shut his oak trunk.',
    ),
    'a town with a car’s name': odile('Drives a Volvo.', 'Odile drove to Plymouth.'),
    'a colour that it has taken on': object(SKIFF, 'Corwen’s skiff was green with weed.'),
    'a colour that it once had': object(SKIFF, 'Corwen’s skiff had been green.'),
    'the colour of whoever left it': object(
      SKIFF,
      'Corwen climbed out of the skiff, red and sweating.',
    ),
    'the colour of the sky': object(SKIFF, 'She looked at the skiff and the sky. It was grey.'),
    'its wrapping': object(COMPASS, 'Odile put the compass away, wrapped in brown paper.'),
    'a hired one': object(SKIFF, 'Corwen hired a red skiff.'),
    'a stranger’s breed': odile(
      'Has a collie.',
      'Odile patted the vicar’s spaniel.',
      'A terrier ran out at Odile.',
    ),
    'a change of clothes': odile('Wears a blue cardigan.', 'Odile put on her black cardigan.'),
    'a shape in the dark': place(HALL, 'Marram Hall was a black shape on the hill.'),
    'another building’s roof': place(
      HALL,
      '[location: Marram Hall] She saw the tin roof of the barn.',
    ),
    'a floor that she goes to': place(
      '**Odile’s office:** third floor.',
      'She left her office and took the lift to the fifth floor.',
    ),
    'a list that looks like an apposition': object(
      SKIFF,
      'She drew the skiff, the red sails and the quay.',
    ),
    'a riot of colour': place(HALL, 'Marram Hall stood in a riot of green.'),
    'somebody’s eyes': object(
      SKIFF,
      'Corwen sat in his skiff and opened his eyes, green and tired.',
    ),
    'a length of cloth': object(
      '**The ball gown:** scarlet.',
      'Odile drew back the white muslin at the window.',
    ),
    'what canon says of the others of its kind': object(
      '**Odile’s medal:** gold. The ones she gives away at Rye are silver.',
      'Odile held out her silver medal.',
    ),
    'any other surface': place(
      '**Marram Hall:** a house with granite flooring.',
      '[location: Marram Hall] The kettle sang, and its copper surface shone.',
    ),
    'a house that has an attic': place(
      '**Odile’s house:** old and brown, with an attic.',
      'Odile’s house was on the ground floor.',
    ),
    'a thing that is hidden': object(COMPASS, 'Odile’s compass was hidden.'),
    'a laboratory': odile('Has a collie.', 'Odile locked her lab.'),
    'a field that agrees': world(
      FIELDS,
      'The granite walls of Marram Hall rose under its slate roof.',
    ),
    'another part than the field’s': world(
      FIELDS,
      '[location: Marram Hall] The oak door stood open.',
    ),
    'a second weapon': odile('Carries a dagger.', 'Odile drew her sword.'),
    'a colour of one part': odile(
      'Drives a green Saab.',
      'Odile got out of the Saab, white to the lips.',
    ),
    'the colour of the water': object(
      SKIFF,
      'Corwen’s skiff slid over the water, black and smooth.',
    ),
    'another boat’s sail': object(
      '**Corwen’s skiff:** blue, with a red sail.',
      'Behind the skiff came a boat with a white sail.',
    ),
    'the door of one room': place(
      '**The Anchor:** an inn with a red door.',
      'In the Anchor she shut the green door of the snug.',
    ),
    'a dog that it meets': object(
      '**Corwen’s dog:** Moss, a black collie.',
      'Moss chased a brown terrier.',
    ),
    'what it lies on': object(
      '**Corwen’s dog:** Moss, a black collie.',
      'Moss lay on the rug, a red thing from Persia.',
    ),
    'some bell in it': place(
      '**The chapel:** flint, with a bronze bell.',
      'In the chapel a silver bell rang.',
    ),
    'its case': object(COMPASS, 'Odile shut the compass in its leather case.'),
    'its glass': object(COMPASS, 'The glass of the compass was cracked.'),
    'a stone, where canon gives only the metal': object(
      '**Odile’s ring:** gold.',
      'The sapphire in Odile’s ring shone.',
    ),
    'a word that only ends like it': object(
      '**Corwen’s coat:** blue.',
      'Corwen buttoned his red waistcoat.',
    ),
    'a sort of it, with nothing to say whose': object(
      '**Odile’s card-case:** silver.',
      'The leather suitcase stood on the platform.',
    ),
    'a like building, with nothing to say which': place(
      '**Odile’s house:** granite.',
      'The road bent at the brick villa.',
    ),
    'a make, with nothing to say whose': object(
      '**Odile’s car:** a Volvo.',
      'The Renault pulled out of the lay-by.',
    ),
    'one that is brought in far from its owner': place(
      '**The island schoolhouse:** timber.',
      'The city had a gasworks and a brick schoolhouse.',
    ),
    'somebody with a building’s name': place(
      '**Odile’s lodge:** white.',
      'In came Mr. Lodge, very red and cross.',
    ),
    'another sense of its noun': object(
      '**The trunk:** black.',
      'Odile leaned on the grey trunk of the beech.',
      'The elephant raised its grey trunk.',
    ),
    'one that a clause picks out': object(
      '**Corwen’s ring:** gold.',
      'Odile saw the white ring that the glass had left.',
    ),
    'the less likely meaning of “it”': object(
      '**The trunk:** leather.',
      'Odile lifted a dress out of the trunk. It was silk.',
    ),
    'a door that is somewhere else': place(
      '**Odile’s cottage:** it has a blue door.',
      'Odile left her cottage and knocked at the green door across the lane.',
    ),
    'other stairs': place(
      '**Marram Hall:** the staircase is oak.',
      '[location: Marram Hall] Odile went down the stone staircase to the cellar.',
    ),
    'furniture that is brought in': place(
      '**Odile’s cottage:** it has a walnut table.',
      'In her cottage Odile set up a pine table.',
    ),
    'a vessel that it meets': object(
      '**The Petrel:** a brig.',
      'The Petrel was chased by a frigate.',
    ),
    'a colour in the rain': place(
      '**Marram Hall:** red.',
      'Odile looked back at Marram Hall, grey in the rain.',
    ),
    'a stranger’s, by their trade': odile(
      'Carries a silver watch.',
      'Odile glanced at the doctor’s gold watch.',
    ),
    'one of another sort, in apposition': object(
      '**Odile’s car:** a red Fiat.',
      'Odile got into the police car, a white Volvo.',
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
    'qualities set off by a comma': object(SKIFF, 'The skiff lay in the yard, ⟦red⟧ as a berry.'),
    'a boat as “she”': object(
      '**The Petrel:** a barge, blue-hulled.',
      'That was the Petrel. She was sixty feet long and bright ⟦green⟧.',
    ),
    'a chain of “it”': object(
      COMPASS,
      'Odile found the compass. She had missed it. She had wanted it. It was ⟦silver⟧.',
    ),
    'a piece of something': object(
      COMPASS,
      'Odile took the compass. It was a little drum of ⟦ivory⟧.',
    ),
    'a likeness for it': place(
      HALL,
      'They saw Marram Hall. It stood on the cliff, a low ⟦brick⟧ box.',
    ),
    'a roof, however it is said': {
      source: place(
        '**The Plough:** the only pub. Thatched.',
        'Rain drummed on the ⟦tin⟧ roof of the pub.',
      ),
      description: 'The roof of the Plough is tin here, but thatched in canon.',
    },
    'a part by another word': object(
      '**Odile’s knife:** bone-handled.',
      'The ⟦ebony⟧ hilt of the knife was cold.',
    ),
    'several things': {
      source: object('**Corwen’s oars:** painted blue.', 'Corwen shipped his ⟦red⟧ oars.'),
      description: 'Corwen’s oars are red here, but blue in canon.',
    },
    'a make': {
      source: object(
        '**Corwen’s gun:** a Webley revolver.',
        'Corwen laid his ⟦Luger⟧ on the table.',
      ),
      description: 'Corwen’s gun is a Luger here, but a Webley in canon.',
    },
    'a make that no list has': object(
      '**Odile’s watch:** a steel Tavannes watch.',
      'Odile wound her ⟦Zenith⟧ watch.',
    ),
    'a named animal': odile(
      'Has a black labrador called Moss.',
      'Moss, a ⟦yellow⟧ dog of great age, got up.',
    ),
    'a field under any heading': world(
      '## Tack\n\n**Odile’s whistle:** pewter, with a dent.',
      'Odile blew her ⟦gold⟧ whistle.',
    ),
    'a page under a place’s name': world(
      '## Marram Hall\n\nA white house above the dunes.',
      'Marram Hall was painted ⟦pink⟧.',
    ),
    'a sentence of free notes': world(
      'Corwen’s truck is a white Hilux.',
      'Corwen parked the ⟦red⟧ Hilux.',
    ),
    'what it was built out of': place(HALL, 'They had built Marram Hall out of ⟦brick⟧.'),
    'its front': place(HALL, 'Ivy covered the ⟦brick⟧ front of Marram Hall.'),
    'a field for the walls': world(FIELDS, 'The ⟦brick⟧ walls of Marram Hall rose ahead.'),
    'a field for the roof': {
      source: world(FIELDS, '[location: Marram Hall] Rain ran off the ⟦thatched⟧ roof.'),
      description: 'The roof of Marram Hall is thatched here, but slate in canon.',
    },
    'a field for the material': world(
      '## Objects\n\n### Odile’s flask\n\n- **Material:** pewter\n- **Colour:** grey',
      'Odile drank from her ⟦copper⟧ flask.',
    ),
    'a sentence that opens with its name': world(
      '## Odds and ends\n\nCorwen’s van is a white Skoda.',
      'Corwen parked his ⟦green⟧ van.',
    ),
    'a line that runs on from its name': object(
      '**Odile’s locket** is gold.',
      'Odile opened her ⟦silver⟧ locket.',
    ),
    'an animal by its own name': object(
      '**Odile’s mare:** Bracken, a grey of fifteen hands.',
      'Bracken was ⟦black⟧ and very tall.',
    ),
    'a church with one wooden part': place(
      '**The church:** flint, with a shingled spire.',
      'The ⟦timber⟧ church stood on the hill.',
    ),
    'a shape said outright': place(
      '**Gull Tower** is round, and very old.',
      'Gull Tower was ⟦square⟧.',
    ),
    'a name with a remark in brackets': object(
      '**Odile’s flask (lost):** pewter.',
      'Odile drank from her ⟦copper⟧ flask.',
    ),
    'a stuff with no article': object('**Odile’s ink:** violet.', 'Odile signed in ⟦green⟧ ink.'),
  },
});
