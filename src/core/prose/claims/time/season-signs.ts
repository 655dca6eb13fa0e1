import {
  claimAt,
  clauseAround,
  countWhile,
  mentionAt,
  positionsOf,
  sentenceOf,
  stancesAt,
} from '../..';
import { groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import type { Season } from '../../../time/season';
import type { Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { type Phrases, phrases, wordsIn } from './phrases';
import DATA from './season-signs.json';
import { hasWord, isElsewhen, isFarAway, isStated, surroundings } from './setting';

/** Weather or nature that belongs to a time of year. */
export interface Sign {
  name: string;
  /** When it can be met with in the temperate north, as `MM-DD`; undefined if at any time. */
  window: { from: string; to: string } | undefined;
  season: Season | undefined;
  /** What canon might call it. */
  canonWords: ReadonlySet<string>;
}

export type SignClaim = Claim<'scene', 'sign', Sign> & {
  index: number;
  /** It rests only on words that stand near each other. */
  isFaint: boolean;
};

const PICTURED = wordsIn(DATA.pictured);

const FIGURATIVE = phrases(DATA.figurative);
const IDIOMS = phrases(DATA.idioms);
const TOLD_OF = phrases(DATA.toldOf);
const UNTIL = wordsIn('until|till');
const PAIR_REACH = 8;

const ENTRIES = DATA.signs.map(({ name, from, to, season, ...words }) => ({
  sign: {
    name,
    window: from && to ? { from, to } : undefined,
    season: season as Season | undefined,
    canonWords: wordsIn(words.canonWords),
  },
  phrases: phrases(words.phrases),
  words: wordsIn(words.words),
  pairs: words.pairs.map((pair) => pair.map(wordsIn)),
  hints: phrases(words.hints ?? []),
  unless: wordsIn(words.unless),
}));

type Entry = (typeof ENTRIES)[number];

export const SIGNS: readonly Sign[] = ENTRIES.map(({ sign }) => sign);

function isName(reading: Reading, index: number): boolean {
  const { text, word } = reading.tokens[index] ?? {};
  return (
    text !== word && (sentenceOf(reading, index).from !== index || !!mentionAt(reading, index))
  );
}

/** "Mr Frost came up the drive", though "Christmas lights" has a capital too. */
const isSurname = (reading: Reading, index: number) =>
  isName(reading, index) && mentionAt(reading, index)?.form === 'name';

/** "Snow" is enough, unless it is somebody's name or part of "snow boots" or "snow-white". */
function standsAlone(reading: Reading, index: number): boolean {
  const next = reading.tokens[index + 1];
  return !isName(reading, index) && next?.tag !== 'NOUN' && next?.word !== '-';
}

/** A word of each set, near each other and in either order. */
function pairsIn(
  reading: Reading,
  [first = new Set(), second = new Set()]: readonly ReadonlySet<string>[],
): TokenRange[] {
  const firsts = positionsOf(reading, first).filter((index) => !isName(reading, index));
  const others = firsts.length > 0 ? positionsOf(reading, second) : [];
  return firsts.flatMap((index) => {
    const { from, to } = sentenceOf(reading, index);
    const start = Math.max(from, index - PAIR_REACH);
    const next = countWhile(others, (at) => at < start);
    const other = others[next] === index ? others[next + 1] : others[next];
    if (other === undefined || other >= Math.min(to, index + PAIR_REACH + 1)) return [];
    return [{ from: Math.min(index, other), to: Math.max(index, other) + 1 }];
  });
}

/** Two things in a sentence that would each prove nothing: "sprinklers" and "ninety out". */
function hintsIn(reading: Reading, hints: Phrases): TokenRange[] {
  return hints
    .foundIn(reading)
    .filter(({ from }) => !isName(reading, from))
    .flatMap((hint, place, all) => {
      const [earlier, { tokens }] = [all[place - 1], reading];
      const isPair =
        earlier &&
        earlier.from >= Math.max(sentenceOf(reading, hint.from).from, hint.from - 2 * PAIR_REACH) &&
        !stancesAt(reading, hint.from).includes('habit') &&
        tokens[earlier.from]?.lemma !== tokens[hint.from]?.lemma;
      return isPair ? [{ from: earlier.from, to: hint.to }] : [];
    });
}

/** The surest wording of a sign in each sentence that has one. */
function spotted(reading: Reading, entry: Entry) {
  const alone = positionsOf(reading, entry.words).filter((index) => standsAlone(reading, index));
  const plain = [
    ...entry.phrases.foundIn(reading).filter(({ from }) => !isSurname(reading, from)),
    ...alone.map((index) => ({ from: index, to: index + 1 })),
  ];
  const faint = [
    ...entry.pairs.flatMap((pair) => pairsIn(reading, pair)),
    ...hintsIn(reading, entry.hints),
  ];
  const bySentence = groupedBy([...plain, ...faint], ({ from }) => reading.tokens[from]?.sentence);
  return [...bySentence.values()].flatMap(([range]) =>
    range ? { range, isFaint: faint.includes(range) } : [],
  );
}

function isHereAndNow(
  reading: Reading,
  { from, to }: TokenRange,
  unless: ReadonlySet<string>,
): boolean {
  const around = surroundings(reading, from);
  if (FIGURATIVE.endingBefore(reading, from) || IDIOMS.within(reading, { from, to })) return false;
  if (TOLD_OF.within(reading, { from: Math.max(around.from, from - 2 * PAIR_REACH), to: from }))
    return false;
  // An oven or a mountain in some later clause does not explain it.
  const upToIt = { from: around.from, to: Math.min(around.to, clauseAround(reading, to - 1).to) };
  if (hasWord(reading, upToIt, unless) || hasWord(reading, around, PICTURED)) return false;
  if (isFarAway(reading, from) || isElsewhen(reading, from)) return false;
  // "Did not set until ten" denies nothing that matters here.
  const isDelayed = hasWord(reading, { from, to }, UNTIL);
  return (
    isStated(reading, from, 'earlier', 'habit') &&
    (isDelayed || isStated(reading, to - 1, 'earlier', 'habit'))
  );
}

function claimsOf(reading: Reading, entry: Entry): SignClaim[] {
  const sign = { subject: 'scene', property: 'sign', value: entry.sign } as const;
  return spotted(reading, entry)
    .filter(({ range }) => isHereAndNow(reading, range, entry.unless))
    .map(({ range, isFaint }) => ({
      ...claimAt(reading, range, sign),
      index: range.from,
      isFaint,
    }));
}

const claimsBy = memoised((entry: Entry) =>
  memoised((reading: Reading) => claimsOf(reading, entry)),
);

/** The weather and nature that a text shows here and now, of the signs that are wanted, in order. */
export function signsIn(reading: Reading, isWanted: (sign: Sign) => boolean): SignClaim[] {
  return ENTRIES.filter(({ sign }) => isWanted(sign))
    .flatMap((entry) => claimsBy(entry)(reading))
    .sort((a, b) => a.index - b.index);
}
