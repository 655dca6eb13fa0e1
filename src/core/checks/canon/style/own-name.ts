import {
  either,
  lemma,
  matchAt,
  matchBefore,
  optional,
  personNoun,
  quotationAt,
  repeat,
  sentenceOf,
  seq,
  tag,
  token,
  word,
} from '../../../prose';
import { isVerb } from '../../../prose/grammar/phrases';
import { BODY_PARTS, isSpeechVerb, kinWord } from '../../../prose/lexicon/lexicon';
import { isCapitalised } from '../../../prose/passage/tokens';
import type { Place } from './respelling';

const PERSON_NOUN = token(({ word, tag }) => tag !== 'VERB' && personNoun(word) !== undefined);
const MODIFIERS = repeat(either(tag('ADJ', 'NOUN', 'PROPN', 'ADV'), '-'), 0, 4);
const OWNER = either(
  word('his', 'her', 'my', 'their', 'our', 'your'),
  seq(token(isCapitalised), "'s"),
);
const NAMING = lemma('call', 'name', 'christen', 'introduce', 'spell', 'spelt', 'dub', 'baptise');
const BEFORE_NEW_NAME = either(
  seq(NAMING, optional(tag('PRON')), optional('as'), optional(word('"', "'", 'the'))),
  seq(either('name', 'this', 'i'), either(lemma('be'), "'s"), optional(word('"', "'"))),
  seq(either('name', 'know'), word('of', 'as', 'by')),
  seq(
    either(tag('DET'), OWNER),
    MODIFIERS,
    PERSON_NOUN,
    optional(word(',', '—', ':', 'was', 'is')),
  ),
  seq(lemma('town', 'village', 'city', 'hamlet', 'port', 'isle', 'island'), word('of', ',')),
  seq(word('a', 'one', 'another', 'other'), optional(tag('ADJ'))),
);
const AFTER_NEW_NAME = either(
  seq(
    word(',', '—', '(', 'was', 'is'),
    either(tag('DET'), OWNER),
    MODIFIERS,
    optional(seq("'s", MODIFIERS)),
    either(PERSON_NOUN, lemma('town', 'village', 'hamlet', 'port')),
  ),
  seq('the', PERSON_NOUN),
  seq(',', 'of', optional('the'), tag('PROPN')),
  seq(',', 'who', lemma('be', 'have', 'keep', 'run', 'live', 'work', 'sell', 'own', 'do', 'come')),
  seq(word('was', 'is'), OWNER, 'name'),
);

/** A title that anybody may have. */
export const isPlainTitle = (title: string) =>
  /^(?:mrs?|ms|miss)$/.test(title) || kinWord(title) !== undefined;

export const isSpoken = ({ reading, from }: Pick<Place, 'reading' | 'from'>) =>
  quotationAt(reading, from) !== undefined;

/** Whether the prose presents a name as new: "a pedlar called Hilda", "Hilda, the pedlar". */
export function isIntroduced({ reading, from, to }: Place): boolean {
  const before = matchBefore(reading, from, BEFORE_NEW_NAME);
  // In "“Wait,” called Odile" she is not given a name.
  const isTag = before && quotationAt(reading, before.from - 1) && !quotationAt(reading, from);
  if (before && !(isTag && isSpeechVerb(reading.tokens[before.from]))) return true;
  return to < sentenceOf(reading, from).to && matchAt(reading, to, AFTER_NEW_NAME) !== undefined;
}

/** Whether a name is said to its bearer: “Sit down, Odile.” */
export function isCalledOut({ reading, from, to }: Omit<Place, 'scene'>): boolean {
  const [before, next] = [reading.tokens[from - 1], reading.tokens[to]];
  return (
    isSpoken({ reading, from }) &&
    /^[,"']$/.test(before?.word ?? '') &&
    /^[,.?!]$/.test(next?.word ?? '')
  );
}

/** Whether a name does what only a person does: speaks, acts, is spoken to, or has hands. */
export function actsAsPerson({ reading, from, to }: Place): boolean {
  const { tokens } = reading;
  const [before, next] = [tokens[from - 1], tokens[to]];
  if (next?.word === "'s")
    return tokens.slice(to + 1, to + 3).some(({ word }) => BODY_PARTS.has(word) || kinWord(word));
  if (quotationAt(reading, from)) return isCalledOut({ reading, from, to });
  if (before?.tag === 'ADP' || before?.tag === 'DET') return false;
  return isSpeechVerb(before) || isVerb(tokens[next?.tag === 'ADV' ? to + 1 : to]);
}

export const paragraphsBetween = (one: Place, other: Place) =>
  Math.abs(
    sentenceOf(one.reading, one.from).paragraph - sentenceOf(other.reading, other.from).paragraph,
  );

export function tagsSpeech(place: Place): boolean {
  const { reading, from, to } = place;
  const speaks = isSpeechVerb(reading.tokens[to]) || isSpeechVerb(reading.tokens[from - 1]);
  return (
    speaks &&
    !isSpoken(place) &&
    [from - 1, from - 2, to + 2].some((at) => quotationAt(reading, at))
  );
}

const LONGEST_REACH = 14;

/** Whether two names act together: side by side in a sentence, or by speaking in turn. */
export function actTogether(one: Place, other: Place): boolean {
  if (one.scene !== other.scene) return false;
  const { reading } = one;

  const apart = paragraphsBetween(one, other);
  if (apart === 1) return tagsSpeech(one) && tagsSpeech(other);
  if (apart > 0) return false;
  // A speaker does not name themselves.
  if ((tagsSpeech(one) && isSpoken(other)) || (tagsSpeech(other) && isSpoken(one))) return true;
  return (
    sentenceOf(reading, one.from) === sentenceOf(reading, other.from) &&
    Math.abs(one.from - other.from) <= LONGEST_REACH
  );
}
