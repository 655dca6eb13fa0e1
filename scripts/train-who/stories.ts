import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readProject } from '../../src/core/project/read-project';
import { personNamed, readingOf, rosterOf, tokenIndexAt } from '../../src/core/prose';
import { expectedIn } from '../../src/core/prose/expected';
import type { Person } from '../../src/core/prose/reading';
import { nameRunsIn } from '../../src/core/prose/who/names';
import type { Excerpt } from './excerpt';

/** A book in the native layout, with model-labelled mentions. docs/reading-prose.md has the format. */
interface Story {
  files: Record<string, string>;
  people: Record<string, string>;
  labels: Record<string, string>;
}

const NOBODY = 'x';

function excerptsOf({ files, people, labels }: Story, book: number): Excerpt[] {
  const project = readProject({
    name: 'story',
    files: new Map(Object.entries(files).map(([path, text]) => [path, { path, text }])),
    unread: new Set(),
    notices: [],
  });
  const roster = rosterOf(project);
  const entityOf = new Map<Person, string>();
  for (const [code, name] of Object.entries(people)) {
    const person = /^\p{Lu}(?!.*['’]s )/u.test(name) ? personNamed(project, name) : undefined;
    if (person && !entityOf.has(person)) entityOf.set(person, code);
  }
  const named = new Set(entityOf.values());
  return project.scenes.map((scene) => {
    const { passage } = readingOf(project, scene);
    const opens = new Set(passage.quotations.map(({ from }) => from));
    const [entityAt, speakers, addressees] = [[] as string[], new Map(), new Map()];
    for (const [, offset, code, hearer] of labels[scene.id].matchAll(/(\d+)(\w+)(?:>(\w+))?/g)) {
      const token = tokenIndexAt(passage, Number(offset));
      const entity = code === NOBODY ? `${NOBODY}${offset}` : code;
      if (!opens.has(token)) entityAt[token] = entity;
      else if (code !== NOBODY) speakers.set(token + 1, entity);
      if (hearer) addressees.set(token + 1, hearer);
    }
    for (const { name, to } of nameRunsIn(passage)) {
      const [link, namesake] = roster.named(name);
      if (!link || namesake) continue;
      if (!entityOf.has(link.person) && entityAt[to - 1])
        entityOf.set(link.person, entityAt[to - 1]);
      entityAt[to - 1] ??= entityOf.get(link.person)!;
    }
    const viewpoint = personNamed(project, scene.pov);
    return {
      book,
      source: 'Stories, with their canon and outline',
      passage,
      roster,
      frame: { viewpoint, expected: expectedIn(project, scene, roster) },
      entityAt,
      speakers,
      addressees,
      entityOf,
      narrator: viewpoint && entityOf.get(viewpoint),
      named,
    };
  });
}

export function loadStories(folder: string): Excerpt[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .sort()
    .flatMap((name, book) =>
      excerptsOf(JSON.parse(readFileSync(join(folder, name), 'utf8')), book),
    );
}
