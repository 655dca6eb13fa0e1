import { strayName } from '../../../../../src/core/checks/canon/style/stray-name';
import { testRule } from '../../../../support/rule-tester';
import { BOOK, scene, settings } from './book';

const later = (prose, fields = '') => `\n//- ch03_s01${fields}\n${prose}`;
const WIFE = scene('Garth kissed his wife, Ysanne. “Go,” Ysanne said.');
const DAUGHTER = scene('Garth lifted his only daughter, Pellin. “Higher,” Pellin said.');

const SONS =
  '//- canon/characters.md\n## Odile Marchant\nMother of Corwen, Garth and Bram.\n## Corwen Tull\nA doctor.\n## Garth Tull\nA boatman.\n## Bram Tull\nA boy.\n';
const DOCTOR =
  '//- canon/characters.md\n## Odile Marchant\nA pilot.\n## Dr Corwen Tull\nThe doctor.\n';
const CREW = scene('Odile, Corwen and Garth rowed.') + later('Odile, Corwen and Garth ate.');

testRule(strayName, {
  shared: BOOK,
  valid: {
    'a friend in a list of brothers':
      SONS + scene('Corwen, Garth and Tamsel, the smith’s boy, went fishing.'),
    'other company, where the three were listed only once':
      scene('Odile, Corwen and Garth rowed.') + later('Odile, Garth and Tamsel ate.'),
    'an answer made for somebody else': scene(
      '“Sit down, Corwen,” Odile said.\n\n“He cannot hear me,” said Tamsel.',
    ),
    'an answer by a third, where the one called is there': scene(
      '“Sit down, Corwen,” Odile said. Corwen sat.\n\n“I will stand,” said Tamsel.',
    ),
    'a father with the same title':
      DOCTOR + scene('Dr Henry Tull, his father, had built the surgery.'),
    'a newcomer who is introduced': scene(
      'A woman called Tamsel came. Tamsel kissed her brother Corwen. “Well,” Tamsel said.',
    ),
    'a newcomer beside the known sister': scene(
      'Tamsel kissed her brother Corwen. “Well,” Tamsel said. Odile frowned.',
    ),
    'a further brother, whom canon does not rule out': scene('Odile wrote to her brother Tobrek.'),
    'an uncle by courtesy':
      scene('Garth wrote to his only uncle, Pellin. Pellin wrote back.') +
      later('“Thank you, Uncle Tobrek,” Garth said.'),
    'a wife after a death':
      WIFE +
      later('That winter Ysanne died.') +
      '\n//- ch04_s01\nGarth’s wife Tamsel brought the soup.',
    'a nun':
      scene('Garth kissed his only sister, Ysanne. “Go,” Ysanne said.') +
      later('Garth waited. Sister Agnes opened the door.', ' | pov: Garth'),
    'a wine beside a kin word':
      WIFE + later('Garth’s wife drank. Open bottle of Vurnick observed in kitchen.'),
    'an earlier wife': WIFE + later('Garth thought of his first wife, Tamsel.'),
    'another man’s wife': WIFE + later('Corwen kissed his wife, Tamsel.'),
    'a stranger, while the wife is away':
      WIFE + later('Garth missed his wife. Tamsel brought soup. “Eat,” Tamsel said.'),
    'a son beside an only daughter': DAUGHTER + later('Garth called his son Tobrek.'),
    'a name that the writer has set apart':
      settings({ apart: ['Tamsel'] }) +
      scene('Tamsel shook her brother Corwen. “Up,” Tamsel said.'),
    'a stranger whom the viewpoint watches': later(
      'Tamsel rowed. “Up,” Tamsel said.',
      ' | pov: Odile',
    ),
    'a stranger whom the narrator watches': later(
      'I sat. Tamsel rowed. “Up,” Tamsel said.',
      ' | pov: Odile',
    ),
    'a namesake who is introduced': scene(
      'She met a pedlar called Corwen Ashby. Corwen Ashby bowed.',
    ),
  },
  invalid: {
    'a stranger who speaks for a known brother': scene(
      'Odile found Corwen by the door.\n\nHer brother reached for his hat. “Then we go,” said ⟦Lucius⟧.',
    ),
    'a stranger in a list of brothers': {
      source: SONS + scene('Corwen, ⟦Tamsel⟧ and Garth sat in a row.'),
      fixed: 'Bram',
    },
    'a stranger in a list that the book has twice':
      CREW + '\n//- ch04_s01\nOdile, ⟦Tamsel⟧ and Garth slept.',
    'a stranger who answers to a known name': {
      source: scene('“Sit down, Corwen,” Odile said.\n\n“I will stand,” said ⟦Tamsel⟧.'),
      fixed: 'said Corwen',
    },
    'another first name with a known title and surname': {
      source: DOCTOR + scene('Dr ⟦Henry Tull⟧ came in with his bag.'),
      fixed: 'Dr Corwen Tull',
    },
    'the one brother, counted a sentence before':
      scene('I have one brother. My brother Pellin keeps bees.', ' | pov: Garth') +
      later('Then my brother ⟦Tobrek⟧ waved.', ' | pov: Garth'),
    'an old name left in a sister’s place': {
      source: scene('At dusk ⟦Tamsel⟧ shook her brother Corwen awake. “Up,” Tamsel said.'),
      characters: ['Odile Marchant'],
      fixed: 'Odile shook her brother Corwen awake. “Up,” Odile said.',
    },
    'a possessive': scene('⟦Tamsel⟧’s brother Corwen was late. “Well,” Tamsel said.'),
    'two who go together': scene('⟦Tamsel⟧ and her brother Corwen rowed home.'),
    'a speaker’s own word': scene('“Corwen is my brother,” ⟦Tamsel⟧ said.'),
    'a wife whom only the prose knows': WIFE + later('Garth’s wife ⟦Tamsel⟧ brought the soup.'),
    'a husband’s other side': WIFE + later('⟦Tamsel⟧ watched her husband, Garth, mend the net.'),
    'an only daughter': DAUGHTER + later('Garth waved to his daughter ⟦Tamsel⟧.'),
    'a name beside “his wife”':
      WIFE + later('Garth put an arm round his wife. ⟦Tamsel⟧ shook it off. “Go,” Tamsel said.'),
    'canon’s surname, where the book agrees on another': {
      source:
        scene('⟦Garth Ashby⟧ rowed.') +
        later('They paid Garth Ashby.') +
        '\n//- canon/characters.md\n## Garth Pellow\n\nBoatman.\n',
      fixed: '## Garth Ashby',
    },
    'a grandmother':
      scene('Ysanne kissed her grandson Garth. “Sleep,” Ysanne said.') +
      later('⟦Tamsel⟧ fed her grandson Garth. “Eat,” Tamsel said.'),
    'a common first name, in a small cast':
      scene('Mary Pellow sat. They paid Mary Pellow.') +
      later('At noon ⟦Mary Ashby⟧ shut the shop.'),
    'a twin':
      scene('Garth fought his twin brother, Pellin. “Enough,” Pellin said.') +
      later('Garth missed his twin brother ⟦Tobrek⟧.'),
    'a mother':
      scene('Garth fed his mother, Ysanne. “Enough,” Ysanne said.') +
      later('⟦Tamsel⟧, Garth’s mother, was asleep.'),
    'the viewpoint’s old name': {
      source: later(
        '⟦Tamsel⟧ tied up the ferry. Tamsel wondered where Garth was.',
        ' | pov: Odile',
      ),
      fixed: 'Odile tied up',
    },
    'an old surname': {
      source: scene('At noon ⟦Corwen Ashby⟧ shut the surgery.'),
      fixed: 'Corwen Tull shut',
    },
  },
});
