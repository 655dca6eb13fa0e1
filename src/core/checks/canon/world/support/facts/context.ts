import { mentionsIn, SURE } from '../../../../../prose';
import { carriesMeaning, termAt, termFor } from '../../../../../prose/claims/world/terms';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import {
  around,
  indexesIn,
  isTagged,
  personAt,
  skipping,
} from '../../../../../prose/claims/world/tokens';
import type { Reading, TokenRange } from '../../../../../prose/reading';
import { sumOf } from '../../../../../text/grouping';
import { memoised } from '../../../../../text/memo';
import { folded } from '../../../../../text/wording';
import type { Note } from '../notes';
import { isAbout, type Thing } from '../things';
import { type Evidence, type Pair, RULED_OUT } from './points';
import { isName } from './referents';
import { slotOf } from './slots';
import { type Fact, isFact, type Telling, type Told } from './tellings';

const REACH = 45;
const SENTENCE_REACH = 15;
const CLOSE = 4;
const BREAKS = new Set([';', '—', 'but', 'while', 'though']);
/** What is left of closeness for each token passed, a break within the sentence, and its end. */
const FADING = { token: 0.97, break: 0.75, sentence: 0.5 };

/** Visits the tokens around some words, with how close each stands, from 0 to 1. */
function walkAround({ reading, detail }: Telling, visit: (at: number, close: number) => void) {
  const { tokens } = reading;
  const walk = (start: number, step: number) => {
    let left = 1;
    for (let at = start; tokens[at] && Math.abs(at - start) < REACH; at += step) {
      if (tokens[at]?.sentence !== tokens[at - step]?.sentence) left *= FADING.sentence;
      else if (BREAKS.has(tokens[at]?.word ?? '')) left *= FADING.break;
      else if (Math.abs(at - start) >= CLOSE) left *= FADING.token;
      visit(at, left);
    }
  };
  walk(detail.words.from - 1, -1);
  walk(detail.words.to, 1);
}

function keepClosest(all: Map<string, number>, key: string, closeness: number) {
  if (closeness > (all.get(key) ?? 0)) all.set(key, closeness);
}

const isTermAt = (reading: Reading, at: number) =>
  carriesMeaning(reading, at) &&
  !(reading.tokens[at]?.tag === 'PROPN' && personAt(reading, at)?.inCanon);

/** The terms around a detail, each with how close it stands. */
const termsAround = memoised((telling: Telling) => {
  const terms = new Map<string, number>();
  walkAround(telling, (at, close) => {
    if (isTermAt(telling.reading, at)) keepClosest(terms, termAt(telling.reading, at), close);
  });
  return terms;
});

/** Likewise the people of canon. */
const peopleAround = memoised((telling: Telling) => {
  const { from, to } = telling.detail.words;
  const closeness: number[] = [];
  walkAround(telling, (at, close) => (closeness[at - from + REACH] = close));
  const people = new Map<string, number>();
  for (const { links, head } of mentionsIn(telling.reading, {
    from: from - REACH,
    to: to + REACH,
  })) {
    for (const { person, confidence } of links) {
      const close = (closeness[head - from + REACH] ?? 0) * Math.min(1, confidence / SURE) ** 2;
      if (person.inCanon) keepClosest(people, person.name, close);
    }
  }
  return people;
});

const termsIn = (reading: Reading, range: TokenRange) =>
  indexesIn(range)
    .filter((at) => isTermAt(reading, at))
    .map((at) => termAt(reading, at));

const termsOfNote = memoised(({ reading }: Note) =>
  termsIn(reading, { from: 0, to: reading.tokens.length }),
);

/** The terms of the entry that has a fact, and of its name. */
const termsOfEntry = memoised(({ thing, note }: Fact): ReadonlySet<string> => {
  const notes = thing && isAbout(note) ? thing.notes : [note];
  const named = thing ? [...thing.qualifiers, ...thing.nouns, ...ownTermsOf(thing)] : [];
  return new Set([...named, ...notes.flatMap(termsOfNote)]);
});

