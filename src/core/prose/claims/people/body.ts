import { mentionAt } from '../..';
import type { Reading, TokenRange } from '../../reading';
import { isModifier } from './described';
import { around, holds, type Term, Vocabulary, wordAt, wordSet } from './vocabulary';
import data from './words/marks.json';

export type Side = 'left' | 'right';

/** A part of the body as a text names it. */
export interface Place extends TokenRange {
  part: Term<string>;
  /** The token that gives its side. */
  side: number | undefined;
}

export const PARTS = new Vocabulary<string>(data.parts);
const WITHIN: Readonly<Record<string, string[] | undefined>> = data.within;
const REACH = 12;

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

export const isSide = (word: string): word is Side => word === 'left' || word === 'right';

/** "Left cheek", "left little finger", "the left side of Ann's face", "her cheek, the left". */
function sideOf(reading: Reading, part: TokenRange): number | undefined {
  const { from, to } = part;
  const isQualified =
    isModifier(reading, from - 1) || /^(index|ring)$/.test(wordAt(reading, from - 1));
  const owner = wordAt(reading, from - 1) === "'s" ? mentionAt(reading, from - 2)?.from : undefined;
  const of = [from - 1, (owner ?? from - 1) - 1].find((at) => wordAt(reading, at) === 'of');
  const isSideOf = of !== undefined && /^(side|corner|half)$/.test(wordAt(reading, of - 1));
  const isAfter = /^[,(—]$/.test(wordAt(reading, to));
  const after = to + (wordAt(reading, to + 1) === 'the' ? 2 : 1);
  const endsAside = /^([,.)—;]|one|side|is|was|)$/.test(wordAt(reading, after + 1));
  return [
    from - 1,
    isQualified ? from - 2 : -1,
    isSideOf ? of - 2 : -1,
    isAfter && endsAside ? after : -1,
  ].find((index) => isSide(wordAt(reading, index)));
}

/** The parts named in a range, with "the right" that stands for a part just named. */
export function placesIn(reading: Reading, range?: TokenRange): Place[] {
  return PARTS.in(reading, range).flatMap((part) => {
    const side = sideOf(reading, part);
    // In "two fingers of her left hand" the hand's place stands for both.
    const isOfHand =
      part.value === 'finger' &&
      side === undefined &&
      holds(reading, { from: part.to, to: part.to + 5 }, wordSet('hand'));
    // An arm chair.
    const isCompound = /^(chair|bag|rest|pocket|strap|holster|rail|brake|hole|print)s?$/.test(
      wordAt(reading, part.to),
    );
    if (isOfHand || isCompound) return [];
    const places: Place[] = [
      { from: Math.min(side ?? part.from, part.from), to: part.to, part, side },
    ];
    if (side === undefined || side > part.from) return places;
    for (let index = part.to; index < around(reading, side, REACH).to; index++) {
      const standsAlone = wordAt(reading, index - 1) === 'the' && !PARTS.at(reading, index + 1);
      if (standsAlone && isSide(wordAt(reading, index)))
        places.push({ from: index, to: index + 1, part, side: index });
    }
    return places;
  });
}

/** "Two fingers of her left hand": the fingers are the part, and the hand gives their side. */
export function partOf(reading: Reading, place: Place, kind: TokenRange | undefined): string {
  const reach = around(reading, place.from, 6);
  const near = {
    from: reach.from,
    to: Math.max(place.to, Math.min(reach.to, (kind?.to ?? 0) + 4)),
  };
  const hasFingers = PARTS.in(reading, near).some(({ value }) => value === 'finger');
  return place.part.value === 'hand' && hasFingers ? 'finger' : place.part.value;
}
