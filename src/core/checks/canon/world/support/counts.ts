import type { Project } from '../../../../project/project';
import { stancesAt } from '../../../../prose';
import { type Count, countsIn } from '../../../../prose/claims/world/figures';
import { isGiven } from '../../../../prose/claims/world/tokens';
import { cue } from '../../../../prose/claims/world/vocabulary';
import type { Reading } from '../../../../prose/reading';
import { groupedBy } from '../../../../text/grouping';
import { memoised } from '../../../../text/memo';
import { inWords } from '../../../../text/numbers';
import { plainScenes, type Sighting } from './sightings';

export interface Counted extends Sighting {
  count: Count;
}

/** A length of time is no count of things. */
const countsOfThingsIn = memoised((reading: Reading): readonly Count[] =>
  countsIn(reading).filter(({ noun }) => !cue.times.has(reading.tokens[noun])),
);

/** "There should be nine" and "all nine would go" still say how many there are. */
function isMeant(reading: Reading, { mood, extent, number }: Count): boolean {
  if (mood === 'asserted' || mood === 'remembered' || isGiven(reading, number.from)) return true;
  return (
    extent === 'whole' &&
    stancesAt(reading, number.from).every((stance) => stance === 'condition' || stance === 'future')
  );
}

/** The manuscript's numbers by the term of what they count. A speaker's own figures are among them. */
export const countsByNoun = memoised(
  (project: Project): ReadonlyMap<string, readonly Counted[]> => {
    const all = plainScenes(project).flatMap((read) =>
      countsOfThingsIn(read.reading)
        .filter((count) => isMeant(read.reading, count))
        .map((count) => ({ ...read, range: count.range, count })),
    );
    return groupedBy(all, ({ count }) => count.subject);
  },
);

/** A number in the style of the words that it will replace. */
export function numberLike(words: string, value: number, otherwise: string): string {
  if (/^\d/.test(words)) return value.toLocaleString('en');
  return value < 100 || /^\d/.test(otherwise) ? inWords(value) : otherwise.toLowerCase();
}
