import { pregnancyTime } from '../../../../../src/core/checks/timeline/prose/pregnancy-time';
import { testRule } from '../../../../support/rule-tester';
import { CAST, passages } from './cases';

testRule(pregnancyTime, {
  shared: `${CAST}
  //- ch01_s01 | date: 1921-03-01
  Isaveth was ten weeks pregnant, and sick every morning.
  `,
  valid: {
    ...passages('ch01_s02 | date: 1921-09-25', ['Isaveth gave birth to a girl.']),
    ...passages('ch01_s02 | date: 1921-05-01', [
      'Isaveth was four months pregnant.',
      'Odile gave birth to a girl.',
      'Isaveth would give birth in the autumn.',
      'It was far too soon. Isaveth gave birth in the night.',
    ]),
  },
  invalid: passages('ch01_s02 | date: 1921-04-10', [
    'Isaveth ⟦gave birth⟧ to a fine, fat girl.',
    'Isaveth was ⟦eight months gone⟧, and the baby never let her sleep.',
    'Isaveth, ⟦heavily pregnant⟧, took the best chair.',
  ]),
});
