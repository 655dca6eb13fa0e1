import {
  doersOf,
  mentionsIn,
  mentionAt,
  objectOf,
  ownersOf,
  quotationAt,
  stancesAt,
  subjectOf,
} from '../..';
import { memoised } from '../../../text/memo';
import { isCommonWord } from '../../lexicon/dictionary';
import type { Link, Reading, TokenRange } from '../../reading';
import {
  around,
  indexesIn,
  isCapitalised,
  isTagged,
  isWord,
  skipping,
  wordAt,
} from '../world/tokens';
import { cue } from './cues';
import { neverSo, saying, settledWay } from './portraits';
import type { Sign, Words } from './signs';

/** A passage that shows a sign. */
export interface Deed {
  sign: Sign;
  words: TokenRange;
  /** Who acts, owns or speaks, the likeliest first. */
  doers: () => readonly Link[];
  /** The token of the verb's subject. */
  agent: () => number | undefined;
  /** It is done to its subject: "the bell was rung". */
  passive: boolean;
}

type Found = Pick<Deed, 'words'> & Partial<Deed>;

const REACH = { object: 9, predicate: 5, near: 16, lately: 60 };

/** The tagger takes "swam" or "healed" for a noun in a short sentence. */
function isVerbAt(reading: Reading, at: number): boolean {
  const looksLikeOne =
    /(?:ed|am|[ao]ng|ank|[^s]s)$/.test(wordAt(reading, at)) &&
    isTagged(reading, at - 1, 'PRON', 'PROPN', 'NOUN', 'CCONJ') &&
    !isWord(reading, at - 1, 'his', 'her', 'my', 'their', 'its') &&
    (!wordAt(reading, at).endsWith('s') ||
      isTagged(reading, at - 1, 'PRON', 'PROPN') ||
      isTagged(reading, at + 1, 'PRON', 'DET'));
  return looksLikeOne || isTagged(reading, at, 'VERB', 'AUX');
}

/** "Wine" is the thing in "a glass of wine" and "a bacon roll", but not in "the wine list". */
function isTheThing(reading: Reading, noun: TokenRange): boolean {
  if (cue.imitations.firstIn(reading, { from: noun.from - 3, to: noun.from })) return false;
  if (wordAt(reading, noun.to) === '-' || wordAt(reading, noun.from - 1) === '-') return false;

  const isPronoun = isTagged(reading, noun.to - 1, 'PRON', 'PROPN');
  if (isPronoun && (wordAt(reading, noun.to) === "'s" || mentionAt(reading, noun.from)?.possessive))
    return false;
  return !isTagged(reading, noun.to, 'NOUN') || cue.dishes.has(reading.tokens[noun.to]);
}

function objectAmong(reading: Reading, verb: TokenRange, nouns: Words): TokenRange | undefined {
  const isHandled = verb.to === verb.from + 1 && cue.handling.has(reading.tokens[verb.from]);
  const { to } = around(reading, verb.from, REACH.object + verb.to - verb.from);
  for (let at = verb.to; at < to; at++) {
    const noun = nouns.at(reading, at);
    if (noun && isTheThing(reading, noun)) {
      // "Ordered a whisky for Tom" and "took the wine away" are not drinking.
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
      );
      const isFetched = isWord(reading, verb.from, 'take', 'have', 'buy');
      const isDefinite =
        at > verb.to &&
        isWord(reading, verb.to, 'the', 'that', 'their', 'your') &&
        !cue.habitual.firstIn(reading, around(reading, at));
      const isForOthers =
        wordAt(reading, noun.to) === 'for' && mentionAt(reading, noun.to + 1) !== undefined;
      // Of "two pints and a lemonade", the lemonade is hers.
      const hasOther = () =>
        indexesIn(around(reading, at)).some(
          (on) => cue.substitutes.at(reading, on) && !nouns.at(reading, on),
        );
      const isStored =
        isWord(reading, verb.from, 'have') && isWord(reading, noun.to, 'in', 'on', 'under');
      return isForOthers ||
        (isHandled && (isPassedOn || isStored || (isFetched && isDefinite) || hasOther()))
        ? undefined
        : noun;
    }
    const isLeading = isTagged(reading, at - 1, 'VERB', 'ADP', 'ADV', 'PART') && at < verb.to + 3;
    const leadsOn =
      isWord(reading, at, '-', 'of', 'at') ||
      (wordAt(reading, at) === ',' && isTagged(reading, at - 1, 'ADJ')) ||
      ((at === verb.to || isLeading) &&
        isTagged(reading, at, 'ADP', 'PART') &&
        !isWord(
          reading,
          at,
          'for',
          'about',
          'like',
          'with',
          'towards',
          'toward',
          'past',
          'by',
          'round',
          'around',
          'from',
        ));
    const ends =
      isTagged(reading, at, 'PUNCT', 'SCONJ', 'ADP', 'AUX') ||
      isWord(reading, at, 'no', 'while', 'but', 'round', 'around') ||
      (isTagged(reading, at, 'CCONJ') && isTagged(reading, at + 1, 'PROPN', 'PRON'));
    const isNextVerb =
      isTagged(reading, at, 'VERB') &&
      !isTagged(reading, at - 1, 'DET', 'ADJ') &&
      !isWord(reading, at - 1, 'of', '-');
    if ((ends && !leadsOn) || isNextVerb) return undefined;
  }
  return undefined;
}

