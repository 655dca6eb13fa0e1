import type { Project } from '../../../../../project/project';
import { rarityInEnglish } from '../../../../../prose/claims/world/commonest';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { isPlural } from '../../../../../prose/claims/world/figures';
import { qualityOf } from '../../../../../prose/claims/world/qualities';
import { positionsOfTerm, termAt } from '../../../../../prose/claims/world/terms';
import { isTagged, isWord, skipping, wordAt } from '../../../../../prose/claims/world/tokens';
import type { Reading } from '../../../../../prose/reading';
import { sumOf } from '../../../../../text/grouping';
import { memoised } from '../../../../../text/memo';
import { plainScenes } from '../sightings';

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

function crowdAmong(signs: readonly string[]): number {
  const times = (sign: string) => signs.filter((one) => one === sign).length;
  const sorts = new Set(signs.filter((sign) => sign.startsWith('of '))).size;
  // One thing is brought in once, and may have one longer name.
  return (
    1 +
    times('another') +
    (times('plural') + Math.max(0, times('a') - 1) + Math.max(0, sorts - 1)) / 2
  );
}

function remembered<Value>(kept: Map<string, Value>, key: string, make: () => Value): Value {
  if (!kept.has(key)) kept.set(key, make());
  return kept.get(key) as Value;
}

/** Kept for each scene, so that a save looks through one. */
const usesIn = memoised((reading: Reading) => {
  const [counts, signs] = [
    new Map<string, number>(),
    new Map<string, { lemma: string; sign: string }[]>(),
  ];
  const signsOf = (term: string) =>
    positionsOfTerm(reading, term).flatMap((at) => {
      const sign = signAt(reading, at);
      return sign ? { lemma: reading.tokens[at]?.lemma ?? '', sign } : [];
    });
  return {
    count: (term: string) => remembered(counts, term, () => positionsOfTerm(reading, term).length),
    signs: (term: string) => remembered(signs, term, () => signsOf(term)),
  };
});

export const witnessOf = memoised((project: Project): Witness => {
  const scenes = plainScenes(project).map(({ reading }) => usesIn(reading));
  const [weights, crowds] = [new Map<string, number>(), new Map<string, number>()];
  return {
    weightOf: (term) =>
      remembered(weights, term, () =>
        weightOf(
          term,
          sumOf(scenes, ({ count }) => count(term)),
        ),
      ),
    crowdOf: (term, lemma) =>
      remembered(crowds, `${term} ${lemma}`, () => {
        const uses = scenes.flatMap(({ signs }) => signs(term));
        return crowdAmong(
          uses.filter((use) => !lemma || use.lemma === lemma).map(({ sign }) => sign),
        );
      }),
  };
});