/** Whether a term stands near a passage's detail, or anywhere in the entry that has canon's. */
export function hasTerm(telling: Fact | Told, term: string): boolean {
  return (isFact(telling) ? termsOfEntry(telling) : termsAround(telling)).has(term);
}

const termsOfSentence = memoised(({ reading, detail: { words } }: Told) => {
  const { from, to } = around(reading, words.from, SENTENCE_REACH);
  return [
    ...termsIn(reading, { from, to: words.from }),
    ...termsIn(reading, { from: words.to, to }),
  ];
});

/** A book is full of dates and place names: most have not a word in common with a given fact. */
export function touches(told: Told, fact: Fact): boolean {
  const theirs = termsOfEntry(fact);
  return (
    termsOfSentence(told).some((term) => theirs.has(term)) ||
    (fact.thing !== undefined && isSetAt(told, fact.thing))
  );
}

/** The sentence has a word of canon's, besides those for what the detail is of. */
export function sharesAWord(told: Told, fact: Fact): boolean {
  return termsOfSentence(told).some(
    (term) =>
      termsOfEntry(fact).has(term) &&
      term !== told.detail.frame &&
      told.hosts.every(({ key }) => key !== term),
  );
}

/** The term of the verb that a detail follows, unless that says little. */
const governorOf = memoised(({ reading, detail }: Telling): string | undefined => {
  const { from } = around(reading, detail.words.from, 6);
  const at = skipping(
    detail.words.from - 1,
    -1,
    (on) => on >= from && !isTagged(reading, on, 'VERB'),
  );
  return at >= from && carriesMeaning(reading, at) ? termAt(reading, at) : undefined;
});

function termsAfter({ reading, detail: { words } }: Telling): string[] {
  return termsIn(reading, { from: words.to, to: around(reading, words.to - 1, CLOSE).to });
}

/** "Sails at seven" is not "reached the ferry at six". */
function ofVerb({ told, other, shared }: Pair): number {
  const { bound, weight } = slotOf(told.detail);
  const isSum = told.detail.property === 'sum';
  if (!isSum && (bound || shared || weight > 0)) return 0;
  const [ours, theirs] = [governorOf(told), governorOf(other)];
  if (isSum) return ours && ours === theirs ? 2 : 0;
  if (ours && ours === theirs) return 0;
  // Any sentence may have a length of time: it must be of the same doing, or the same place.
  if (
    told.detail.property === 'length of time' &&
    !termsAfter(told).some((term) => termsAfter(other).includes(term)) &&
    !(theirs && hasTerm(told, theirs))
  )
    return -3;
  // A burial has its own day, and a departure its own hour.
  const isOtherDoing = ours && !hasTerm(other, ours) && !(theirs && hasTerm(told, theirs));
  if (isOtherDoing && /^(?:date|hour)$/.test(told.detail.property)) return theirs ? RULED_OUT : -4;
  return !ours || !theirs ? 0 : hasTerm(told, theirs) ? -0.5 : -1.5;
}

const MOST_WORDS = 4;
/** How close the rest of an entry stands to one of its details. */
const IN_THE_ENTRY = 0.4;

function ofWords({ witness, told, other, shared, counted }: Pair): number {
  const thing = isFact(other) ? other.thing : undefined;
  const theirs = termsAround(other);
  const points: number[] = [];
  termsAround(told).forEach((close, term) => {
    const closeness = theirs.get(term) ?? (thing && hasTerm(other, term) ? IN_THE_ENTRY : 0);
    if (closeness === 0) return;
    const isCounted =
      term === shared?.[0].key ||
      counted.includes(term) ||
      (thing && (thing.nouns.has(term) || ownTermsOf(thing).includes(term)));
    if (!isCounted) points.push(witness.weightOf(term) * close * closeness);
  });
  return sumOf(points.sort((a, b) => b - a).slice(0, MOST_WORDS), (one) => one);
}

