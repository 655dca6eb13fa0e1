import { sumOf } from '../text/grouping';
import { memoised, memoisedByWord } from '../text/memo';
import type { Span } from '../text/source';
import { folded } from '../text/wording';
import type { Character } from './canon';
import type { OutlineScene } from './outline';
import type { Project } from './project';
import type { Scene } from './scene';

/** `CH3_S2` and `ch03_s02` are one id. */
export const idKey = memoisedByWord((id) =>
  id
    .toLowerCase()
    .replace(/[-_ ]/g, '')
    .replace(/(?<!\d)0+(?=\d)/g, ''),
);

const scenesById = memoised(({ storyScenes }: Project) => {
  const scenes = new Map<string, Scene>();
  storyScenes.toReversed().forEach((scene) => scenes.set(idKey(scene.id), scene));
  storyScenes.forEach((scene) => scenes.set(scene.id, scene));
  return scenes;
});

export function sceneWithId(project: Project, id: string | undefined): Scene | undefined {
  if (id === undefined) return undefined;
  return scenesById(project).get(id) ?? scenesById(project).get(idKey(id));
}

export function sceneAt(project: Project, { file, start }: Span): Scene | undefined {
  return project.storyScenes.find(
    ({ span }) => span.file === file && span.start <= start && start <= span.end,
  );
}

const outlineScenes = memoised(
  (project: Project) =>
    new Map<string, OutlineScene>(
      project.outline?.chapters.flatMap(({ number, scenes }) =>
        scenes.map((scene) => [`${number}.${scene.number}`, scene] as const),
      ),
    ),
);

/** What the outline says of a scene. */
export function outlineOf(project: Project, scene: Scene): OutlineScene | undefined {
  return outlineScenes(project).get(`${scene.chapter}.${scene.number}`);
}

const wordsOf = memoisedByWord((name): readonly string[] =>
  folded(name)
    .split(/[\s.,"()[\]]+/)
    .filter(Boolean),
);

/**
 * The one person whom a name in the writer's notes means: by full name, alias, or the parts of a
 * name. A shared first name or surname means nobody.
 */
export function characterNamed<Person extends Pick<Character, 'name' | 'aliases'>>(
  cast: readonly Person[],
  name: string | undefined,
): Person | undefined {
  const words = wordsOf(name ?? '');
  if (words.length === 0) return undefined;
  const formsOf = (person: Person) => [person.name, ...person.aliases].map(wordsOf);
  const tests: ((person: Person) => boolean)[] = [
    (person) => wordsOf(person.name).join() === words.join(),
    (person) => formsOf(person).some((form) => form.join() === words.join()),
    (person) => words.every((word) => formsOf(person).some((form) => form.includes(word))),
  ];
  for (const test of tests) {
    const matches = cast.filter(test);
    if (matches.length > 0) return matches.length === 1 ? matches[0] : undefined;
  }
  return undefined;
}

export const wordsInBook = memoised(({ scenes }: Project) => sumOf(scenes, ({ words }) => words));
