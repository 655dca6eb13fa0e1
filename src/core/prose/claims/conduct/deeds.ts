import { claimAt, doersOf, nounPhraseAt, objectOf, ownerOf, subjectOf, whoIs } from '../..';
import type { Link, Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import type { Sign } from './acts';
import { isCapitalised, isTagged, isWord, skipping, wordAt } from '../world/tokens';
import { cue, type Vocabulary } from '../world/vocabulary';

/** A passage that shows a sign. Its subject is whoever acts or owns, where that is a person. */
export interface Deed extends Claim<Link | undefined, 'does', true> {
  words: TokenRange;
  /** The token of the verb's subject. */
  agent: number | undefined;
}

const OBJECT_REACH = 8;

function deedAt(reading: Reading, words: TokenRange, link: Link | undefined, agent?: number): Deed {
  const claim = claimAt(reading, words, { subject: link, property: 'does', value: true });
  return { ...claim, words, agent } as Deed;
}

/** The tagger takes "swam" or "healed" for a noun in a short sentence. */
function isVerbAt(reading: Reading, at: number): boolean {
  const looksLikeOne =
    /(?:ed|am|[ao]ng|ank)$/.test(wordAt(reading, at)) &&
    isTagged(reading, at - 1, 'PRON', 'PROPN', 'NOUN', 'CCONJ');
  return looksLikeOne || isTagged(reading, at, 'VERB', 'AUX');
}

function isActiveVerb(reading: Reading, at: number): boolean {
  if (!isVerbAt(reading, at)) return false;
  const before = skipping(at - 1, -1, (on) => isTagged(reading, on, 'ADV'));
  const isPassive = isWord(reading, before, 'be', 'get') && !wordAt(reading, at).endsWith('ing');
  const isIntended =
    wordAt(reading, before) === 'to' &&
    !isWord(reading, before - 1, 'begin', 'start', 'manage', 'continue');
  return !isPassive && !isIntended && !isTagged(reading, before, 'DET');
}

function actorsOf(reading: Reading, verb: number): [Link | undefined, number | undefined] {
  if (isTagged(reading, verb, 'VERB', 'AUX') || isTagged(reading, verb - 1, 'CCONJ')) {
    return [doersOf(reading, verb)[0], subjectOf(reading, verb)?.head];
  }
  return [whoIs(nounPhraseAt(reading, verb - 1)?.mention), verb - 1];
}

/** "Wine" is the thing in "a glass of wine" and "a bacon roll", but not in "the wine list". */
function isTheThing(reading: Reading, noun: TokenRange): boolean {
  if (cue.imitations.firstIn(reading, { from: noun.from - 3, to: noun.from })) return false;
  if (wordAt(reading, noun.to) === '-' || wordAt(reading, noun.from - 1) === '-') return false;
  return !isTagged(reading, noun.to, 'NOUN') || cue.dishes.has(reading.tokens[noun.to]);
}

function objectAmong(
  reading: Reading,
  verb: TokenRange,
  nouns: Vocabulary,
): TokenRange | undefined {
  const isHandled = cue.handling.has(reading.tokens[verb.from]);
  for (let at = verb.to; at < verb.to + OBJECT_REACH; at++) {
    const noun = nouns.at(reading, at);
    if (noun && isTheThing(reading, noun)) {
      const isPassedOn = isWord(
        reading,
        noun.to,
        'for',
        'to',
        'from',
        'out',
        'away',
        'off',
        'into',
        'in',
        'on',
      );
      const isDefinite = isWord(reading, verb.to, 'the', 'that', 'his', 'her', 'their', 'your');
      return isHandled && (isPassedOn || isDefinite) ? undefined : noun;
    }
    const leadsOn =
      isWord(reading, at, '-', 'of', 'at') ||
      (at === verb.to &&
        isTagged(reading, at, 'ADP', 'PART') &&
        !isWord(reading, at, 'for', 'about', 'like', 'with'));
    const ends =
      isTagged(reading, at, 'PUNCT', 'SCONJ', 'ADP', 'AUX') ||
      isWord(reading, at, 'no', 'while', 'but');
    const isNextVerb = isTagged(reading, at, 'VERB') && !isTagged(reading, at - 1, 'DET', 'ADJ');
    if ((ends && !leadsOn) || isNextVerb) return undefined;
  }
  return undefined;
}

function doings(
  reading: Reading,
  verbs: Vocabulary,
  nouns: Sign['nouns'],
  passive: boolean,
): Deed[] {
  return verbs.allIn(reading).flatMap((verb) => {
    if (wordAt(reading, verb.to) === '-') return [];
    if (passive ? !isVerbAt(reading, verb.from) : !isActiveVerb(reading, verb.from)) return [];
    if (
      nouns === 'none' &&
      (objectOf(reading, verb.from) || isWord(reading, verb.to, 'in', 'to', 'that', 'it'))
    )
      return [];
    const object = nouns && nouns !== 'none' ? objectAmong(reading, verb, nouns) : verb;
    if (!object) return [];
    return deedAt(reading, { from: verb.from, to: object.to }, ...actorsOf(reading, verb.from));
  });
}

function belongings(reading: Reading, nouns: Vocabulary): Deed[] {
  return nouns.allIn(reading).flatMap((noun) => {
    const before = skipping(noun.from - 1, -1, (at) => isTagged(reading, at, 'ADJ'));
    const isOwned = isWord(reading, before, 'his', 'her', 'my', "'s") && isTheThing(reading, noun);
    return isOwned ? deedAt(reading, noun, ownerOf(reading, noun.to - 1)) : [];
  });
}

/** A thing that is only thought of, pictured or part of a name is not there. */
function presences(reading: Reading, nouns: Vocabulary): Deed[] {
  const { tokens } = reading;
  return nouns.allIn(reading).flatMap((noun) => {
    const opensSentence = tokens[noun.from - 1]?.sentence !== tokens[noun.from]?.sentence;
    const isName = isCapitalised(reading, noun.from) && !opensSentence;
    const isOneWord = noun.to === noun.from + 1;
    const isThing =
      isTagged(reading, noun.from, 'NOUN', 'PROPN') ||
      wordAt(reading, noun.from).endsWith('ed') ||
      (isTagged(reading, noun.from - 1, 'DET') &&
        !isTagged(reading, noun.to, 'NOUN', 'ADJ', 'PROPN'));
    if (isName || (isOneWord && (!isThing || !isTheThing(reading, noun)))) return [];
    const lead = { from: Math.max(0, noun.from - 6), to: noun.from };
    const joint = skipping(noun.from - 1, -1, (at) => isTagged(reading, at, 'ADJ', 'DET', 'NUM'));
    const isSpokenOf =
      isWord(reading, joint, 'for', 'about', 'than') ||
      cue.likenesses.firstIn(reading, lead) !== undefined ||
      (cue.minding.firstIn(reading, lead) !== undefined && !isWord(reading, joint, 'hear', 'draw'));
    return isSpokenOf ? [] : deedAt(reading, noun, undefined);
  });
}

/** Where a text shows any of these signs. With `passive`, "was rung" counts as well as "rang". */
export function deedsIn(reading: Reading, signs: readonly Sign[], passive = false): Deed[] {
  return signs.flatMap(({ verbs, nouns }) => {
    if (verbs && verbs !== 'owned') return doings(reading, verbs, nouns, passive);
    if (!nouns || nouns === 'none') return [];
    return verbs ? belongings(reading, nouns) : presences(reading, nouns);
  });
}