/** "There was a Scotch on the desk. She drank it off": the object was named before its verb. */
function objectBefore(reading: Reading, verb: TokenRange, nouns: Words): TokenRange | undefined {
  if (!cue.consuming.has(reading.tokens[verb.from])) return undefined;
  const sentence = around(reading, verb.from);
  const anaphor = cue.anaphors.at(reading, verb.to + Number(isTagged(reading, verb.to, 'NUM')));
  if (!anaphor && (objectOf(reading, verb.from) || !cue.habitual.firstIn(reading, sentence)))
    return undefined;
  const lead = { from: verb.from - REACH.lately, to: verb.from };
  const named = indexesIn(lead).findLast((at) => nouns.at(reading, at));
  const isOther = (at: number) => cue.substitutes.at(reading, at) && !nouns.at(reading, at);
  return named === undefined || indexesIn({ from: named - 6, to: sentence.to }).some(isOther)
    ? undefined
    : (anaphor ?? verb);
}

/** The verb hangs from a clause whose subject was not found, or is too far back to be trusted. */
function isAdrift(reading: Reading, verb: number, before: number): boolean {
  const subject = subjectOf(reading, verb);
  if (!subject) return isTagged(reading, before, 'CCONJ');
  return (
    wordAt(reading, before) === ',' &&
    wordAt(reading, verb).endsWith('ing') &&
    verb - subject.head > REACH.near
  );
}

function doing(reading: Reading, verb: TokenRange, { object }: Sign): Found | undefined {
  if (wordAt(reading, verb.to) === '-' || !isVerbAt(reading, verb.from)) return undefined;
  const before = skipping(verb.from - 1, -1, (on) => isTagged(reading, on, 'ADV'));
  const isIntended =
    wordAt(reading, before) === 'to' && !cue.achieving.has(reading.tokens[before - 1]);
  const isNamed = isWord(reading, before, 'of', 'about', 'for', 'from', 'than', 'against');
  // "With pinched lips", "a hand-sewn shirt", "his driving".
  const isEpithet =
    wordAt(reading, verb.from - 1) === '-' ||
    isWord(reading, verb.from - 1, 'his', 'my', 'their', 'too') ||
    (isTagged(reading, verb.to, 'NOUN') &&
      (isTagged(reading, before, 'ADP', 'ADJ') ||
        (wordAt(reading, verb.from).endsWith('ing') && isTagged(reading, before, 'PRON'))));
  if (isIntended || isNamed || isEpithet || isTagged(reading, before, 'DET')) return undefined;
  const goesOn = () =>
    objectOf(reading, verb.from) ?? isWord(reading, verb.to, 'to', 'that', 'it', 'in');
  if (object === 'none' && goesOn()) return undefined;
  const end =
    object && object !== 'none'
      ? (objectAmong(reading, verb, object) ?? objectBefore(reading, verb, object))
      : verb;
  if (!end) return undefined;
  const isParsed =
    isTagged(reading, verb.from, 'VERB', 'AUX') || isTagged(reading, verb.from - 1, 'CCONJ');
  return {
    words: { from: verb.from, to: end.to },
    passive: isWord(reading, before, 'be', 'get') && !wordAt(reading, verb.from).endsWith('ing'),
    doers: () =>
      isAdrift(reading, verb.from, before)
        ? []
        : isParsed
          ? doersOf(reading, verb.from)
          : (mentionAt(reading, verb.from - 1)?.links ?? []),
    agent: () => (isParsed ? subjectOf(reading, verb.from)?.head : verb.from - 1),
  };
}

function belonging(reading: Reading, noun: TokenRange): Found | undefined {
  const before = skipping(
    noun.from - 1,
    -1,
    (at) => isTagged(reading, at, 'ADJ', 'NUM') || cue.measures.has(reading.tokens[at]),
  );
  const isOwned =
    isWord(reading, before, 'his', 'her', 'my', "'s") &&
    (wordAt(reading, before) !== 'her' || !isTagged(reading, noun.from, 'VERB')) &&
    !cue.sparing.has(reading.tokens[before - 1]) &&
    !isWord(reading, noun.to, 'for') &&
    isTheThing(reading, noun);
  return isOwned ? { words: noun, doers: () => ownersOf(reading, before + 1) } : undefined;
}

