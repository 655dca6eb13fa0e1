import { gregorian } from '../../src/core/time/gregorian';

export function dayOf(iso) {
  const [year, month, day] = iso.split('-').map(Number);
  return gregorian.dayOf({ year, month, day });
}

/** `fields` are the lines of its frontmatter, parted by “ | ”. */
export function sceneFile(id, fields, prose) {
  return { [`draft/scenes/${id}.md`]: `---\n${fields.replaceAll(' | ', '\n')}\n---\n\n${prose}\n` };
}

/** A flashback, a scene out of order that also breaks a constraint, and a journey that is too quick. */
export const FERRY_FILES = {
  'canon/characters.md': `## Protagonist
**Name:** Odile Marsh
**Born:** 12 March 1900

## Supporting Characters
### Bram Teller
**Role:** The ferryman
`,
  'canon/timeline.md': `## Anchor Dates
| Date | Event | Scene ID |
|---|---|---|
| 1931-03-10 | The ferry sails | ch01_s01 |
| 1931-03-19 | The letter is found | ch02_s01 |

## Must Happen Before
| Event A | Must Precede | Event B | Reason |
|---|---|---|---|
| The letter is found (ch02_s01) | before | The letter is burned (ch02_s02) | She must have it |

## Duration Rules
| Process | Minimum Duration | Maximum Duration | Notes |
|---|---|---|---|
| The crossing | 6 days | 9 days | ch01_s01 to ch01_s02 |
`,
  ...sceneFile(
    'ch01_s01',
    'title: Casting off | pov: Odile | location: The quay | date: 1931-03-10 | time: "09:30"',
    '“Hold the rope,” said Bram. Odile held it.',
  ),
  ...sceneFile(
    'ch01_s02',
    'title: Landfall | pov: Bram Teller | location: The island | date: 1931-03-12',
    'The island rose out of the rain.',
  ),
  ...sceneFile(
    'ch01_s03',
    'title: The old house | pov: Odile Marsh | date: 1912-08-01 | flashback: true',
    'The house smelled of apples.',
  ),
  ...sceneFile(
    'ch02_s01',
    'title: The letter | pov: Odile | location: The island | date: 1931-03-19',
    'It lay under the clock.',
  ),
  ...sceneFile(
    'ch02_s02',
    'title: Ashes | pov: Odile | date: 1931-03-15',
    'The paper curled and blackened.',
  ),
  ...sceneFile(
    'ch02_s03',
    'title: Homeward | pov: Bram | date: 1931-03-24',
    'The wind had gone round.',
  ),
  ...sceneFile('ch03_s01', 'title: Afterwards | date: 1931-03-25', 'Nobody spoke of it.'),
};
