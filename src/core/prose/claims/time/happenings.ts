import {
  doersOf,
  mentionAt,
  mentionsIn,
  nounPhraseAt,
  objectOf,
  ownerOf,
  subjectOf,
  sure,
  whoIs,
} from '../..';
import { memoised, memoisedByWord } from '../../../text/memo';
import type { Link, Person, Phrase, Reading, TokenRange } from '../../reading';
import DATA from './happenings.json';
import { phrases, wordsIn } from './phrases';
import { hasWord } from './setting';

/** A kind of event that has many names: to die, to be killed, a death. */
export interface Kind {
  name: string;
  /** It happens to a person once, so two mentions of it are of one event. */
  once: boolean;
}

/** An event as a sentence refers to it, reduced to what two wordings of it would share. */
export interface Happening {
  kind: Kind | undefined;
  /** The verb or noun that names it. */
  head: string;
  /** It is named by a noun, "the inquest", so the reader is expected to know which. */
  isNoun: boolean;
  /** Time is counted from it, "since they pulled him out", so it is one of the story's landmarks. */
  isLandmark?: boolean;
  /** The words only stand near the amount, and may not be what it counts from. */
  isGuess?: boolean;
  /** Set where it befell a "he" or a "she", who may be another than the reader supposes. */
  pronoun?: Person['sex'];
  /** Whom it befell: undefined for no one person, `unsure` where the link is too weak to use. */
  who: Person | 'unsure' | undefined;
  /** The name that an unsure link would give, if it is as likely as not. */
  likeliest?: string | undefined;
  /** The name of the group, ship or other thing that it befell, if no person: "the Militia". */
  party: ReadonlySet<string>;
  /** The other people in it. */
  people: ReadonlySet<string>;
  /** The names of its places and things, in lower case. */
  names: ReadonlySet<string>;
  /** Its other nouns. */
  things: ReadonlySet<string>;
}

const WORDINGS = DATA.kinds.map(({ name, once, ...wordings }) => ({
  kind: { name, once },
  all: phrases([...wordings.phrases, ...wordings.done]),
  done: phrases(wordings.done),
}));
export const KINDS: readonly Kind[] = WORDINGS.map(({ kind }) => kind);

const EMPTY = wordsIn(DATA.empty);
const REPORTING = wordsIn(DATA.reporting);
const SEXES = new Map<string, Person['sex']>([
  ...['he', 'him', 'his'].map((word) => [word, 'male'] as const),
  ...['she', 'her'].map((word) => [word, 'female'] as const),
]);
const OCCURRING = wordsIn(DATA.occurring);
const LIKELY = 0.5;
const OWN = wordsIn('@own');
const PLURAL = wordsIn('we|they|us|them|our|their');

/** What "posted" shares with "the post", and "confession" with "confess". */
export const rootOf = memoisedByWord((word) =>
  word.replace(/(?<=.{3})(?:(?:en)?ing|ed|ion|al|ment|es|e|(?<!s)s)$/, '').replace(/(.)\1$/, '$1'),
);

export function kindNamed(name: string): Kind | undefined {
  return WORDINGS.find(({ kind }) => kind.name === name)?.kind;
}

export function kindAt(reading: Reading, index: number): Kind | undefined {
  return WORDINGS.find(({ all }) => all.startingAt(reading, index))?.kind;
}

/** Where a text names events of a kind. */
export function placesOfKind(reading: Reading, kind: Kind): number[] {
  const found = WORDINGS.find((entry) => entry.kind === kind)?.all.foundIn(reading) ?? [];
  return found.map(({ from }) => from);
}

function isAnybody({ name }: Person): boolean {
  return /^(?:some|any)(?:body|one)$/.test(name);
}

function asWho(link: Link | undefined): Happening['who'] {
  const person = sure(link);
  return link && (person && !isAnybody(person) ? person : 'unsure');
}

function whoOfPhrase(reading: Reading, phrase: Phrase | undefined): Happening['who'] {
  if (!phrase || PLURAL.has(reading.tokens[phrase.head]?.word ?? '')) return undefined;
  const mention = mentionAt(reading, phrase.head);
  if (mention?.head !== phrase.head) return undefined;
  const who = asWho(whoIs(mention)) ?? 'unsure';
  // A walk-on is seldom the one who is spoken to.
  return mention.form === 'second-person' && who !== 'unsure' && !who.named ? 'unsure' : who;
}

/** "Her fall" is hers, but "the funeral" is not that of whoever goes to it. */
function whoseIs(reading: Reading, noun: number): Happening['who'] {
  const { from = noun, to = noun + 1 } = nounPhraseAt(reading, noun) ?? {};
  const isOwned = reading.tokens[to]?.word === 'of' || hasWord(reading, { from, to: noun }, OWN);
  return isOwned ? asWho(ownerOf(reading, noun)) : undefined;
}

