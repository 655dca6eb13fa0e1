import { mentionAt, positionsOf } from '../..';
import type { Reading } from '../../reading';
import type { LookClaim } from './features';
import { noted, type Note, personClaim } from './person-claim';
import { ANIMALS } from './slots';
import { valuesIn } from './values';
import { around, holds, wordSet } from './vocabulary';

const OWNING = wordSet('has with and owns keeps rides of her his their');
const OWN_LABELS = /^(|role|description|physical|appearance|breed|species|looks?)$/;

/** "A white terrier" in an animal's own entry, "the black dog" in the prose. */
export function coatClaims(reading: Reading, note?: Note): LookClaim[] {
  return positionsOf(reading, ANIMALS).flatMap((noun) => {
    const { from } = around(reading, noun, 4);
    const article =
      from +
      reading.tokens
        .slice(from, noun)
        .findLastIndex(({ tag }) => /^(DET|ADP|PUNCT|PRON|PART)$/.test(tag));
    // Somebody who has a white dog is not white.
    const isOwned = holds(reading, { from: article - 1, to: article + 1 }, OWNING);
    if (note && (isOwned || !OWN_LABELS.test(note.label))) return [];
    const subject = note ? noted(reading) : mentionAt(reading, noun)?.links;
    if (!subject) return [];
    return valuesIn(reading, 'coat', { from: article + 1, to: noun }).map(
      ({ points, manner, ...tokens }) =>
        personClaim(reading, tokens, {
          subject,
          property: 'coat' as const,
          value: { points, manner },
        }),
    );
  });
}
