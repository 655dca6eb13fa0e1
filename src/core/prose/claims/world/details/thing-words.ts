import { vocabulary, type Vocabulary } from '../vocabulary';
import WORDS from '../words/things.json';

/** The word classes of `things.json`. */
export const thingWords = Object.fromEntries(
  Object.entries(WORDS.classes).map(([name, words]) => [name, vocabulary(words)]),
) as Record<keyof typeof WORDS.classes, Vocabulary>;
