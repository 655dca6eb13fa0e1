import type { Project } from '../../../project/project';
import type { Scene } from '../../../project/scene';
import { rosterOf, type Person } from '../../../prose';
import { isCommonWord } from '../../../prose/lexicon/dictionary';
import { GIVEN_NAMES } from '../../../prose/lexicon/lexicon';
import type { Name } from '../../../prose/who/names';
import { inReadingOrder, type Use, usesByName } from '../../../style/spellings';
import { groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import type { Related } from '../../finding';

/** A name that stands in a scene where a known person's should. */
export interface Displacement {
  scene: Scene;
  /** The stray name, wherever that scene has it. */
  uses: readonly Use[];
  holder: Person;
  /** What to write instead; the holder's usual name if not given. */
  right?: string;
  /** The manuscript agrees with itself, and only canon has the holder's name. */
  isCanonStale?: boolean;
  /** Follows "is known nowhere else, and", given the holder's usual name. */
  reason: (name: string) => string;
  related: Related[];
}

/** A name that recurs more widely than this is somebody whom canon has left out. */
const MOST_SCENES = 2;

/** The likeliest bearer of a name. */
export const bearerOf = (project: Project, name: Name | undefined): Person | undefined =>
  name && rosterOf(project).named(name)[0]?.person;

const namesByPerson = memoised((project: Project) =>
  groupedBy(usesByName(project).values(), ([use]) => bearerOf(project, use?.name)),
);

const gathered = memoised((lists: readonly (readonly Use[])[]) =>
  lists.length > 1 ? lists.flat().sort(inReadingOrder) : (lists[0] ?? []),
);

export const usesOf = (project: Project, person: Person): readonly Use[] =>
  gathered(namesByPerson(project).get(person) ?? []);

export const scenesOf = (uses: readonly Use[]) => new Set(uses.map(({ scene }) => scene));

export function isStranger(project: Project, person: Person): boolean {
  // "Alpha" and "Boss" are what somebody is called, and no name.
  const word = person.name.toLowerCase();
  if (!person.named || person.inCanon || (isCommonWord(word) && !GIVEN_NAMES.has(word)))
    return false;
  const scenes = new Set<Scene>();
  for (const uses of namesByPerson(project).get(person) ?? [])
    for (const { scene } of uses) if (scenes.add(scene).size > MOST_SCENES) return false;
  return scenes.size > 0;
}

/** Whether two people are ever named in one scene, and so are two. */
export function everMeet(project: Project, one: Person, other: Person): boolean {
  const scenes = scenesOf(usesOf(project, one));
  return usesOf(project, other).some(({ scene }) => scenes.has(scene));
}
