import { numberFrom } from '../../text/numbers';
import { type Kin, kinWord, type Sex } from '../lexicon/lexicon';
import type { TokenRange } from '../reading';
import { type KinTerm, kinTermAt, singularKin } from './kin-terms';
import type { Note } from './note';

/** A kin noun of a note, as far as its own words show: "her two younger sisters". */
export interface KinNoun extends TokenRange {
  kin: Kin;
  sex: Sex;
  /** Undefined for a godparent or a guardian. */
  term: KinTerm | undefined;
  /** Where its adjectives and its number start. */
  start: number;
  isPlural: boolean;
  count: number | undefined;
}

const MODIFIER =
  /^(?:only|own|(?:eld|old|young)e(?:r|st)|big|little|twin|baby|kid|late|dead|living|surviving|estranged|orphaned|adopted|widowed|married|grown|up|favou?rite|second|third|first|middle|-)$/;
const CHILD_NOUNS = new Map([
  ['boy', 'son'],
  ['boys', 'sons'],
  ['girl', 'daughter'],
  ['girls', 'daughters'],
  ['kid', 'child'],
  ['twins', 'children'],
]);
const FIGURATIVE = /^(?:figure|superior|tongue|country|ship|hen|-)$/;
const TRADES = /^(?:business|law|junior|senior|sleeping|dancing|sparring|lab|police|patrol)$/;
/** A label under which the person's own relatives are listed. */
export const KIN_LABEL = /^(?:family|kin|relatives?|relations(?:hips)?)\b(?! to| with)/i;

export function kinNounAt(note: Note, index: number): KinNoun | undefined {
  const typed = note.word(index);
  const plain = CHILD_NOUNS.get(typed) ?? (typed === 'bride' ? 'wife' : typed);
  const word = singularKin(plain);
  const known = kinWord(word);
  const next = note.word(index + 1);
  const isModifier =
    /^(?:twin|kid)$/.test(typed) && (kinWord(singularKin(next)) ?? CHILD_NOUNS.has(next));
  // "Sister Agnes" is a nun, unless the word opens a list of the family.
  const isTitle =
    /^\p{Lu}/u.test(note.passage.tokens[index]?.text ?? '') &&
    note.tag(index + 1) === 'PROPN' &&
    !(note.opensSentence(index) && KIN_LABEL.test(note.line.label));
  if (!known || isModifier || isTitle || note.isQuoted(index)) return undefined;
  const term = kinTermAt((at) => (at === index ? word : note.word(at)), index);
  const { from = index, to = index + 1 } = term ?? {};
  const isInTrade =
    word === 'partner' && (TRADES.test(note.word(from - 1)) || /^(?:in|at|on)$/.test(next));
  if (isInTrade || FIGURATIVE.test(note.word(to))) return undefined;
  let start = from;
  while (
    !note.opensSentence(start) &&
    (MODIFIER.test(note.word(start - 1)) ||
      (note.tag(start - 1) === 'ADJ' && !note.nameEndingAt(start)))
  )
    start--;
  const count = note.opensSentence(start) ? undefined : numberFrom(note.word(start - 1));
  if (count !== undefined) start--;
  if (CHILD_NOUNS.has(typed)) {
    // Boys and girls are somebody's children only where they are counted.
    const isCounted = count !== undefined || /^(?:twin|baby)$/.test(note.word(from - 1));
    const isOwned = /^(?:kid|twins)$/.test(typed) && note.isGenitive(start - 1);
    const isHad = note.opensItem(start) || /^(?:with|has|had)$/.test(note.word(note.before(start)));
    if (!isOwned && (!isCounted || !isHad || note.word(start - 1) === 'the')) return undefined;
  }
  const isPlural = word !== plain;
  return {
    ...known,
    term,
    from,
    to,
    start,
    isPlural,
    count: count ?? (isPlural && note.word(from - 1) === 'twin' ? 2 : undefined),
  };
}

/** Whether a noun with no owner says that the entry's person has such kin: "a niece", "two sons". */
export function isHad(note: Note, noun: KinNoun): boolean {
  const { kin, count, isPlural, start, from, sex } = noun;
  if (kin === 'parent' && isPlural) return true;
  if (note.word(start - 1) === 'the' && !isPlural) return false;
  // With no number, "a child" or "the widow" is nobody's relative.
  const isRole =
    kin === 'child'
      ? !sex || !/^an?$/.test(note.word(start - 1))
      : note.word(from).startsWith('widow');
  const isListed =
    note.opensItem(start) || /^(?:has|had|with)$/.test(note.word(note.before(start)));
  return isListed && (count !== undefined || isPlural || !isRole);
}
