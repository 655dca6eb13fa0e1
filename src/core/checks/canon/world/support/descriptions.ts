import type { Project } from '../../../../project/project';
import { type Description, descriptionsIn } from '../../../../prose/claims/world/descriptions';
import { around } from '../../../../prose/claims/world/tokens';
import { cue } from '../../../../prose/claims/world/vocabulary';
import { memoised } from '../../../../text/memo';
import { plainScenes, type Sighting } from './sightings';

/** A description in the manuscript of some noun. */
export interface Described extends Sighting {
  claim: Description;
  noun: number;
}

export const describedIn = memoised((project: Project): readonly Described[] =>
  plainScenes(project).flatMap((read) =>
    descriptionsIn(read.reading).flatMap((claim) =>
      claim.subject === undefined
        ? []
        : { ...read, range: claim.range, claim, noun: claim.subject },
    ),
  ),
);

/** The sentence paints the thing, replaces it, or shows it in a light that colours it. */
export function isChanging({ reading, claim }: Described): boolean {
  const change = cue.changing.firstIn(reading, around(reading, claim.at, 14));
  return change !== undefined && reading.tokens[change.from - 1]?.word !== '-';
}

/** The narration itself says so, of the thing as it now is. */
export function isPlainlySaid(described: Described): boolean {
  const { claim, scene } = described;
  if (claim.speech || claim.mood !== 'asserted' || isChanging(described)) return false;
  return !scene.flashback || claim.property !== 'colour';
}
