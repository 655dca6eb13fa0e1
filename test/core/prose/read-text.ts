import { mentionAt, readingOf, SURE, tokenIndexAt } from '../../../src/core/prose';
import { readProject } from '../../../src/core/project/read-project';
import { fixture } from '../../support/fixture';

export const CAST = `
//- canon/characters.md
# Characters

## Protagonist

**Name:** Odile Marsh

**Age:** 52

**Role:** Ferry owner. She has run it alone for years.

## Supporting Characters

### Corwen Tull

**Role:** Doctor; brother of Odile

### Isaveth Drumm

**Age:** 12

**Role:** A girl who helps on the ferry

### Hester Marsh

**Also called:** Gran

**Role:** Odile's mother
`;

/** Reads prose as a scene, and gives the token at each ⟦mark⟧. */
export function readText(prose, { pov = '', canon = CAST } = {}) {
  const { folder, marks } = fixture(`${canon}\n//- ch01_s01${pov && ` | pov: ${pov}`}\n${prose}`);
  const project = readProject(folder);
  const [scene] = project.scenes;
  const reading = readingOf(project, scene);
  const marked = marks.map(({ start }) => tokenIndexAt(reading, start - scene.body.start));
  return { project, reading, marked };
}

export const sureName = (link) => (link?.confidence >= SURE ? link.person.name : undefined);

export function meantIn(prose, options?) {
  const { reading, marked } = readText(prose, options);
  return marked.map((at) => sureName(mentionAt(reading, at)?.links[0]));
}
