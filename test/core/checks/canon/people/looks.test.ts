import { looks } from '../../../../../src/core/checks/canon/people/looks';
import { testRule } from '../../../../support/rule-tester';
import { CAST, entry, scene, scenes } from './cast';

const DYES = entry('She has red hair. She dyes it black in ch02_s01.');
const WHITENS = entry(
  'Her hair is brown until 3 April, when fright turns it white. It is white from then on.',
);

testRule(looks, {
  shared: CAST,
  valid: {
    ...scenes(
      'She thought of Corwen. One of the loafers came across the room. He was a tall, thin fellow.',
    ),
    ...scenes(
      'Odile opened the diary.\n\n> I have cut off my red hair.',
      'Beside Corwen, tall and bearded, stood the foreman.',
      'Corwen rang and somebody came. He was tall and thin.',
      'Odile looked at the spaniel. She had brown eyes.',
      'Corwen drew himself up, tall and cold.',
    ),
    ...scenes(
      'There came a girl, rather stouter than Hester, with brown hair.',
      'A lean porter of fifty or so, with brown eyes, knocked.',
    ),
    ...scenes(
      'Corwen buried his face in black hair.',
      'Corwen had always had a weakness for blue eyes.',
      'Odile stared into dark brown eyes.',
      'Corwen woke to brown eyes watching him.',
      'Odile examined the collie. Brown eyes, clear and bright.',
      'Corwen saw it then: a beast in the reeds, the yellow eye half shut.',
      'Odile knew the woman at once. Her red hair was unmistakable.',
      'The nurse came in while Odile was reading. She had red hair and a cold.',
      'Corwen shook hands with the inspector. His beard was wet with rain.',
      'Odile saw the figure of a woman on the hill. She was a short little woman.',
      'Odile was ten short.',
    ),
    'a moustache beside a shaved head':
      '//- canon/characters.md\n## Ansel Roke\n\nHair: shaved head, black moustache\n' +
      scene('Ansel stroked his moustache.'),
    'somebody who changes shape':
      entry('A shapeshifter. She has black hair.') + scene('Odile shook out her red hair.'),
    'each of several colours in one line':
      entry('Her hair is brown at home, red on the stage, and black in the last act.') +
      scene('Odile shook out her black hair.'),
    'a colour that canon lists after a dated one':
      entry('Her hair is fair at home, grey on 1 March, and black on tour.') +
      scene('Odile shook out her black hair.'),
    'a pronoun that opens a scene': scene(
      'They fetched him at noon. He came out smoothing his silver hair.\n\nCorwen was not there.',
    ),
    ...scenes('Bram had no more hair than an egg.'),
    ...scenes('Odile answered, cold and short.'),
    ...scenes(
      'Odile bought a doll with yellow hair.',
      'Odile envied blonde hair.',
      'The gate by which Corwen waited was tall and rusty.',
      'Odile found a long red hair on the pillow.',
      'Odile fed a black-headed gull.',
      'Odile’s eyes were flint.',
      'Odile’s eyes opened until they were nearly black.',
      'Corwen stroked the cat’s whiskers.',
    ),
    'a feature’s size, which is not the person’s':
      entry('**Eyes:** Blue and small') + scene('Odile was a tall woman.'),
    ...scenes(
      'Odile shook out her raven hair.',
      'Odile pinned up her dark hair.',
      'Corwen scratched his coppery hair.',
      'Hester patted her silver hair.',
      'Odile had blue-grey eyes.',
      'Odile wiped her red-rimmed eyes.',
      'Odile tied her hair with a red ribbon.',
      'Odile lost her green hair ribbon.',
      'The ribbon in Odile’s hair was yellow.',
      'Odile’s hair was white with flour.',
      'Odile’s hair shone gold in the lamplight.',
      'Odile’s black hair was streaked with grey.',
      'Corwen’s eyes went dark.',
      'Corwen came home with a black eye.',
      'Odile wished she had golden hair.',
      'Odile was not a blonde.',
      '“I like blue eyes,” Corwen told Odile.',
      'Odile paid a porter. The man had sandy hair.',
      'Odile pulled a blonde wig over her hair.',
      'Odile was short of breath.',
      'Odile was short-tempered that day.',
      'Corwen stood six feet away.',
      'Odile watched the grey curls of smoke.',
      'Bram smoothed what was left of his hair.',
      'Corwen rubbed his three days’ beard.',
    ),
    'a dye that the prose has told of':
      scene('Odile dyed her hair red.') + scene('Odile brushed her red hair.', 'ch01_s02'),
    'a dye that canon gives, after it':
      DYES + scene('', 'ch02_s01') + scene('Odile brushed her black hair.', 'ch02_s02'),
    'the old colour, once a dye has had time to grow out':
      DYES +
      scene('', 'ch02_s01') +
      scene('Odile brushed her red hair.', 'ch03_s01', 'date: 1921-11-01'),
    'grey hair many years on':
      scene('Odile waited.') +
      scene('Odile brushed her grey hair.', 'ch09_s01', 'date: 1950-01-01'),
    'dark hair in a flashback to somebody’s youth':
      scene('Odile waited.') +
      scene('Hester shook out her brown hair.', 'ch01_s02', 'date: 1880-05-01 | flashback: true'),
    'a dream': scene('Odile shook out her golden hair.', 'ch01_s01', 'dream: true'),
  },
  invalid: {
    'a boy who is “her apprentice”':
      '//- canon/characters.md\n## Odile Marsh\nA pilot.\n## Teo Brisk\n**Role:** Her apprentice\n\n**Hair:** white' +
      scene('Teo backed away. He pushed back his ⟦black⟧ hair.'),
    'a colour that is none of several in one line':
      entry('Her hair is brown at home, and black in the last act.') +
      scene('Odile shook out her ⟦blonde⟧ hair.'),
    'somebody who is said to be no shapeshifter':
      entry('She is no shapeshifter. She has black hair.') +
      scene('Odile shook out her ⟦red⟧ hair.'),
    ...scenes('Corwen went off down the quay, a ⟦tall⟧, hurrying figure.'),
    ...scenes(
      'Odile tucked a ⟦blonde⟧ strand behind her ear.',
      'A lock of ⟦red⟧ hair had fallen over Odile’s forehead.',
      'Odile had her mother’s ⟦red⟧ hair.',
      'Odile opened her eyes. They were very ⟦blue⟧.',
      'Corwen’s eyes flashed ⟦blue⟧.',
      'Corwen had the ⟦bluest⟧ eyes in the county.',
      'Corwen ⟦towered over⟧ her.',
      'Corwen was as ⟦skinny⟧ as ever.',
      'Odile stood up ⟦short⟧ and square.',
      'Bram rubbed his ⟦beardless⟧ chin.',
    ),
    'a colour that canon puts in the past':
      entry('Her hair, once black, is now white.') + scene('Odile combed her ⟦black⟧ hair.'),
    'a fact in the middle of free prose':
      entry('She runs the ferry, and has sharp blue eyes that miss nothing when she is sober.') +
      scene('Odile narrowed her ⟦hazel⟧ eyes.'),
    'a length given by where it reaches':
      entry('Black hair to her waist.') + scene('Odile ran a hand over her ⟦cropped⟧ hair.'),
    'a moustache that has been shaved off':
      entry('A moustache, which he trims in ch01_s01 and shaves off in ch02_s01.') +
      scene('Odile waited.') +
      scene('', 'ch02_s01') +
      scene('Odile’s ⟦moustache⟧ twitched.', 'ch02_s02'),
    ...scenes(
      'Odile sat down. She pushed back her ⟦auburn⟧ hair.',
      'Odile’s hair was ⟦blonde⟧.',
      'Odile’s hair, which she wore loose, was a deep ⟦red⟧.',
      'Odile had hair the colour of ⟦straw⟧.',
      'The sun caught the ⟦gold⟧ of Odile’s hair.',
      'Odile tossed her long, untidy ⟦chestnut⟧ plait.',
      'Odile was a ⟦fair⟧-haired woman.',
      'Odile was a ⟦redhead⟧.',
      'Corwen bent his ⟦dark⟧ head.',
      'Odile narrowed her ⟦brown⟧ eyes.',
      'Odile’s eyes were wide and ⟦green⟧.',
      'Odile’s eyes, ⟦brown⟧ as peat, did not move.',
      'Odile had eyes like ⟦emeralds⟧.',
      'Hester, whose eyes were as ⟦black⟧ as currants, said nothing.',
      'Corwen fixed his ⟦blue⟧ gaze on the door.',
      'Odile was a ⟦tiny⟧ woman.',
      'Corwen, ⟦tall⟧ and grave, opened the door.',
      '⟦Lanky⟧ and untidy, Corwen filled the doorway.',
      'Corwen was ⟦six feet two⟧.',
      'Corwen folded his ⟦skinny⟧ frame into the chair.',
      'Corwen stroked his ⟦beard⟧.',
      'Corwen twirled his ⟦moustache⟧.',
      'Bram was ⟦clean-shaven⟧.',
      'Bram tugged at his ⟦ginger⟧ beard.',
      'Bram ran a hand through his thick ⟦hair⟧.',
      'Corwen mopped his ⟦bald⟧ head.',
      'Odile was ⟦right-handed⟧.',
      'Odile signed the form with her ⟦right⟧ hand.',
    ),
    'a wrong colour, with both sides and a fix': {
      source: scene('Corwen was an ⟦ash-blond⟧-haired man.'),
      severity: 'MAJOR',
      description: 'Corwen Marsh has ash-blond hair here, but in canon has ginger hair.',
      evidence: { expected: 'Corwen Marsh has ginger hair' },
      fixed: 'was a ginger-haired man',
    },
    'a colour that opens a sentence': {
      source: scene('⟦Brown⟧-eyed Odile laughed.'),
      fixed: 'Grey-eyed Odile',
    },
    'a fact given without its noun':
      entry('Blonde, shy, always late.') + scene('Odile combed her ⟦black⟧ hair.'),
    'a fact under its own label':
      entry('- **Eyes:** pale green') + scene('Odile shut her ⟦brown⟧ eyes.'),
    'a height in figures': entry('- **Height:** 5\'2"') + scene('Odile was ⟦five foot nine⟧.'),
    'a dye before it is used':
      DYES + scene('Odile brushed her ⟦black⟧ hair.') + scene('', 'ch02_s01'),
    'the old colour after a lasting change':
      WHITENS +
      scene('Odile waited.') +
      scene('Odile brushed her ⟦brown⟧ hair.', 'ch05_s01', 'date: 1921-09-01'),
    'prose that agrees with itself against canon, once, with canon’s fix first': {
      source:
        scene('Odile shut her ⟦green⟧ eyes.') + scene('Odile opened her green eyes.', 'ch01_s02'),
      fixes: [
        { kind: 'canon', label: 'Update canon to “green”' },
        { kind: 'text', label: 'Change 2 passages to “grey”' },
      ],
      fixed: 'black hair and green eyes',
    },
    'each slip, where the prose also bears canon out':
      scene('Odile shut her ⟦green⟧ eyes.') +
      scene('Odile opened her ⟦green⟧ eyes.', 'ch01_s02') +
      scene('Odile rubbed her grey eyes.', 'ch01_s03'),
  },
});

testRule(looks, {
  shared: CAST,
  valid: {
    'a stranger whose detail nobody in canon has':
      entry('Black hair and a steel tooth.') +
      scene('Odile waited. A woman with red hair and a straw basket went by.'),
  },
  invalid: {
    'a stranger with the detail that canon gives one person':
      entry('Black hair and a steel tooth.') +
      scene('Odile was expected. A woman with ⟦red⟧ hair and a steel tooth got down.'),
    'eyes in a book that skips years': scene(
      'Twenty years later the ferry still ran. Odile shut her ⟦brown⟧ eyes.',
      'ch01_s01',
      'status: drafted',
    ),
    'a noun for a height, which no adjective can replace': {
      source: scene('Corwen was a ⟦beanpole⟧.'),
      description: 'Corwen Marsh is tall here, but in canon is short.',
      fixes: [{ kind: 'canon' }],
    },
  },
});
