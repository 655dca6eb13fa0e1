import { dateOrder } from '../../../../../src/core/checks/timeline/dates/date-order';
import { testRule } from '../../../../support/rule-tester';

const dated = (...dates) =>
  dates.map((date, index) => `//- ch01_s0${index + 1} | date: ${date}\nShe waited.`).join('\n');

const anchored = (date, id) =>
  `//- canon/timeline.md\n## Anchor Dates\n| Date | Event | Scene ID |\n|-|-|-|\n| ${date} | The thaw | ${id} |\n`;

testRule(dateOrder, {
  valid: {
    'dates that run forward or stay': dated('2024-03-01', '2024-03-01', '2024-04-02'),
    'an undated scene between two dated': `${dated('2024-03-01')}\n//- ch01_s02\nRain.\n//- ch01_s03 | date: 2024-03-02\nSun.`,
    'flashback: true': dated('2024-03-10', '2019-01-01 | flashback: true', '2024-03-11'),
    'type: memory': dated('2024-03-10', '2019-01-01 | type: memory'),
    'a marker in the prose': `${dated('2024-03-10')}\n//- ch01_s02 | date: 2019-01-01\n*[Earlier…]*\n\nShe waited.`,
    'a cue in the prose': `${dated('2024-03-10')}\n//- ch01_s02 | date: 2021-03-01\nThree years ago, the mill had still been turning.`,
    'one day, where only one scene gives a time': dated('2024-03-10 | time: 21:30', '2024-03-10'),
    'a gap of years, with a notice': {
      source: dated('2020-01-01', '2024-01-01'),
      notice: /gap of 4 years/,
    },
  },
  invalid: {
    'the later scene, if either could be wrong': {
      source: dated('2024-03-10', '⟦2024-03-05⟧'),
      type: 'timeline_reversal',
      severity: 'CRITICAL',
      description: 'Chapter 1, scene 2 is dated 5 days before the scene it follows.',
      fixed: 'date: 2024-03-05\nflashback: true\n---',
    },
    'one date that is too early, once': dated(
      '2024-03-01',
      '2024-03-10',
      '⟦2023-03-11⟧',
      '2024-03-12',
    ),
    'one date that is too late, once': dated(
      '2024-03-01',
      '⟦2025-03-02⟧',
      '2024-03-03',
      '2024-03-04',
    ),
    'a first scene that is too late': dated('⟦2025-03-01⟧', '2024-03-02', '2024-03-03'),
    'two wrong dates, twice': dated(
      '2024-03-01',
      '2024-03-02',
      '⟦2024-02-03⟧',
      '2024-03-04',
      '⟦2024-01-05⟧',
      '2024-03-06',
    ),
    'a step back that the story stays in, once': dated(
      '2024-05-01',
      '2024-05-02',
      '⟦2024-03-01⟧',
      '2024-03-02',
      '2024-03-03',
      '2024-03-04',
    ),
    'the scene that no anchor confirms':
      anchored('2024-03-05', 'ch01_s02') + dated('⟦2024-03-10⟧', '2024-03-05'),
    'an earlier time on one day': dated('2024-03-10 | time: 21:30', '2024-03-10 | time: ⟦9:15 am⟧'),
    'a step back behind a flashback': dated(
      '2024-03-10',
      '2001-01-01 | flashback: true',
      '⟦2024-03-09⟧',
    ),
  },
});
