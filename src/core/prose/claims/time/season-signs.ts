import { claimAt } from '../..';
import { memoised } from '../../../text/memo';
import type { Season } from '../../../time/season';
import type { Reading } from '../../reading';
import type { Claim } from '../claim';
import { phrases, wordsIn } from './phrases';
import DATA from './season-signs.json';
import { hasWord, isElsewhen, isStated, leadUp, surroundings } from './setting';

/** Weather or nature that belongs to a time of year. */
export interface Sign {
  name: string;
  /** When it can be met with in the temperate north, as `MM-DD`; undefined if at any time. */
  window: { from: string; to: string } | undefined;
  season: Season | undefined;
  /** What canon might call it. */
  canonWords: ReadonlySet<string>;
}

export type SignClaim = Claim<'scene', 'sign', Sign> & { index: number };

const PICTURED = wordsIn(DATA.pictured);

const FAR_AWAY = wordsIn(DATA.farAway);

const ENTRIES = DATA.signs.map(({ name, from, to, season, ...words }) => ({
  sign: {
    name,
    window: from && to ? { from, to } : undefined,
    season: season as Season | undefined,
    canonWords: wordsIn(words.canonWords),
  },
  phrases: phrases(words.phrases),
  unless: wordsIn(words.unless),
}));

export const SIGNS: readonly Sign[] = ENTRIES.map(({ sign }) => sign);

/** The weather and nature that a text shows here and now, in order of position. */
export const signsIn = memoised((reading: Reading): readonly SignClaim[] =>
  ENTRIES.flatMap(({ sign, phrases: wordings, unless }) =>
    wordings
      .foundIn(reading)
      .filter(({ from, to }) => {
        const around = surroundings(reading, from);
        if (hasWord(reading, around, unless) || hasWord(reading, around, PICTURED)) return false;
        if (hasWord(reading, leadUp(reading, from), FAR_AWAY)) return false;
        const ends = [from, to - 1];
        return ends.every((end) => isStated(reading, end, 'earlier')) && !isElsewhen(reading, from);
      })
      .map((range) => ({
        ...claimAt(reading, range, { subject: 'scene', property: 'sign', value: sign } as const),
        index: range.from,
      })),
  ).sort((a, b) => a.index - b.index),
);
