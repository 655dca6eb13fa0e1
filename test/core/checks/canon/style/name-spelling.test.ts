import { nameSpelling } from '../../../../../src/core/checks/canon/style/name-spelling';
import { testRule } from '../../../../support/rule-tester';
import { BOOK, scene, settings } from './book';

testRule(nameSpelling, {
  shared: BOOK,
  valid: {
    'an adjective made from a name': scene(
      'Odile knew the Marchants, and the Marchants knew her. It was all very Marchantish.',
    ),
    'a look-alike who is somebody’s cook': scene('Odile waited. Garth’s cook, Odila, was late.'),
    'a look-alike who is of somewhere': scene('Corwen waited. Corwyn, of the Eel Inn, came late.'),
    'a look-alike that is a month or a street': scene('Corwen read the plate. It said 14 Corven.'),
    'a family’s possessive in canon':
      "//- canon/world.md\n## Places\n### The Drumms' Cottage\nSmall.\n" +
      scene('She met the Drumms.') +
      '\n//- ch09_s01\nShe left the Drumms.',
    'a name with its first sound dropped': scene('Odile waited. “Hurry, ’Dile,” he said.'),
    'a look-alike who is somebody’s Saturday boy': scene(
      'Corwen waited. Corwyn, my Saturday boy, ate.',
    ),
    'a look-alike who is introduced': scene('Odile hired a girl called Odila. Odila could row.'),
    'a look-alike who acts beside her twin': scene('Odila laughed at Odile.'),
    'a look-alike who talks with her twin': scene('“Row,” said Odile.\n\n“Why?” said Odila.'),
    'a look-alike with a surname of her own': scene('Odile waited. Odila Fenn came late.'),
    'a family in the plural': scene('Odile knew that the Marchants were proud.'),
    'a pet name in speech': scene('“Hurry, Corwe,” she said.'),
    'a name that the writer has set apart':
      settings({ apart: ['Corwin'] }) + scene('Corwin slept.'),
    'a short name two edits away, where its twin is absent': scene('“Mind the step,” Garsk said.'),
    'a look-alike who is spoken to by her twin': scene('“Sit down, Odila,” said Odile.'),
    'a look-alike with a trade': scene('Odile waited. The new cook, Odila, was late. Odila ran.'),
    'a look-alike of the other sex': scene(
      'Odile waited. Odilo shook his head. Odilo hurt himself.',
    ),
    'a town that is introduced': scene('They left Ketterby. Next came the village of Ketterly.'),
    'a spelling that is quoted': scene('He saw that she had written, “Corwin Tull is a fool.”'),
    'a short form in narration': scene(
      'Maxi rowed. They paid Maxi, and thanked Maxi. Then Max slept.',
    ),
    'a pet name that is a word': scene(
      'Posy rowed. They paid Posy, and thanked Posy.\n\n“Sit down, Pose.”',
    ),
    'a name cut short': scene('Corwen stood. “Corwi—” she began.'),
    'a form that the writer has merged':
      settings({ merged: [{ form: 'Corwin', into: 'Corwen Tull' }] }) + scene('Corwin slept.'),
  },
  invalid: {
    'another first letter after a rare title':
      scene('Dr Pell came. Dr Pell sat. Dr Pell ate.') +
      '\n//- ch03_s01\nDr ⟦Bell⟧ came in with his bag.',
    'one letter changed': {
      source: scene('⟦Corwin⟧ slept. Corwin snored.'),
      severity: 'MINOR',
      fixed: 'Corwen slept. Corwen snored.',
    },
    'a real name, that speaks once beside its twin': scene(
      'Garth set down the oars. “Eat,” ⟦Gareth⟧ said. Garth went out.',
    ),
    'a swap and another slip': scene('Garth took the oars.\n\n“Mind the step,” ⟦Gratt⟧ said.'),
    'a word that acts as a name': scene('At dawn ⟦Girth⟧ shook her awake.'),
    'a first letter': scene('Corwen took the oars. It was dark. ⟦Gorwen⟧ rowed badly.'),
    'another spelling of one sound': scene('At dusk ⟦Korwenn⟧ came home.'),
    'a slip that makes a word': scene('Garth took the oars.\n\n“Mind the step,” ⟦Girth⟧ said.'),
    'a slip in a tag with “called”': scene('“Wait,” called ⟦Corwin⟧.'),
    'a slip in a possessive': scene('She found ⟦Corwin⟧’s bag.'),
    'a slip made all through one scene': scene(
      '⟦Corwin⟧ sat. Corwin ate. Then Corwin slept, and Corwin woke.',
    ),
    'a first name beside the right surname': scene('She wrote to ⟦Carwin⟧ Tull.'),
    'an invented word':
      scene('The skerrin bit. A skerrin will. She shook the skerrin off.') +
      '\n//- ch03_s01\nA skerrin came. Then the ⟦skerren⟧ left.',
    'canon’s spelling, where the book agrees on another': {
      source:
        '//- canon/world.md\n## Locations\n\n### Halloway\n\nA port. Halloway is wet.\n' +
        scene('They made for ⟦Hallaway⟧.') +
        '\n//- ch03_s01\nIn Hallaway it rained.',
      description: 'The name is “Hallaway” in 2 scenes, and “Halloway” only in canon.',
      fixed: '### Hallaway\n\nA port. Hallaway is wet.',
    },
    'two letters swapped': scene('At dusk ⟦Odlie⟧ came home.'),
    'a surname after its title, in speech': scene('“Ask Mrs. ⟦Marchent⟧,” he said.'),
    'a place': { source: scene('They went back to ⟦Kettreby⟧.'), type: 'world_fact' },
    'two edits in a short name, in its twin’s place': scene(
      'Garth took the oars.\n\n“Mind the step,” ⟦Garsk⟧ said. They laughed, and Garth blushed.',
    ),
  },
});
