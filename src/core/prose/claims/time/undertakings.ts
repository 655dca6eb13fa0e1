import { claimAt, clauseAround, mentionAt, nounPhraseAt, positionsOf, quotationAt } from '../..';
import { memoised } from '../../../text/memo';
import type { Reading, Token, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { type Amount, amountsIn, numberBefore } from './amounts';
import { partsOf } from './happenings';
import { wordsIn } from './phrases';
import { hasWord, isStated, leadUp, surroundings } from './setting';
import DATA from './travel.json';
import {
  clockTrips,
  CUES,
  dayTrips,
  placesAfter,
  sameDayStarts,
  statementAround,
} from './unnumbered-spans';

export interface Mode {
  /** "on foot". */
  name: string;
  /** A brisk pace, kept up for an hour and for a day. */
  milesAnHour: number;
  milesADay: number;
}

export interface Journey {
  /** The names of its places, in lower case. */
  names: ReadonlySet<string>;
  /** Those, and the common nouns that it is said to start or end at. */
  places: ReadonlySet<string>;
  /** The places that it is said to start from. */
  origins: ReadonlySet<string>;
  modes: readonly Mode[];
  miles: number | undefined;
  /** It is spoken of as one known journey: "the drive to Varn took…". */
  isWhole: boolean;
  /** It tells only of setting out, so it is over only if the scene is at the far end. */
  isSinceLeaving: boolean;
  /** Only its two ends, if they are a route's, show that it is a journey at all. */
  isLoose: boolean;
  /** Where it ends, if that is a common noun: "the summit". */
  goal: string | undefined;
}

/** Something done, which a sentence puts a time to. */
export interface Undertaking {
  /** The lemmas of the sentence. */
  words: ReadonlySet<string>;
  /** Those of the statement that the time belongs to. */
  clause: ReadonlySet<string>;
  /** It says that the thing was finished, or done to the last. */
  isComplete: boolean;
  /** Set if it is the whole of a journey. */
  journey: Journey | undefined;
}

export type UndertakingClaim = Claim<Undertaking, 'took', Amount> & { index: number };

const MODES = DATA.modes.map(({ words, ...mode }) => ({ mode, words: wordsIn(words) }));
const JOURNEYS = wordsIn(DATA.journeys);
const DESTINATIONS = wordsIn(DATA.destinations);
const MILES_IN = new Map(Object.entries(DATA.distances));

export function modesIn(reading: Reading, range: TokenRange): Mode[] {
  return MODES.filter(({ words }) => hasWord(reading, range, words)).map(({ mode }) => mode);
}

/** A word for a journey, or for a way of making one. */
export function isTravelWord(lemma: string): boolean {
  return JOURNEYS.has(lemma) || MODES.some(({ words }) => words.has(lemma));
}

export function speaksOfTravel(reading: Reading): boolean {
  const all = { from: 0, to: reading.tokens.length };
  return positionsOf(reading, JOURNEYS).length > 0 || modesIn(reading, all).length > 0;
}

function milesIn(reading: Reading, { from, to }: TokenRange): number | undefined {
  for (let index = from; index < to; index++) {
    const unit = MILES_IN.get(reading.tokens[index]?.word.replace(/s$/, '') ?? '');
    const count =
      unit && numberBefore(reading, index - Number(reading.tokens[index - 1]?.word === '-'));
    const isRate = ['an', 'per', 'away', 'off'].includes(reading.tokens[index + 1]?.word ?? '');
    if (count && !count.ordinal && !isRate) return count.value * unit;
  }
  return undefined;
}

/**
 * Whether a sentence tells of an arrival. "They reached town" ends a journey; "they reached the
 * bridge" ends a stage of one, unless a Duration Rule has that `goal`.
 */
function arrivalIn(reading: Reading, range: TokenRange): { goal?: string } | undefined {
  const cue = CUES.arrives.within(reading, range);
  if (!cue) return undefined;
  const isDestination = ({ tag, word }: Token) => tag === 'PROPN' || DESTINATIONS.has(word);
  if (reading.tokens.slice(cue.to - 1, cue.to).some(isDestination)) return {};
  const start = cue.to + Number(['at', 'in'].includes(reading.tokens[cue.to]?.word ?? ''));
  if (DESTINATIONS.has(reading.tokens[start]?.word ?? '')) return {};
  const place = nounPhraseAt(reading, start);
  if (!place) return reading.tokens[cue.from]?.lemma === 'arrive' ? {} : undefined;
  if (place.mention) return CUES.post.within(reading, range) && {};
  const end = Math.min(range.to, place.to + (reading.tokens[place.to]?.word === 'of' ? 2 : 0));
  return reading.tokens.slice(place.from, end).some(isDestination)
    ? {}
    : { goal: reading.tokens[place.head]?.word };
}

/** "The drive round Leith" and "the walk from Harlow church" stay within a place. */
function isLocal(reading: Reading, { from, to }: TokenRange): boolean {
  const { tokens } = reading;
  const names = tokens
    .slice(from, to)
    .flatMap(({ tag }, offset) =>
      tag === 'PROPN' && !mentionAt(reading, from + offset) ? from + offset : [],
    );
  const isPart = (at: number) =>
    tokens[at + 1]?.tag === 'NOUN' && !isTravelWord(tokens[at + 1]?.lemma ?? '');
  return (
    names.length === 1 && names.some((at) => isPart(at) || CUES.about.endingBefore(reading, at))
  );
}

type Frame = 'whole' | 'by-the-end' | 'from-before' | 'since-leaving' | 'loose';

/**
 * `whole` is the length of the thing itself. `from-before` counts from what was told last. `loose` is
 * any other time that is not a wait.
 */
function frameOf(reading: Reading, amount: Amount): Frame | undefined {
  const before = (cue: keyof typeof CUES) => CUES[cue].endingBefore(reading, amount.from);
  const after = (cue: keyof typeof CUES) => CUES[cue].startingAt(reading, amount.to);
  if (amount.form === 'ordinal') return before('onDay') && 'by-the-end';
  if (before('took') ?? after('measures')) return 'whole';
  if (before('inside') ?? after('fromStart')) return 'by-the-end';
  if (before('afterwards') ?? after('later')) return 'from-before';
  if (after('ago') && amount.days < 1) return 'since-leaving';
  return (before('pause') ?? after('pauseAfter')) ? undefined : 'loose';
}

function journeyOf(reading: Reading, amount: Amount, frame: Frame): Journey | undefined {
  const sentence = surroundings(reading, amount.from);
  const miles = milesIn(reading, sentence);
  const namesJourney =
    CUES.measures.startingAt(reading, amount.to) !== undefined ||
    reading.tokens
      .slice(sentence.from, sentence.to)
      .some(({ lemma, tag }) => tag !== 'VERB' && JOURNEYS.has(lemma) && lemma !== 'way');
  const covers = miles !== undefined && CUES.covers.within(reading, sentence);
  const arrives = arrivalIn(reading, sentence);
  const passage = frame === 'from-before' ? leadUp(reading, amount.from) : sentence;
  const departs = CUES.departs.within(reading, passage);
  const named = partsOf(reading, sentence).names.size;
  const isByVehicle = modesIn(reading, { from: sentence.from, to: amount.from }).length > 0;
  const isJourney = {
    whole:
      namesJourney ||
      arrives ||
      covers ||
      isByVehicle ||
      (departs && modesIn(reading, sentence).length > 0),
    'by-the-end': arrives || covers || (named > 0 && (namesJourney || isByVehicle)) || named > 1,
    'from-before': arrives && (departs ?? (namesJourney || isByVehicle)),
    'since-leaving':
      departs &&
      (quotationAt(reading, amount.from) !== undefined || arrives || amount.form === 'count'),
    loose: named > 1,
  }[frame];
  if (!isJourney || isLocal(reading, statementAround(reading, amount.from))) return undefined;
  const start =
    departs && departs.from < sentence.from ? surroundings(reading, departs.from) : amount;
  // What follows the arrival, "and went on to the inn", is no part of the journey.
  const arrival = CUES.arrives.within(reading, sentence) ?? (frame === 'whole' ? sentence : amount);
  const last = Math.max(amount.to, arrival.to);
  const turn =
    frame === 'loose'
      ? -1
      : reading.tokens
          .slice(last, sentence.to)
          .findIndex(({ word }) => ['and', ',', ';'].includes(word));
  const end = turn < 0 ? sentence.to : last + turn;
  const names = new Set([
    ...partsOf(reading, start).names,
    ...partsOf(reading, { from: sentence.from, to: end }).names,
  ]);
  const origins = placesAfter(reading, CUES.leaves, {
    from: Math.min(start.from, sentence.from),
    to: end,
  });
  return {
    names,
    origins,
    places: new Set([
      ...names,
      ...origins,
      ...placesAfter(reading, CUES.reaches, { from: sentence.from, to: end }),
    ]),
    miles,
    isWhole: frame === 'whole' && namesJourney,
    isSinceLeaving: frame === 'since-leaving' && !arrives,
    isLoose: frame === 'loose',
    goal: arrives?.goal,
    modes: modesIn(reading, statementAround(reading, amount.from)),
  };
}

function lemmasIn({ tokens }: Reading, { from, to }: TokenRange): Set<string> {
  return new Set(tokens.slice(from, to).flatMap(({ lemma, word }) => [lemma, word]));
}

/** Everything that a text says took so long, in order of position. */
export const undertakingsIn = memoised((reading: Reading): readonly UndertakingClaim[] => {
  const framed = [
    ...amountsIn(reading).map((amount) => ({ amount, frame: frameOf(reading, amount) })),
    ...[...dayTrips(reading), ...clockTrips(reading)].map((amount) => ({
      amount,
      frame: 'by-the-end' as const,
    })),
    ...sameDayStarts(reading).map((amount) => ({ amount, frame: 'since-leaving' as const })),
  ];
  return framed
    .flatMap(({ amount, frame }) => {
      if (!frame || !isStated(reading, amount.from, 'earlier', 'habit', 'memory')) return [];
      if (CUES.partWay.within(reading, surroundings(reading, amount.from))) return [];
      const journey = journeyOf(reading, amount, frame);
      if (!journey && (frame === 'since-leaving' || frame === 'loose')) return [];
      const words = lemmasIn(reading, surroundings(reading, amount.from));
      const statement = statementAround(reading, amount.from);
      // To read a letter in five minutes is not to carry it.
      if (CUES.handling.within(reading, clauseAround(reading, amount.from))) return [];
      const isComplete = CUES.already.within(reading, statement) !== undefined;
      const subject = { words, clause: lemmasIn(reading, statement), isComplete, journey };
      const claim = claimAt(reading, amount, { subject, property: 'took', value: amount } as const);
      return [{ ...claim, index: amount.from }];
    })
    .sort((a, b) => a.index - b.index);
});
