import type { Outline, OutlineScene } from '../project/outline';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { memoised, memoisedByWord } from '../text/memo';
import type { Person } from './reading';
import { type Name, parseName } from './who/names';
import type { Roster } from './who/roster';

const CAPITALISED = /\p{Lu}\p{Ll}+(?:\.? \p{Lu}\p{Ll}+)*/gu;
const MOST_EXPECTED = 8;

const nameOf = memoisedByWord(parseName);
const namesIn = (texts: readonly (string | undefined)[]): Name[] =>
  [...new Set(texts.join('\n').match(CAPITALISED))].map(nameOf);

const namesInPart = memoised(({ title, fields, events }: Omit<OutlineScene, 'id'>) =>
  namesIn([title, ...[...fields, ...events].map(({ text }) => text)]),
);

const namesInHeading = memoised(({ title, location, fields }: Scene) =>
  namesIn([title, location, fields.get('characters')?.text]),
);

const chaptersOf = memoised(
  ({ chapters }: Outline) => new Map(chapters.map((chapter) => [chapter.number, chapter])),
);

/** The people of canon whom the writer's notes put in a scene. It may call them only "he" and "she". */
export function expectedIn({ outline }: Project, scene: Scene, roster: Roster): Person[] {
  const chapter = outline && chaptersOf(outline).get(scene.chapter ?? -1);
  const part = chapter?.scenes.find(({ number }) => number === scene.number) ?? chapter;
  const people = new Set<Person>();
  for (const name of [...namesInHeading(scene), ...(part ? namesInPart(part) : [])]) {
    const links = roster.named(name);
    if (links.length === 1 && links[0]?.person.inCanon) people.add(links[0].person);
  }
  return people.size > MOST_EXPECTED ? [] : [...people];
}
