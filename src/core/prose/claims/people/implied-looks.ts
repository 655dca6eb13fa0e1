import { clauseAround } from '../..';
import { pastAdverbs } from '../../grammar/clauses';
import type { Reading } from '../../reading';
import type { Note } from './person-claim';
import type { Feature } from './scales';
import { COLOUR_ONLY, isAltered, MEANINGS, modifiersOf, type Slot, tokenBefore } from './slots';
import { reachesIn, type Valued, valuesIn } from './values';
import { around, holds, type Term, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

const SPARSE = wordSet(words.sparse);
const SCANT = wordSet(words.scant);
const CUTTING = wordSet('cut crop shave chop shear');

/** What a noun says by being there: a plait is long, and a beard is no bare chin, unless it is being cut. */
export function impliedBy(
  reading: Reading,
  slot: Term<Slot>,
  stated: readonly Feature[],
  note?: Note,
) {
  const isBeard = slot.value === 'beard' || slot.value === 'moustache';
  const isScant = isBeard
    ? holds(reading, around(reading, slot.from, 4), SCANT)
    : holds(reading, around(reading, slot.from, 8), SPARSE) && slot.value === 'hair';
  // Bare "whiskers" may be a day's growth.
  const isStubble =
    wordAt(reading, slot.from) === 'whiskers' &&
    !note &&
    modifiersOf(reading, slot.from).from === slot.from;
  if (isScant || isStubble || COLOUR_ONLY.has(wordAt(reading, slot.from))) return [];
  const [own, near] = [clauseAround(reading, slot.from), around(reading, slot.from, 6)];
  const clause = { from: Math.max(own.from, near.from), to: near.to };
  const verbs = isBeard ? wordSet('shave') : CUTTING;
  // A note's "shaves" is read with its own moment, and "hair she keeps cropped" is no change.
  const shears = Array.from(
    { length: clause.to - clause.from },
    (_, step) => clause.from + step,
  ).find(
    (index) =>
      (index < slot.from || index >= slot.to) &&
      verbs.has(reading.tokens[index]?.lemma ?? '') &&
      !/^(shaves|cuts)$/.test(wordAt(reading, index)) &&
      !(isBeard && [index - 1, index + 1].some((at) => wordAt(reading, at) === 'head')),
  );
  const isShorn = shears !== undefined;
  if (
    isShorn &&
    !isBeard &&
    holds(reading, { from: shears - 2, to: shears }, wordSet('keep wear'))
  ) {
    const kept: Valued = {
      from: shears,
      to: shears + 1,
      points: ['cropped', 'short'],
      manner: 'stated',
    };
    return wordAt(reading, shears + 1) === 'long' || stated.includes('length')
      ? []
      : [['length', kept] satisfies [Feature, Valued]];
  }
  const isChanged = isAltered(
    reading,
    slot.from,
    tokenBefore(reading, modifiersOf(reading, slot.from)),
  );
  // A dye says nothing of length.
  if (isChanged && !isShorn && slot.value === 'hair') return [];
  return (MEANINGS[slot.value].implies ?? [])
    .filter(([feature]) => !stated.includes(feature))
    .map(([feature, points]): [Feature, Valued] => {
      const left = isBeard ? 'shaven' : 'bald cropped short';
      const result = isShorn && feature !== 'texture' ? left : points;
      const manner = isShorn || isChanged ? 'changed' : 'implied';
      const tokens = isShorn && !isBeard ? { from: shears, to: shears + 1 } : slot;
      return [feature, { ...tokens, points: result.split(' '), manner }];
    });
}

/** "Hair to her waist", "head shaved", "his head is quite bald". */
export function lengthAfter(reading: Reading, slot: Term<Slot>): [Feature, Valued][] {
  const word = wordAt(reading, slot.from);
  if (word === 'head') {
    const from = pastAdverbs(
      reading.tokens,
      slot.to + Number(reading.tokens[slot.to]?.lemma === 'be'),
    );
    const values = valuesIn(reading, 'length', { from, to: from + 1 });
    return values.flatMap((value) =>
      /^(bald|shaved)$/.test(value.points.join()) ? [['length', value]] : [],
    );
  }
  if (word !== 'hair' && slot.value !== 'curls') return [];
  return reachesIn(reading, { from: slot.to, to: around(reading, slot.to, 8).to }).map(
    (value): [Feature, Valued] => ['length', { ...value, from: slot.from }],
  );
}
