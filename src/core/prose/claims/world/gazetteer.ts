import { folded } from '../../../text/wording';
import { once } from './vocabulary';
import COUNTIES from './words/counties.json';
import GAZETTEER from './words/gazetteer.json';

/** An `area`, such as the Highlands, may overlap anything. */
type Level = 'town' | 'region' | 'country' | 'area';

interface RealPlace {
  /** Its chief name, folded. */
  name: string;
  level: Level;
  within: string;
}

const placesByName = once(() => {
  const places = new Map<string, RealPlace[]>();
  const add = (level: Level, table: Readonly<Record<string, string>>) => {
    for (const [within, list] of Object.entries(table)) {
      for (const names of within === 'about' ? [] : list.split('|')) {
        const spellings = names.split('/').map(folded);
        const place = { name: spellings[0] ?? '', level, within: folded(within) };
        for (const name of spellings) places.set(name, [...(places.get(name) ?? []), place]);
      }
    }
  };
  for (const level of ['town', 'region', 'country', 'area'] as const) add(level, GAZETTEER[level]);
  add('region', COUNTIES);
  add('country', { 'United Kingdom': 'Wales' });
  return places;
});

function placesCalled(name: string): RealPlace[] {
  const places = placesByName().get(folded(name).replace(/^(?:the|county) /, '')) ?? [];
  const bounded = places.filter(({ level }) => level !== 'area');
  return bounded.length > 0 ? bounded : places;
}

export const isRealPlace = (name: string) => placesCalled(name).length > 0;

const DEEPEST = 6;

/** A place and all that it lies in. */
function lineOf(place: RealPlace): RealPlace[] {
  const line = [place];
  for (let next = place; line.length < DEEPEST; line.push(next)) {
    const whole = placesCalled(next.within).findLast(({ level }) => level !== 'town');
    if (!whole) break;
    next = whole;
  }
  return line;
}

function areApart(one: RealPlace, other: RealPlace): boolean {
  const [ours, theirs] = [lineOf(one), lineOf(other)];
  const isInside = (line: RealPlace[], place: RealPlace) =>
    line.some(({ name }) => name === place.name);
  if (isInside(ours, other) || isInside(theirs, one)) return false;
  return (['town', 'region', 'country'] as const).some((level) => {
    const [a, b] = [ours, theirs].map((line) => line.find((place) => place.level === level));
    return a && b && !isInside(ours, b) && !isInside(theirs, a);
  });
}

/**
 * Whether something cannot be in both places. Undefined if neither is a real place that we know,
 * or one is and the other could be a town or a district of it.
 */
export function placesAreApart(one: string, other: string): boolean | undefined {
  const [ours, theirs] = [placesCalled(one), placesCalled(other)];
  if (ours.length > 0 && theirs.length > 0)
    return ours.every((a) => theirs.every((b) => areApart(a, b)));
  return [...ours, ...theirs].some(({ level }) => level !== 'town') ? false : undefined;
}
