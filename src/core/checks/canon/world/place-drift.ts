import { sceneNameInline } from '../../../project/scene';
import { groupedBy } from '../../../text/grouping';
import type { Rule } from '../../rule';
import { driftsIn } from './support/facts/problems';
import { agreement, placeFactsOf, type PlaceSighting, placeSightingsOf } from './support/geography';
import { whereabouts } from './support/place-wording';
import { againstPassages, wordsOf } from './support/sightings';

/** A place is near many others, and "ten miles away" depends on where one stands. */
function isFixed({ claim, place, from }: PlaceSighting): boolean {
  // "The road" and "the house" are other ones in other scenes.
  if ([place, from].some((name) => /^the \p{Ll}/u.test(name ?? ''))) return false;
  if (claim.property === 'situation')
    return !['near', 'in'].includes(claim.value.feature) && claim.subject !== undefined;
  return claim.property === 'shore' || (from !== undefined && claim.value.from !== undefined);
}

export const placeDrift: Rule = {
  id: 'place-drift',
  checker: 'canon',
  description: 'Two scenes put a place in different spots, and canon does not say.',
  readsProse: true,
  *check(project) {
    const facts = placeFactsOf(project);
    const unsettled = placeSightingsOf(project).filter(
      (sighting) =>
        isFixed(sighting) && facts.every((fact) => agreement(sighting, fact) === undefined),
    );
    const topicOf = ({ claim, place, from }: PlaceSighting) =>
      [claim.property, ...[place, from].sort()].join();
    for (const [first, ...later] of groupedBy(unsettled, topicOf).values()) {
      if (!first) continue;
      const others = later.filter(
        (other) => other.scene !== first.scene && agreement(other, first) === false,
      );
      const isFirstAlone = others.length > 1 && others.length === later.length;
      for (const odd of isFirstAlone ? [first] : others) {
        const usual = isFirstAlone ? (others[0] ?? first) : first;
        const expected = `${usual.place} is ${whereabouts(usual, usual.reading)}`;
        yield {
          ...againstPassages(odd, usual),
          type: 'world_fact',
          severity: 'MAJOR',
          description: `${odd.place} is ${whereabouts(odd, odd.reading)} here, but in ${sceneNameInline(usual.scene)} ${expected}.`,
          suggestion: `Make “${wordsOf(odd)}” agree with “${wordsOf(usual)}”, and note the right one in canon.`,
          subject: odd.place,
        };
      }
    }
    yield* driftsIn(project, 'place', (told) => ({
      type: 'world_fact',
      severity: 'MAJOR',
      subject: told.detail.property,
    }));
  },
};
