import { healingTime } from '../../../../../src/core/checks/timeline/prose/healing-time';
import { testRule } from '../../../../support/rule-tester';
import { CAST, passages } from './cases';

const SOON = 'ch01_s02 | date: 1921-07-05 | pov: Odile';
const RULE = `//- canon/timeline.md
| Process | Minimum Duration | Maximum Duration |
|---|---|---|
| Recovery from a broken ankle | 8 weeks | 10 weeks |
`;

testRule(healingTime, {
  shared: `${CAST}
  //- ch01_s01 | date: 1921-07-01 | pov: Odile
  Odile slipped on the steps and broke her ankle. A stranger stabbed Corwen in the shoulder.
  `,
  valid: {
    ...passages(SOON, [
      'Odile’s ankle had not healed.',
      'Odile’s ankle was healing slowly.',
      'Odile’s ankle was only half healed.',
      'Odile’s ankle would be as good as new by the autumn.',
      'Isaveth’s ankle had healed.',
      'Odile mended the net.',
      'Odile ran a hand down the page.',
      'Isaveth ran up the stairs.',
      'The witch gave her a potion, and Odile’s ankle healed.',
    ]),
    'a figure of speech': `//- ch01_s01 | date: 1921-07-01\nOdile shot Corwen a look.\n//- ${SOON}\nCorwen was quite well.`,
    'half the usual time, without a rule':
      '//- ch01_s02 | date: 1921-07-25\nOdile’s ankle had healed.',
    'a world with healing magic': `//- canon/world.md\n- Healers knit bone with a spell.\n//- ${SOON}\nOdile’s ankle had healed.`,
  },
  invalid: {
    'a healing beside an everyday gate': `//- ${SOON}\nShe stood at the gate. Odile’s ankle had ⟦healed⟧.`,
    'an injury that only the person’s entry dates': `//- canon/characters.md\n## Odile Marsh\nA pilot.\n## Isaveth Drumm\nA cook. Breaks her wrist on 2 July.\n//- ${SOON}\nIsaveth’s wrist had ⟦healed⟧.`,
    'a bone that knits in days': {
      source: `//- ${SOON}\nOdile’s ankle had ⟦healed⟧.`,
      type: 'unrealistic_span',
      severity: 'MAJOR',
      characters: ['Odile Varn'],
    },
    ...passages(SOON, [
      'Her ankle was as ⟦good as new⟧.',
      'Odile crossed the yard ⟦without a limp⟧.',
      '⟦The cast came off⟧ that morning, and Odile flexed her foot.',
      'Odile ⟦ran up⟧ the stairs.',
      'The wound in Corwen’s shoulder had ⟦closed to a white scar⟧.',
      'Corwen was ⟦fully recovered⟧.',
    ]),
    'a little under canon’s minimum': {
      source: `${RULE}//- ch01_s02 | date: 1921-08-10\nOdile’s ankle had ⟦mended⟧.`,
      severity: 'MINOR',
      evidence: { source: 'canon/timeline.md > Duration Rules > Recovery from a broken ankle' },
    },
    'an injury that only canon and its pain vouch for': `
      //- canon/timeline.md
      | Process | Minimum Duration |
      |---|---|
      | Healing of Isaveth's knee | 3 weeks |
      //- ch01_s01 | date: 1921-07-01
      The roof came down. Isaveth’s knee throbbed all night.
      //- ${SOON}
      Isaveth’s knee had ⟦healed⟧.`,
    'a world whose magic cannot heal': `//- canon/world.md\n- Magic cannot heal.\n//- ${SOON}\nOdile’s ankle had ⟦healed⟧.`,
  },
});
