import {
  claimAt,
  clauseAround,
  mentionAt,
  mentionsIn,
  nounPhraseAt,
  objectOf,
  sentenceOf,
  stancesAt,
  subjectOf,
  sure,
  whoIs,
} from '../..';
import { memoised } from '../../../text/memo';
import type { Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { type Amount, amountsIn } from './amounts';
import DATA from './elapsed-cues.json';
import { type Happening, happeningAt, kindAt, isNounAt, kindNamed, partsOf } from './happenings';
import { phraseLists, phrases } from './phrases';
import { isElsewhen, isNarration } from './setting';

/** How long it is since an event, or until one. */
export type ElapsedClaim = Claim<Happening, 'since' | 'until', Amount> & {
  index: number;
  /** It counts from the moment of speaking or writing, as "ago" does, not from the moment told of. */
  spoken: boolean;
};

interface Reference {
  event: Happening | undefined;
  property?: 'until';
  spoken?: boolean;
  isLandmark?: boolean;
}

const CUES = phraseLists(DATA.cues);
const STATES = DATA.states.map(({ kind, phrases: list }) => ({ kind, phrases: phrases(list) }));
const POINTED = DATA.pointed.map((entry) => ({ ...entry, phrases: phrases(entry.phrases) }));
const UNREAL = new Set(['dream', 'pretence', 'simile', 'wish', 'condition']);
const STATE_VERBS = new Map(Object.entries(DATA.stateVerbs));
const LONGEST_REFERENCE = 12;
const LONGEST_STATE = 5;

/** From a token to the end of the words that could name one event. */
function reachFrom({ tokens }: Reading, from: number): TokenRange {
  let to = from;
  const ends = (at: number) =>
    tokens[at]?.sentence !== tokens[from]?.sentence ||
    (tokens[at]?.tag === 'PUNCT' && tokens[at]?.word !== '-') ||
    (tokens[at]?.tag === 'CCONJ' && at > from + 2);
  while (to < Math.min(tokens.length, from + LONGEST_REFERENCE) && !ends(to)) to++;
  return { from, to };
}

function indexesOf({ from, to }: TokenRange): number[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, offset) => from + offset);
}

function isVerbAt(reading: Reading, index: number): boolean {
  const { tag, word = '' } = reading.tokens[index] ?? {};
  return (tag === 'VERB' && !isNounAt(reading, index)) || word === 'born' || word === 'married';
}

function affirmed(reading: Reading, index: number | undefined, range: TokenRange) {
  if (index === undefined || stancesAt(reading, index).includes('negation')) return undefined;
  return happeningAt(reading, index, range);
}

/** The event named from a token on: "the funeral", "she had left Quillhythe". */
function eventFrom(reading: Reading, from: number): Happening | undefined {
  const range = reachFrom(reading, from);
  const indexes = indexesOf(range);
  const noun = indexes.find((at) => isNounAt(reading, at));
  const phrase =
    noun === undefined ? undefined : (nounPhraseAt(reading, noun) ?? { from: noun, head: noun });
  const verb = indexes.find((at) => isVerbAt(reading, at));
  const namesEvent = phrase && phrase.from <= from + 1 && kindAt(reading, phrase.head);
  if (verb !== undefined && !namesEvent) return affirmed(reading, verb, range);
  return phrase && happeningAt(reading, phrase.head, { from, to: verb ?? range.to });
}

/** In "she lit the fire a week ago" it is the lighting that is dated. */
function isObject(reading: Reading, noun: number): boolean {
  const before = (nounPhraseAt(reading, noun)?.from ?? noun) - 1;
  return reading.tokens[before]?.tag === 'VERB' && objectOf(reading, before)?.head === noun;
}

