import {
  claimAt,
  clauseAround,
  mentionsIn,
  objectOf,
  ownerOf,
  positionsOf,
  subjectOf,
  sure,
  whoIs,
} from '../..';
import { memoised } from '../../../text/memo';
import type { Person, Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import DATA from './ailments.json';
import { phraseLists, wordsIn } from './phrases';
import { hasWord, isElsewhen, isNarration, isStated, surroundings } from './setting';

export interface Ailment {
  /** "a broken bone". */
  name: string;
  /** The least time that it takes to heal; undefined where only canon can say. */
  leastDays: number | undefined;
}

export interface BodyPart {
  word: string;
  /** `leg`, `arm`, `body` or `head`. */
  region: string;
}

/** As much as the words say. */
export interface Injury {
  ailment: Ailment | undefined;
  part: BodyPart | undefined;
}

/** `ailing` is a part in pain, from whatever cause. `exerted` is a feat that needs the part whole. */
export type InjuryClaim = Claim<
  Person | undefined,
  'hurt' | 'ailing' | 'healed' | 'exerted',
  Injury
> & {
  index: number;
  /** The part is only "his" or "her" own. */
  isByPronoun?: boolean;
};

const AILMENTS = DATA.ailments.map(({ name, leastDays, nouns, verbs, needsPart }) => ({
  ailment: { name, leastDays },
  nouns: wordsIn(nouns),
  verbs: wordsIn(verbs),
  needsPart,
}));
const REGIONS = new Map(
  Object.entries(DATA.parts).flatMap(([region, words]) =>
    words.split(' ').map((word) => [word, region] as const),
  ),
);
const CUES = phraseLists(DATA.cues);
const DRESSINGS = wordsIn(DATA.dressings);
const PART_REACH = 7;

function partAt({ tokens }: Reading, index: number): BodyPart | undefined {
  const { lemma = '', tag } = tokens[index] ?? {};
  const region = REGIONS.get(lemma);
  return region && tag !== 'VERB' && tag !== 'ADV' ? { word: lemma, region } : undefined;
}

/** The indexes of a range, from the nearest to a token outwards. */
function outwardsFrom(index: number, { from, to }: TokenRange): number[] {
  const indexes = Array.from({ length: to - from }, (_, offset) => from + offset);
  return indexes.sort((a, b) => Math.abs(a - index) - Math.abs(b - index));
}

/** The injury that a line of notes names, in whatever grammar. */
export function injuryNamedIn(reading: Reading): Injury {
  const all = reading.tokens.map((_, index) => index);
  const isNamed = (words: ReadonlySet<string>) => positionsOf(reading, words).length > 0;
  return {
    ailment: AILMENTS.find(({ nouns, verbs }) => isNamed(nouns) || isNamed(verbs))?.ailment,
    part: all.map((index) => partAt(reading, index)).find(Boolean),
  };
}

export function speaksOfHealing(reading: Reading): boolean {
  return CUES.healing.foundIn(reading).length > 0;
}

function personAt(reading: Reading, verb: number, role: typeof subjectOf): Person | undefined {
  return sure(whoIs(role(reading, verb)?.mention));
}

function hurtAt(reading: Reading, index: number, entry: (typeof AILMENTS)[number]): InjuryClaim[] {
  const { tokens } = reading;
  const previous = tokens[index - 1];
  // "Her broken wrist" does not say when it broke.
  const isAttribute =
    previous?.tag === 'DET' ||
    previous?.word === "'s" ||
    /^(his|her|my|their)$/.test(previous?.word ?? '');
  const isFigure =
    CUES.figurative.startingAt(reading, index) ?? CUES.figurative.endingBefore(reading, index + 1);
  if (isAttribute || isFigure || tokens[index]?.tag === 'NOUN') return [];
  if (!isStated(reading, index, 'earlier') || isElsewhen(reading, index)) return [];
  const around = surroundings(reading, index);
  const near = {
    from: Math.max(around.from, index - 4),
    to: Math.min(around.to, index + PART_REACH),
  };
  const [subject, object] = [subjectOf(reading, index), objectOf(reading, index)];
  const isHurtPart = (at: number) =>
    at === subject?.head ||
    at === object?.head ||
    (at > index && (!object || object.mention !== undefined));
  const at = outwardsFrom(index, near).find((each) => partAt(reading, each) && isHurtPart(each));
  const isPassive = tokens
    .slice(Math.max(around.from, index - 3), index)
    .some(({ lemma }) => lemma === 'be');
  const victim = personAt(reading, index, isPassive ? subjectOf : objectOf);
  if (at === undefined && (entry.needsPart || !victim)) return [];
  const person = victim ?? (at === undefined ? undefined : sure(ownerOf(reading, at)));
  const value = {
    ailment: entry.ailment,
    part: at === undefined ? undefined : partAt(reading, at),
  };
  const range = { from: Math.min(index, at ?? index), to: Math.max(index, at ?? index) + 1 };
  return [
    { ...claimAt(reading, range, { subject: person, property: 'hurt', value } as const), index },
  ];
}

/** "The bowl that Tom had mended". */
function followsItsObject({ tokens }: Reading, subject: TokenRange): boolean {
  const [noun, joint] = [tokens[subject.from - 2], tokens[subject.from - 1]];
  return (
    joint?.tag === 'NOUN' ||
    joint?.word === 'which' ||
    (joint?.word === 'that' && noun?.tag === 'NOUN')
  );
}

function healedAt(reading: Reading, cue: TokenRange): InjuryClaim[] {
  const { tokens } = reading;
  const around = surroundings(reading, cue.from);
  const isOld =
    CUES.old.within(reading, { from: around.from, to: cue.from }) ??
    CUES.old.within(reading, { from: cue.to, to: around.to });
  if (CUES.partly.endingBefore(reading, cue.from) ?? isOld) return [];
  const nearest = outwardsFrom(cue.from, around);
  const ailmentAt = (at: number) =>
    tokens[at]?.tag === 'NOUN'
      ? AILMENTS.find(({ nouns }) => nouns.has(tokens[at]?.lemma ?? ''))
      : undefined;
  const subject = subjectOf(reading, cue.from);
  const clause = clauseAround(reading, cue.from);
  const isNear = (at: number) =>
    (at >= clause.from && at < clause.to) || !hasWord(reading, cue, DRESSINGS);
  const partIndex = [subject?.head ?? -1, ...nearest].find(
    (at) => partAt(reading, at) && isNear(at),
  );
  const ailmentIndex = nearest.find(ailmentAt);
  const limps = CUES.aids.within(reading, cue) !== undefined;
  const noun = partIndex ?? ailmentIndex;
  const whole = sure(whoIs(subject?.mention));
  // A net may be mended and a quarrel healed.
  const isMaking = CUES.transitive.startingAt(reading, cue.from) && subject?.mention;
  const object = isMaking && objectOf(reading, cue.from);
  const isOfAThing =
    isMaking && (object ? object.head !== noun : followsItsObject(reading, subject));
  if (isOfAThing || (noun === undefined && !limps && !whole)) return [];
  // A scar shows a healing only beside the wound that it was.
  if (tokens[cue.from]?.lemma === 'scar' && ailmentIndex === undefined) return [];
  const first = mentionsIn(reading, around)[0];
  const owner = noun === undefined ? undefined : sure(ownerOf(reading, noun));
  const person = owner ?? whole ?? (partIndex === undefined ? sure(whoIs(first)) : undefined);
  const value = {
    ailment: ailmentIndex === undefined ? undefined : ailmentAt(ailmentIndex)?.ailment,
    part:
      partIndex === undefined
        ? limps
          ? { word: 'leg', region: 'leg' }
          : undefined
        : partAt(reading, partIndex),
  };
  return [
    {
      ...claimAt(reading, cue, { subject: person, property: 'healed', value } as const),
      index: cue.from,
      isByPronoun: /^(?:his|her)$/.test(tokens[(partIndex ?? 0) - 1]?.word ?? ''),
    },
  ];
}

function ailingAt(reading: Reading, cue: TokenRange): InjuryClaim[] {
  const at = outwardsFrom(cue.from, clauseAround(reading, cue.from)).find((each) =>
    partAt(reading, each),
  );
  if (
    at === undefined ||
    Math.abs(at - cue.from) > PART_REACH ||
    !isStated(reading, cue.from, 'earlier')
  )
    return [];
  const value = { ailment: undefined, part: partAt(reading, at) };
  const range = { from: Math.min(at, cue.from), to: Math.max(at + 1, cue.to) };
  const claim = claimAt(reading, range, {
    subject: sure(ownerOf(reading, at)),
    property: 'ailing',
    value,
  } as const);
  return [{ ...claim, index: range.from }];
}

function exertions(reading: Reading, region: 'leg' | 'arm'): InjuryClaim[] {
  return CUES[region].foundIn(reading).flatMap((cue) => {
    const person = personAt(reading, cue.from, subjectOf);
    if (!person || !isNarration(reading, cue.from) || !isStated(reading, cue.from)) return [];
    if (CUES.struggling.within(reading, surroundings(reading, cue.from))) return [];
    const value = { ailment: undefined, part: { word: region, region } };
    const claim = claimAt(reading, cue, { subject: person, property: 'exerted', value } as const);
    return isElsewhen(reading, cue.from) ? [] : [{ ...claim, index: cue.from }];
  });
}

/** Who is hurt in a text, and who is well again, in order of position. */
export const injuriesIn = memoised((reading: Reading): readonly InjuryClaim[] => {
  const hurts = AILMENTS.flatMap((entry) =>
    positionsOf(reading, entry.verbs).flatMap((index) => hurtAt(reading, index, entry)),
  );
  const recoveries = [
    ...CUES.healed
      .foundIn(reading)
      .filter(({ from }) =>
        isStated(
          reading,
          from,
          'earlier',
          ...(reading.tokens[from]?.word === 'no' ? ['negation'] : []),
        ),
      ),
    ...CUES.unhurt
      .foundIn(reading)
      .filter(({ from }) => isStated(reading, from, 'earlier', 'negation')),
  ].flatMap((cue) => healedAt(reading, cue));
  return [
    ...hurts,
    ...CUES.ailing.foundIn(reading).flatMap((cue) => ailingAt(reading, cue)),
    ...recoveries,
    ...exertions(reading, 'leg'),
    ...exertions(reading, 'arm'),
  ].sort((a, b) => a.index - b.index);
});