/** The people, names and things in a range, leaving out one token and one person. */
export function partsOf(reading: Reading, range: TokenRange, skipped = -1) {
  const parts = { people: new Set<string>(), names: new Set<string>(), things: new Set<string>() };
  const named = new Set<number>();
  for (const mention of mentionsIn(reading, range)) {
    const person = sure(whoIs(mention));
    if (person?.named) parts.people.add(person.name);
    if (!person?.inCanon) continue;
    for (let at = mention.from; at < mention.to; at++) named.add(at);
  }
  reading.tokens.slice(range.from, range.to).forEach(({ tag, lemma, word }, offset) => {
    const at = range.from + offset;
    if (at === skipped || named.has(at) || EMPTY.has(lemma)) return;
    if (tag === 'PROPN') parts.names.add(word);
    else if (tag === 'NOUN') parts.things.add(lemma);
  });
  return parts;
}

/** "The shooting" is a noun and "had ridden" a verb, whatever the tagger says. */
export function isNounAt({ tokens }: Reading, index: number): boolean {
  const tag = tokens[index]?.tag;
  if (tag === 'NOUN' && tokens[index - 1]?.word === 'had' && tokens[index]?.word.endsWith('en'))
    return false;
  return tag === 'NOUN' || tag === 'PROPN' || (tag === 'VERB' && tokens[index - 1]?.word === 'the');
}

/** The event that a verb or noun names, with what `range` says of it. */
export function happeningAt(
  reading: Reading,
  index: number,
  range: TokenRange,
  kind = kindAt(reading, index),
): Happening | undefined {
  const token = reading.tokens[index];
  if (!token || (!kind && EMPTY.has(token.lemma) && token.lemma !== 'go')) return undefined;
  const isNoun = isNounAt(reading, index);
  const isDoneTo = WORDINGS.some(({ done }) => done.startingAt(reading, index));
  const object = isDoneTo ? objectOf(reading, index) : undefined;
  // In "was shot a week ago" the week is no victim.
  const victim =
    object && !EMPTY.has(reading.tokens[object.head]?.lemma ?? '') ? object : undefined;
  const party = isNoun ? undefined : (victim ?? subjectOf(reading, index));
  // "The storm began on Monday" dates the storm.
  const isOccurring = party && party.head !== index && OCCURRING.has(token.lemma);
  if (isOccurring && isNounAt(reading, party.head) && kindAt(reading, party.head))
    return happeningAt(reading, party.head, party);
  const link = whoIs(party?.mention);
  const who = isNoun
    ? whoseIs(reading, index)
    : party
      ? whoOfPhrase(reading, party)
      : asWho(doersOf(reading, index)[0]);
  const from = Math.min(range.from, party?.from ?? range.from);
  const parts = partsOf(reading, { from, to: range.to }, index);
  if (typeof who === 'object') parts.people.delete(who.name);
  return {
    kind,
    head: token.lemma,
    isNoun,
    who,
    likeliest: link && link.confidence >= LIKELY ? link.person.name : undefined,
    pronoun: SEXES.get(reading.tokens[party?.head ?? index - 1]?.word ?? ''),
    party: party && !who ? partsOf(reading, party).names : new Set(),
    ...parts,
  };
}

/** What a line of notes says happens, in loose words: terse notes defeat a tagger. */
export interface Summary {
  kinds: ReadonlySet<Kind>;
  people: ReadonlySet<string>;
  sexes: ReadonlySet<Person['sex']>;
  words: ReadonlySet<string>;
}

/** It stops where the line turns to what is only told or planned: "Odile hears of the wreck". */
export const summaryOf = memoised((reading: Reading): Summary => {
  const summary = {
    kinds: new Set<Kind>(),
    people: new Set<string>(),
    sexes: new Set<Person['sex']>(),
    words: new Set<string>(),
  };
  let isTold = false;
  reading.tokens.forEach(({ word, lemma }, index) => {
    const isOffset =
      word === 'after' && ['day', 'morning'].includes(reading.tokens[index - 1]?.word ?? '');
    const next = reading.tokens[index + 1];
    const goesOn = word === ',' && next?.tag === 'VERB' && next.word.endsWith('s');
    if (word === ';' || word === '.' || goesOn) isTold = false;
    if (isTold) return;
    isTold = REPORTING.has(lemma) && !isOffset;
    const kind = kindAt(reading, index);
    if (kind) summary.kinds.add(kind);
    summary.words.add(word).add(lemma).add(rootOf(word)).add(rootOf(lemma));
    const mention = mentionAt(reading, index);
    const person = mention?.head === index ? sure(whoIs(mention)) : undefined;
    // Neither "Odile's mother dies" nor "Corwen comes to Odile's door" happens to Odile.
    const isOwner =
      mention?.possessive &&
      ((summary.people.size > 0 &&
        !kindAt(reading, mention.to + Number(reading.tokens[mention.to]?.word === "'s"))) ||
        mentionAt(reading, index + 2)?.owner === mention);
    if (!person || isOwner || isAnybody(person)) return;
    summary.people.add(person.name);
    summary.sexes.add(person.sex);
  });
  return summary;
});

/** A sentence's event, put as a note would put it. */
export function summarised({ kind, head, who, people, names, things }: Happening): Summary {
  const named = typeof who === 'object' ? [who.name] : [];
  return {
    kinds: new Set(kind && [kind]),
    // Whoever stands by at a death does not die, but both parties marry.
    people: new Set(kind?.once && kind.name !== 'wedding' ? named : [...named, ...people]),
    sexes: new Set(typeof who === 'object' ? [who.sex] : []),
    words: new Set([head, ...names, ...things].flatMap((word) => [word, rootOf(word)])),
  };
}
