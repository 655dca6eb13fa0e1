import { notUntil } from '../../../../../src/core/checks/timeline/dates/not-until';
import { testRule } from '../../../../support/rule-tester';

const embargo = (until, prerequisite = '') => `//- canon/timeline.md
### Must Not Happen Until
| Event | Cannot Happen Until | Prerequisite | Reason |
|-|-|-|-|
| The gate is opened (ch01_s02) | ${until} | ${prerequisite} | The oath |
`;
const scenes = (second) => `//- ch01_s01 | date: 2024-03-01
Dust.
//- ch01_s02 | date: ${second}
Rust.
//- ch01_s03 | date: 2024-03-09
Must.`;

testRule(notUntil, {
  valid: {
    'an event after its scene': embargo('ch01_s01') + scenes('2024-03-05'),
    'an event in the scene itself': embargo('ch01_s02') + scenes('2024-03-05'),
    'an event on its date': embargo('5 March') + scenes('2024-03-05'),
    'a bar that no scene holds, with a notice': {
      source: embargo('The king returns') + scenes('2024-03-05'),
      notice: /“The king returns” is tied to no scene/,
    },
  },
  invalid: {
    'an event before its scene': {
      source: embargo('ch01_s03') + scenes('⟦2024-03-05⟧'),
      type: 'constraint_violation',
      severity: 'CRITICAL',
    },
    'an event before its date': embargo('The night of 7 March') + scenes('⟦2024-03-05⟧'),
    'an event before its prerequisite':
      embargo('ch01_s01', 'The key is cut (ch01_s03)') + scenes('⟦2024-03-05⟧'),
  },
});
