import { weekday } from '../../../../../src/core/checks/timeline/dates/weekday';
import { testRule } from '../../../../support/rule-tester';

const headed = (header, date = '2024-03-15') =>
  `//- ch01_s01 | date: ${date}\n${header}\n\nRain again.`;

testRule(weekday, {
  valid: {
    'the right weekday': headed('# March 15, 2024 - Friday'),
    'the right weekday in the year 42': headed('# Saturday, 15 March 42', '0042-03-15'),
    'a weekday in a sentence': headed('On Monday, 15 March had seemed a long way off.'),
    'the sun after a dateline': headed('15 March.—Sun all day.'),
    'a header with the wrong day of the month, which is another rule’s': headed(
      '# Friday, March 16, 2024',
    ),
  },
  invalid: {
    'a header': {
      source: headed('# March 15, 2024 - ⟦Thursday⟧'),
      type: 'day_mismatch',
      severity: 'MINOR',
      fixed: '2024 - Friday',
    },
    'a dateline with no year': {
      source: headed('⟦Monday⟧, 15 March.—Up early.'),
      fixed: 'Friday, 15 March.—',
    },
    'an abbreviation in capitals': {
      source: headed('**⟦THURS⟧ 15 MARCH 2024**'),
      fixed: '**FRI 15',
    },
    'a heading that is only a weekday': headed('# ⟦Sunday⟧'),
    'the day field': {
      source: '//- ch01_s01 | date: 2024-03-15 | day: ⟦monday⟧\nRain.',
      fixed: 'day: friday',
    },
    'a header that is the only date': '//- ch01_s01\n# ⟦Monday⟧, 15 March 2024\n\nRain.',
    Korean: { source: headed('# 2024년 3월 15일 ⟦목요일⟧'), fixed: '금요일' },
    Chinese: { source: headed('# 2024年3月15日 ⟦星期天⟧'), fixed: '星期五' },
    Japanese: { source: headed('# 2024年3月15日（⟦月⟧）'), fixed: '（金）' },
  },
});