/** The event that an adverbial such as "three days ago" belongs to. */
function eventDatedBy(reading: Reading, adverbial: TokenRange): Happening | undefined {
  const { tokens } = reading;
  const start = CUES.hedge.endingBefore(reading, adverbial.from)?.from ?? adverbial.from;
  const clause = clauseAround(reading, Math.max(0, start - 1));
  const before = { from: Math.max(clause.from, sentenceOf(reading, start).from), to: start };
  const link = tokens[adverbial.from - 1]?.word === 'of' ? 'of' : tokens[start - 1]?.word;
  const last = link === 'of' ? adverbial.from - 2 : start - (link === ',' ? 2 : 1);
  if (link === 'of' && isNounAt(reading, last))
    return happeningAt(reading, last, { from: last, to: last + 1 });
  if (
    last >= before.from &&
    isNounAt(reading, last) &&
    kindAt(reading, last) &&
    !isObject(reading, last)
  ) {
    return happeningAt(reading, last, nounPhraseAt(reading, last) ?? before);
  }
  const verbs = indexesOf(before).filter((at) => isVerbAt(reading, at));
  const verb = verbs.findLast(
    (at) => tokens[at - 1]?.word !== 'to' && tokens[at - 1]?.tag !== 'DET',
  );
  if (verb !== undefined) return affirmed(reading, verb, before);
  const copula = CUES.copula.endingBefore(reading, start);
  if (copula && isNounAt(reading, copula.from - 1))
    return eventFrom(reading, nounPhraseAt(reading, copula.from - 1)?.from ?? copula.from - 2);
  const isCleft =
    CUES.itWas.endingBefore(reading, adverbial.from) &&
    CUES.leadsOn.startingAt(reading, adverbial.to);
  if (!isCleft && tokens.slice(before.from, before.to).some(({ tag }) => tag === 'AUX'))
    return undefined;
  const next = CUES.leadsOn.startingAt(reading, adverbial.to)?.to ?? adverbial.to;
  const range = reachFrom(reading, next);
  return affirmed(
    reading,
    indexesOf(range).find((at) => isVerbAt(reading, at)),
    range,
  );
}

function stateAt(reading: Reading, index: number) {
  for (const { kind, phrases: wordings } of STATES) {
    const range = wordings.startingAt(reading, index);
    if (range) return { kind: kindNamed(kind), range };
  }
  return undefined;
}

