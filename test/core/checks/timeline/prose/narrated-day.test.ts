import { narratedDay } from '../../../../../src/core/checks/timeline/prose/narrated-day';
import { testRule } from '../../../../support/rule-tester';
import { CAST, passages } from './cases';

const TUESDAY = 'ch01_s01 | date: 1921-07-12';

testRule(narratedDay, {
  shared: CAST,
  valid: {
    ...passages(TUESDAY, [
      'The post on Monday brought a bill.',
      'The constable testified that on Friday the ferry sailed unlit.',
      'It rained. They waited. They ate. They slept badly. On Wednesday the party set off again.',
    ]),
    ...passages(TUESDAY, [
      'It was Wednesday in Otago already.',
      'It was Saturday that worried her.',
      'It was Friday he wanted, not today.',
      'The note read: It is Friday and I have had enough.',
    ]),
    ...passages('ch01_s01 | date: 1921-07-12', [
      'Odile was born on a Friday.',
      'It rained on Saturday and Sunday.',
      'On Friday the roofers came. On Saturday they went away.',
      'The bill came on Friday. Only now did she open it.',
    ]),
    'a date since the scene before':
      '//- ch01_s01 | date: 1921-07-01\nRain.\n//- ch01_s02 | date: 1921-07-12\nThe river rose on the fifth of July.',
    'an opening that catches up':
      '//- ch01_s01 | date: 1921-07-12\nThe gale came on Monday night. By Tuesday noon the quay was gone.',
    ...passages(TUESDAY, [
      'It was Tuesday, and the market was full.',
      'The ferry had not run since Friday.',
      'She had seen him on Sunday.',
      'On Fridays the ferry did not run.',
      'He wore his Sunday boots.',
      'The inquest would be on Thursday.',
      'Last Monday it rained.',
      'It felt like a Sunday.',
      'They took it apart on the Friday.',
      '“I saw him on Saturday,” said Corwen.',
      '“It was Friday,” said Corwen. “I am sure of it.”',
      'Odile tied up. She ate. She slept. The next day was fine. It was Wednesday, and the market was full.',
      'Odile tied up. She ate. She wrote home. She slept. On Friday the letter came.',
      'Nothing to report today. On Sunday I walked to the weir.',
      'On Monday she packed. It was Tuesday when she left.',
      'It was the twelfth of July.',
    ]),
    'the small hours of the night before': `//- ${TUESDAY} | time: "01:30"\nIt was Monday night still.`,
    'a day within a scene of several': `//- ${TUESDAY} | duration: 3 days\nIt was Thursday.`,
    'a weekday in a scene dated by its month': '//- ch01_s01 | date: July 1921\nIt was Friday.',
  },
  invalid: {
    'a later day that the next scene leaves no room for': `//- ${TUESDAY}\nOdile tied up. She ate. She wrote. She slept. On ⟦Saturday⟧ the letter came.\n//- ch01_s02 | date: 1921-07-13\nRain.`,
    'another weekday': {
      source: `//- ${TUESDAY}\nIt was ⟦Friday⟧, and the market was full.`,
      type: 'day_mismatch',
      severity: 'MINOR',
      evidence: { expected: 'Tuesday (12 July 1921)', found: '“Friday”' },
      fixed: 'It was Tuesday, and',
    },
    ...passages(TUESDAY, [
      'The letter came on ⟦Saturday⟧.',
      'On ⟦Thursday⟧ Odile went down to the quay.',
      '⟦Monday⟧ morning found her at the weir.',
      '⟦Sunday⟧ dawned grey.',
      'Odile tied up. She ate. She wrote home. She sat. It was a wet ⟦Friday⟧ afternoon.',
      'Odile tied up. She ate. She wrote home. She sat. Nobody came that ⟦Friday⟧ evening.',
      'Odile tied up. She ate. She wrote home. She sat. The shop was shut, it being ⟦Sunday⟧.',
      'Today is ⟦Friday⟧, so I have done the washing.',
      '⟦Friday⟧, and still no letter. I have done nothing today.',
      '“It’s ⟦Saturday⟧,” said Corwen. “The bank is shut.”',
      '“Tomorrow is ⟦Sunday⟧,” said Corwen.',
      'All that long sweltering ⟦Friday⟧ afternoon she waited.',
      'It was the ⟦ninth of July⟧.',
      'On the morning of ⟦July 20⟧ the ferry came in.',
      'It was ⟦Christmas Eve⟧.',
      'The year was ⟦1923⟧.',
    ]),
  },
});
