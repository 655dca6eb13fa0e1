import { memoised } from '../../../text/memo';
import type { Reading } from '../../reading';
import type { AgeClaim } from './age-time';
import { ageClaims } from './ages';
import { type DeathClaim, deathClaims } from './deaths';
import { featureClaims, type LookClaim } from './features';
import { figureOf } from './figure';
import { type KinClaim, kinClaims } from './kin';

import { type MarkClaim, markClaims } from './marks';
import { type NoKinClaim, noKinClaims } from './no-kin';
import type { Note } from './person-claim';

/** All that a text says about people. */
export interface PeopleClaims {
  looks: readonly LookClaim[];
  marks: readonly MarkClaim[];
  ages: readonly AgeClaim[];
  kin: readonly KinClaim[];
  deaths: readonly DeathClaim[];
  noKin: readonly NoKinClaim[];
}

/** "Her blonde hair" is found from the noun and from the adjective; the first finding stands. */
function distinct(claims: readonly LookClaim[]): LookClaim[] {
  const seen = new Map<string, LookClaim>();
  for (const claim of claims) {
    const key = `${claim.property} ${claim.tokens.to}`;
    if (!seen.get(key)?.subject.length) seen.set(key, claim);
  }
  return [...seen.values()].sort((a, b) => a.range.start - b.range.start);
}

/** One extractor serves the manuscript and, given a `note`, the lines of canon. */
export function readPeople(reading: Reading, note?: Note): PeopleClaims {
  return {
    looks: distinct([...featureClaims(reading, note), ...figureOf(reading, note)]),
    marks: markClaims(reading, note),
    ages: ageClaims(reading, note),
    kin: kinClaims(reading, note),
    deaths: deathClaims(reading, note),
    noKin: noKinClaims(reading, note),
  };
}

export const peopleClaimsOf = memoised((reading: Reading) => readPeople(reading));
