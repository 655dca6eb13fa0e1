import { headerDate } from '../../../../../src/core/checks/timeline/dates/header-date';
import { testRule } from '../../../../support/rule-tester';

const headed = (header, date = '2024-03-15') =>
  `//- ch01_s01 | date: ${date}\n${header}\n\nRain again.`;

testRule(headerDate, {
  valid: {
    'the same date in another form': headed('# 15th Mar 2024'),
    'a dateline with no year': headed('15 March, 5 a.m.—Up early.'),
    'a date in the first sentence': headed('The letter of 2 March lay where she had dropped it.'),
    'a day that does not exist, with a notice': {
      source: headed('# 30 February 2024'),
      notice: /does not exist/,
    },
  },
  invalid: {
    'another day': {
      source: headed('# ⟦March 16, 2024⟧'),
      type: 'day_mismatch',
      severity: 'MINOR',
      fixed: 'date: 2024-03-16',
    },
    'last year, written by habit': headed('# ⟦2 January 2024⟧', '2025-01-02'),
    'a dateline under a letter’s title': headed('Letter, Ida to Bram.\n\n“⟦17 March⟧.'),
  },
});
