import type { Project } from '../../../../../project/project';
import { rarityInEnglish } from '../../../../../prose/claims/world/commonest';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { isPlural } from '../../../../../prose/claims/world/figures';
import { qualityOf } from '../../../../../prose/claims/world/qualities';
import { positionsOfTerm, termAt } from '../../../../../prose/claims/world/terms';
import { isTagged, isWord, skipping, wordAt } from '../../../../../prose/claims/world/tokens';
import type { Reading } from '../../../../../prose/reading';
import { memoised, memoisedByWord } from '../../../../../text/memo';
import { plainScenes } from '../sightings';
import { fromBook, tallied } from '../../../../../prose';

/** What the whole book shows of its words. */
export interface Witness {
  /** How much it tells that two passages share a term: about 5 for a rare word, and 1 for "door". */
  weightOf: (term: string) => number;
  /** About how many things it calls by a term, or by one word of that term; 1 if nothing shows a second. */
  crowdOf: (term: string, lemma?: string) => number;
}

/** A word that the book uses this often tells nothing. */
const TOO_OFTEN = 300;

function weightOf(term: string, uses: number): number {
  const inEnglish = 0.55 + 0.45 * Math.sqrt(rarityInEnglish(term));
  return Math.max(0.5, Math.log(TOO_OFTEN / Math.max(2, uses))) * inEnglish;
}

/** No book gives more evidence than one in which every word is rare and every thing alone. */
export const ANY_BOOK: Witness = { weightOf: (term) => weightOf(term, 0), crowdOf: () => 1 };

/** What a use of a noun shows of there being several: "another lamp", "lamps", "the hall lamp". */
function signAt(reading: Reading, at: number): string | undefined {
  if (!isTagged(reading, at, 'NOUN') || isTagged(reading, at + 1, 'NOUN')) return undefined;
  const { tokens } = reading;
  const isModifier = (on: number) =>
    isTagged(reading, on, 'ADJ', 'NOUN') && !thingWords.another.has(tokens[on]);
  const lead = skipping(at - 1, -1, isModifier);
  if (isPlural(reading, at)) return 'plural';
  if (thingWords.another.has(tokens[lead]) && wordAt(reading, lead) !== 'no') return 'another';
  if (isWord(reading, lead, 'a', 'an'))
    return isWord(reading, lead - 1, 'like', 'as', 'be') ? undefined : 'a';
  const isCompound = isTagged(reading, at - 1, 'NOUN', 'PROPN') && !qualityOf(tokens[at - 1]);
  if (isCompound) return `of ${termAt(reading, at - 1)}`;
  return isWord(reading, at - 1, "'s") ? `of ${termAt(reading, at - 2)}` : undefined;
}

function crowdAmong(signs: ReadonlyMap<string, number>): number {
  const times = (sign: string) => signs.get(sign) ?? 0;
  const sorts = [...signs].filter(([sign, count]) => count > 0 && sign.startsWith('of ')).length;
  // One thing is brought in once, and may have one longer name.
  return (
    1 +
    times('another') +
    (times('plural') + Math.max(0, times('a') - 1) + Math.max(0, sorts - 1)) / 2
  );
}

const usesOf = tallied(
  () => 0,
  (uses, reading, term, times) => uses + times * positionsOfTerm(reading, term).length,
);

/** How often each sign is given, for a term and, on a second line, one word of it. */
const signsOf = tallied(
  () => new Map<string, number>(),
  (signs, reading, key, times) => {
    const [term = '', lemma] = key.split('\n');
    for (const at of positionsOfTerm(reading, term)) {
      const sign = (!lemma || reading.tokens[at]?.lemma === lemma) && signAt(reading, at);
      if (sign) signs.set(sign, (signs.get(sign) ?? 0) + times);
    }
    return signs;
  },
);

export const witnessOf = memoised((project: Project): Witness => {
  const readings = plainScenes(project).map(({ reading }) => reading);
  const crowdOf = memoisedByWord((key) => crowdAmong(signsOf(readings, key)));
  return {
    weightOf: memoisedByWord((term) => weightOf(term, usesOf(readings, term))),
    crowdOf: (term, lemma = '') => crowdOf(`${term}\n${lemma}`),
  };
});

const weightIn = fromBook((project, term: string) => witnessOf(project).weightOf(term));
const crowdIn = fromBook((project, term: string, lemma?: string) =>
  witnessOf(project).crowdOf(term, lemma),
);

/** The book as a witness for work that is kept, which notes each answer that it relies on, once. */
export function notedWitnessOf(project: Project): Witness {
  const crowdsOf = memoisedByWord((term) =>
    memoisedByWord((lemma) => crowdIn(project, term, lemma)),
  );
  return {
    weightOf: memoisedByWord((term) => weightIn(project, term)),
    crowdOf: (term, lemma = '') => crowdsOf(term)(lemma),
  };
}
