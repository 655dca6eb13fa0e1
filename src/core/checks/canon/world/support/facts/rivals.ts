import type { Project } from '../../../../../project/project';
import { countWhile, fromBook, fromNotes, perScene } from '../../../../../prose';
import { isPossessed } from '../../../../../prose/claims/world/details/runs';
import { memoised } from '../../../../../text/memo';
import { plainScenes } from '../sightings';
import { touches } from './context';
import { evidenceOf, sharedHosts } from './evidence';
import { isAmbient } from './laid-down';
import { areExcused, isOnlySpoken } from './objections';
import { ENOUGH, totalOf } from './points';
import { agree, areAlternatives, slotOf } from './slots';
import { type Fact, factsOf, isFact, type Telling, type Told, toldInScene } from './tellings';
import { ANY_BOOK } from './witness';

/** The most that the rest of the book can add to what two tellings show. */
export function mostAddedTo({ detail }: Told, other: Fact | Told): number {
  return (slotOf(detail).family === 'name' ? 1.5 : 0) + (isFact(other) ? 0.5 : 0);
}

/** What a telling is filed under: its property with each of its nouns, and alone if it needs none. */
const keysOf = memoised(({ detail, hosts }: Telling): string[] => {
  const keys = new Set(hosts.map(({ key }) => `${detail.property} ${key}`));
  return slotOf(detail).bound ? [...keys] : [detail.property, ...keys];
});

function indexOf<One extends Telling>(tellings: readonly One[]): Map<string, One[]> {
  const index = new Map<string, One[]>();
  for (const one of tellings) {
    for (const key of keysOf(one)) {
      const filed = index.get(key);
      if (filed) filed.push(one);
      else index.set(key, [one]);
    }
  }
  return index;
}

function alike<One extends Telling>(
  told: Told,
  filed: readonly (readonly One[] | undefined)[],
): One[] {
  const isAlike = (one: One) =>
    (one as Telling) !== told &&
    areAlternatives(one.detail, told.detail) &&
    (!slotOf(told.detail).bound || sharedHosts(told, one).length > 0);
  const lists = filed.filter((same) => same !== undefined);
  return (lists.length > 1 ? [...new Set(lists.flat())] : (lists[0] ?? [])).filter(isAlike);
}

const factsByKey = fromNotes((project) => indexOf(factsOf(project)));
const toldByKey = perScene((project, scene) => indexOf(toldInScene(project, scene)));

/** Canon's details that answer the same question as a passage's. */
export function factsLike(project: Project, told: Told): Fact[] {
  const filed = keysOf(told).map((key) => factsByKey(project).get(key));
  const facts = alike(told, filed);
  if (slotOf(told.detail).bound || slotOf(told.detail).weight >= 0) return facts;
  return facts.filter((fact) => sharedHosts(told, fact).length > 0 || touches(told, fact));
}

const bookByKey = memoised((project: Project) => {
  const index = new Map<string, Told[]>();
  for (const { scene } of plainScenes(project)) {
    toldByKey(project, scene).forEach((tellings, key) => {
      const filed = index.get(key);
      if (filed) filed.push(...tellings);
      else index.set(key, tellings.slice());
    });
  }
  return index;
});

/** Enough to show what a book makes of a thing, however long the book. */
const MOST_PEERS = 16;

function nearest({ scene }: Told, all: readonly Told[] = []): readonly Told[] {
  const middle = countWhile(all, (one) => one.scene.order < scene.order);
  const from = Math.max(0, Math.min(middle - MOST_PEERS / 2, all.length - MOST_PEERS));
  return all.slice(from, from + MOST_PEERS);
}

/** The manuscript's details that answer the same question as a passage's, from the scenes around it. */
export const toldLike = fromBook((project: Project, told: Told): Told[] => {
  return alike(
    told,
    keysOf(told).map((key) => nearest(told, bookByKey(project).get(key))),
  );
});

/** Two tellings with different values, which some book could show to be of one fact. */
export interface Rivalry {
  told: Told;
  other: Fact | Told;
}

function areRivals(project: Project, told: Told, other: Fact | Told): boolean {
  return (
    !agree(told.detail, other.detail) &&
    totalOf(evidenceOf(ANY_BOOK, told, other)) >= ENOUGH - mostAddedTo(told, other) &&
    !areExcused(project, told, other)
  );
}

const rivalsOfCanon = perScene((project, scene): Rivalry[] =>
  toldInScene(project, scene).flatMap((told) =>
    factsLike(project, told)
      .filter((fact) => !isOnlySpoken(told) && areRivals(project, told, fact))
      .map((other) => ({ told, other })),
  ),
);

/** What is told more often than this happens again and again, or is of many things. */
const MOST_TELLINGS = 24;
const MOST_VALUES = 4;

export function valuesAmong(tellings: readonly Telling[]): number {
  const values: Telling[] = [];
  for (const one of tellings)
    if (!values.some(({ detail }) => agree(detail, one.detail))) values.push(one);
  return values.length;
}

/** Any two dogs are of two breeds, unless both are somebody's, or are said to be one dog. */
function mayDrift(told: Told): boolean {
  const { reading, detail, hosts } = told;
  if (isAmbient(told) || isOnlySpoken(told)) return false;
  const { from } = detail.words;
  return (
    detail.property !== 'kind' || hosts.some(({ at }) => at !== from) || isPossessed(reading, from)
  );
}

function rivalsAmong(project: Project, all: readonly Told[]): Rivalry[] {
  const same = all.filter(mayDrift);
  const values = valuesAmong(same);
  if (values < 2 || values > MOST_VALUES) return [];
  const isBorneOut = memoised((one: Told) =>
    same.some(({ scene, detail }) => scene !== one.scene && agree(detail, one.detail)),
  );
  // The earlier of two passages is out of line only if a third is against it too.
  const mayOutweigh = (other: Told, { scene }: Told) =>
    other.scene.order < scene.order || (other.scene !== scene && isBorneOut(other));
  return same.flatMap((told) =>
    alike(told, [same])
      .filter((other) => mayOutweigh(other, told) && areRivals(project, told, other))
      .map((other) => ({ told, other })),
  );
}

/** By the first of the tellings, and good for as long as the rest are the same. */
const keptRivals = fromNotes(
  () => new WeakMap<Told, Map<string, { same: readonly Told[]; rivals: Rivalry[] }>>(),
);

function rivalsInBook(project: Project): Rivalry[] {
  const all: Rivalry[] = [];
  bookByKey(project).forEach((same, key) => {
    const [first] = same;
    if (!first || same.length < 2 || same.length > MOST_TELLINGS || slotOf(first.detail).passing)
      return;
    const byKey =
      keptRivals(project).get(first) ??
      new Map<string, { same: readonly Told[]; rivals: Rivalry[] }>();
    let kept = byKey.get(key);
    if (kept?.same.length !== same.length || kept.same.some((told, at) => told !== same[at])) {
      kept = { same, rivals: rivalsAmong(project, same) };
      keptRivals(project).set(first, byKey.set(key, kept));
    }
    all.push(...kept.rivals);
  });
  return all;
}

/** These need little of the book, so a save works out only its own scene's again. */
export function rivalriesIn(project: Project): Rivalry[] {
  return [
    ...plainScenes(project).flatMap(({ scene }) => rivalsOfCanon(project, scene)),
    ...rivalsInBook(project),
  ];
}
