import { eventOrder } from '../../../../../src/core/checks/timeline/dates/event-order';
import { testRule } from '../../../../support/rule-tester';

const shared = `
//- canon/characters.md
## Protagonist
**Name:** Ida Thorn
## Supporting Characters
### Bram Oake
//- beats/outline.md
### Chapter 1
**Scenes:**
1. **The loft**
   - Ida discovers the deed.
2. **The yard**
   - Bram sells the mill to a stranger.
3. **The road**
   - Ida fears that Bram dies alone.
`;
const mustPrecede = (a, b) =>
  `//- canon/timeline.md\n### Must Happen Before\n| Event A | Must Precede | Event B | Reason |\n|-|-|-|-|\n| ${a} | before | ${b} | She must object |\n`;
const DEED_FIRST = mustPrecede('Ida finds the deed', 'Bram sells the mill');
const SALE_FIRST = mustPrecede('Bram sells the mill', 'Ida finds the deed');
const scenes = (...fields) =>
  fields.map((field, index) => `//- ch01_s0${index + 1} | ${field}\nDust.`).join('\n');

testRule(eventOrder, {
  shared,
  valid: {
    'events in order': DEED_FIRST + scenes('date: 2024-03-01', 'date: 2024-03-02'),
    'one day, in reading order': DEED_FIRST + scenes('date: 2024-03-01', 'date: 2024-03-01'),
    'an earlier event told later, in a flashback':
      SALE_FIRST + scenes('date: 2024-03-05', 'date: 2024-03-01 | flashback: true'),
    'an event that is only feared, with a notice': {
      source:
        mustPrecede('Bram dies', 'Ida finds the deed') +
        scenes('date: 2024-03-01', 'date: 2024-03-02', 'date: 2024-03-03'),
      notice: /“Bram dies” is tied to no scene.*Choose its scene/,
    },
    'the writer’s pin over the outline': `${SALE_FIRST}${scenes('date: 2024-03-01', 'date: 2024-03-02', 'date: 2024-03-03')}
//- throughline.json
{"version": 1, "pins": [{"event": "Ida finds the deed", "scene": {"id": "ch01_s03"}}]}`,
  },
  invalid: {
    'events tied by the outline’s wording': {
      source: SALE_FIRST + scenes('date: ⟦2024-03-01⟧', 'date: 2024-03-02'),
      type: 'constraint_violation',
      severity: 'CRITICAL',
    },
    'somebody called by their part in the book':
      mustPrecede('Bram sells the mill', 'The protagonist finds the deed') +
      scenes('date: ⟦2024-03-01⟧', 'date: 2024-03-02'),
    'events tied by scene ids':
      mustPrecede('One thing (ch01_s02)', 'Another (ch01_s01)') +
      scenes('date: ⟦2024-03-01⟧', 'date: 2024-03-02'),
    'one day, by time':
      DEED_FIRST +
      scenes(
        'date: 2024-03-01 | time: 18:00',
        'date: ⟦2024-03-01⟧ | time: 09:00 | flashback: true',
      ),
    'one day, by reading order': SALE_FIRST + scenes('date: ⟦2024-03-01⟧', 'date: 2024-03-01'),
    'a sequence, across a step that no scene holds': `//- canon/timeline.md
## Known Sequences
1. Bram sells the mill
2. A comet passes
3. Ida finds the deed
${scenes('date: ⟦2024-03-01⟧', 'date: 2024-03-02')}`,
    'a constraint written as a sentence': `//- canon/timeline.md
## Constraints
- The sale of the mill must come before Ida finds the deed.
${scenes('date: ⟦2024-03-01⟧', 'date: 2024-03-02')}`,
    'a constraint of the state': `//- state/timeline_state.json
{"constraints": [{"before": "Bram sells the mill", "after": "Ida finds the deed", "reason": ""}]}
${scenes('date: ⟦2024-03-01⟧', 'date: 2024-03-02')}`,
  },
});
