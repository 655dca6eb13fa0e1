import type { Reading, TokenRange } from '../../reading';
import { isTagged, isWord, skipping, wordAt } from '../world/tokens';

/** How many tokens on a list may show by "or" or "and" that it is one. */
const LIST_REACH = 12;

/** The nouns of "meat, fish or eggs", each with the words before it. */
export function nounsFrom(reading: Reading, index: number): TokenRange[] {
  const nouns: TokenRange[] = [];
  const sentence = reading.tokens[index]?.sentence;
  for (let at = index; reading.tokens[at]?.sentence === sentence;) {
    const from = skipping(
      at,
      1,
      (on) => isTagged(reading, on, 'DET') || isWord(reading, on, 'his', 'her', 'their'),
    );
    // "No running water", "gave up smoking".
    const isVerbal = (on: number) =>
      isTagged(reading, on, 'VERB') &&
      (wordAt(reading, on - 1) === '-' ||
        (on === from &&
          nouns.length > 0 &&
          wordAt(reading, on).endsWith('s') &&
          isWord(reading, on + 1, ',', 'or')) ||
        (on === from &&
          (isWord(reading, on - 1, 'no', 'a', 'the') ||
            wordAt(reading, on).endsWith('ing') ||
            isTagged(reading, on + 1, 'AUX'))));
    const isInside = (on: number) =>
      isTagged(reading, on, 'NOUN', 'PROPN', 'ADJ') ||
      isWord(reading, on, '-', "'s") ||
      wordAt(reading, on - 1) === '-' ||
      isVerbal(on);
    const to = skipping(from, 1, isInside);
    const startsClause =
      nouns.length > 0 &&
      isTagged(reading, to, 'AUX', 'VERB') &&
      !isWord(reading, at - 1, 'or', 'nor', 'no') &&
      index > 0;
    const isVerb =
      nouns.length > 0 &&
      isWord(reading, at - 1, 'and') &&
      isWord(reading, to, 'with', 'it', 'a', 'the', 'him', 'her');
    if (to === from || startsClause || isVerb) break;
    nouns.push({ from, to });
    at = skipping(to, 1, (on) => isWord(reading, on, ',', 'or', 'nor', 'and', 'no'));
    const joint = skipping(
      to,
      1,
      (on) =>
        on < to + LIST_REACH &&
        !isWord(reading, on, 'or', 'nor', 'no', 'and', '.', ';') &&
        !isTagged(reading, on, 'AUX', 'ADP'),
    );
    // In "won't use email or a laptop and types her letters", the "or" ended the list.
    const hasEnded =
      isWord(reading, to, 'and') && nouns.some((noun) => isWord(reading, noun.to, 'or', 'nor'));
    if (at === to || hasEnded || !isWord(reading, joint, 'or', 'nor', 'no', 'and')) break;
  }
  return nouns;
}