/** "had been in Quillhythe a week", "has been three years dead", "had known him a month". */
function lastingState(reading: Reading, amount: Amount): Reference | undefined {
  const start = CUES.hedge.endingBefore(reading, amount.from)?.from ?? amount.from;
  for (let end = amount.from; end >= start - LONGEST_STATE && end > 0; end--) {
    const perfect = CUES.perfect.endingBefore(reading, end);
    if (!perfect || reading.tokens[end]?.sentence !== reading.tokens[start]?.sentence) continue;
    const verb = end - 1;
    const { word = '', tag } = reading.tokens[verb] ?? {};
    const state = stateAt(reading, end >= start ? amount.to : end) ?? stateAt(reading, verb);
    const kind = kindNamed(STATE_VERBS.get(word) ?? '') ?? state?.kind;
    if (stancesAt(reading, verb).includes('negation')) return undefined;
    if (!kind && (tag !== 'VERB' || !word.endsWith('ing'))) continue;
    const to = end >= start ? reachFrom(reading, amount.to).to : start;
    const event = happeningAt(reading, verb, { from: verb, to }, kind);
    return { event, spoken: !['had', "'d"].includes(reading.tokens[perfect.from]?.word ?? '') };
  }
  return undefined;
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

/** The event that stands before "is", as in "the regatta is in a week". */
function awaited(reading: Reading, index: number): Reference | undefined {
  const subject =
    reading.tokens[index]?.tag === 'NOUN'
      ? nounPhraseAt(reading, index)
      : subjectOf(reading, index);
  const event =
    subject && reading.tokens[subject.head]?.tag !== 'PRON'
      ? happeningAt(reading, subject.head, subject)
      : undefined;
  return { event, property: 'until', spoken: isPresentTense(reading, index + 1) };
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
  return (
    CUES.lasting.startingAt(reading, link.to) && { event: happeningAt(reading, link.to, range) }
  );
}

/** "Six-week-old Pim". */
function attributiveAge(reading: Reading, amount: Amount): Reference | undefined {
  const next = amount.to + 2;
  const person = reading.tokens[amount.to]?.word === '-' && sure(whoIs(mentionAt(reading, next)));
  const event = person && happeningAt(reading, next, { from: next, to: next }, kindNamed('birth'));
  return person && event ? { event: { ...event, who: person } } : undefined;
}

function ageOfInfant(reading: Reading, amount: Amount): Reference | undefined {
  if (amount.unit === 'year' || !CUES.old.startingAt(reading, amount.to)) return undefined;
  const start = CUES.hedge.endingBefore(reading, amount.from)?.from ?? amount.from;
  const verb = reading.tokens[start - 1]?.word === ',' ? undefined : start - 1;
  const subject = verb === undefined ? nounPhraseAt(reading, start - 2) : subjectOf(reading, verb);
  if (subject && !subject.mention && kindAt(reading, subject.head))
    return { event: happeningAt(reading, subject.head, subject) };
  if (!subject || !(subject.mention ?? reading.tokens[subject.head]?.tag === 'PROPN'))
    return attributiveAge(reading, amount);
  return { event: happeningAt(reading, verb ?? start - 1, subject, kindNamed('birth')) };
}

function isPresentTense(reading: Reading, index: number): boolean {
  const { from } = clauseAround(reading, index);
  const words = reading.tokens.slice(from, index).map(({ word }) => word);
  return !words.some((word) => ['was', 'were', 'had', "'d"].includes(word));
}

function referenceOf(reading: Reading, amount: Amount): Reference | undefined {
  const next = (cue: keyof typeof CUES) => CUES[cue].startingAt(reading, amount.to);
  const adverbial = { from: amount.from, to: amount.to + 1 };
  const since = next('since');
  if (since)
    return {
      event: eventFrom(reading, since.to),
      isLandmark: true,
      spoken: isPresentTense(reading, amount.from),
    };
  if (next('ago')) return { event: eventDatedBy(reading, adverbial), spoken: true };
  if (next('earlier')) return { event: eventDatedBy(reading, adverbial) };

  const hedge = CUES.hedge.endingBefore(reading, amount.from)?.from ?? amount.from;
  const lead = reading.tokens[hedge - 1]?.word === 'on' ? hedge - 1 : hedge;
  const setsScene =
    lead === sentenceOf(reading, lead).from || CUES.itWas.endingBefore(reading, amount.from);
  const [after, until] = [next('after'), next('until')];
  if (after) return setsScene ? { event: eventFrom(reading, after.to) } : undefined;
  if (until && setsScene) {
    const event = eventFrom(
      reading,
      until.to - Number(reading.tokens[until.to - 1]?.word === 'the'),
    );
    return { event, property: 'until', spoken: isPresentTense(reading, amount.from) };
  }
  if (next('ahead')) return awaited(reading, hedge - 1);
  const within = CUES.within.endingBefore(reading, hedge);
  if (within) return awaited(reading, within.from);
  const age = ageOfInfant(reading, amount);
  if (age) return { ...age, spoken: isPresentTense(reading, amount.from) };
  return (
    partWayThrough(reading, amount) ??
    lastingState(reading, amount) ??
    bareState(reading, amount) ??
    asideState(reading, amount)
  );
}

function claimOf(
  reading: Reading,
  amount: Amount,
  reference: Reference | undefined,
): ElapsedClaim[] {
  const { event, property = 'since', spoken = false, isLandmark = false } = reference ?? {};
  if (!event || amount.unit === 'minute' || amount.unit === 'hour') return [];
  if (stancesAt(reading, amount.from).some((stance) => UNREAL.has(stance))) return [];
  // Told in the past tense, it counts from the scene only where the scene is what is being told.
  if (!spoken && !isNarration(reading, amount.from)) return [];
  if (!spoken && isElsewhen(reading, amount.from, amount.from)) return [];
  const claim = claimAt(reading, amount, {
    subject: { ...event, isLandmark },
    property,
    value: amount,
  });
  return [{ ...claim, index: amount.from, spoken }];
}

function pointedClaims(reading: Reading): ElapsedClaim[] {
  const taken = new Set<number>();
  return POINTED.flatMap(({ phrases: wordings, tense, ...days }) =>
    wordings.foundIn(reading).flatMap((found) => {
      const ending = reading.tokens[found.to - 1];
      const to = found.to - Number(ending?.tag === 'PUNCT' || ending?.tag === 'CCONJ');
      if (
        taken.has(to) ||
        ['since', 'until', 'till', 'of'].includes(reading.tokens[found.from - 1]?.word ?? '')
      )
        return [];
      taken.add(to);
      const amount: Amount = { from: found.from, to, unit: 'day', form: 'vague', ...days };
      if (tense === 'ahead') {
        const event = awaited(
          reading,
          found.from - Number(reading.tokens[found.from]?.word === "'s"),
        );
        return claimOf(reading, { ...amount, from: to - (days.days > 1 ? 2 : 1) }, event);
      }
      const isOwner = reading.tokens[to]?.word === "'s";
      const event = isOwner
        ? happeningAt(reading, to + 1, { from: to, to: to + 2 })
        : eventDatedBy(reading, amount);
      return claimOf(reading, amount, { event, spoken: tense === 'spoken' });
    }),
  );
}

/** What a text says of how long ago things happened, or how soon they will. */
export const elapsedIn = memoised((reading: Reading): readonly ElapsedClaim[] =>
  [
    ...amountsIn(reading).flatMap((amount) =>
      claimOf(reading, amount, referenceOf(reading, amount)),
    ),
    ...pointedClaims(reading),
  ].sort((a, b) => a.index - b.index),
);
