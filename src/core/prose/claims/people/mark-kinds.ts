import { doersOf, mentionAt } from '../..';
import type { Reading, TokenRange } from '../../reading';
import { isSide, isWithin, PARTS, type Place } from './body';
import { isModifier, possessorBefore, runStart } from './described';
import type { Note } from './person-claim';
import { around, holds, type Term, Vocabulary, wordAt, wordSet } from './vocabulary';
import data from './words/marks.json';

export type MarkKind = keyof typeof data.kinds;

/** What a tattoo shows, and the token that says so. */
export interface Motif {
  word: string;
  index: number;
}

export const KINDS = new Vocabulary(data.kinds);
export const BEARING = wordSet(data.bearing);
export const HELD = wordSet('hand fist palm finger fingers thumb forefinger fingertip fingertips');
const LINKING = wordSet(data.linking);
const ONLY_BESIDE = wordSet(data.onlyBeside);
const ALSO_PLAIN_VERBS = wordSet(data.alsoPlainVerbs);
const ALSO_AFTER = wordSet(data.alsoAfter);
const SPANNING = wordSet(data.spanning);
const SHOWING = wordSet(data.showing);
const LOSABLE = wordSet(data.losable);
/** The class of each thing that is tattooed. A swallow may be called a bird, but not a sparrow. */
export const MOTIFS = new Map(
  Object.entries(data.motifs).flatMap(([kind, list]) =>
    list.split(' ').map((word) => [word, kind] as const),
  ),
);
const REACH = 12;

export function isSameMotif(a: string, b: string): boolean {
  const areSnakes = [a, b].every((word) => word === 'snake' || word === 'serpent');
  return a === b || areSnakes || MOTIFS.get(a) === b || MOTIFS.get(b) === a;
}

export function motifNear(reading: Reading, index: number): Motif | undefined {
  const { from, to } = around(reading, index, 4);
  const at = reading.tokens
    .slice(from, to)
    .findIndex(
      ({ word }, step) =>
        MOTIFS.has(word) &&
        (from + step <= index
          ? from + step >= index - 1
          : holds(reading, { from: index, to: from + step }, wordSet('of'))),
    );
  return at < 0 ? undefined : { word: wordAt(reading, from + at), index: from + at };
}

/** The preposition that governs a place, past its owner and adjectives: the "on" of "on her left arm". */
export function leadOf(reading: Reading, place: Place): number {
  const start = runStart(reading, place.from);
  const owner = possessorBefore(reading, start);
  return (owner?.from ?? start - Number(reading.tokens[start - 1]?.tag === 'DET')) - 1;
}

/** Whether nothing but small words stands between a hurt and a part. */
function links(reading: Reading, from: number, to: number): boolean {
  for (let index = from; index < to; index++) {
    const { tag, word = '', lemma = '' } = reading.tokens[index] ?? {};
    if (
      word === 'and' ||
      word === ';' ||
      (word === 'with' && index > from && wordAt(reading, index - 1) !== 'one')
    )
      return false;
    if (PARTS.at(reading, index) && wordAt(reading, index + 1) === ',') return false;
    if (LINKING.has(lemma) || LINKING.has(word) || isSide(word) || PARTS.at(reading, index))
      continue;
    if (tag === 'ADP' || tag === 'DET' || tag === 'NUM' || isModifier(reading, index)) continue;
    if (!mentionAt(reading, index)?.possessive && !possessorBefore(reading, index + 1))
      return false;
  }
  return true;
}

