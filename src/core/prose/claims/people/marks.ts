import { doersOf, mentionAt, ownersOf, positionsOf } from '../..';
import type { Reading, TokenRange } from '../../reading';
import { isModifier, ownersOfPhrase, possessorBefore, runStart } from './described';
import { noted, type Note, personClaim, type PersonClaim } from './person-claim';
import { sitterAt, unmasked } from './sitters';
import { around, holds, type Term, Vocabulary, wordAt, wordSet } from './vocabulary';
import data from './words/marks.json';

export type MarkKind = keyof typeof data.kinds;
export type Side = 'left' | 'right';

export interface Mark {
  /** `sound` is a limb that is in use or is called the good one. */
  kind: MarkKind | 'sound';
  part: string;
  side: Side | undefined;
  /** The words for the part, which the claim's range is too when no side is given. */
  partTokens: TokenRange;
  /** `known` is "the scar" or "her scar"; `new` is "a scar" or a wound as it is dealt. */
  standing: 'known' | 'new';
  /** For a sound part, the thing that is on it, which may be a mark by another name: "the swallow". */
  bearing?: string;
  /** What a tattoo shows, and the token that says so. */
  motif?: { word: string; index: number };
}

export type MarkClaim = PersonClaim<'mark', Mark>;

const KINDS = new Vocabulary(data.kinds);
const PARTS = new Vocabulary<string>(data.parts);
const LINKING = wordSet(data.linking);
const ONLY_BESIDE = wordSet(data.onlyBeside);
const UNHURT = wordSet(data.unhurt);
const HELD = wordSet('hand fist palm finger fingers');
const WITHIN: Readonly<Record<string, string[] | undefined>> = data.within;
const BEARING = wordSet(data.bearing);
/** The class of each thing that is tattooed. A swallow may be called a bird, but not a sparrow. */
const MOTIFS = new Map(
  Object.entries(data.motifs).flatMap(([kind, list]) =>
    list.split(' ').map((word) => [word, kind] as const),
  ),
);
const BORNE = new Set(MOTIFS.keys());
const REACH = 12;

export function isSameMotif(a: string, b: string): boolean {
  const areSnakes = [a, b].every((word) => word === 'snake' || word === 'serpent');
  return a === b || areSnakes || MOTIFS.get(a) === b || MOTIFS.get(b) === a;
}

