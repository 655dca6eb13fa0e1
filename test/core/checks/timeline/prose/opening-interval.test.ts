import { openingInterval } from '../../../../../src/core/checks/timeline/prose/opening-interval';
import { testRule } from '../../../../support/rule-tester';
import { CAST, passages } from './cases';

const NOW = 'ch01_s02 | date: 1921-07-11';

testRule(openingInterval, {
  shared: `${CAST}
  //- ch01_s01 | date: 1921-07-01
  Odile climbed the steps.
  `,
  valid: {
    'an opening that counts from an event':
      '//- ch01_s01 | date: 1921-07-01\nRain.\n//- ch01_s02 | date: 1921-07-09\nThe day after the funeral she went home.',
    'an opening that runs over several days':
      '//- ch01_s01 | date: 1921-07-01\nRain.\n//- ch01_s02 | date: 1921-07-05\nShe was better the next day, and on the fourth day she got up.',
    ...passages(NOW, [
      'Ten days later the ferry came.',
      'A week later the ferry came.',
      'Some days later the ferry came.',
      'She wrote to him, and two days later he came.',
      'An hour later she was asleep.',
      'The ferry came. The next morning it left again.',
    ]),
    'a scene before that runs on': `
      //- ch01_s01 | date: 1921-07-01
      Odile climbed the steps. She unpacked. A week went by.
      //- ${NOW}
      The next morning the ferry came.`,
  },
  invalid: {
    'too few days': {
      source: `//- ${NOW}\n⟦Three days later⟧ the ferry came.`,
      type: 'elapsed_mismatch',
      fixed: 'Ten days later',
    },
    ...passages(NOW, [
      'The ⟦next morning⟧ the ferry came.',
      '⟦Later that day⟧ the ferry came.',
      '⟦Two months had passed⟧, and still no ferry came.',
      '*⟦Six weeks later⟧*\n\nThe ferry came.',
    ]),
    'an undated scene that its neighbours leave no room for': {
      source:
        '//- ch01_s02\n⟦Three weeks later⟧ the ferry came.\n//- ch01_s03 | date: 1921-07-06\nRain.',
      basis: 'inference',
    },
    'a flashback that steps back further than it says':
      '//- ch01_s02 | date: 1909-04-02\n*⟦Five years earlier⟧*\n\nThe river rose.',
  },
});
