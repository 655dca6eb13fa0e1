import type { Project } from '../project/project';
import { perScene, quotationAt, readingOf, stancesAt } from '../prose';

import type { Person } from '../prose/reading';
import { memoised } from '../text/memo';
import { deathsOf, isDeadIn } from './deaths';
import { surePerson } from './sightings';
import { signsOfLifeIn } from './signs-of-life';

export type Presence = 'viewpoint' | 'present' | 'mentioned';

interface Appearance {
  person: Person;
  presence: Presence;
  /** How often they are called by name. */
  namings: number;
}

/** Somebody whom the narration names this often, in the here and now, is taken to be in the room. */
const NAMINGS_OF_THE_PRESENT = 3;

const appearancesIn = perScene((project, scene): Appearance[] => {
  const reading = readingOf(project, scene);
  const found = new Map<string, Appearance & { narrated: number[] }>();
  const meet = (person: Person) => {
    const appearance = found.get(person.name) ?? {
      person,
      presence: 'mentioned' as const,
      namings: 0,
      narrated: [],
    };
    found.set(person.name, appearance);
    return appearance;
  };
  for (const { form, links, head } of reading.mentions) {
    const person = surePerson(links);
    if (!person || (form !== 'name' && form !== 'relation')) continue;
    const appearance = meet(person);
    if (form === 'name') appearance.namings++;
    if (!quotationAt(reading, head)) appearance.narrated.push(head);
  }
  for (const { speaker } of reading.quotations) {
    const person = surePerson(speaker ? [speaker] : []);
    if (person) meet(person).presence = 'present';
  }
  for (const appearance of found.values()) {
    if (appearance.presence === 'present') continue;
    const plain = appearance.narrated.filter((index) =>
      stancesAt(reading, index).every((stance) => stance === 'plain'),
    );
    const acts = signsOfLifeIn(project, scene, appearance.person.name).some(
      ({ claim }) => claim.value === 'acts',
    );
    if (acts || plain.length > NAMINGS_OF_THE_PRESENT) appearance.presence = 'present';
  }
  if (reading.viewpoint?.named) meet(reading.viewpoint).presence = 'viewpoint';
  return [...found.values()];
});

export interface Career {
  person: Person;
  /** By scene id, in reading order. */
  scenes: Map<string, Presence>;
  namings: number;
}

/** Everybody with a name who comes into the book, in canon or not, by name. */
export const careersOf = memoised((project: Project): ReadonlyMap<string, Career> => {
  const careers = new Map<string, Career>();
  for (const scene of project.scenes) {
    for (const { person, presence, namings } of appearancesIn(project, scene)) {
      const career: Career = careers.get(person.name) ?? { person, scenes: new Map(), namings: 0 };
      const death = deathsOf(project).get(person.name);
      const isGone =
        presence === 'present' && death?.stillFrom && isDeadIn(death, death.stillFrom, scene);
      career.scenes.set(scene.id, isGone ? 'mentioned' : presence);
      career.namings += namings;
      careers.set(person.name, career);
    }
  }
  return careers;
});

/** How somebody comes into each scene that has them, by scene id. */
export function presenceOf(project: Project, name: string): ReadonlyMap<string, Presence> {
  return careersOf(project).get(name)?.scenes ?? new Map();
}

/** By scene id: those of `names` who are there, not merely mentioned. */
export function presentByScene(project: Project, names: readonly string[]): Map<string, string[]> {
  const present = new Map<string, string[]>();
  for (const name of names) {
    for (const [id, presence] of presenceOf(project, name)) {
      if (presence !== 'mentioned') present.set(id, [...(present.get(id) ?? []), name]);
    }
  }
  return present;
}
