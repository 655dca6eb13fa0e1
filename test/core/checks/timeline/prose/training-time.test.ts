import { trainingTime } from '../../../../../src/core/checks/timeline/prose/training-time';
import { testRule } from '../../../../support/rule-tester';
import { CAST, passages } from './cases';

const SOON = 'ch01_s02 | date: 1921-07-08';

testRule(trainingTime, {
  shared: `${CAST}
  //- ch01_s01 | date: 1921-07-01
  Odile had never held a sword. Corwen began to learn French.
  `,
  valid: {
    ...passages(SOON, [
      'Odile dropped the sword again.',
      'Isaveth had mastered the sword.',
      'Odile spoke fluent French.',
      'Corwen would never be fluent in French.',
    ]),
    ...passages('ch01_s02 | date: 1923-07-08', ['Odile had mastered the sword.']),
  },
  invalid: {
    ...passages(SOON, ['Odile had ⟦mastered⟧ the sword.', 'Corwen answered in ⟦flawless⟧ French.']),
    'less time than canon gives': {
      source: `
        //- canon/timeline.md
        | Process | Minimum Duration |
        |---|---|
        | Learning the sword | 3 years |
        //- ch01_s02 | date: 1923-07-08
        Odile had ⟦mastered⟧ the sword.`,
      severity: 'MINOR',
    },
  },
});
