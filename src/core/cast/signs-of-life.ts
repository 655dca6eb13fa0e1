import type { Project } from '../project/project';
import { readingOf } from '../prose';
import { type LifeClaim, lifeClaimAt } from '../prose/claims/people/life';
import type { Reading } from '../prose/reading';
import { groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import { type Sighting, sightingOf, surePerson } from './sightings';

const lookUps = memoised((reading: Reading) => ({
  mentions: groupedBy(
    reading.mentions.filter(({ form }) => form === 'name' || form === 'relation'),
    ({ links }) => surePerson(links)?.name,
  ),
  claims: new Map<string, LifeClaim[]>(),
}));

/** Worked out for one person at a time, since a check asks only about the few who die. */
export function lifeClaimsOf(reading: Reading, name: string): LifeClaim[] {
  const { mentions, claims } = lookUps(reading);
  const found =
    claims.get(name) ??
    (mentions.get(name) ?? []).flatMap((mention) => lifeClaimAt(reading, mention) ?? []);
  if (mentions.has(name)) claims.set(name, found);
  return found;
}

/** Where somebody acts or is spoken of as living, outside dreams, in reading order. */
export function signsOfLife(project: Project, name: string): Sighting<LifeClaim>[] {
  return project.scenes
    .filter(({ telling }) => telling === 'plain')
    .flatMap((scene) => {
      const reading = readingOf(project, scene);
      return lifeClaimsOf(reading, name).map((claim) => sightingOf(scene, reading, claim));
    });
}
