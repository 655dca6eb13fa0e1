import { afterDeath } from '../../../../../src/core/checks/canon/people/after-death';
import { testRule } from '../../../../support/rule-tester';
import { CAST, entry, scene, scenes } from './cast';

const later = (prose, fields = 'date: 1921-04-02') =>
  scene('The river rose.', 'ch03_s01') + scene(prose, 'ch04_s01', fields);
const all = (...passages) => Object.fromEntries(passages.map((prose) => [prose, later(prose)]));
const WALK_ON =
  scene('Odile paid Jessop. Jessop nodded.') +
  scene('Odile ran to the weir, but Jessop had drowned.', 'ch01_s02');

testRule(afterDeath, {
  shared: CAST,
  valid: {
    'an orphan’s mother in the opening scene':
      entry('An orphan.') + scene('Odile’s mother came out and shut the gate.'),
    ...all(
      'Odile rewound the recording. Bram said that the cable was sound.',
      'Odile knew the girl who sat by while Bram told stories.',
    ),
    'the life of somebody who is dead when first heard of':
      scene('Odile thought of Jessop. Jessop was killed at Arras.') +
      scene('Jessop joined the army.', 'ch01_s02'),
    'a word in quotation marks':
      entry('Saw Tom "dead" at the siege.') + later('Odile crossed the deck.'),
    ...all(
      'Late in life Bram tried to sell the ferry.',
      'When she was small Bram gave her an oar.',
    ),
    ...all(
      'Bram looked peaceful.',
      'Bram took the secret to his grave.',
      'Bram taught her to row.',
      'Odile met Bram three times in all.',
    ),
    'a death that is only supposed':
      entry('Presumed dead in ch03_s01.') + later('Odile crossed the deck.'),
    'flowers on a grave':
      scene('Odile put flowers on Edwin’s grave.') + scene('Odile crossed the deck.', 'ch01_s02'),
    ...all(
      'Bram had carried her across a hundred times.',
      'Bram used to sit there.',
      'Bram always said so.',
      'Bram lay in the chapel.',
      'Bram was buried on the Friday.',
      'Odile took the oar that Bram made.',
      'Odile remembered the crossing. Bram leaned on the pole.',
      'Odile dreamed that Bram came to the door.',
      'Bram would have laughed.',
      '“Bram said it would flood,” said Corwen.',
      '“I hear Bram is running the ferry.”\n\n“Bram is dead,” said Odile.',
    ),
    'acts before the death': scene('Bram nodded.') + scene('The river rose.', 'ch03_s01'),
    'acts in the scene of the death': scene('Bram shouted.', 'ch03_s01'),
    'a flashback': later('Bram nodded.', 'date: 1920-06-01 | flashback: true'),
    'a dream': later('Bram nodded.', 'dream: true'),
    'a widow whose entry dates her husband’s death':
      entry('Widow of Silas, who died in 1915.') + later('Odile crossed the deck.'),
    'a ghost who is called one before her death is told':
      entry('A ghost. Keeps the bar. Died there in 1862.') + later('Odile crossed the deck.'),
    ...all(
      'Bram had been a big man. Bram laughed at the weather.',
      'Bram smiled from the photograph.',
      'Odile ran the footage again.\n\nBram came in from the left.',
    ),
    'somebody who is “deceased”, and lives through a whole scene':
      entry('**Status:** Deceased') +
      later('Odile crossed the deck. Odile knocked. Odile waited. Odile went in. Odile sat down.'),
    'a ghost': entry('Dies in ch03_s01, and haunts the ferry.') + later('Odile crossed the deck.'),
    'somebody else’s death in an entry':
      entry('Her parents died in 1900.') + later('Odile crossed the deck.'),
    'a figure of speech':
      scene('Odile paid Jessop. Jessop nearly died of shame.') +
      scene('Odile left, and Jessop nodded.', 'ch01_s02'),

    'a name that was given up':
      entry('Her name was Greta Voss. Greta Voss died in that fire in 1915.') +
      later('Greta Voss crossed the deck.'),
    'a late period': entry('Born in the late Iron Age.') + later('Odile crossed the deck.'),
    'a parent’s death in brackets':
      entry('Daughter of millers (deceased).') + later('Odile crossed the deck.'),
    'joining a dead parent':
      entry('Both parents dead.') + later('The water closed. Odile joined her mother.'),
    'a long stay in a memory': later(
      `In the memory it was June. ${'The tide ran out over the flats. '.repeat(90)}\n\nBram poured the tea.`,
    ),
    ...scenes(
      'Young Edwin opened the door.',
      'The Edwin Marsh sailed at noon.',
      'One winter, long before, Edwin walked to the coast.',
      'Edwin came into the conversation again.',
      'Odile thought of that last evening. Edwin sat by the fire.',
    ),
    'a killing that canon does not date':
      entry('A pilot.\n\n## Silas Pike\n\nKilled with the others.') +
      scene('Silas opened the gate.', 'ch01_s01') +
      scene('Silas lit the lamp.', 'ch02_s01'),
    'a death that somebody only believes in':
      entry('Believes Silas is dead.\n\n## Silas Pike\n\nA cooper.') +
      scene('Odile rowed.', 'ch01_s01') +
      scene('Silas lit the lamp.', 'ch02_s01'),
    'a death in an aside, of somebody who is in the story':
      entry('A pilot.\n\n## Silas Pike\n\nA cooper.') +
      scene('Silas opened the gate.', 'ch01_s01') +
      scene('It was surely the cook who had murdered Silas.', 'ch02_s01') +
      scene('Silas lit the lamp.', 'ch03_s01'),
  },
  invalid: {
    ...scenes('⟦Edwin⟧ ran by with a bucket.'),
    'an orphan’s mother in a later scene':
      entry('An orphan.') +
      scene('Rain.') +
      scene('⟦Odile’s mother⟧ came out and shut the gate.', 'ch01_s02'),
    ...all('Odile rewound the recording. ⟦Bram⟧ leaned on the rail.'),
    ...all(
      'Odile had tea with ⟦Bram⟧.',
      '⟦Bram⟧ and Corwen carried the trunk upstairs.',
      'It was ⟦Bram⟧ who answered the door.',
      '⟦Bram⟧ tightened the last bolt.',
    ),
    ...Object.fromEntries(
      [
        'Takes her own life in chapter 3.',
        'Does not survive ch03_s01.',
        'Lost at sea in 1915.',
        'The late queen.',
        'She died in 1920, and is alive only in flashback.',
      ].map((text) => [
        `a death told as “${text}”`,
        entry(text) + later('⟦Odile⟧ poured the tea.'),
      ]),
    ),
    'a husband who is named only in his widow’s entry':
      entry('Widow of Silas.') + later('⟦Silas⟧ carried up the coal.'),
    'a death that leaves no ghost, on an abbreviated date':
      entry('killed Mar 20. leaves no ghost.') + scene('Rain.') + later('⟦Odile⟧ poured the tea.'),
    ...all(
      '⟦Bram⟧’s waiting at the gate.',
      '⟦Bram⟧, Hester and Corwen carried the trunk upstairs.',
      'About four in the morning ⟦Bram⟧ came to the door.',
      'Odile crossed to the fire, where ⟦Bram⟧ was cracking nuts.',
      '⟦Bram⟧, laughing with the rest, cracked his whip.',
      '“⟦Bram⟧ has been working on the ferry,” said Corwen.',
      '“⟦Edwin⟧ wants a word with you,” said Corwen.',
      '“Ask ⟦Bram⟧,” said Corwen.',
      '“⟦Edwin⟧ telephoned this morning,” said Corwen.',
      'Odile looked up. ⟦Her father⟧ came in from the landing.',
    ),
    'later on the day of a death that canon only dates':
      entry('Keeps the lock.\n\n## Silas Pike\n\nHe dies on 10 March 1921.') +
      scene('Silas died at dawn.') +
      scene('⟦Silas⟧ carried up the coal.', 'ch01_s02'),
    'a parent who has no name':
      entry('Both parents dead.') + scene('⟦Odile’s mother⟧ poured the tea.'),
    'a parent whose death a speaker has told':
      entry('She runs the ferry.') +
      scene('“My father died last spring,” said Odile.') +
      scene('⟦Odile’s father⟧ carried up the coal.', 'ch02_s01'),
    ...all(
      '“Mind the step,” said ⟦Bram⟧.',
      'Then ⟦Bram⟧ came in and sat down. Bram coughed.',
      '⟦Bram⟧ was mending a net.',
      '“I hear ⟦Bram⟧ is running the ferry these days,” said Corwen.',
    ),
    'the dead at work, with when they died': {
      source: later('⟦Bram⟧ poured the tea.'),
      severity: 'CRITICAL',
      description: 'Bram Toller takes part in this scene, but died in chapter 3, scene 1.',
    },
    'a death told by a pronoun, which is not the viewpoint’s': `
//- canon/characters.md
# Characters

## Ysolt Varn

Keeps the lock.
//- ch01_s01 | pov: Ysolt Varn
Jessop carried the post. He gave Ysolt a letter.
//- ch02_s01 | pov: Ysolt Varn
Ysolt found Jessop under the wheel. He had been killed by the fall.
//- ch03_s01 | pov: Ysolt Varn
“I hear ⟦Jessop⟧ is carrying the post these days,” said the vicar.

Ysolt nodded.
`,
    'somebody who died before the story': scene('⟦Edwin⟧ carried in the coal.'),
    'a walk-on whose death only the prose tells': {
      source: WALK_ON + scene('At noon ⟦Jessop⟧ brought the post.', 'ch01_s03'),
      related: [{ label: 'Chapter 1, scene 2' }],
    },

    'a deed of this morning, days after the death':
      scene('Bram drowned.', 'ch03_s01') +
      scene('“⟦Bram⟧ came by this morning,” said Corwen.', 'ch04_s01', 'date: 1921-03-14'),
    'a mother who is named between commas':
      entry('Her mother, Lise, died in 1900.') + later('⟦Lise⟧ poured the tea.'),
    'a death on a day with no year, just before the story':
      entry('Killed on 2 March.') + later('⟦Odile⟧ poured the tea.'),
    ...all('⟦Bram⟧ came hurrying out of the shed.'),
    ...all('Odile passed the salt to ⟦Bram⟧.'),
  },
});
