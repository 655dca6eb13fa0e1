import { claimAt, doersOf, textOf } from '../..';
import { memoised } from '../../../text/memo';
import type { Link, Reading } from '../../reading';
import type { Claim } from '../claim';
import { isTagged, isWord, nameFrom, personAt, skipping, wordAt } from './tokens';
import { cue } from './vocabulary';

/** Where somebody was born, or grew up. */
export type Origin = Claim<Link, 'born' | 'raised', string>;

export const originsIn = memoised((reading: Reading): readonly Origin[] =>
  cue.origins.allIn(reading).flatMap((verb) => {
    const isAside = (at: number) =>
      isTagged(reading, at, 'NUM') ||
      cue.months.has(reading.tokens[at]) ||
      isWord(reading, at, 'and', 'bred', 'raised', 'brought', 'up') ||
      (isWord(reading, at, 'in', 'on') &&
        (isTagged(reading, at + 1, 'NUM') || cue.months.has(reading.tokens[at + 1])));
    const joint = skipping(verb.to, 1, isAside);
    const name = isWord(reading, joint, 'in', 'at') ? nameFrom(reading, joint + 1) : undefined;
    const [subject] = doersOf(reading, verb.from);
    if (
      !name ||
      !subject ||
      wordAt(reading, name.to) === "'s" ||
      personAt(reading, name.from)?.inCanon
    )
      return [];
    const property = wordAt(reading, verb.from) === 'born' ? 'born' : 'raised';
    return claimAt(reading, name, { subject, property, value: textOf(reading, name) } as const);
  }),
);