function motifNear(reading: Reading, index: number): Mark['motif'] {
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

export function isWithin(part: string, whole: string): boolean {
  return part === whole || !!WITHIN[whole]?.includes(part);
}

/** One place on the body, as loosely as writers name it: a wrist and an arm, a brow and a temple. */
export function isSamePlace(a: string, b: string): boolean {
  if (isWithin(a, b) || isWithin(b, a)) return true;
  return data.touching.some((parts) => parts.includes(a) && parts.includes(b));
}

export function isSameLimb(a: string, b: string): boolean {
  return ['arm', 'leg'].some((limb) => isWithin(a, limb) && isWithin(b, limb));
}

const isSide = (word: string): word is Side => word === 'left' || word === 'right';

/** "Left cheek", "left little finger", "the left side of her face". */
function sideBefore(reading: Reading, part: number): number | undefined {
  const back = [
    1,
    ...(isModifier(reading, part - 1) || wordAt(reading, part - 1) === 'index' ? [2] : []),
  ];
  if (['side', 'corner'].includes(wordAt(reading, part - 3))) back.push(4);
  return back.map((distance) => part - distance).find((index) => isSide(wordAt(reading, index)));
}

function links(reading: Reading, from: number, to: number, allowsVerbs: boolean): boolean {
  for (let index = from; index < to; index++) {
    const { tag, word = '', lemma = '' } = reading.tokens[index] ?? {};
    if (word === 'and' || word === ';' || (word === 'with' && index > from)) return false;
    if (PARTS.at(reading, index) && wordAt(reading, index + 1) === ',') return false;
    if (LINKING.has(lemma) || LINKING.has(word) || isSide(word) || PARTS.at(reading, index))
      continue;
    if (tag === 'ADP' || tag === 'DET' || tag === 'NUM' || isModifier(reading, index)) continue;
    if (
      !mentionAt(reading, index)?.possessive &&
      !possessorBefore(reading, index + 1) &&
      !(allowsVerbs && tag === 'VERB')
    )
      return false;
  }
  return true;
}

/** The word that says what is the matter with a part. */
function kindOf(reading: Reading, place: TokenRange): Term<MarkKind> | undefined {
  const terms = KINDS.in(reading, around(reading, place.from, REACH));
  const fits = (term: Term<MarkKind>) => {
    const [word, part] = [wordAt(reading, term.from), wordAt(reading, place.to - 1)];
    const isBefore = term.to <= place.from;
    const [from, to] = isBefore ? [term.to, place.from] : [place.to, term.from];
    if (word === 'empty' || word === 'pinned') return part === 'sleeve' || part === 'socket';
    if (ONLY_BESIDE.has(word)) return isBefore && to - from <= 1;
    // A bandage "in her right hand" is only being held.
    const isHeld = HELD.has(part) && holds(reading, { from, to }, wordSet('in into'));
    if (isBefore && isHeld && word !== 'wound') return false;
    // In "her left foot, the right in a splint" the plaster is the other side's.
    const passes = reading.tokens.slice(from, to).some((token) => isSide(token.word));
    if (passes || (!isBefore && PARTS.in(reading, { from, to: to + 3 }).some(isAnother)))
      return false;
    // A scar may run down a cheek, but an eye that falls on a scar does not bear it.
    return links(reading, from, to, isBefore && term.value !== 'injury' && term.value !== 'loss');
  };
  const isAnother = (part: Term<string>) => part.value !== 'finger';
  const before = terms.filter(({ to }) => to <= place.from).reverse();
  return [...before, ...terms.filter(({ from }) => from >= place.to)].find(fits);
}

function standingOf(reading: Reading, kind: Term<MarkKind>): Mark['standing'] {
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

interface Place extends TokenRange {
  part: Term<string>;
  side: number | undefined;
}

/** The parts that a text names, with "the right" that stands for a part just named. */
function placesIn(reading: Reading): Place[] {
  return PARTS.in(reading).flatMap((part) => {
    const side = sideBefore(reading, part.from);
    // In "two fingers of her left hand" the hand's place stands for both.
    const isOfHand =
      part.value === 'finger' &&
      side === undefined &&
      holds(reading, { from: part.to, to: part.to + 5 }, wordSet('hand'));
    if (isOfHand) return [];
    const places: Place[] = [{ from: side ?? part.from, to: part.to, part, side }];
    for (
      let index = part.to;
      side !== undefined && index < around(reading, side, REACH).to;
      index++
    ) {
      const standsAlone = wordAt(reading, index - 1) === 'the' && !PARTS.at(reading, index + 1);
      if (standsAlone && isSide(wordAt(reading, index))) {
        places.push({ from: index, to: index + 1, part, side: index });
      }
    }
    return places;
  });
}

/** "Two fingers of her left hand": the fingers are the part, and the hand gives their side. */
function partOf(reading: Reading, place: Place, kind: TokenRange | undefined): string {
  const reach = around(reading, place.from, 6);
  const near = {
    from: reach.from,
    to: Math.max(place.to, Math.min(reach.to, (kind?.to ?? 0) + 4)),
  };
  const hasFingers = PARTS.in(reading, near).some(({ value }) => value === 'finger');
  return place.part.value === 'hand' && hasFingers ? 'finger' : place.part.value;
}

/** Scars, birthmarks, tattoos, losses and injuries, each with its place on the body. */
export function markClaims(reading: Reading, note?: Note): MarkClaim[] {
  return [...placedClaims(reading, note), ...(note ? [] : pairClaims(reading))];
}

/** "With both hands" needs two of them. */
function pairClaims(reading: Reading): MarkClaim[] {
  return positionsOf(reading, ['both']).flatMap((both) => {
    const noun = both + (possessorBefore(reading, both + 2) ? 2 : 1);
    const part = /^(hand|arm|leg)s$/.exec(wordAt(reading, noun))?.[1];
    if (!part) return [];
    const partTokens = { from: noun, to: noun + 1 };
    const value: Mark = { kind: 'sound', part, side: undefined, partTokens, standing: 'new' };
    const subject =
      possessorBefore(reading, noun)?.links ??
      (/^(in|with)$/.test(wordAt(reading, both - 1)) ? doersOf(reading, both) : []);
    return [
      personClaim(reading, { from: both, to: noun + 1 }, { subject, property: 'mark', value }),
    ];
  });
}

function placedClaims(reading: Reading, note?: Note): MarkClaim[] {
  const labelled = (Object.keys(data.kinds) as MarkKind[]).find(
    (kind) => note?.label.replace(/s$/, '').replace(/ie$/, 'y') === kind,
  );
  const places = placesIn(reading).map((place) => ({ place, told: kindOf(reading, place) }));
  return places.flatMap(({ place, told }) => {
    // In "his left leg was off at the knee" the knee is no second loss.
    const isTold = (other: (typeof places)[number]) =>
      other.told?.from === told?.from &&
      other.place.side !== undefined &&
      isSameLimb(other.place.part.value, place.part.value);
    if (told && place.side === undefined && places.some(isTold)) return [];
    // A note has no other reason to count fingers: "a saw had three fingers from his right hand".
    const isMaimed =
      note &&
      partOf(reading, place, told) === 'finger' &&
      holds(reading, around(reading, place.from, 7), wordSet('one two three four'));
    const assumed = labelled ?? (isMaimed ? 'loss' : undefined);
    const kind = told ?? (assumed && { from: place.from, to: place.to, value: assumed });
    const { part, side } = place;
    if (!kind && note) return [];
    const isGood = UNHURT.has(wordAt(reading, place.from - 1));
    const sideWord = wordAt(reading, side ?? -1);
    if (!kind && side === undefined && !holds(reading, around(reading, part.from, 5), BORNE))
      return [];
    const value: Mark = {
      kind: kind && !isGood ? kind.value : 'sound',
      part: partOf(reading, place, kind),
      side: isSide(sideWord) ? sideWord : undefined,
      partTokens: { from: part.from, to: part.to },
      standing: isGood ? 'known' : kind ? standingOf(reading, kind) : 'new',
    };
    const start = runStart(reading, part.from);
    const on = (possessorBefore(reading, start)?.from ?? start - 1) - 1;
    const thing = BEARING.has(wordAt(reading, on)) ? reading.tokens[on - 1] : undefined;
    const isHeld = HELD.has(wordAt(reading, part.from)) && wordAt(reading, on) !== 'on';
    if (!kind && thing && !isHeld && (thing.tag === 'NOUN' || MOTIFS.has(thing.word))) {
      value.bearing = thing.word;
    }
    if (kind?.value === 'tattoo') value.motif = motifNear(reading, kind.from);
    else if (value.bearing) value.motif = motifNear(reading, on - 1);
    if (!kind && !value.bearing && side === undefined) return [];
    const owners = note
      ? noted(reading)
      : ownersOfPhrase(reading, runStart(reading, part.from), part.to - 1);
    const isOwned = !!possessorBefore(reading, start) || !!note;
    const found = owners.length > 0 || !kind ? owners : ownersOf(reading, kind.from);
    const isLoose = kind && !isOwned && (found[0]?.confidence ?? 0) < 0.6;
    const subject = note
      ? found
      : unmasked(reading, isLoose ? sitterAt(reading, kind.from) : found);
    const tokens = side === undefined ? part : { from: side, to: side + 1 };
    // "Wanting two fingers" is no wish.
    const moodIndex = wordAt(reading, kind?.from ?? -1) === 'wanting' ? kind?.from : undefined;
    return [personClaim(reading, tokens, { subject, property: 'mark', value }, moodIndex)];
  });
}
