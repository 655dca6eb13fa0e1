import { afterDeath } from '../../../../../src/core/checks/canon/people/after-death';
import { secondDeath } from '../../../../../src/core/checks/canon/people/second-death';
import { testRule } from '../../../../support/rule-tester';

/** A chapter for each text, and no canon at all. */
const chapters = (...texts) =>
  texts
    .map(
      (text, index) => `//- chapters/chapter-0${index + 1}.md\n# Chapter ${index + 1}\n\n${text}\n`,
    )
    .join('');

const LOST =
  'Nessa waved to Garrick, and Garrick waved back. That night the raft broke up, and Garrick drowned.';
const afterwards = (...texts) =>
  Object.fromEntries(texts.map((text) => [text, chapters(LOST, 'The thaw came.', text)]));

testRule(secondDeath, {
  valid: {
    'a man who was only shot': chapters(
      'They shot Garrick at the ford. His arm was broken.',
      'The thaw came.',
      'Garrick died of the fever.',
    ),
    ...afterwards(
      'Nessa counted them over. Garrick had held the rope and drowned.',
      'Nessa opened the old letter. Garrick drowned at the ford, it said.',
      'Nessa’s mind went back to the river. The raft tipped. Garrick drowned.',
      '*Garrick drowned.* The words went round in her head.',
      'Nessa told the magistrate the whole story. The raft broke up and Garrick drowned.',
    ),
    'a death in a play': chapters(
      'The rehearsal began. Rollo raved, and Rollo died.',
      'The curtain rose. Rollo died at last.',
    ),
    'two men of one surname': chapters(
      'Abel Finch climbed the ladder. Abel Finch was killed on the wall.',
      'Silas Finch took his place. Silas Finch was killed at dawn.',
    ),
  },
  invalid: {
    'a man who was pronounced dead': chapters(
      'Nessa knelt by Garrick. Nessa pronounced Garrick dead at six.',
      'The thaw came.',
      'Garrick ⟦died⟧ of the fever.',
    ),
    'a man who was shot, and left a body': chapters(
      'They shot Garrick at the ford. His body was never claimed.',
      'The thaw came.',
      'Garrick ⟦died⟧ of the fever.',
    ),
    'a name with a trade after it': chapters(
      'Old Jory the netmaker died in the night.',
      'The thaw came.',
      'Jory ⟦died⟧ in his chair.',
    ),
    'shot, and then taken by illness': chapters(
      '“Keep low,” said Corporal Wick. A sniper killed Wick before noon.',
      'The winter was hard. Wick ⟦died⟧ of typhus in the barn.',
    ),
    'hanged, and then bleeding to death': chapters(
      'Tolly spat at the guard. They hanged Tolly at first light.',
      'The ambush was over in a minute. Tolly bled to ⟦death⟧ in the ditch.',
    ),
    'found dead, and then killed': chapters(
      'Mrs. Orme brought the eggs. On Monday the milkman found Mrs. Orme dead.',
      'The roof came down, and a beam ⟦killed⟧ Mrs. Orme.',
    ),
    'a last breath, and then a drowning': chapters(
      'Old Hobb asked for water. Towards morning Hobb breathed his last.',
      'The boat turned over in the race. Hobb ⟦drowned⟧.',
    ),
    'a body, and then a death': chapters(
      'Petra nodded to Ruiz. An hour later Ruiz lay dead on the hangar floor.',
      'The second blast tore the hull open. Ruiz was ⟦killed⟧ instantly.',
    ),
    'a death that is the first we hear of him': chapters(
      'The charge failed. Sergeant Maddox was killed at the wire.',
      'They stormed the farm in June. Maddox ⟦died⟧ in the yard.',
    ),
    'a burial, and then a death': chapters(
      'Yusuf coughed all week. They buried Yusuf under the cedar.',
      'The raiders came at dusk, and an arrow ⟦killed⟧ Yusuf.',
    ),
  },
});

