import { clauseAround } from '../..';
import type { Reading, TokenRange } from '../../reading';
import { describedBy, isJoiner, nounAfter } from './described';
import { leftOverInNote } from './note-looks';
import { noted, type Note, personClaim, type PersonClaim } from './person-claim';
import { type Feature, isGrey, type Look, SCALES } from './scales';
import {
  COLOUR_ONLY,
  isAltered,
  isDisguised,
  isSomethingElse,
  MEANINGS,
  modifiersOf,
  type Slot,
  SLOTS,
  tokenBefore,
  wearersOf,
} from './slots';
import { sitterAt } from './sitters';
import { reachesIn, type Valued, valuesAfter, valuesBeforeOf, valuesIn, valuesOfPronoun } from './values';
import { around, holds, type Term, Vocabulary, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

export type LookClaim = PersonClaim<Feature, Look>;

const SUFFIXES = new Vocabulary<keyof typeof words.suffixes>(words.suffixes);
const SPARSE = wordSet(words.sparse);
const SCANT = wordSet(words.scant);
const SHADES = wordSet(words.shades);
const LIGHTING = wordSet('sunlit moonlit firelit');

/** In the list "Short, stout, grey hair" only the last item is of the hair. */
function ownItem(reading: Reading, run: TokenRange): TokenRange {
  const last = SCALES.build.vocabulary.in(reading, run).findLast(
    ({ from, to }) => isJoiner(reading, to) && !/^(thin|heavy|wiry|big)$/.test(wordAt(reading, from)),
  );
  return last ? { from: last.to + 1, to: run.to } : run;
}

function valuesOf(reading: Reading, feature: Feature, slot: Term<Slot>, note?: Note): Valued[] {
  const modifiers = modifiersOf(reading, slot.from);
  if (holds(reading, modifiers, LIGHTING)) return [];
  const before = tokenBefore(reading, modifiers);
  const followsOf = wordAt(reading, before) === 'of';
  const isSubject =
    reading.tokens[before]?.tag !== 'ADP' || before < around(reading, slot.from, 20).from;
  // In "black hair and beard" and "hair and beard were black" the two share a colour.
  const isHairy = feature === 'hair' || feature === 'beardColour';
  const twinBefore =
    isHairy &&
    wordAt(reading, slot.from - 1) === 'and' &&
    wordAt(reading, slot.from - 2) === 'hair';
  const twinAfter =
    isHairy && wordAt(reading, slot.to) === 'and' ? SLOTS.at(reading, slot.to + 1) : undefined;
  const run = twinBefore ? modifiersOf(reading, slot.from - 2) : modifiers;
  const attributes = valuesIn(reading, feature, note ? ownItem(reading, run) : run);
  const word = wordAt(reading, slot.from);
  // Sharp eyes see, but eyes that are blind with tears can too.
  if (feature === 'sight')
    return attributes.filter(({ points }) => word === 'eyes' && (note ?? points.includes('keen')));
  if (feature === 'coat') return attributes;
  if (COLOUR_ONLY.has(word)) {
    const isBald = feature === 'length' && /^(head|poll)$/.test(word);
    // "A dark stare" is a mood, and "his long head" a shape.
    return attributes.filter(({ points }) =>
      isBald
        ? points.some((point) => /^(cropped|shaved|bald)$/.test(point))
        : (feature === 'hair' && (/^(head|poll|crop|mop|thatch|fringe)$/.test(word) || !isGrey({ points }))) ||
          (feature === 'texture' && word !== 'head' && word !== 'parting') ||
          (feature === 'eyes' && !points.includes('black')),
    );
  }
  // A note goes on to other things after a comma: "brown eyes, dark and quick".
  const isList = note && attributes.length > 0 && wordAt(reading, slot.to) === ',';
  const opensClause = isSubject || (followsOf && SHADES.has(wordAt(reading, before - 1)));
  const predicates = isList
    ? []
    : valuesAfter(reading, feature, (twinAfter ?? slot).to, opensClause || !!note);
  const isUntold =
    attributes.length + predicates.length === 0 && (feature === 'hair' || feature === 'eyes');
  const resumed =
    isUntold && /^(hair|eyes)$/.test(word) && !note
      ? valuesOfPronoun(reading, feature, slot.to)
      : [];
  const changes = isAltered(reading, slot.from, before);
  return [
    ...attributes,
    ...(followsOf ? valuesBeforeOf(reading, feature, before) : []),
    ...[...predicates, ...resumed].filter((value) => !isPassingLook(reading, feature, value)),
  ].map((value) => {
    // In "the sun turned her fair hair white" it was fair to begin with.
    const isResult = value.from > slot.from || (!note && isDisguised(reading, slot.from));
    return changes && isResult && value.manner === 'stated'
      ? { ...value, manner: 'changed' }
      : value;
  });
}

/** Eyes darken and skin pales with feeling. */
function isPassingLook(reading: Reading, feature: Feature, value: Valued): boolean {
  if (feature !== 'eyes' && feature !== 'skin') return false;
  if (value.manner === 'changed') return true;
  const isBare = value.to - value.from === 1 && wordAt(reading, value.to) !== 'as';
  return isBare && ['dark', 'pale'].includes(wordAt(reading, value.from));
}

const CUTTING = wordSet('cut crop shave chop shear');

function impliedBy(reading: Reading, slot: Term<Slot>, stated: readonly Feature[]) {
  const isBeard = slot.value === 'beard' || slot.value === 'moustache';
  const isScant = isBeard
    ? holds(reading, around(reading, slot.from, 4), SCANT)
    : holds(reading, around(reading, slot.from, 8), SPARSE) && slot.value === 'hair';
  if (isScant || COLOUR_ONLY.has(wordAt(reading, slot.from))) return [];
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
      !/^(shaves|cuts)$/.test(wordAt(reading, index)),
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

/** "Hair to her waist", "head shaved". */
function lengthAfter(reading: Reading, slot: Term<Slot>): [Feature, Valued][] {
  const word = wordAt(reading, slot.from);
  if (word === 'head' && /^shave[dn]$/.test(wordAt(reading, slot.to))) {
    return [
      ['length', { from: slot.to, to: slot.to + 1, points: ['shaved'], manner: 'stated' }],
    ];
  }
  if (word !== 'hair' && slot.value !== 'curls') return [];
  return reachesIn(reading, { from: slot.to, to: around(reading, slot.to, 8).to }).map(
    (value): [Feature, Valued] => ['length', { ...value, from: slot.from }],
  );
}

function claimsOfSlot(reading: Reading, slot: Term<Slot>, note?: Note): LookClaim[] {
  if (isSomethingElse(reading, slot, modifiersOf(reading, slot.from), note)) return [];
  const stated = MEANINGS[slot.value].features
    .flatMap((feature) =>
      valuesOf(reading, feature, slot, note).map((value): [Feature, Valued] => [feature, value]),
    )
    .concat(lengthAfter(reading, slot));
  const found = [
    ...stated,
    ...impliedBy(
      reading,
      slot,
      stated.map(([feature]) => feature),
    ),
  ];
  if (found.length === 0) return [];
  const subject = note ? noted(reading) : wearersOf(reading, slot);
  return found.map(([property, { from, to, points, manner }]) => {
    // "Eyes like emeralds" is no fancy: the noun tells whether the colour is asserted.
    const isLikeness = holds(reading, { from: slot.to, to: from }, wordSet('like as'));
    const said = { subject, property, value: { points, manner } };
    return personClaim(reading, { from, to }, said, isLikeness ? slot.from : from);
  });
}

/** "Grey-eyed", "raven-haired". */
function claimsOfCompound(reading: Reading, suffix: Term<Slot>, note?: Note): LookClaim[] {
  const to = wordAt(reading, suffix.from - 1) === '-' ? suffix.from - 1 : suffix.from;
  const range = { from: around(reading, to, 4).from, to };
  const isHead = wordAt(reading, suffix.from) === 'headed';
  return MEANINGS[suffix.value].features.flatMap((property) => {
    const value = valuesIn(reading, property, range).find((found) => found.to === to);
    const isOfHead = property === 'hair' || /bald|shaved|cropped|curly/.test(value?.points.join() ?? '');
    if (!value || (isHead && !isOfHead)) return [];
    const described = describedBy(reading, { from: value.from, to: suffix.to }, note);
    const standsAlone =
      !note && described.length === 0 && nounAfter(reading, suffix.to) === undefined;
    const subject = standsAlone ? sitterAt(reading, value.from) : described;
    const { points, manner } = value;
    return [personClaim(reading, value, { subject, property, value: { points, manner } })];
  });
}

/** What is said of hair, eyes, beard and skin. */
export function featureClaims(reading: Reading, note?: Note): LookClaim[] {
  const claims = [
    ...SLOTS.in(reading).flatMap((slot) => claimsOfSlot(reading, slot, note)),
    ...SUFFIXES.in(reading).flatMap((suffix) => claimsOfCompound(reading, suffix, note)),
  ];
  return note ? [...claims, ...leftOverInNote(reading, note, claims)] : claims;
}
