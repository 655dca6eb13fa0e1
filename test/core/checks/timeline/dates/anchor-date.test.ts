import { anchorDate } from '../../../../../src/core/checks/timeline/dates/anchor-date';
import { testRule } from '../../../../support/rule-tester';

const anchors = (...rows) =>
  `//- canon/timeline.md\n## Anchor Dates\n\n| Date | Event | Scene ID | Notes |\n|---|---|---|---|\n${rows.join('\n')}\n`;
const LAUNCH = '| 2024-03-10 | The kite is launched | ch01_s01 | |';
const scene = (fields) => `//- ch01_s01 | ${fields}\nWind.\n`;
const state = (date) =>
  `//- state/timeline_state.json\n{"anchors": [{"date": "${date}", "event": "The kite is launched", "scene_id": "ch01_s01"}]}\n`;

testRule(anchorDate, {
  valid: {
    'a scene on its anchor': anchors(LAUNCH) + scene('date: March 10, 2024'),
    'an undated scene, with a notice': {
      source: anchors(LAUNCH) + scene('pov: Ida'),
      notice: /ch01_s01 has no date/,
    },
    'a scene that is not written yet, with a notice': {
      source: anchors('| 2024-03-10 | The fair | ch09_s01 | |') + scene('date: 2024-01-01'),
      notice: /ch09_s01, which is not drafted/,
    },
    'a scene that only reports the event':
      anchors('| 2024-03-10 | The mill burns | | Reported in ch01_s01 |') +
      scene('date: 2024-03-14'),
    'an event that is not shown':
      anchors('| 2024-03-10 | The mill burns | ch01_s01 | Not shown |') + scene('date: 2024-03-14'),
    'a scene that covers two anchors':
      anchors(LAUNCH, '| 2024-03-11 | The kite comes down | ch01_s01 | |') +
      scene('date: 2024-03-10'),
    'backstory that the outline recalls': `${anchors('| 1999-06-01 | The mill burns | | |')}${scene('date: 2024-03-10')}
//- beats/outline.md
### Chapter 1
**Scenes:**
1. **Ashes**
   - The mill burns.`,
    'canon’s date where the state’s differs':
      anchors(LAUNCH) + state('2024-03-12') + scene('date: 2024-03-10'),
  },
  invalid: {
    'a scene off its anchor': {
      source: anchors(LAUNCH) + scene('date: ⟦2024-03-12⟧'),
      type: 'anchor_violation',
      severity: 'CRITICAL',
      fixed: 'date: 2024-03-10',
    },
    'an anchor in both canon and state, once':
      anchors(LAUNCH) + state('2024-03-10') + scene('date: ⟦2024-03-12⟧'),
    'an anchor of the state alone': state('2024-03-10') + scene('date: ⟦2024-03-12⟧'),
    'a flashback off its anchor': anchors(LAUNCH) + scene('date: ⟦2024-03-12⟧ | flashback: true'),
    'a scene named in the notes':
      anchors('| 2024-03-10 | The kite | | See ch1_s1 |') + scene('date: ⟦2024-03-12⟧'),
    'a report that comes before its event':
      anchors('| 2024-03-10 | The mill burns | | Reported in ch01_s01 |') +
      scene('date: ⟦2024-03-02⟧'),
  },
});
