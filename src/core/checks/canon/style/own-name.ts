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
import type { Place } from './respelling';

const PERSON_NOUN = token(({ word, tag }) => tag === 'NOUN' && personNoun(word) !== undefined);
const BEFORE_NEW_NAME = either(
  lemma('call', 'name', 'christen', 'introduce', 'spell'),
  seq(lemma('call', 'name'), tag('PRON')),
  seq(either('name', 'this', 'i'), lemma('be')),
  'name of',
  seq(PERSON_NOUN, optional(word(',', 'was', 'is'))),
  seq(either('a', 'a certain', 'one'), optional(tag('ADJ'))),
);
const AFTER_NEW_NAME = either(
  seq(
    word(',', 'was', 'is'),
    either(tag('DET'), word('his', 'her', 'my', 'their', 'our'), seq(tag('PROPN'), "'s")),
    repeat(tag('ADJ', 'NOUN'), 0, 3),
    PERSON_NOUN,
  ),
  seq('the', PERSON_NOUN),
  seq(',', 'who'),
);

/** Whether the prose presents a name as new: "a pedlar called Hilda", "Hilda, the pedlar". */
export function isIntroduced({ reading, from, to }: Place): boolean {
  if (matchBefore(reading, from, BEFORE_NEW_NAME)) return true;
  return to < sentenceOf(reading, from).to && matchAt(reading, to, AFTER_NEW_NAME) !== undefined;
}

/** Whether two names act together: in one sentence, or by speaking in turn. */
export function actTogether(one: Place, other: Place): boolean {
  if (one.scene !== other.scene) return false;
  const { reading } = one;
  const [a, b] = [sentenceOf(reading, one.from), sentenceOf(reading, other.from)];
  if (a === b) return true;
  const tagsSpeech = ({ from, to }: Place) =>
    !quotationAt(reading, from) &&
    [from - 1, from - 2, to + 2].some((at) => quotationAt(reading, at));
  return Math.abs(a.paragraph - b.paragraph) === 1 && tagsSpeech(one) && tagsSpeech(other);
}
