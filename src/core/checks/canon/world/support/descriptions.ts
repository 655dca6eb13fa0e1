import type { Project } from '../../../../project/project';
import { type Description, descriptionsIn } from '../../../../prose/claims/world/descriptions';
import { around, isWord, wordAt } from '../../../../prose/claims/world/tokens';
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

/** The sentence paints the thing or replaces it. */
export function isChanging({ reading, claim }: Described): boolean {
  const change = cue.changing.firstIn(reading, around(reading, claim.at, 14));
  if (!change || wordAt(reading, change.from - 1) === '-') return false;
  // "Was painted red" only says what colour it is.
  const isState =
    wordAt(reading, change.from) === 'painted' &&
    isWord(reading, change.from - 1, 'was', 'is', 'were', 'are', ',');
  return !isState;
}

/** The narration itself says so, of the thing as it now is, and in no light that tints it. */
export function isPlainlySaid(described: Described): boolean {
  const { claim, scene, reading } = described;
  if (claim.speech || claim.mood !== 'asserted' || isChanging(described)) return false;
  if (claim.property !== 'colour') return true;
  const isTinted = claim.predicated && cue.tinting.firstIn(reading, around(reading, claim.at, 10));
  return !scene.flashback && !isTinted;
}
