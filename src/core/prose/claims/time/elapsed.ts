import { claimAt, clauseAround, nounPhraseAt, sentenceOf, stancesAt, subjectOf } from '../..';
import { memoised } from '../../../text/memo';
import type { Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { type Amount, amountsIn } from './amounts';
import {
  CUES,
  eventDatedBy,
  eventFrom,
  eventsBefore,
  occasionsIn,
  reachFrom,
  standsAlone,
} from './dated-events';
import DATA from './elapsed-cues.json';
import { type Happening, happeningAt } from './happenings';
import { isPresentTense, type Reference, startOfState } from './lasting-states';
import { phrases } from './phrases';
import { isElsewhen, isNarration, isStated } from './setting';

/** How long it is since an event, or until one. */
export type ElapsedClaim = Claim<Happening, 'since' | 'until', Amount> & {
  index: number;
  /** Other events that the words may mean. */
  others: readonly Happening[];
  /** It counts from the moment of speaking or writing, as "ago" does, not from the moment told of. */
  spoken: boolean;
  /** It may tell of a day before the scene's own, so that more time has gone by since. */
  isAtLeast: boolean;
};

const POINTED = DATA.pointed.map((entry) => ({ ...entry, phrases: phrases(entry.phrases) }));
const UNREAL = new Set(['dream', 'pretence', 'simile', 'wish', 'condition']);

/** The event that stands before "is", as in "the regatta is in a week". */
function awaited(reading: Reading, index: number): Reference | undefined {
  const subject =
    reading.tokens[index]?.tag === 'NOUN'
      ? nounPhraseAt(reading, index)
      : subjectOf(reading, index);
  // "The fitting for the wedding is tomorrow" does not date the wedding.
  const isPartOfSubject =
    subject &&
    reading.tokens[subject.from - 1]?.tag === 'ADP' &&
    reading.tokens[subject.from - 2]?.tag !== 'PUNCT' &&
    subject.from - 1 > sentenceOf(reading, index).from;
  const event =
    subject && !isPartOfSubject && reading.tokens[subject.head]?.tag !== 'PRON'
      ? happeningAt(reading, subject.head, subject)
      : undefined;
  return { event, property: 'until', spoken: isPresentTense(reading, index + 1) };
}

/** What "a week ago" or "yesterday" is said of: in its own clause, or else just before. */
function lookingBack(reading: Reading, adverbial: TokenRange): Reference {
  const event = eventDatedBy(reading, adverbial);
  if (!event && standsAlone(reading, adverbial))
    return { others: eventsBefore(reading, adverbial.from) };
  const { from, to } = clauseAround(reading, adverbial.from);
  const near = { from: Math.max(from, adverbial.from - 12), to: Math.min(to, adverbial.to + 4) };
  // "The porch was two days ago" makes an occasion of the porch.
  const isLandmark =
    event?.isNoun && CUES.copula.endingBefore(reading, adverbial.from) !== undefined;
  return { event, isLandmark, others: occasionsIn(reading, near) };
}

/** "A week after the fire" dates the scene only where it is set off from what happens. */
function setsScene(reading: Reading, amount: Amount): boolean {
  if (CUES.thatWas.endingBefore(reading, amount.from)) return false;
  const hedge = CUES.hedge.endingBefore(reading, amount.from)?.from ?? amount.from;
  const lead = CUES.upTo.endingBefore(reading, hedge)?.from ?? hedge;
  if (lead === sentenceOf(reading, lead).from || CUES.itWas.endingBefore(reading, amount.from))
    return true;
  const isSetOff = [',', '—'].includes(reading.tokens[lead - 1]?.word ?? '');
  return isSetOff && !stancesAt(reading, Math.max(0, lead - 2)).includes('memory');
}

/** "Since she had been on a bus" counts from the last of many times, which the book need not show. */
function isLastTime(reading: Reading, from: number, { kind }: Happening): boolean {
  return !kind?.once && CUES.lastTime.within(reading, reachFrom(reading, from)) !== undefined;
}

function referenceOf(reading: Reading, amount: Amount): Reference | undefined {
  const next = (cue: keyof typeof CUES) => CUES[cue].startingAt(reading, amount.to);
  const spoken = isPresentTense(reading, amount.from);
  const since = next('since');
  if (since) {
    const event = eventFrom(reading, since.to);
    if (event)
      return isLastTime(reading, since.to, event) ? undefined : { event, isLandmark: true, spoken };
    const isPointer = CUES.then.startingAt(reading, since.to);
    return isPointer && { others: eventsBefore(reading, amount.from), spoken };
  }
  const { from: start } = sentenceOf(reading, amount.from);
  if (next('elapsed') && reading.tokens[start]?.word === 'since') {
    const event = eventFrom(reading, start + 1, amount.from);
    return { event, isLandmark: true, spoken };
  }
  const back = next('ago') ?? next('earlier');
  if (back) {
    const reference = lookingBack(reading, { from: amount.from, to: amount.to + 1 });
    return { ...reference, spoken: next('ago') !== undefined };
  }
  const [after, until] = [next('after'), next('until')];
  if (after) {
    const isAtLeast = !setsScene(reading, amount);
    const isAhead =
      CUES.deadline.endingBefore(reading, amount.from) ??
      !isStated(reading, amount.from, 'earlier');
    const event = isAtLeast && isAhead ? undefined : eventFrom(reading, after.to);
    return event && !isLastTime(reading, after.to, event)
      ? { event, isLandmark: true, isAtLeast }
      : undefined;
  }
  if (
    until &&
    (next('left') ?? CUES.has.endingBefore(reading, amount.from) ?? setsScene(reading, amount))
  ) {
    const from = until.to - Number(reading.tokens[until.to - 1]?.word === 'the');
    return { event: eventFrom(reading, from), property: 'until', spoken };
  }
  const hedge = CUES.hedge.endingBefore(reading, amount.from)?.from ?? amount.from;
  if (next('ahead')) return awaited(reading, hedge - 1);
  const within = CUES.within.endingBefore(reading, hedge);
  if (within) return awaited(reading, within.from);
  if (CUES.itHasBeen.endingBefore(reading, amount.from) && standsAlone(reading, amount))
    return { others: eventsBefore(reading, amount.from), spoken };
  return startOfState(reading, amount);
}

function claimOf(
  reading: Reading,
  amount: Amount,
  reference: Reference | undefined,
): ElapsedClaim[] {
  const {
    property = 'since',
    spoken = false,
    isLandmark = false,
    isAtLeast = false,
  } = reference ?? {};
  const [event, ...others] = [reference?.event ?? [], reference?.others ?? []].flat();
  if (!event) return [];
  // "The month since the fire" is taken for granted, whatever is supposed of it.
  const isGiven = isLandmark && reading.tokens[amount.from - 1]?.word === 'the';
  if (!isGiven && stancesAt(reading, amount.from).some((stance) => UNREAL.has(stance))) return [];
  // Told in the past tense, it counts from the scene only where the scene is what is being told.
  if (!spoken && !isNarration(reading, amount.from)) return [];
  if (!spoken && isElsewhen(reading, amount.from, amount.from)) return [];
  const claim = claimAt(reading, amount, {
    subject: { ...event, isLandmark },
    property,
    value: amount,
  });
  return [{ ...claim, index: amount.from, others, spoken, isAtLeast }];
}

/** "Since yesterday" and "the last month" are stretches of time, and date nothing. */
function isOfAStretch({ tokens }: Reading, from: number): boolean {
  const lead = tokens[from - 1]?.word ?? '';
  const isOwned =
    tokens[from]?.word === 'last' && /^(the|this|that|his|her|my|our|their)$/.test(lead);
  return isOwned || ['since', 'until', 'till', 'of'].includes(lead);
}

function pointedClaims(reading: Reading): ElapsedClaim[] {
  const taken = new Set<number>();
  return POINTED.flatMap(({ phrases: wordings, tense, ...days }) =>
    wordings.foundIn(reading).flatMap((found) => {
      const ending = reading.tokens[found.to - 1];
      const to = found.to - Number(ending?.tag === 'PUNCT' || ending?.tag === 'CCONJ');
      if (taken.has(to) || isOfAStretch(reading, found.from)) return [];
      taken.add(to);
      const amount: Amount = { from: found.from, to, unit: 'day', form: 'vague', ...days };
      if (tense === 'after') {
        const words = { ...amount, to: found.to - 1 };
        if (!setsScene(reading, words)) return [];
        return claimOf(reading, words, { event: eventFrom(reading, words.to), isLandmark: true });
      }
      if (tense === 'ahead') {
        const event = awaited(
          reading,
          found.from - Number(reading.tokens[found.from]?.word === "'s"),
        );
        return claimOf(reading, { ...amount, from: to - (days.days > 1 ? 2 : 1) }, event);
      }
      const isOwner = reading.tokens[to]?.word === "'s";
      const reference = isOwner
        ? { event: happeningAt(reading, to + 1, { from: to, to: to + 2 }) }
        : lookingBack(reading, amount);
      return claimOf(reading, amount, { ...reference, spoken: tense === 'spoken' });
    }),
  );
}

/** What a text says of how long ago things happened, or how soon they will. */
export const elapsedIn = memoised((reading: Reading): readonly ElapsedClaim[] =>
  [
    ...amountsIn(reading)
      .filter(({ unit }) => unit !== 'minute' && unit !== 'hour')
      .flatMap((amount) => claimOf(reading, amount, referenceOf(reading, amount))),
    ...pointedClaims(reading),
  ].sort((a, b) => a.index - b.index),
);
