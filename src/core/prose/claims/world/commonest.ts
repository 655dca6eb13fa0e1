import { termFor } from './terms';
import { once } from './vocabulary';
import COMMONEST from './words/commonest.json';

const ranks = once(() => {
  const words = COMMONEST.words.split(' ');
  return new Map(
    words.map((word, rank) => [termFor(word), rank / words.length] as const).reverse(),
  );
});

/** From 0 for the commonest term of English, to 1 for any that is not among the commonest. */
export const rarityInEnglish = (term: string) => ranks().get(term) ?? 1;

export const isEveryday = (word: string) => ranks().has(termFor(word));
