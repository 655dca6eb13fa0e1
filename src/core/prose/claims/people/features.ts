import type { Reading, TokenRange } from '../../reading';
import { isJoiner, nounAfter } from './described';
import { describedBy } from './epithets';
import { impliedBy, lengthAfter } from './implied-looks';
import { leftOverInNote } from './note-looks';
import { isLasting, isOfHairOrEyes, valuesInPassing } from './passing-looks';
import { noted, type Note, personClaim, type PersonClaim } from './person-claim';
import { type Feature, type Look, SCALES } from './scales';
import {
  BY_THE_WAY,
  COLOUR_ONLY,
  isAltered,
  isDisguised,
  isSomethingElse,
  MEANINGS,
  modifiersOf,
  type Slot,
  SLOTS,
  tokenBefore,
} from './slots';
import { sitterAt } from './sitters';
import {
  type Valued,
  valuesAfter,
  valuesBeforeOf,
  valuesIn,
  valuesMatched,
  valuesOfPronoun,
} from './values';
import { around, holds, type Term, Vocabulary, wordAt, wordSet } from './vocabulary';
import { wearersOf } from './wearers';
import words from './words/looks.json';

export type LookClaim = PersonClaim<Feature, Look>;

const SUFFIXES = new Vocabulary<keyof typeof words.suffixes>(words.suffixes);
const SHADES = wordSet(words.shades);
const DEPTHS: Partial<Record<Feature, Vocabulary<string>>> = {
  hair: new Vocabulary(words.depths.hair),
  eyes: new Vocabulary(words.depths.eyes),
};
const LIGHTING = wordSet('sunlit moonlit firelit');

/** In the list "Short, stout, grey hair" only the last item is of the hair. */
function ownItem(reading: Reading, run: TokenRange): TokenRange {
  const last = SCALES.build.vocabulary
    .in(reading, run)
    .findLast(
      ({ from, to }) =>
        isJoiner(reading, to) && !/^(thin|heavy|wiry|big)$/.test(wordAt(reading, from)),
    );
  return last ? { from: last.to + 1, to: run.to } : run;
}

function valuesOf(reading: Reading, feature: Feature, slot: Term<Slot>, note?: Note): Valued[] {
  if (BY_THE_WAY.includes(slot.value) || feature === 'complexion')
    return valuesInPassing(reading, feature, slot, note);
  const modifiers = modifiersOf(reading, slot.from);
  if (holds(reading, modifiers, LIGHTING)) return [];
  const before = tokenBefore(reading, modifiers);
  const followsOf = wordAt(reading, before) === 'of';
  const isSubject =
    reading.tokens[before]?.tag !== 'ADP' || before < around(reading, slot.from, 20).from;
  // In "black hair and beard" and "hair and beard were black" the two share a colour.
  const isHairy = feature === 'hair' || feature === 'beardColour';
  const twinBefore =
    (isHairy || feature === 'eyes') &&
    wordAt(reading, slot.from - 1) === 'and' &&
    wordAt(reading, slot.from - 2) === 'hair' &&
    (isHairy || !reading.tokens[slot.to] || reading.tokens[slot.to]?.tag === 'PUNCT');
  const twinAfter =
    isHairy && wordAt(reading, slot.to) === 'and' ? SLOTS.at(reading, slot.to + 1) : undefined;
  const run = twinBefore ? modifiersOf(reading, slot.from - 2) : modifiers;
  const attributes = valuesIn(reading, feature, note ? ownItem(reading, run) : run);
  const word = wordAt(reading, slot.from);
  // "Light" and "pale" are a colour only where no other is given.
  const depth = attributes.length === 0 && DEPTHS[feature]?.at(reading, slot.from - 1);
  if (depth && /^(hair|eyes)$/.test(word))
    attributes.push({ ...depth, points: depth.value.split(' '), manner: 'stated' });
  // Sharp eyes see, but eyes that are blind with tears can too.
  if (feature === 'sight')
    return attributes.filter(({ points }) => word === 'eyes' && (note ?? points.includes('keen')));
  if (COLOUR_ONLY.has(word))
    return attributes.filter((value) => isOfHairOrEyes(word, feature, value));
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
    ...(feature === 'hair' || feature === 'eyes' ? valuesMatched(reading, feature, before) : []),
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

function claimsOfSlot(reading: Reading, slot: Term<Slot>, note?: Note): LookClaim[] {
  // Most heads, faces and arms have no adjective, and are passed over before any other work.
  const needsAdjective =
    BY_THE_WAY.includes(slot.value) ||
    (COLOUR_ONLY.has(wordAt(reading, slot.from)) && lengthAfter(reading, slot).length === 0);
  const isBare = /^(PRON|DET|PART|ADP|AUX|PUNCT)$/.test(
    reading.tokens[slot.from - 1]?.tag ?? 'PUNCT',
  );
  if (needsAdjective && isBare) return [];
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
      note,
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
    const isOfHead =
      property === 'hair' || /bald|shaved|cropped|curly/.test(value?.points.join() ?? '');
    if (!value || (isHead && !isOfHead)) return [];
    if (suffix.value === 'face' && (property !== 'complexion' || !isLasting(reading, value, note)))
      return [];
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
