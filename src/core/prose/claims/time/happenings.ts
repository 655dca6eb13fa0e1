import { doersOf, mentionAt, mentionsIn, objectOf, ownerOf, subjectOf, sure, whoIs } from '../..';
import { memoised } from '../../../text/memo';
import type { Link, Person, Phrase, Reading, TokenRange } from '../../reading';
import DATA from './happenings.json';
import { phrases, wordsIn } from './phrases';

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
  /** Whom it befell: undefined for no one person, `unsure` where the link is too weak to use. */
  who: Person | 'unsure' | undefined;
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
const PLURAL = wordsIn('we|they|us|them|our|their');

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

function asWho(link: Link | undefined): Happening['who'] {
  return link && (sure(link) ?? 'unsure');
}

function whoOfPhrase(reading: Reading, phrase: Phrase | undefined): Happening['who'] {
  if (!phrase || PLURAL.has(reading.tokens[phrase.head]?.word ?? '')) return undefined;
  const mention = mentionAt(reading, phrase.head);
  return mention?.head === phrase.head ? (asWho(whoIs(mention)) ?? 'unsure') : undefined;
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

/** "The shooting" and "the show" are nouns, whatever the tagger says. */
export function isNounAt({ tokens }: Reading, index: number): boolean {
  const tag = tokens[index]?.tag;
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
  const party = isNoun
    ? undefined
    : ((isDoneTo ? objectOf(reading, index) : undefined) ?? subjectOf(reading, index));
  const who = isNoun
    ? asWho(ownerOf(reading, index))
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
    party: party && !who ? partsOf(reading, party).names : new Set(),
    ...parts,
  };
}

/** What a line of notes says happens, in loose words: terse notes defeat a tagger. */
export interface Summary {
  kinds: ReadonlySet<Kind>;
  people: ReadonlySet<string>;
  words: ReadonlySet<string>;
}

/** It stops where the line turns to what is only told or planned: "Odile hears of the wreck". */
export const summaryOf = memoised((reading: Reading): Summary => {
  const summary = { kinds: new Set<Kind>(), people: new Set<string>(), words: new Set<string>() };
  let isTold = false;
  reading.tokens.forEach(({ word, lemma }, index) => {
    const isOffset =
      word === 'after' && ['day', 'morning'].includes(reading.tokens[index - 1]?.word ?? '');
    if (word === ';' || word === '.') isTold = false;
    else if (REPORTING.has(lemma) && !isOffset) isTold = true;
    if (isTold) return;
    const kind = kindAt(reading, index);
    if (kind) summary.kinds.add(kind);
    summary.words.add(word).add(lemma).add(word.replace(/s$/, ''));
    const mention = mentionAt(reading, index);
    const person = mention?.head === index ? sure(whoIs(mention)) : undefined;
    // Neither "Odile's mother dies" nor "Corwen comes to Odile's door" happens to Odile.
    const isOwner =
      mention?.possessive &&
      ((summary.people.size > 0 &&
        !kindAt(reading, mention.to + Number(reading.tokens[mention.to]?.word === "'s"))) ||
        mentionAt(reading, index + 2)?.owner === mention);
    if (person && !isOwner) summary.people.add(person.name);
  });
  return summary;
});
