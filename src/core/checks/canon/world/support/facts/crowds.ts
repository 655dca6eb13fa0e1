import type { Project } from '../../../../../project/project';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { isPlural } from '../../../../../prose/claims/world/figures';
import { qualityOf } from '../../../../../prose/claims/world/qualities';
import { positionsOfTerm, termAt } from '../../../../../prose/claims/world/terms';
import { isTagged, isWord, skipping, wordAt } from '../../../../../prose/claims/world/tokens';
import type { Reading } from '../../../../../prose/reading';
import { memoised } from '../../../../../text/memo';
import { plainScenes } from '../sightings';

/** What a use of a noun shows of there being several: "another lamp", "lamps", "the hall lamp". */
function signAt(reading: Reading, at: number): string | undefined {
  if (!isTagged(reading, at, 'NOUN') || isTagged(reading, at + 1, 'NOUN')) return undefined;
  const { tokens } = reading;
  const lead = skipping(
    at - 1,
    -1,
    (on) => isTagged(reading, on, 'ADJ', 'NOUN') && !thingWords.another.has(tokens[on]),
  );
  if (isPlural(reading, at)) return 'plural';
  if (thingWords.another.has(tokens[lead]) && wordAt(reading, lead) !== 'no') return 'another';
  if (isWord(reading, lead, 'a', 'an'))
    return isWord(reading, lead - 1, 'like', 'as') ? undefined : 'a';
  const isCompound = isTagged(reading, at - 1, 'NOUN', 'PROPN') && !qualityOf(tokens[at - 1]);
  if (isCompound) return `of ${termAt(reading, at - 1)}`;
  return wordAt(reading, at - 1) === "'s" ? `of ${termAt(reading, at - 2)}` : undefined;
}

/** About how many things the book calls by a noun; 1 if nothing shows a second. */
export const crowdsIn = memoised((project: Project) => {
  const crowds = new Map<string, number>();
  const count = (term: string) => {
    const signs = plainScenes(project).flatMap(({ reading }) =>
      positionsOfTerm(reading, term).flatMap((at) => signAt(reading, at) ?? []),
    );
    const times = (sign: string) => signs.filter((one) => one === sign).length;
    const sorts = new Set(signs.filter((sign) => sign.startsWith('of '))).size;
    // One thing is brought in once, and may have one longer name.
    return (
      1 +
      times('another') +
      (times('plural') + Math.max(0, times('a') - 1) + Math.max(0, sorts - 1)) / 2
    );
  };
  return (term: string): number => {
    const crowd = crowds.get(term) ?? count(term);
    crowds.set(term, crowd);
    return crowd;
  };
});
