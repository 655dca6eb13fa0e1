import { kinship } from '../../../../../src/core/checks/canon/people/kinship';
import { testRule } from '../../../../support/rule-tester';
import { CAST, entry, scene, scenes } from './cast';

testRule(kinship, {
  shared: CAST,
  valid: {
    'a mother who is gone': entry('No mother.') + scene('Odile dreamed. Her mother had sung.'),
    ...scenes(
      'Odile sat with Corwen and thought about her cousin in Leeds.',
      'Odile went to see Aunt Hester.',
      'Odile told her cousin Corwen had left.',
      'Odile had no brothers old enough to row.',
      'Corwen bowed to the vicar and his wife. Odile curtsied.',
    ),
    ...scenes(
      'Odile waved to her brother Corwen.',
      'Corwen’s big sister, Odile, paid.',
      'Hester was Corwen’s aunt.',
      'Hester was Odile’s father’s sister.',
      'Hester sent for her nephew Corwen.',
      'Bram was like a brother to Corwen.',
      'Corwen was not Odile’s cousin.',
      'Odile wrote to her cousin Matilda.',
      'Odile invited her cousin, Corwen, and the vicar.',
      '“Where is your cousin, Corwen?” said Hester.',
      'Odile thought of her mother. Hester poured the tea.',
      '“Corwen is my husband,” Odile lied.',
    ),
    ...scenes(
      'Hester met a woman on the road. Her husband walked behind with the cart.',
      '“My husband shall have a beard,” said Hester.',
      'Hester sang, “My husband has gone for a sailor.”',
      'Hester called the cat her husband.',
      'Hester had been a mother to Corwen.',
      'Hester was Corwen’s second mother.',
      'Hester was Corwen’s mother in all but name.',
      '“My grandfather Corwen built this quay,” said Odile.',
      'Odile opened the atlas, which was inscribed: “For my nephew Corwen.”',
      '“She said, ‘My nephew Corwen will row,’ and left,” said Odile.',
      'Hester came in with Odile. Odile sat down beside her nephew Corwen.',
    ),
    'a wife who goes by her husband’s name':
      entry('Sister of Silas Marsh.') +
      scene('Odile bowed to Odile’s sister-in-law, Mrs. Silas Marsh.'),
    'a daughter whom canon calls a girl':
      entry('Silas Pike’s eldest girl.') + scene('Odile waved to her father, Silas Pike.'),
    'a surname that several men share':
      entry('A pilot.\n\n## Silas Pike\n\nHe has no children.\n\n## Amos Pike\n\nHe is a cooper.') +
      scene('Mr. Pike had built the mill long ago. He left it to his two sons.'),
    'a husband who is a walk-on, and has just been named': scene(
      'Odile turned to Jessop. Jessop shrugged. Her husband got up and fetched the oars.',
    ),
    'a sister who is somebody else’s': scene(
      'Bram nodded to Corwen, who was waiting for his sister.',
    ),
    'a brother-in-law who is called a brother':
      entry('Sister of Hester.\n\n## Hester Pike\n\nWife of Silas.') +
      scene('Odile watched Silas. Her brother shut the gate.'),
    ...scenes(
      '“Go in peace, my son,” said Hester.',
      'Hester laughed at the thought of her future husband.',
      '“My children are doing fractions,” said Hester.',
    ),
    'a child who is born in the story':
      entry('No children.') + scene('The midwife washed the newborn. Odile held her son.'),
    'a wife who is still a fiancée':
      entry('Marries Corwen in chapter 9.\n\n## Corwen Pike\n\nHe is a deckhand.') +
      scene('Corwen knocked. Odile kissed her fiancé.'),
    'a cousin whom the book speaks of more than once':
      scene('Odile sat with Corwen and wrote to her cousin.') +
      scene('Odile’s cousin never replied.', 'ch01_s02'),

    'an older woman of the same name':
      entry('A pilot.\n\n## Clara Pike\n\nOdile’s daughter.') +
      scene('Odile had served the old Mrs. Pike, Odile’s aunt.'),
    'a sister who is named after the question': scene(
      'Hester turned to Corwen.\n\n“What about your sister? Odile?”\n\nCorwen shrugged.',
    ),
    'taking after a parent': scene('Odile was her father’s daughter.'),
    'an uncle who shares the father’s surname':
      entry(
        'A pilot.\n\n## Mr. Marsh\n\nOdile’s father.\n\n## Aunt Marsh\n\nA widow: Uncle Marsh died in 1910.',
      ) + scene('Odile had not been there since Uncle Marsh died.'),
    'a cousin aged between two sisters':
      entry(
        '**Age:** 20, the eldest\n\n## Clara Marsh\n\n**Age:** 18\n\nOdile’s cousin.\n\n## Dora Marsh\n\n**Age:** 15, the youngest',
      ) + scene('Odile called to her cousin Clara.'),
  },
  invalid: {
    ...scenes(
      'Corwen groaned. Odile laid a hand on her ⟦nephew⟧’s arm.',
      'Hester put down the pot. Corwen looked at his ⟦grandmother⟧.',
      'Bram was late. His two ⟦brothers⟧ were away at sea.',
      'Bram had a ⟦sister⟧ in the town.',
      '“Hester left it all to her ⟦grandson⟧, Corwen,” said Bram.',
      'Odile would have liked to see her ⟦cousin⟧ Corwen.',
    ),
    'a cousin who is called a nephew':
      entry('Cousin of Corwen.\n\n## Corwen Pike\n\nHe is a deckhand.') +
      scene('Odile waved to her ⟦nephew⟧ Corwen.'),
    'a second child, where canon counts one':
      entry('One child, Ann.') + scene('Odile wrote to her ⟦son⟧.'),
    'a relative whom the sentence describes as canon does':
      entry('Her husband Silas keeps the lighthouse.') +
      scene('“My ⟦brother⟧ is at the lighthouse,” said Odile.'),
    'a bachelor who has a wife':
      entry('Corwen’s wife.\n\n## Corwen Marsh\n\nHe is a deckhand.') +
      scene('Corwen was a ⟦bachelor⟧.'),
    'a widow who never married':
      entry('Widow of Silas.\n\n## Silas Marsh\n\nHe was a pilot.') +
      scene('Odile had ⟦never married⟧.'),
    'a speaker who denies her nameless sisters':
      entry('Has two sisters.') + scene('“I am an ⟦only child⟧,” said Odile.'),
    ...scenes(
      'Odile and Corwen were ⟦cousins⟧.',
      'Hester had sent her ⟦grandson⟧ Corwen to bed.',
      'As Corwen’s ⟦mother⟧, Hester felt responsible.',
      'Odile was an ⟦only child⟧.',
      'Odile went to see ⟦Cousin⟧ Corwen.',
      '“Good night, ⟦Mother⟧,” Odile said to Hester.',
    ),
    'a relative under a label':
      entry('**Brother:** Corwen\n\n## Corwen Marsh\n\nHe is a deckhand.') +
      scene('Odile waved to her ⟦cousin⟧ Corwen.'),
    'somebody who is no relation':
      entry('Lodges with Corwen, who is no relation.\n\n## Corwen Marsh\n\nHe is a deckhand.') +
      scene('Odile waved to her ⟦uncle⟧ Corwen.'),
    ...scenes(
      'Odile’s ⟦grandmother⟧, Hester, poured the tea.',
      'Hester was Corwen’s ⟦mother⟧.',
      'Corwen, Odile’s ⟦husband⟧, paid.',
      'Hester sent for her ⟦grandson⟧ Corwen.',
      'Hester was the ⟦sister⟧ of Odile.',
      'Hester was Odile’s ⟦mother-in-law⟧.',
      'Hester was Odile’s ⟦mother’s sister⟧.',
      'Odile waved to her ⟦stepbrother⟧ Corwen.',
      '“This is my ⟦cousin⟧ Corwen,” said Odile.',
      'Corwen drank with his ⟦uncle⟧ Bram.',
      'Bram had a letter from his ⟦sister⟧.',
      'Hester waited for her ⟦husband⟧.',
    ),
    'a wrong kin word, with a fix': {
      source: scene('Odile waved to her ⟦cousin⟧ Corwen.'),
      severity: 'CRITICAL',
      evidence: { expected: 'Corwen Marsh is Odile Marsh’s brother' },
      fixed: 'her brother Corwen',
    },
    'the wrong order of birth': {
      source: scene('Odile waved to her elder ⟦brother⟧ Corwen.'),
      fixed: 'her younger brother Corwen',
    },
    'a relative who is not named, but is in the room': {
      source: scene('Corwen began to complain. Odile let her ⟦cousin⟧ talk.'),
      severity: 'MAJOR',
      basis: 'inference',
    },
    'a relative who is introduced': scene('“You know my ⟦son⟧, Corwen,” Odile told the vicar.'),
    'a sister aged between the eldest and the youngest':
      entry(
        '**Age:** 20, the eldest\n\n## Clara Marsh\n\n**Age:** 18\n\n## Dora Marsh\n\n**Age:** 15, the youngest',
      ) + scene('Odile called to her ⟦cousin⟧ Clara.'),
  },
});
