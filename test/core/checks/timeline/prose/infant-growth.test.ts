import { infantGrowth } from '../../../../../src/core/checks/timeline/prose/infant-growth';
import { testRule } from '../../../../support/rule-tester';
import { CAST, passages } from './cases';

testRule(infantGrowth, {
  shared: `${CAST}
  ### Pim Drumm

  Isaveth's son.

  //- canon/timeline.md
  - **10 June 1921**: Pim is born
  `,
  valid: {
    ...passages('ch01_s01 | date: 1921-07-20', [
      'Pim slept in his basket.',
      'Odile crawled under the table.',
      'Soon Pim would crawl.',
    ]),
    ...passages('ch01_s01 | date: 1922-07-20', ['Pim toddled across the yard.']),
  },
  invalid: passages('ch01_s01 | date: 1921-07-20', [
    'Pim ⟦toddled⟧ across the yard.',
    'Pim spent the morning ⟦crawling⟧ after the cat.',
  ]),
});