/** The viewpoint is near everything. What is in a person's entry is nothing without that person. */
function ofPeople({ told, other, shared }: Pair): number {
  const ours = peopleAround(told);
  const entry =
    isFact(other) && other.note.home === 'character' ? other.note.entry?.name : undefined;
  const owners = isFact(other) ? [...(other.thing?.owners ?? []), ...(entry ? [entry] : [])] : [];
  const theirs = [...peopleAround(other), ...owners.map((name) => [name, 1.3] as const)];
  const company = theirs.map(
    ([name, close]) =>
      close * Math.sqrt(ours.get(name) ?? 0) * (name === told.reading.viewpoint?.name ? 1 : 1.7),
  );
  const isMissed = entry && !(shared && isName(shared[0]));
  if (isMissed && !shared && (ours.get(entry) ?? 0) < FADING.sentence) return RULED_OUT;
  return Math.max(0, ...company) + (isMissed ? 3.5 * (ours.get(entry) ?? 0) - 3 : 0);
}

const termsOfPlace = memoised(
  ({ location = '' }: Told['scene']) =>
    new Set(
      folded(location)
        .split(/['’]s\b|[^\p{L}\d]+/u)
        .map(termFor),
    ),
);

/** The words of a name that are its own: not the "Hall" of "Marram Hall". */
const ownTermsOf = memoised(({ names, proper, qualifiers }: Thing): string[] => {
  const words = (proper ? names.flat() : []).filter(
    (word) => word.length > 2 && !thingWords.buildings.has({ word, lemma: word }),
  );
  return [...new Set([...words.map(termFor), ...qualifiers])];
});

/** A word of a thing's own name stands near a passage's detail. */
export const isNamedNear = (told: Told, thing: Thing) =>
  ownTermsOf(thing).some((term) => termsAround(told).has(term));

function isSetAt({ scene }: Told, thing: Thing): boolean {
  const place = termsOfPlace(scene);
  const own = ownTermsOf(thing);
  const [owner] = /^\p{L}+(?=['’]s )/u.exec(folded(thing.name)) ?? [];
  const terms = owner ? [termFor(owner)] : own.length > 0 ? own : thing.called.map(termFor);
  return thing.kind === 'place' && terms.some((term) => place.has(term));
}

/** The passage speaks of the entry that canon's detail stands in, or is set there. */
function ofEntry({ told, other, shared }: Pair): Evidence {
  if (shared && isName(shared[0])) return {};
  if (!isFact(other))
    return {
      setting: told.scene.location && told.scene.location === other.scene.location ? 0.75 : 0,
    };
  const { thing, own: isOwn } = other;
  if (!thing) return {};
  const terms = termsAround(told);
  const near = (term: string) => (term === shared?.[0].key ? 0 : Math.sqrt(terms.get(term) ?? 0));
  const own = ownTermsOf(thing);
  const byName = own.length > 0 ? sumOf(own, near) / own.length : 0;
  const isTheOnlyOne = own.length === 0 && thing.owners.size === 0;
  const byNoun = Math.max(0, ...thing.called.map(termFor).map(near)) * (isTheOnlyOne ? 1.3 : 1);
  const isThere = isSetAt(told, thing);
  const { property } = told.detail;
  // Away from the entry, there are other doors and other steps.
  const isCommon =
    property === 'count' ||
    shared?.[0].wider === true ||
    thingWords.commonplace.has(told.reading.tokens[shared?.[0].at ?? -1]);
  const isUncalled = isCommon && isAbout(other.note) && !isOwn && !isThere && byName + byNoun === 0;
  const share = isAbout(other.note) || thing.proper ? 1 : 0.5;
  return {
    entry: isUncalled
      ? told.detail.noun === 'storey'
        ? RULED_OUT
        : -1.5
      : share * Math.max(byName * (thing.proper ? 4.5 : 2), byNoun * 3, (byName + byNoun) * 2.75),
    setting: isThere && property !== 'measure' ? 3 : 0,
  };
}

/** What the words around two tellings say of their being one fact. */
export function ofContext(pair: Pair): Evidence {
  return { verb: ofVerb(pair), words: ofWords(pair), people: ofPeople(pair), ...ofEntry(pair) };
}
