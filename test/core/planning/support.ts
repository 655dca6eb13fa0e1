import { folderAfter } from '../../../src/core/edits/change-set';
import { NO_CHOICES } from '../../../src/core/planning/choices';
import { planRun } from '../../../src/core/planning/run/run';
import { planSummary } from '../../../src/core/planning/run/summary';
import { linesShown } from '../../../src/core/planning/views/lines';
import { readProject } from '../../../src/core/project/read-project';
import { folderOf } from '../../support/fixture';

export const CAST = `# Characters

## Protagonist

**Name:** Marit Solheim

**Role:** Keeper of the Skarv light

**Want (External Goal):** To keep the light burning through the winter

**Need (Internal Growth):** To ask for help

**Fear:** Deep water

**Lie Believed:** Nobody else can be trusted with the lamp

## Antagonist

**Name:** Anders Brekke

**Goal:** To close the light and sell the island

**Personality:** He never shouts.

## Supporting Characters

### Ingrid Voss

**Role:** Pilot; second viewpoint

**Physical:** Breaks her right arm in ch02_s01.

### Tobias Lund

**Role:** Assistant keeper

**Arc (if any):** Dies in ch02_s02.
`;

export const OUTLINE = `# Outline

### Chapter 1: "The Notice"

**Arc Stage:** setup

**Chapter Goal:** Put the light in danger.

**Scenes:**
1. **The boat** (~900 words)
   - Brekke arrives at Skarv. He demands the logbook.
   - Characters: Marit, Brekke
   - Advances: Inciting incident
2. **Oil** (~700 words)
   - Marit searches the store.
   - Characters: Marit, Tobias
3. **Soundings** (~800 words)
   - Ingrid refuses to carry the letter.
   - Characters: Ingrid, Brekke

### Chapter 2: "The Gale"

**Scenes:**
1. **The reef** (~900 words)
   - Ingrid breaks her arm on the reef.
   - Characters: Ingrid, Marit
2. **The stair** (~900 words)
   - Tobias dies on the stair.
   - Characters: Marit, Tobias
3. **The tin** (~900 words)
   - Marit learns that Tobias sold the oil, and decides to stay.
   - Characters: Marit, Ingrid
`;

export const BOOK = {
  'beats/outline.md': OUTLINE,
  'canon/characters.md': CAST,
  'canon/premise.md': '# Premise\n\n**Theme Statement:** A light is kept by many hands.\n',
  'canon/constraints.md':
    '# Constraints\n\n### Must Avoid\n\n- A romance between Marit and Brekke\n',
  'canon/world.md': `# World

## Locations Glossary

| Location | Description |
|---|---|
| Skarv | A bare rock with a lighthouse |

## Objects

- **The logbook:** bound in sailcloth.
`,
  'canon/timeline.md': `# Timeline

## Anchor Dates

| Date | Event | Scene ID |
|---|---|---|
| 1911-10-02 | The notice is served | ch01_s01 |
| 1911-11-20 | The gale | ch02_s01 |

### Must Not Happen Until

| Event | Cannot Happen Until | Prerequisite | Reason |
|---|---|---|---|
| Marit opens the tin | ch02_s03 | | It is not hers |
`,
};

export const draft = (id, ...fields) => ({
  [`draft/scenes/${id}.md`]: `---\nscene_id: ${id}\n${fields.join('\n')}\n---\n\nThe wind rose.\n`,
});

/** The folder with files written or, where the text is undefined, deleted. */
export function changed(folder, texts) {
  const files = new Map(folder.files);
  for (const [path, text] of Object.entries(texts)) {
    if (text === undefined) files.delete(path);
    else files.set(path, { path, text });
  }
  return { ...folder, files };
}

export const bookOf = (texts = BOOK) => changed(folderOf(''), texts);

export const textOf = (folder, path) => folder.files.get(path)?.text;

export function replaced(folder, path, old, text) {
  const next = textOf(folder, path).replace(old, text);
  if (next === textOf(folder, path)) throw new Error(`${path} has no ${old}`);
  return changed(folder, { [path]: next });
}

/** Presses Generate. */
export function generated(folder, choices = {}, now = '2030-01-01T00:00:00.000Z') {
  const run = planRun(readProject(folder), { ...NO_CHOICES, ...choices }, now);
  const after = folderAfter(folder, run.change);
  const written = (id) => run.sheets.find(({ scene }) => scene.id === id);
  return {
    run,
    folder: after,
    summary: planSummary(run),
    scenes: run.sheets.map(({ scene }) => scene),
    keyOf: (id) => written(id).scene.key,
    sheet: (id) => textOf(after, `beats/scenes/${id}.md`),
    field(id, name) {
      const { blocks, marks } = written(id);
      const lines = linesShown(blocks, new Set(marks));
      return lines[name].map(({ typed }) => typed).join('\n');
    },
    state: (name) => JSON.parse(textOf(after, `state/${name}_state.json`)),
  };
}

/** Plans the test cast's book from another outline. */
export const planned = (outline, texts = {}) =>
  generated(bookOf({ 'canon/characters.md': CAST, 'beats/outline.md': outline, ...texts }));