testRule(afterDeath, {
  valid: afterwards(
    'Nessa unfolded the letter.\n\nDear Nessa,\n\nAll is well. Garrick came by with a goose.\n\nYours, Ida',
    'Nessa found the last postcard. The river is high, her aunt wrote. We are all well. The hens are laying. Garrick says hello.',
    'Nessa took out the diary.\n\n> Garrick mended the gate.',
    'She turned the page. *Garrick came in and asked for tea.*',
    'The letter was a year old. “Garrick is mending the roof,” it said.',
    'The old letter ran:\n\n“Garrick is running the ferry now.”',
    'Nessa’s mind went back to the summer.\n\nThe hay was in.\n\nGarrick leaned on the gate.',
    'The visions came with the fever.\n\nThe room was full.\n\nGarrick stood by the bed.',
    'Nessa thought of Garrick. Garrick laughed at the weather.',
    'Garrick spoke French.',
    'Garrick said that a knot is never finished.',
    'Garrick came to market on Fridays.',
    '“Garrick lives on in his sons,” said Nessa.',
    '“Garrick is singing in heaven now,” said Nessa.',
    '“Garrick would know what to do,” said Nessa.',
    '“Garrick is dead,” said Nessa. “Garrick is never coming back.”',
    'Nessa meant to ask Garrick.',
    '“Garrick needs justice,” said Nessa.',
    'Nessa opened the album. Garrick stands on the quay, squinting.',
    'Nessa could still see it. Garrick leaned on the pole and grinned.',
    'It was the summer she turned nine. Garrick took her out in the skiff.',
    'The last time she saw him, it was raining. Garrick stood in the door.',
    'Nessa pictured him at the stove. Garrick turned and smiled.',
    '“So Garrick goes out at ten. Garrick is carrying the lamp,” said Nessa.',
    'Nessa read the log.\n\n12 March. Garrick repaired the winch.',
    'Nessa heard his voice in her head. “Mind the step,” Garrick said.',
    'Nessa went over it again. At ten Garrick crossed the bridge.',
    'Nessa shut her eyes and was twelve again. Garrick handed her the oar.',
    '“Garrick came by yesterday,” said Nessa.',
  ),
  invalid: {
    ...afterwards(
      '“⟦Garrick⟧ is mending the nets,” said Nessa.',
      '“⟦Garrick⟧ lives over the chandler’s,” said Nessa.',
      '“⟦Garrick⟧ still keeps bees,” said Nessa.',
      '“⟦Garrick⟧ is quite well,” said Nessa.',
      '“⟦Garrick⟧ will row us over,” said Nessa.',
      '“I’ll ask ⟦Garrick⟧ about it,” said Nessa.',
      '“⟦Garrick⟧ is our best carpenter,” said Nessa.',
      '“Is ⟦Garrick⟧ coming to supper?” asked Nessa.',
      '⟦Garrick⟧ ran upstairs.',
      'Nessa’s journal.\n\n12 March. ⟦Garrick⟧ came to breakfast.',
      'A letter from Nessa.\n\nDear Ida,\n\n⟦Garrick⟧ came to breakfast.',
      'Nessa could still see the raft.\n\n⟦Garrick⟧ came in with the lamp.',
      '⟦Garrick⟧ ate an apple.',
      'Nessa read the letter and folded it. ⟦Garrick⟧ came in with the lamp.',
      'Nessa’s mind went back to the summer. Then the picture faded.\n\n⟦Garrick⟧ came in with the lamp.',
    ),
    'a death that is the first we hear of her': chapters(
      'The fire reached the mill, and Dorcas Webb was killed.',
      '⟦Dorcas Webb⟧ opened the door.',
    ),
    'talk of somebody who was dead when first heard of': chapters(
      'Nessa passed the forge. Ansel had died in the winter.',
      '“⟦Ansel⟧ is shoeing the mare,” said Nessa.',
    ),
  },
});
