import type { Project } from '../../../../project/project';
import type { Fact, Notion } from '../../../../prose/claims/conduct/facts';
import type { Likeness } from '../../../../prose/claims/conduct/likeness';
import { positionsOfTerm } from '../../../../prose/claims/world/terms';
import type { Person, Reading } from '../../../../prose/reading';
import { sumOf } from '../../../../text/grouping';
import { memoised, memoisedByWord } from '../../../../text/memo';
import { plainScenes } from './sightings';

/** A short book is weighed as though it were this long, so that one use is still rare. */
const LEAST_TOKENS = 10_000;
/** A word that is one in every twenty has no weight. */
const COMMONEST = 20;
const PERSON_WEIGHT = 3;

const usesIn = memoised((reading: Reading) =>
  memoisedByWord((term) => positionsOfTerm(reading, term).length),
);

/** How much it tells that a passage has a term: about 1 for "door", 6 or more for one used once. */
const rarityIn = memoised((project: Project) => {
  const scenes = plainScenes(project);
  const tokens = sumOf(scenes, ({ reading }) => reading.tokens.length);
  const weights = new Map<string, number>();
  return (term: string): number => {
    let weight = weights.get(term);
    if (weight !== undefined) return weight;
    const uses = sumOf(scenes, ({ reading }) => usesIn(reading)(term));
    weight = Math.max(1, Math.log(Math.max(tokens, LEAST_TOKENS) / COMMONEST / Math.max(1, uses)));
    weights.set(term, weight);
    return weight;
  };
});

/** The share of a fact that a passage has, with the book's rare words counting for most. */
export function shareOf(project: Project, fact: Fact, { places }: Likeness): number {
  const rarity = rarityIn(project);
  const weightOf = (parts: Iterable<Notion | Person>) =>
    sumOf(parts, (part) => ('term' in part ? rarity(part.term) : PERSON_WEIGHT));
  return weightOf(places.keys()) / weightOf([fact.subject ?? [], fact.people, fact.notions].flat());
}
