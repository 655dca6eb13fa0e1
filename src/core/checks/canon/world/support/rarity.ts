import type { Project } from '../../../../project/project';
import { positionsOfTerm } from '../../../../prose/claims/world/terms';
import { memoised } from '../../../../text/memo';
import { plainScenes } from './sightings';

/** A short book is weighed as though it were this long, so that one use is still rare. */
const LEAST_TOKENS = 10_000;
/** A word that is one in every twenty has no weight. */
const COMMONEST = 20;

/** How much it tells that a passage has a term: about 1 for "door", 6 or more for one used once. */
export const rarityIn = memoised((project: Project) => {
  const scenes = plainScenes(project);
  const tokens = scenes.reduce((sum, { reading }) => sum + reading.tokens.length, 0);
  const weights = new Map<string, number>();
  return (term: string): number => {
    let weight = weights.get(term);
    if (weight !== undefined) return weight;
    const uses = scenes.reduce(
      (sum, { reading }) => sum + positionsOfTerm(reading, term).length,
      0,
    );
    weight = Math.max(1, Math.log(Math.max(tokens, LEAST_TOKENS) / COMMONEST / Math.max(1, uses)));
    weights.set(term, weight);
    return weight;
  };
});