/** A thing that is only thought of, pictured or part of a name is not there. */
function presence(reading: Reading, noun: TokenRange, { predicate }: Sign): Found | undefined {
  const { tokens } = reading;
  const opensSentence = tokens[noun.from - 1]?.sentence !== tokens[noun.from]?.sentence;
  const isName =
    isCapitalised(reading, noun.from) && !opensSentence && isCommonWord(wordAt(reading, noun.from));
  const isThing =
    isTagged(reading, noun.from, 'NOUN', 'PROPN') ||
    ((isTagged(reading, noun.from - 1, 'DET') ||
      isWord(reading, noun.from - 1, 'his', 'her', 'my')) &&
      !isTagged(reading, noun.to, 'NOUN', 'ADJ', 'PROPN'));
  const isOneWord = noun.to === noun.from + 1 && !predicate;
  if (isName || (isOneWord && (!isThing || !isTheThing(reading, noun)))) return undefined;
  const lead = { from: around(reading, noun.from, 6).from, to: noun.from };
  const joint = skipping(noun.from - 1, -1, (at) => isTagged(reading, at, 'ADJ', 'DET', 'NUM'));
  const isSpokenOf =
    isWord(reading, joint, 'for', 'about', 'than', 'as', 'like', 'become') ||
    cue.becoming.firstIn(reading, { from: joint - 1, to: joint + 1 })?.to === joint + 1 ||
    cue.likenesses.firstIn(reading, lead) !== undefined ||
    (cue.minding.firstIn(reading, lead) !== undefined && !isWord(reading, joint, 'hear', 'draw'));
  // "The smell of bread reached her" is hers.
  const affected = () => mentionsIn(reading, { from: noun.to, to: around(reading, noun.to, 8).to });
  return isSpokenOf
    ? undefined
    : { words: noun, doers: () => (predicate && affected()[0]?.links) || [] };
}

/** "She was drunk", "he was a strong swimmer". */
function state(reading: Reading, words: TokenRange): Found | undefined {
  const verb = skipping(
    words.from - 1,
    -1,
    (at) => isTagged(reading, at, 'ADJ', 'ADV', 'DET') || isWord(reading, at, 'little', 'bit'),
  );
  const isSaid = isWord(reading, verb, 'be', 'get', 'feel', 'become', 'grow');
  // "Drunk with tiredness".
  return isSaid && !isTagged(reading, words.to, 'NOUN') && wordAt(reading, words.to) !== 'with'
    ? { words: { from: verb, to: words.to }, doers: () => doersOf(reading, verb) }
    : undefined;
}

/** "Honey had always been her favourite". */
function liking(reading: Reading, noun: TokenRange): Found | undefined {
  const clause = around(reading, noun.from, REACH.object);
  const fond = cue.fondness.firstIn(reading, clause);
  if (!fond || !isTheThing(reading, noun) || stancesAt(reading, fond.from).includes('negation'))
    return undefined;
  const doers = () =>
    mentionsIn(reading, { from: around(reading, fond.from).from, to: fond.from }).at(-1)?.links ??
    [];
  return { words: { from: Math.min(fond.from, noun.from), to: Math.max(fond.to, noun.to) }, doers };
}

function utterance(reading: Reading, words: TokenRange): Found | undefined {
  const speaker = quotationAt(reading, words.from)?.speaker;
  return speaker && { words, doers: () => [speaker] };
}

const FINDERS: Record<
  Sign['role'],
  (reading: Reading, head: TokenRange, sign: Sign) => Found | undefined
> = {
  verb: doing,
  owned: belonging,
  thing: presence,
  state,
  spoken: utterance,
  liked: liking,
  told: saying,
  ever: settledWay,
  never: neverSo,
};

function withPredicate(reading: Reading, { from, to }: TokenRange, sign: Sign) {
  if (!sign.predicate) return { from, to };
  const end = Math.min(around(reading, from).to, to + REACH.predicate);
  const stop = skipping(to, 1, (at) => at < end && !isTagged(reading, at, 'PUNCT', 'CCONJ'));
  const verb = sign.predicate.firstIn(reading, { from: to, to: stop });
  const fits =
    verb &&
    wordAt(reading, verb.from - 1) !== 'to' &&
    (!sign.denied || stancesAt(reading, verb.from).includes('negation'));
  return fits ? { from, to: verb.to } : undefined;
}

function hasCompany(reading: Reading, words: TokenRange, { near, lately, veto }: Sign): boolean {
  const { from, to } = around(reading, words.from, REACH.near);
  const isBeside = (others: Words) =>
    (others.firstIn(reading, { from, to: words.from }) ??
      others.firstIn(reading, { from: words.from + 1, to })) !== undefined;
  const lead = { from: words.from - REACH.lately, to };
  return (
    near.every(isBeside) &&
    !(veto && isBeside(veto)) &&
    (!lately || lately.firstIn(reading, lead) !== undefined)
  );
}

const deedsOf = memoised((sign: Sign) =>
  memoised((reading: Reading): readonly Deed[] =>
    sign.head.allIn(reading).flatMap((head) => {
      const found = FINDERS[sign.role](reading, head, sign);
      const words = found && withPredicate(reading, found.words, sign);
      return words && hasCompany(reading, words, sign)
        ? { sign, passive: false, doers: () => [], agent: () => undefined, ...found, words }
        : [];
    }),
  ),
);

/** Where a text shows any of these signs, in order. */
export function deedsIn(reading: Reading, signs: readonly Sign[]): Deed[] {
  return signs
    .flatMap((sign) => deedsOf(sign)(reading))
    .sort((a, b) => a.words.from - b.words.from);
}
