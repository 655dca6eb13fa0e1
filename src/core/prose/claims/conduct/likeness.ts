import { mentionsIn, quotationAt, subjectOf } from '../..';
import { bestOf } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import type { Mention, Person, Reading, TokenRange } from '../../reading';
import { positionsOfTerm } from '../world/terms';
import { around, isTagged, isWord } from '../world/tokens';
import { type Fact, type Notion, positionsOfNotion } from './facts';

/** What one sentence has of a fact. */
export interface Likeness {
  /** Where each of its words and people stands. */
  places: ReadonlyMap<Notion | Person, number>;
  /** How many of those are words. */
  words: number;
  crux: number | undefined;
  /** Where the person or thing that the fact is about stands. */
  subject: number | undefined;
  /** From the first of them to the last. */
  extent: TokenRange;
}

/** The person in a fact only bears out its words, so a likely link will do. */
const LIKELY = 0.25;
const BEYOND_DOUBT = 0.9;
/** How many tokens back a name may stand for a pronoun to be taken for it. */
const NAME_REACH = 300;
/** Prose may take this many more tokens than the notes to say a thing. */
const SLACK = 10;
const THING_REACH = 25;

const nearest = (places: readonly number[], at: number) =>
  bestOf(places, (place) => -Math.abs(place - at));

/** By its links, or as a pronoun of the right sex that follows the person's name. */
function mayBe(reading: Reading, mention: Mention, { name, sex }: Person): boolean {
  const { links, form, head, owner } = mention;
  // "Tom's father" is anybody but Tom.
  if (owner?.links[0]?.person.name === name) return false;
  // A surname may be any of those who share it.
  const least = form === 'name' ? 0 : LIKELY;
  if (links.some(({ person, confidence }) => person.name === name && confidence >= least))
    return true;
  const isOpen = form === 'pronoun' || form === 'second-person';
  if (!isOpen || (links[0]?.confidence ?? 0) >= BEYOND_DOUBT) return false;
  if (form === 'pronoun' && sex === (isWord(reading, head, 'she', 'her') ? 'male' : 'female'))
    return false;
  return mentionsIn(reading, { from: head - NAME_REACH, to: head }).some(
    (earlier) => earlier.form === 'name' && earlier.links[0]?.person.name === name,
  );
}

/** The mentions in a window that may well be of a person. */
export function placesOfPerson(reading: Reading, window: TokenRange, person: Person): number[] {
  return mentionsIn(reading, window).flatMap((mention) =>
    mayBe(reading, mention, person) ? mention.head : [],
  );
}

/** The "dead" of "a dead gull" is said of the gull. */
function isEpithet(reading: Reading, at: number): boolean {
  return (
    isTagged(reading, at, 'ADJ') &&
    isTagged(reading, at + 1, 'NOUN') &&
    isTagged(reading, at - 1, 'DET')
  );
}

/** The "it" that does the crux, if the thing was named just before. */
function itFor(reading: Reading, crux: number, thing: Notion): number[] {
  const it = subjectOf(reading, crux)?.head ?? -1;
  const isLately = (at: number) => at < it && at > it - THING_REACH;
  return isWord(reading, it, 'it') && positionsOfNotion(thing)(reading).some(isLately) ? [it] : [];
}

/** What the sentence around a token has of a fact, within one voice. */
function likenessAt(reading: Reading, index: number, fact: Fact): Likeness {
  const quotation = quotationAt(reading, index);
  const near = around(reading, index, fact.length + SLACK);
  const window = {
    from: Math.max(near.from, quotation?.from ?? 0),
    to: Math.min(near.to, quotation?.to ?? near.to),
  };
  const places = new Map<Notion | Person, number>();
  const place = (part: Notion | Person, candidates: readonly number[], beside: number) => {
    const taken = [...places.values()];
    const free = candidates.filter((at) => !taken.includes(at));
    const at = nearest(free, beside);
    if (at !== undefined) places.set(part, at);
  };
  for (const notion of new Set([fact.crux ?? [], ...fact.notions].flat()))
    place(
      notion,
      positionsOfNotion(notion)(reading).filter(
        (at) =>
          at >= window.from && at < window.to && (notion !== fact.crux || !isEpithet(reading, at)),
      ),
      index,
    );
  // "St. Louis" is one word, however it is spelt.
  const placed = [...places.values()];
  const isRestOfName = (at: number) =>
    placed.includes(at - 1) && isTagged(reading, at, 'PROPN') && isTagged(reading, at - 1, 'PROPN');
  const words = placed.filter((at) => !isRestOfName(at)).length;
  const crux = fact.crux && places.get(fact.crux);
  const isWorthIt = crux !== undefined || words > 1 || !fact.crux;
  for (const person of isWorthIt ? [fact.subject ?? [], ...fact.people].flat() : [])
    place(person, placesOfPerson(reading, window, person), crux ?? index);
  if (fact.subject && fact.calledBy && crux !== undefined && !places.has(fact.subject))
    place(
      fact.subject,
      positionsOfTerm(reading, fact.calledBy).filter((at) => at >= window.from && at < window.to),
      crux,
    );
  const thing = fact.topic.at(-1);
  if (thing && crux !== undefined && !places.has(thing))
    place(thing, itFor(reading, crux, thing), crux);
  const subject = fact.subject
    ? places.get(fact.subject)
    : fact.topic.map((notion) => places.get(notion)).findLast((at) => at !== undefined);
  const extent = { from: Math.min(...places.values()), to: Math.max(...places.values()) + 1 };
  return { places, words, crux, subject, extent };
}

/** The sentences of a scene that have two parts of a fact, or the whole of one that is shorter. */
export const likenessesOf = memoised((fact: Fact) =>
  memoised((reading: Reading): readonly Likeness[] => {
    const least = fact.notions.length > 1 || fact.subject ? 2 : 1;
    const keys = fact.notions.filter((notion) => notion === fact.crux || !notion.commonplace);
    const seen = new Set<number>();
    return keys
      .flatMap((notion) => positionsOfNotion(notion)(reading))
      .sort((a, b) => a - b)
      .map((index) => likenessAt(reading, index, fact))
      .filter(({ places, extent }) => {
        const key = extent.from * reading.tokens.length + extent.to;
        return places.size >= least && !seen.has(key) && seen.add(key);
      });
  }),
);
