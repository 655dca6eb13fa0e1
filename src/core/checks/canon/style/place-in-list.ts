import { relativesOf } from '../../../cast/family';
import type { Project } from '../../../project/project';
import { type Person, perScene } from '../../../prose';
import { sexesAgree } from '../../../prose/who/spot';
import { type Use, usesByName, usesIn } from '../../../style/spellings';
import { isIntroduced } from './own-name';
import { passageAt } from './respelling';
import { bearerOf, type Displacement, isStranger, scenesOf, usesOf } from './strangers';

interface Listed {
  use: Use;
  /** A name that is only ever listed is not known to be a person's. */
  person: Person | undefined;
}

/** Two names may be any pair, but three that go together are a set. */
const FEWEST = 3;

const wordsBetween = (one: Use, next: Use) =>
  one.reading.tokens
    .slice(one.to, Math.min(next.from, one.to + 3))
    .map(({ word }) => word)
    .join(' ');

/** "Odile, Corwen and Garth". */
const listsIn = perScene((project, scene): Listed[][] => {
  const lists: Listed[][] = [];
  let list: Listed[] = [];
  for (const use of usesIn(project, scene)) {
    if (!use.name) continue;
    const person = bearerOf(project, use.name);
    const last = list.at(-1);
    const joint = last ? wordsBetween(last.use, use) : '';
    list = [...(/^(?:,|and|, and)$/.test(joint) ? list : []), { use, person }];
    if (!joint.endsWith('and')) continue;
    if (list.length >= FEWEST) lists.push(list);
    list = [];
  }
  return lists;
});

function brood(project: Project, { name }: Person): Person[] {
  return [...relativesOf(project, name).values()]
    .filter(({ relations }) => relations.some(({ path }) => path === 'B'))
    .map(({ person }) => person);
}

const peopleOf = (list: readonly Listed[]) => list.flatMap(({ person }) => person ?? []);

/** The one whom a set has, and a list of the same length lacks. */
function missingFrom(known: readonly Person[], set: readonly Person[]): Person | undefined {
  const missing = set.filter(({ name }) => !known.some((person) => person.name === name));
  return set.length === known.length + 1 && missing.length === 1 ? missing[0] : undefined;
}

/** Who is missing from the known people's family, or from the company that the book gives them. */
function usualThird(project: Project, known: readonly Person[], lists: readonly Listed[][]) {
  const inFamily = known[0] && missingFrom(known, [known[0], ...brood(project, known[0])]);
  const listed = lists.flatMap((list) => {
    const missing = missingFrom(known, peopleOf(list));
    return list.filter(({ person }) => missing && person === missing);
  });
  // Friends go about in changing company, so one other list of them proves nothing.
  const isHabit = listed.length > 1 && listed.every(({ person }) => person === listed[0]?.person);
  const holder = inFamily ?? (isHabit ? listed[0]?.person : undefined);
  return holder && { holder, example: listed.find(({ person }) => person === holder)?.use };
}

/** A stranger in a list that elsewhere, or in canon's family, has a known person instead. */
export function placesInLists(project: Project): Displacement[] {
  const lists = project.scenes.flatMap((scene) => listsIn(project, scene));
  return lists.flatMap((list) => {
    const [stranger, another] = list.filter(({ person }) => !person || isStranger(project, person));
    if (!stranger || another) return [];
    const { scene, name } = stranger.use;
    const uses = usesByName(project).get(name?.key ?? '') ?? [];
    if (uses.some((use) => use.scene !== scene || isIntroduced(use))) return [];
    const known = list.filter((one) => one !== stranger);
    const { holder, example } = usualThird(project, peopleOf(known), lists) ?? {};
    if (!holder || !sexesAgree(holder.sex, stranger.person?.sex)) return [];
    if (scenesOf(usesOf(project, holder)).has(scene)) return [];
    const company = known.map(({ use }) => use.text).join(' and ');
    return {
      scene,
      uses,
      holder,
      reason: (right: string) => `stands beside ${company} in ${right}’s place`,
      related: example ? [passageAt(example)] : [],
    };
  });
}
