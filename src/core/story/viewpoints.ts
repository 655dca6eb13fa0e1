import { characterNamed } from '../project/lookup';
import type { Project } from '../project/project';
import { memoised } from '../text/memo';
import { folded } from '../text/wording';
import type { Hue, Viewpoint } from './story';

const HUES: readonly Hue[] = [1, 2, 3, 4, 5];
const TITLE =
  /^(the|an?|mrs?|ms|miss|dr|sir|lady|lord|prof|professor|captain|master|aunt|uncle)\.?$/i;

/** The first name, unless another viewpoint shares it. */
function shortNamer(names: readonly string[]): (name: string) => string {
  const firstOf = (name: string) => name.split(/\s+/).find((word) => !TITLE.test(word)) ?? name;
  const uses = new Map<string, number>();
  for (const first of names.map(firstOf)) uses.set(first, (uses.get(first) ?? 0) + 1);
  return (name) => (uses.get(firstOf(name)) === 1 && !/^the /i.test(name) ? firstOf(name) : name);
}

/** One letter, or two for a name whose letter is taken. */
function initialOf(name: string, taken: Set<string>): string {
  const [first = '?', second = ''] = name.replace(/^the /i, '').match(/[\p{L}\p{N}]/gu) ?? [];
  const initial = taken.has(first.toUpperCase()) ? second : '';
  taken.add(first.toUpperCase());
  return first.toUpperCase() + initial;
}

/** Each `pov:` as typed, with the viewpoint that it means. The five busiest have a colour each. */
export const viewpointsOf = memoised((project: Project): ReadonlyMap<string, Viewpoint> => {
  const people = new Map<string, { name: string; typed: Set<string>; scenes: number }>();
  const names = new Map<string, string>();
  for (const { pov } of project.storyScenes) {
    if (!pov) continue;
    const name = names.get(pov) ?? characterNamed(project.canon.characters, pov)?.name ?? pov;
    names.set(pov, name);
    const person = people.get(folded(name)) ?? { name, typed: new Set<string>(), scenes: 0 };
    person.typed.add(pov);
    person.scenes++;
    people.set(folded(name), person);
  }

  const ranked = [...people.values()].toSorted((a, b) => b.scenes - a.scenes);
  const shortNameOf = shortNamer(ranked.map(({ name }) => name));
  const initials = new Set<string>();
  return new Map(
    ranked.flatMap(({ name, typed }, rank) => {
      const shortName = shortNameOf(name);
      const initial = initialOf(shortName, initials);
      const viewpoint = { name, shortName, initial, hue: HUES[rank] ?? 0 };
      return [...typed].map((pov) => [pov, viewpoint] as const);
    }),
  );
});
