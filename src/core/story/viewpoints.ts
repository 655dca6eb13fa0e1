import { characterNamed } from '../project/lookup';
import type { Project } from '../project/project';
import { bestOf, groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import { folded } from '../text/wording';
import type { Hue, Viewpoint } from './story';

const HUES: readonly Hue[] = [1, 2, 3, 4, 5];
const TITLE = /^(mrs?|ms|miss|dr|sir|lady|lord|prof|professor|captain|master|aunt|uncle)\.?$/i;
/** A word of a name, with any particle that belongs to it: "de la Mare". */
const NAME_PART = /(?:(?:[Vv][ao]n|[Dd][eiu]|[Ll][ae]|der|St\.?) )*\p{Lu}[\p{L}'’.-]*/gu;
/** Enough of the book to learn what it calls people. */
const SAMPLE_LENGTH = 60_000;

function sampleOf({ folder, outline, scenes }: Project): string {
  let sample = folder.files.get(outline?.file ?? '')?.text.slice(0, SAMPLE_LENGTH) ?? '';
  for (const { prose } of scenes) sample += prose.slice(0, SAMPLE_LENGTH - sample.length);
  return sample;
}

/** Of the parts of a name that no other viewpoint shares, the one that the book uses most. */
function shortNamer(project: Project, names: readonly string[]): (name: string) => string {
  const partsOf = (name: string) => name.match(NAME_PART) ?? [];
  const owners = groupedBy(names.flatMap(partsOf), (part) => part);
  const uses = groupedBy(partsOf(sampleOf(project)), (word) => word.replace(/[.]$|['’]s$/, ''));
  const usesOf = (part: string) => uses.get(part)?.length ?? 0;
  const cast = new Set(project.canon.characters.map(({ name }) => name));
  return (name) => {
    const parts = partsOf(name);
    // "The ferryman's widow" and "Holt, Vane & Co." have no short form.
    if (!cast.has(name) || parts.join(' ') !== name || parts[0] === 'The') return name;
    const own = parts.filter((part) => !TITLE.test(part) && owners.get(part)?.length === 1);
    return bestOf(own, usesOf) ?? name;
  };
}

/** One letter, or two for a name whose letter is taken. */
function initialOf(name: string, taken: Set<string>): string {
  const [first = '?', second = ''] =
    name.replace(/^(the|mrs?|dr)\.? /i, '').match(/[\p{L}\p{N}]/gu) ?? [];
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

  // The colours go by first appearance, so that writing one more scene does not swap them round.
  const byScenes = [...people.values()].sort((a, b) => b.scenes - a.scenes);
  const others = new Set(byScenes.slice(HUES.length));
  const ranked = [...[...people.values()].filter((person) => !others.has(person)), ...others];
  const shortNameOf = shortNamer(
    project,
    ranked.map(({ name }) => name),
  );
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
