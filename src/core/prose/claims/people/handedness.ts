import { clauseAround, positionsOf } from '../..';
import type { Reading } from '../../reading';
import { ownersOfPhrase } from './described';
import type { LookClaim } from './features';
import { noted, type Note, personClaim } from './person-claim';
import type { Look } from './scales';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

const WRITING = wordSet(words.writing);
const AWKWARD = wordSet(words.awkward);
const DOMINANT = wordSet(words.dominant);

/** The hand that somebody writes with. */
export function handClaims(reading: Reading, note?: Note): LookClaim[] {
  if (note && /^(dominant )?hand(edness)?$/.test(note.label)) {
    const points = [wordAt(reading, 0)].filter((word) => word === 'left' || word === 'right');
    const said = {
      subject: noted(reading),
      property: 'hand',
      value: { points, manner: 'stated' },
    } as const;
    return points.length > 0 ? [personClaim(reading, { from: 0, to: 1 }, said)] : [];
  }
  return positionsOf(reading, ['hand']).flatMap((hand) => {
    const side = wordAt(reading, hand - 1);
    if (side !== 'left' && side !== 'right') return [];
    const writes =
      DOMINANT.has(wordAt(reading, hand - 2)) ||
      (holds(reading, clauseAround(reading, hand), WRITING) &&
        !holds(reading, around(reading, hand, 12), wordSet(side === 'left' ? 'right' : 'left')) &&
        (['with', 'in'].includes(wordAt(reading, hand - 3)) ||
          WRITING.has(reading.tokens[hand + 1]?.lemma ?? '')));
    if (!writes || holds(reading, around(reading, hand, 20), AWKWARD)) return [];
    const subject = note ? noted(reading) : ownersOfPhrase(reading, hand - 1, hand);
    const value: Look = { points: [side], manner: 'implied' };
    return [
      personClaim(reading, { from: hand - 1, to: hand }, { subject, property: 'hand', value }),
    ];
  });
}
