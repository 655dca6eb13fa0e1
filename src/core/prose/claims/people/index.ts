import { memoised } from '../../../text/memo';
import type { Reading } from '../../reading';
import type { AgeClaim } from './age-time';
import { ageClaims } from './ages';
import { type DeathClaim, deathClaims } from './deaths';
import type { LookClaim } from './features';
import { type KinClaim, kinClaims } from './kin';

import { lookClaims } from './looks';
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

/** One extractor serves the manuscript and, given a `note`, canon, whose kin and deaths `prose/family` reads. */
export function readPeople(reading: Reading, note?: Note): PeopleClaims {
  return {
    looks: lookClaims(reading, note),
    marks: markClaims(reading, note),
    ages: ageClaims(reading, note),
    kin: note ? [] : kinClaims(reading),
    deaths: note ? [] : deathClaims(reading),
    noKin: note ? [] : noKinClaims(reading),
  };
}

export const peopleClaimsOf = memoised((reading: Reading) => readPeople(reading));
