import type { Project } from '../../../../../project/project';
import { mentionsIn, sentenceOf, sure, whoIs } from '../../../../../prose';
import {
  carriesMeaning,
  positionsOfTerm,
  termAt,
  termFor,
} from '../../../../../prose/claims/world/terms';
import { indexesIn, isWord, personAt } from '../../../../../prose/claims/world/tokens';
import COMMONEST from '../../../../../prose/claims/world/words/commonest.json';
import { once } from '../../../../../prose/claims/world/vocabulary';
import type { Reading, TokenRange } from '../../../../../prose/reading';
import { sumOf } from '../../../../../text/grouping';
import { memoised } from '../../../../../text/memo';
import { plainScenes } from '../sightings';
import type { Detail } from '../../../../../prose/claims/world/details';

/** The terms and the people around a detail, each with how close it stands, from 0 to 1. */
export interface Context {
  terms: ReadonlyMap<string, number>;
  people: ReadonlyMap<string, number>;
}

const REACH = 45;
const CLOSE = 4;
/** What is left of closeness for each token passed, a break within the sentence, and its end. */
const FADING = { token: 0.97, break: 0.75, sentence: 0.5 };

function closenessAround(reading: Reading, words: TokenRange): Map<number, number> {
  const { tokens } = reading;
  const closeness = new Map<number, number>();
  for (const [start, step] of [
    [words.from - 1, -1],
    [words.to, 1],
  ] as const) {
    let left = 1;
    for (let at = start; tokens[at] && Math.abs(at - start) < REACH; at += step) {
      if (sentenceOf(reading, at) !== sentenceOf(reading, at - step)) left *= FADING.sentence;
      else if (isWord(reading, at, ';', '—', 'but', 'while', 'though')) left *= FADING.break;
      else if (Math.abs(at - start) >= CLOSE) left *= FADING.token;
      closeness.set(at, left);
    }
  }
  return closeness;
}

function keepClosest(all: Map<string, number>, key: string, closeness: number) {
  if (closeness > (all.get(key) ?? 0)) all.set(key, closeness);
}

export const contextOf = memoised((detail: Detail) =>
  memoised((reading: Reading): Context => {
    const closeness = closenessAround(reading, detail.words);
    const [terms, people] = [new Map<string, number>(), new Map<string, number>()];
    for (const [at, close] of closeness) {
      const isName = reading.tokens[at]?.tag === 'PROPN' && personAt(reading, at)?.inCanon;
      if (carriesMeaning(reading, at) && !isName) keepClosest(terms, termAt(reading, at), close);
    }
    const range = { from: detail.words.from - REACH, to: detail.words.to + REACH };
    for (const mention of mentionsIn(reading, range)) {
      const person = sure(whoIs(mention));
      if (person?.inCanon) keepClosest(people, person.name, closeness.get(mention.head) ?? 0);
    }
    return { terms, people };
  }),
);

export const termsOf = memoised((reading: Reading): ReadonlySet<string> => {
  const all = indexesIn({ from: 0, to: reading.tokens.length });
  return new Set(all.filter((at) => carriesMeaning(reading, at)).map((at) => termAt(reading, at)));
});

const ranks = once(() => {
  const words = COMMONEST.words.split(' ');
  return new Map(
    words.map((word, rank) => [termFor(word), rank / words.length] as const).reverse(),
  );
});

/** A word that the book uses this often tells nothing. */
const TOO_OFTEN = 300;

/** How much it tells that two passages share a term: about 5 for a rare word, and 1 for "door". */
export const weightsIn = memoised((project: Project) => {
  const weights = new Map<string, number>();
  return (term: string): number => {
    let weight = weights.get(term);
    if (weight !== undefined) return weight;
    const uses = sumOf(
      plainScenes(project),
      ({ reading }) => positionsOfTerm(reading, term).length,
    );
    const inEnglish = 0.55 + 0.45 * Math.sqrt(ranks().get(term) ?? 1);
    weight = Math.max(0.5, Math.log(TOO_OFTEN / Math.max(2, uses))) * inEnglish;
    weights.set(term, weight);
    return weight;
  };
});
