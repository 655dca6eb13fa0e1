import { durationRule } from '../../../../../src/core/checks/timeline/dates/duration-rule';
import { testRule } from '../../../../support/rule-tester';

const rule = (process, minimum, maximum, notes = 'From ch01_s01 to ch01_s02') =>
  `//- canon/timeline.md\n### Duration Rules\n| Process | Minimum Duration | Maximum Duration | Notes |\n|-|-|-|-|\n| ${process} | ${minimum} | ${maximum} | ${notes} |\n`;
const VOYAGE = rule('The voyage', '10 days', '2 weeks');
const DRIVE = rule('The drive', '4 hours', '6 hours');
const ends = (end, start = '2024-03-01') =>
  `//- ch01_s01 | date: ${start}\nOff.\n//- ch01_s02 | date: ${end}\nThere.\n`;
const outline = (first, second) =>
  `//- beats/outline.md\n### Chapter 1\n**Scenes:**\n1. **Out**\n   - ${first}\n2. **In**\n   - ${second}\n`;

testRule(durationRule, {
  valid: {
    'a span within the range': VOYAGE + ends('2024-03-12'),
    'a day under the minimum': VOYAGE + ends('2024-03-10'),
    'a day over the maximum': VOYAGE + ends('2024-03-16'),
    'hours on one date, with no times': DRIVE + ends('2024-03-01'),
    'hours across midnight, with no times': DRIVE + ends('2024-03-02'),
    'a journey that someone else ends': `${rule('Coach from Aldern to Brayford', '6 days', '9 days', '')}${outline('Ida leaves Aldern.', 'Bram arrives in Brayford.')}${ends('2024-03-02')}
//- canon/characters.md
## Cast
### Ida Thorn
### Bram Oake`,
    'a journey made in the other of two ways':
      rule('Aldern to Brayford by wagon', '9 days', '12 days', '') +
      '| Aldern to Brayford on horseback | 2 days | 4 days | |\n' +
      outline('The wagon leaves Aldern.', 'They reach Brayford.') +
      ends('2024-03-11'),
    'a rule with no scenes, with a notice': {
      source: rule('Learning the harp', '1 year', '', '') + ends('2024-03-02'),
      notice: /tied to no scenes/,
    },
  },
  invalid: {
    'under half the minimum': {
      source: VOYAGE + ends('⟦2024-03-05⟧'),
      type: 'unrealistic_span',
      severity: 'MAJOR',
    },
    'under the minimum': { source: VOYAGE + ends('⟦2024-03-06⟧'), severity: 'MINOR' },
    'over the maximum': { source: VOYAGE + ends('⟦2024-03-17⟧'), severity: 'MINOR' },
    'hours, where scenes give times': {
      source: DRIVE + ends('⟦2024-03-01⟧ | time: 10:30', '2024-03-01 | time: 09:00'),
      severity: 'MAJOR',
    },
    'a journey tied by the outline':
      rule('Coach from Aldern to Brayford', '6 days', '9 days', '') +
      outline('The coach departs Aldern.', 'They reach Brayford at last.') +
      ends('⟦2024-03-02⟧'),
    'a recovery tied by the outline':
      rule('Recovery from a broken ankle', 'six weeks', '', '') +
      outline('She breaks her ankle.', 'The ankle has healed.') +
      ends('⟦2024-03-08⟧'),
  },
});
