import { doersOf, positionsOf } from '../..';
import type { Reading } from '../../reading';
import { possessorBefore } from './described';
import { type KinTerm, kinTermAt, singularKin } from '../../family/kin-terms';
import { personClaim, type PersonClaim } from './person-claim';
import { wordAt, wordSet } from './vocabulary';

/** Kin that somebody has none of. `sex` narrows it: an only son has no brother. */
export type NoKinClaim = PersonClaim<'no kin', Pick<KinTerm, 'path' | 'sex'>>;

type Denial = Pick<KinTerm, 'path' | 'sex'> & { to: number };

const CUES = wordSet('bachelor spinster unmarried never childless only no');

function deniedAt(reading: Reading, index: number): Denial[] {
  const singular = (at: number) => singularKin(wordAt(reading, at));
  const previous = reading.tokens[index - 1];
  const next = kinTermAt(singular, index + 1);
  switch (wordAt(reading, index)) {
    case 'never':
      return singular(index + 1) === 'married'
        ? [{ to: index + 2, path: 'S', sex: undefined }]
        : [];
    case 'childless':
      return [{ to: index + 1, path: 'D', sex: undefined }];
    case 'only':
      return next?.path === 'D' && previous?.lemma !== 'have' ? [{ ...next, path: 'B' }] : [];
    case 'no': {
      const denied: Denial[] = [];
      for (
        let term = next;
        term;
        term = /^(,|or|nor)$/.test(singular(term.to)) ? kinTermAt(singular, term.to + 1) : undefined
      ) {
        denied.push(term);
      }
      // "No son left" tells of a death, and "no brother at home" of a sister.
      const after = reading.tokens[denied.at(-1)?.to ?? -1];
      return !after || after.tag === 'PUNCT' || /^(and|or|but|at)$/.test(after.word) ? denied : [];
    }
    default:
      return reading.tokens[index + 1]?.tag === 'NOUN'
        ? []
        : [{ to: index + 1, path: 'S', sex: undefined }];
  }
}

/** "An only child", "never married", "has no brother or sister". */
export function noKinClaims(reading: Reading): NoKinClaim[] {
  return positionsOf(reading, CUES).flatMap((index) => {
    if (reading.tokens[index - 1]?.tag === 'ADP' || possessorBefore(reading, index)) return [];
    const verb = index - (/^an?$/.test(wordAt(reading, index - 1)) ? 2 : 1);
    const needs = /^(no|never)$/.test(wordAt(reading, index)) ? 'have' : 'be';
    if (reading.tokens[verb]?.lemma !== needs) return [];
    return deniedAt(reading, index).map(({ to, path, sex }) => {
      const subject = doersOf(reading, verb);
      const said = { subject, property: 'no kin', value: { path, sex } } as const;
      // The denial is what is asserted, so its mood is that of the words before it.
      return personClaim(reading, { from: index, to }, said, Math.max(0, verb - 1));
    });
  });
}
