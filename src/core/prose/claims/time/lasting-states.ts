import {
  clauseAround,
  mentionAt,
  mentionsIn,
  nounPhraseAt,
  sentenceOf,
  stancesAt,
  subjectOf,
  sure,
  whoIs,
} from '../..';
import type { Reading } from '../../reading';
import type { Amount } from './amounts';
import { CUES, eventsBefore, reachFrom } from './dated-events';
import DATA from './elapsed-cues.json';
import { type Happening, happeningAt, kindNamed, partsOf } from './happenings';
import { phrases, wordsIn } from './phrases';
import { hasWord, isNarration } from './setting';

/** What an amount of time is counted from, or to. */
export interface Reference {
  event?: Happening | undefined;
  /** What else it may be counted from. */
  others?: readonly Happening[];
  property?: 'until';
  spoken?: boolean;
  isLandmark?: boolean | undefined;
  isAtLeast?: boolean;
}

const STATES = DATA.states.map(({ kind, phrases: list }) => ({ kind, phrases: phrases(list) }));
const STATE_VERBS = new Map(Object.entries(DATA.stateVerbs));
const JOINS = wordsIn('but|,|;');
/** No scene shows where these began. */
const UNSEEN = wordsIn(DATA.unseenDoings);
const LONGEST_STATE = 6;

export function isPresentTense(reading: Reading, index: number): boolean {
  const { from } = clauseAround(reading, index);
  const words = reading.tokens.slice(from, index).map(({ word }) => word);
  return !words.some((word) => ['was', 'were', 'had', "'d"].includes(word));
}

function stateAt(reading: Reading, index: number) {
  for (const { kind, phrases: wordings } of STATES) {
    const range = wordings.startingAt(reading, index);
    if (range) return { kind: kindNamed(kind), range };
  }
  return undefined;
}

/** "It had been up for a week" counts from whatever was last spoken of. */
function beginningsOf(reading: Reading, been: number): Happening[] {
  const subject = subjectOf(reading, been);
  return subject && reading.tokens[subject.head]?.word === 'it'
    ? eventsBefore(reading, subject.from)
    : [];
}

/** In "The builders were slow. They had been here a month", "they" are not the story's own people. */
function isOfStrangers(reading: Reading, verb: number): boolean {
  if (reading.tokens[subjectOf(reading, verb)?.head ?? -1]?.word !== 'they') return false;
  const own = sentenceOf(reading, verb);
  const earlier = sentenceOf(reading, own.from - 1);
  const opener =
    earlier.paragraph === own.paragraph && CUES.strangers.startingAt(reading, earlier.from);
  return Boolean(opener);
}

/** "had been in Quillhythe a week", "has been three years dead", "had known him a month". */
function lastingState(reading: Reading, amount: Amount): Reference | undefined {
  const start = CUES.hedge.endingBefore(reading, amount.from)?.from ?? amount.from;
  for (let end = amount.from; end >= start - LONGEST_STATE && end > 0; end--) {
    const perfect = CUES.perfect.endingBefore(reading, end);
    if (!perfect || reading.tokens[end]?.sentence !== reading.tokens[start]?.sentence) continue;
    if (hasWord(reading, { from: end, to: start }, JOINS)) return undefined;
    const verb = end - 1;
    const { word = '', lemma = '', tag } = reading.tokens[verb] ?? {};
    const state = stateAt(reading, end >= start ? amount.to : end) ?? stateAt(reading, verb);
    const kind = kindNamed(STATE_VERBS.get(word) ?? '') ?? state?.kind;
    if (stancesAt(reading, verb).includes('negation') || isOfStrangers(reading, verb))
      return undefined;
    const spoken = !['had', "'d"].includes(reading.tokens[perfect.from]?.word ?? '');
    if (!kind && word === 'been' && end < start)
      return { others: beginningsOf(reading, verb), spoken };
    if (!kind && (tag !== 'VERB' || !word.endsWith('ing'))) continue;
    if (!kind && UNSEEN.has(lemma)) return undefined;
    const to = end >= start ? reachFrom(reading, amount.to).to : start;
    const event = happeningAt(reading, verb, { from: verb, to }, kind ?? kindNamed('beginning'));
    // Only the note that has her start swimming dates "she had been swimming for a month".
    const things = new Set([...(event?.things ?? []), ...(event && !kind ? [event.head] : [])]);
    // The plaster of "in plaster" is the state itself, and no detail of how it began.
    if (state && kind?.name !== 'arrival')
      for (const thing of partsOf(reading, state.range).things) things.delete(thing);
    return { event: event && { ...event, things }, spoken };
  }
  return undefined;
}

/** "For a month she had been on crutches", "in the week that he had been back". */
function frontedState(reading: Reading, amount: Amount): Reference | undefined {
  const near = {
    from: amount.to,
    to: Math.min(amount.to + LONGEST_STATE, sentenceOf(reading, amount.from).to),
  };
  const opening = CUES.fronted.endingBefore(reading, amount.from);
  const isFronted = opening?.from === sentenceOf(reading, amount.from).from;
  const lead = isFronted && CUES.perfect.within(reading, near);
  if (!lead || stancesAt(reading, lead.to - 1).includes('negation')) return undefined;
  const verb = lead.to - 1;
  const kind =
    kindNamed(STATE_VERBS.get(reading.tokens[verb]?.word ?? '') ?? '') ??
    stateAt(reading, lead.to)?.kind;
  const event =
    kind && happeningAt(reading, verb, { from: verb, to: reachFrom(reading, lead.to).to }, kind);
  return { event, spoken: isPresentTense(reading, verb) };
}

