import type { Project } from '../../../../project/project';
import { clauseAround, stancesAt } from '../../../../prose';
import { type Count, countsIn } from '../../../../prose/claims/world/figures';
import { placeClaimsIn } from '../../../../prose/claims/world/geography';
import { carriesMeaning, termAt } from '../../../../prose/claims/world/terms';
import { indexesIn, isGiven, isTagged, isWord } from '../../../../prose/claims/world/tokens';
import { cue } from '../../../../prose/claims/world/vocabulary';
import type { Reading } from '../../../../prose/reading';
import { groupedBy } from '../../../../text/grouping';
import { memoised } from '../../../../text/memo';
import { inWords } from '../../../../text/numbers';
import { plainScenes, type Sighting } from './sightings';

export interface Counted extends Sighting {
  count: Count;
}

/** Lengths of time and distances between places have rules of their own. */
export const countsOfThingsIn = memoised((reading: Reading): readonly Count[] => {
  const distances = new Set(
    placeClaimsIn(reading).flatMap(({ property, value }) =>
      property === 'distance' ? value.count : [],
    ),
  );
  const counts = countsIn(reading).filter(
    (count) => !distances.has(count) && !cue.times.has(reading.tokens[count.noun]),
  );
  // A death toll is one count, whether of men, miners or "the dead".
  const isToll = (count: Count) =>
    count.subject !== 'people' &&
    (count.subject === 'die' || markersOf(reading, count).includes('die'));
  return [...counts, ...counts.filter(isToll).map((count) => ({ ...count, subject: 'people' }))];
});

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

/** The terms that say which things are counted: their adjectives, and the verb that goes with them. */
export function markersOf(reading: Reading, { number, noun }: Count): string[] {
  const clause = clauseAround(reading, number.from);
  const isVerb = (at: number) =>
    isTagged(reading, at, 'VERB') &&
    carriesMeaning(reading, at) &&
    !cue.vague.has(reading.tokens[at]);
  const isFate = (at: number) =>
    isVerb(at) || (termAt(reading, at) === 'die' && !isWord(reading, at - 1, 'all'));
  const after = indexesIn({ from: Math.max(noun, number.to) + 1, to: noun + 5 }).find(
    (at) => isFate(at) && reading.tokens[at]?.sentence === reading.tokens[noun]?.sentence,
  );
  const before = indexesIn({
    from: Math.max(clause.from, number.from - 3),
    to: number.from,
  }).findLast(isVerb);
  const adjectives = indexesIn({ from: number.to, to: noun }).filter((at) =>
    carriesMeaning(reading, at),
  );
  const fate = termAt(reading, noun) === 'die' ? noun : (after ?? before);
  return [...adjectives, fate].flatMap((at) => {
    if (at === undefined) return [];
    return cue.deaths.has(reading.tokens[at]) ? 'die' : termAt(reading, at);
  });
}

/** A number in the style of the words that it will replace. */
export function numberLike(words: string, value: number, otherwise: string): string {
  if (/^\d/.test(words)) return value.toLocaleString('en');
  return value < 100 || /^\d/.test(otherwise) ? inWords(value) : otherwise.toLowerCase();
}