/** A mark on the skin is on the part beside it, unless that part is what touches or sees it. */
function isOnSkin(reading: Reading, place: Place, term: TokenRange, between: TokenRange): boolean {
  if (links(reading, between.from, between.to)) return true;
  const lead = wordAt(reading, leadOf(reading, place));
  const words = reading.tokens.slice(between.from, between.to);
  // "She rolled up her left sleeve to show the tattoo."
  if (term.from > place.from && words.length <= 5 && holds(reading, between, SHOWING)) return true;
  const isApart =
    words.some(
      ({ word }, at) =>
        word === ';' ||
        (/^(and|but|as|while|when)$/.test(word) && !isModifier(reading, between.from + at + 1)),
    ) || PARTS.in(reading, between).some(({ to }) => wordAt(reading, to) !== 'of');
  if (isApart) return false;
  if (term.to <= place.from) {
    const { tag, lemma = '' } = reading.tokens[leadOf(reading, place)] ?? {};
    const isVerb =
      SPANNING.has(lemma) ||
      (tag === 'VERB' && words.some(({ word }) => /^(that|which)$/.test(word)));
    return (
      isVerb ||
      (BEARING.has(lead) && lead !== 'in' && lead !== 'at') ||
      lead === 'of' ||
      lead === 'from' ||
      (words.length <= 4 && /^[,(:]$/.test(words[0]?.word ?? ''))
    );
  }
  return (
    !HELD.has(wordAt(reading, place.to - 1)) &&
    words.some(({ word }) =>
      /^(where|bore|bears|carried|carries|showed|marked|disfigured|marred|seamed|split)$/.test(
        word,
      ),
    )
  );
}

/** "His twisted ankle" and "was shot in the arm" are hurts. "Pain shot up his arm" and "her hand twisted" are not. */
function isHurt(reading: Reading, place: Place, term: TokenRange): boolean {
  const { word = '', tag } = reading.tokens[term.from] ?? {};
  if (/^(drag|favo)/.test(word)) return isWithin(place.part.value, 'leg');
  const follows = (list: string) =>
    holds(reading, { from: term.from - 2, to: term.from }, wordSet(list));
  if (term.from > place.from) return follows('be in');
  const isAttribute =
    term.to === place.from && !/^(NOUN|PROPN)$/.test(reading.tokens[term.from - 1]?.tag ?? '');
  const isNoun =
    tag === 'NOUN' && (reading.tokens[term.from - 1]?.tag !== 'NOUN' || word !== 'shot');
  if (isAttribute || isNoun || follows('be')) return true;
  const owner = possessorBefore(reading, runStart(reading, place.from));
  const isOwn =
    owner?.from === term.to && owner.links[0]?.person === doersOf(reading, term.from)[0]?.person;
  return isOwn && (!word.startsWith('twist') || /^(ankle|knee)$/.test(place.part.value));
}

/** The word that says what is the matter with a part. */
export function kindOf(reading: Reading, place: Place, note?: Note): Term<MarkKind> | undefined {
  const terms = KINDS.in(reading, around(reading, place.from, REACH));
  const fits = (term: Term<MarkKind>) => {
    const [word, part] = [wordAt(reading, term.from), wordAt(reading, place.to - 1)];
    const isBefore = term.to <= place.from;
    const [from, to] = isBefore ? [term.to, place.from] : [place.to, term.from];
    if (term.value === 'loss' && !LOSABLE.has(place.part.value)) return false;
    if (word === 'empty' || word === 'pinned') return part === 'sleeve' || part === 'socket';
    // "She touched the scar with her left hand."
    if (isBefore && wordAt(reading, leadOf(reading, place)) === 'with') return false;
    if (!note && ALSO_PLAIN_VERBS.has(word) && !isHurt(reading, place, term)) return false;
    if (word === 'patch' && place.part.value !== 'eye') return false;
    const reach = /^(lame|stiff)$/.test(word) && /^(of|in)$/.test(wordAt(reading, from)) ? 2 : 1;
    // "Where the left ear had been".
    if (/^(been|be)$/.test(wordAt(reading, term.to - 1)))
      return from === to && !isBefore && wordAt(reading, leadOf(reading, place)) === 'where';
    // "The left eye is glass", "her left leg, the wooden one".
    if (ONLY_BESIDE.has(word) && !isBefore && (note ?? ALSO_AFTER.has(word)))
      return /^(one|at|[,.;)]|)$/.test(wordAt(reading, term.to)) && links(reading, from, to);
    if (ONLY_BESIDE.has(word))
      return (
        isBefore &&
        (to === from || (to - from <= reach && (reach > 1 || isModifier(reading, from))))
      );
    // "Her hand had gone to her throat."
    if (
      word === 'gone' &&
      (isBefore || !/^([,.;()—]|at|below|above|and|since|)$/.test(wordAt(reading, term.to))) &&
      !/^(frostbite|a)$/.test(wordAt(reading, term.to + 1))
    )
      return false;
    // In "the smooth brow, the mole on her neck" the mole is the neck's.
    const goesOn =
      BEARING.has(wordAt(reading, term.to)) &&
      PARTS.in(reading, { from: term.to, to: term.to + 5 }).length > 0;
    if (!isBefore && goesOn && term.value !== 'loss' && term.value !== 'injury') return false;
    // A bandage "in her right hand" is only being held.
    const isHeld = HELD.has(part) && holds(reading, { from, to }, wordSet('in into'));
    if (isBefore && isHeld && word !== 'wound') return false;
    // In "her left foot, the right in a splint" the plaster is the other side's.
    const passes = reading.tokens
      .slice(from, to)
      .some((token, at) => isSide(token.word) && from + at !== place.side);
    if (passes || (!isBefore && PARTS.in(reading, { from, to: to + 3 }).some(isAnother)))
      return false;
    return term.value === 'injury' || term.value === 'loss' || term.value === 'clear'
      ? links(reading, from, to)
      : isOnSkin(reading, place, term, { from, to });
  };
  const isAnother = (part: Term<string>) => part.value !== 'finger';
  const before = terms.filter(({ to }) => to <= place.from).reverse();
  return [...before, ...terms.filter(({ from }) => from >= place.to)].find(fits);
}

/** `known` is "the scar" or "her scar"; `new` is "a scar" or a wound as it is dealt. */
export function standingOf(reading: Reading, kind: Term<MarkKind>): 'known' | 'new' {
  let before = kind.from - 1;
  const isCompound = (at: number) =>
    reading.tokens[at]?.tag === 'NOUN' || MOTIFS.has(wordAt(reading, at));
  while (
    before >= 0 &&
    (isModifier(reading, before) ||
      wordAt(reading, before) === ',' ||
      (kind.value !== 'injury' && isCompound(before)))
  )
    before--;
  const isDealt =
    reading.tokens[kind.from]?.tag !== 'NOUN' && !!possessorBefore(reading, kind.to + 1);
  const isKnown =
    ['the', 'that'].includes(wordAt(reading, before)) || !!possessorBefore(reading, before + 1);
  if (kind.value === 'injury') return isDealt ? 'new' : 'known';
  return isKnown ? 'known' : 'new';
}