/** "Nine days at sea.", "after a month in Varn", "her third week aboard", "was a week out of port". */
function bareState(reading: Reading, amount: Amount): Reference | undefined {
  const state = stateAt(reading, amount.to);
  if (!state?.kind) return undefined;
  const sentence = sentenceOf(reading, amount.from);
  const range = { from: amount.to, to: reachFrom(reading, amount.to).to };
  const copula = CUES.copula.endingBefore(reading, amount.from);
  if (copula && amount.form === 'count' && state.kind.name !== 'arrival') {
    return {
      event: happeningAt(reading, copula.from, range, state.kind),
      spoken: isPresentTense(reading, amount.from),
    };
  }
  const owner =
    amount.form === 'ordinal'
      ? mentionAt(reading, amount.from - (reading.tokens[amount.from - 1]?.word === "'s" ? 2 : 1))
      : undefined;
  const isSubject = amount.from === sentence.from && state.kind.name === 'arrival';
  const isSpent =
    isSubject || CUES.spent.endingBefore(reading, amount.from)?.from === sentence.from;
  const opens = amount.from - sentence.from <= 1 || reading.tokens[amount.from - 1]?.word === '—';
  if (
    !owner &&
    !isSpent &&
    !(opens && state.kind.name === 'departure' && isNarration(reading, amount.from))
  )
    return undefined;
  const mention =
    owner ??
    (isSpent ? mentionsIn(reading, { from: state.range.to, to: sentence.to })[0] : undefined);
  const who = mention && (sure(whoIs(mention)) ?? 'unsure');
  const event = { ...partsOf(reading, state.range), party: new Set<string>() };
  if (state.kind.name === 'departure') event.things.clear();
  return {
    event: { ...event, kind: state.kind, head: state.kind.name, isNoun: false, who },
    spoken: !owner && !isSpent,
  };
}

/** "Corwen, dead these three weeks". */
function asideState(reading: Reading, amount: Amount): Reference | undefined {
  const at = (CUES.these.endingBefore(reading, amount.from)?.from ?? amount.from) - 1;
  const kind = reading.tokens[at - 1]?.word === ',' ? stateAt(reading, at)?.kind : undefined;
  const who = kind && sure(whoIs(mentionAt(reading, at - 2)));
  const event = who && happeningAt(reading, at, { from: at, to: at }, kind);
  return event && { event: { ...event, who } };
}

/** "The ninth day of the voyage", "three weeks into the siege". */
function partWayThrough(reading: Reading, amount: Amount): Reference | undefined {
  const link = CUES.into.startingAt(reading, amount.to);
  if (!link || (reading.tokens[link.from]?.word === 'of') !== (amount.form === 'ordinal'))
    return undefined;
  const range = { from: link.from, to: link.to + 1 };
  const isJourney = CUES.journey.startingAt(reading, link.to);
  if (isJourney ?? CUES.stay.startingAt(reading, link.to)) {
    const kind = kindNamed(isJourney ? 'departure' : 'arrival');
    const event = happeningAt(reading, link.to, range, kind);
    return { event };
  }
  const head = nounPhraseAt(reading, link.to)?.head ?? link.to;
  if (CUES.calendar.startingAt(reading, head)) return undefined;
  return { event: happeningAt(reading, head, { from: link.from, to: head + 1 }) };
}

/** "Six-week-old Pim". */
function attributiveAge(reading: Reading, amount: Amount): Reference | undefined {
  const next = amount.to + 2;
  const person = reading.tokens[amount.to]?.word === '-' && sure(whoIs(mentionAt(reading, next)));
  const event = person && happeningAt(reading, next, { from: next, to: next }, kindNamed('birth'));
  return person && event ? { event: { ...event, who: person } } : undefined;
}

function ageOf(reading: Reading, amount: Amount): Reference | undefined {
  if (amount.unit === 'year' || !CUES.old.startingAt(reading, amount.to)) return undefined;
  const start = CUES.hedge.endingBefore(reading, amount.from)?.from ?? amount.from;
  const verb = reading.tokens[start - 1]?.word === ',' ? undefined : start - 1;
  const subject = verb === undefined ? nounPhraseAt(reading, start - 2) : subjectOf(reading, verb);
  if (subject && !subject.mention && reading.tokens[subject.head]?.tag === 'NOUN')
    return { event: happeningAt(reading, subject.head, subject) };
  if (!subject || !(subject.mention ?? reading.tokens[subject.head]?.tag === 'PROPN'))
    return attributiveAge(reading, amount);
  return { event: happeningAt(reading, verb ?? start - 1, subject, kindNamed('birth')) };
}

/** The start of a state that has lasted so long: a stay, a voyage, a marriage, a baby's life. */
export function startOfState(reading: Reading, amount: Amount): Reference | undefined {
  const age = ageOf(reading, amount);
  if (age) return { ...age, spoken: isPresentTense(reading, amount.from) };
  return (
    partWayThrough(reading, amount) ??
    frontedState(reading, amount) ??
    lastingState(reading, amount) ??
    bareState(reading, amount) ??
    asideState(reading, amount)
  );
}
