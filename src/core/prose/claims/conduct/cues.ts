import { type Vocabulary, vocabulary } from '../world/vocabulary';
import CUES from './words/cues.json';

/** The word classes of `cues.json`. */
export const cue = Object.fromEntries(
  Object.entries(CUES).flatMap(([name, words]) =>
    name === 'about' ? [] : [[name, vocabulary(words)]],
  ),
) as Record<Exclude<keyof typeof CUES, 'about'>, Vocabulary>;
