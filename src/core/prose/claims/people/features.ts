import { clauseAround, doersOf, mentionAt, ownersOf } from '../..';
import type { Reading, TokenRange } from '../../reading';
import {
  describedBy,
  isJoiner,
  isModifier,
  isName,
  nounAfter,
  ownersOfPhrase,
  possessorBefore,
} from './described';
import { type Candidates, noted, type Note, personClaim, type PersonClaim } from './person-claim';
import { type Feature, isGrey, type Look } from './scales';
import { type Valued, valuesAfter, valuesBeforeOf, valuesIn } from './values';
import { around, holds, type Term, Vocabulary, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

export type LookClaim = PersonClaim<Feature, Look>;
type Slot = keyof typeof words.slots;

const SLOTS = new Vocabulary(words.slots);
const SUFFIXES = new Vocabulary<keyof typeof words.suffixes>(words.suffixes);
const COLOUR_ONLY = wordSet(words.colourOnlySlots);
const ACCESSORIES = wordSet(words.accessories);
const NOT_ON_THE_HEAD = wordSet(words.notOnTheHead);
const CHANGING = wordSet(words.changing);
const DISGUISES = wordSet(words.disguises);
const SPARSE = wordSet(words.sparse);
const SCANT = wordSet(words.scant);
const SHADES = wordSet(words.shades);
const LIGHTING = wordSet('sunlit moonlit firelit');
const HEAD = wordSet(
  'ear ears face forehead brow eye eyes cheek cheeks neck shoulder shoulders back',
);
const HAIR: readonly Feature[] = ['hair', 'length', 'texture'];

/** What each noun can be described by, and what it says by being there at all. */
const MEANINGS: Record<Slot, { features: readonly Feature[]; implies?: [Feature, string][] }> = {
  hair: { features: HAIR, implies: [['length', 'short medium long']] },
  'long hair': { features: HAIR, implies: [['length', 'medium long']] },
  curls: {
    features: HAIR,
    implies: [
      ['length', 'short medium long'],
      ['texture', 'curly'],
    ],
  },
  ringlets: {
    features: HAIR,
    implies: [
      ['length', 'medium long'],
      ['texture', 'curly'],
    ],
  },
  bob: { features: HAIR, implies: [['length', 'short medium']] },
  crop: { features: ['hair'], implies: [['length', 'cropped']] },
  eyes: { features: ['eyes'] },
  beard: { features: ['beardColour'], implies: [['beard', 'beard']] },
  moustache: { features: ['beardColour'], implies: [['beard', 'moustache']] },
  stubble: { features: [] },
  skin: { features: ['skin'] },
};

/** The adjectives before a noun. */
function modifiersOf(reading: Reading, noun: number): TokenRange {
  const limit = around(reading, noun, 10).from;
  let from = noun;
  while (from > limit) {
    const { tag, word = '' } = reading.tokens[from - 1] ?? {};
    const isParticiple =
      tag === 'VERB' && /(ed|ing)$/.test(word) && isInsidePhrase(reading, from - 2);
    const joins = from < noun && isJoiner(reading, from - 1);
    if (SLOTS.at(reading, from - 1) || !(isModifier(reading, from - 1) || isParticiple || joins))
      break;
    from--;
  }
  // In "her lips red, dark hair loose" the run starts after the comma.
  if (reading.tokens[from - 1]?.tag === 'NOUN' || reading.tokens[from - 1]?.lemma === 'be') {
    for (let index = noun - 1; index >= from; index--) {
      if (isJoiner(reading, index)) return { from: index + 1, to: noun };
    }
  }
  return { from, to: noun };
}

function isInsidePhrase(reading: Reading, index: number): boolean {
  const { tag, word } = reading.tokens[index] ?? {};
  return tag === 'ADJ' || tag === 'DET' || word === ',' || !!mentionAt(reading, index)?.possessive;
}

/** The token before a noun's whole phrase, with its article or its owner. */
function tokenBefore(reading: Reading, modifiers: TokenRange): number {
  const before = modifiers.from - 1;
  if (wordAt(reading, before) === "'s")
    return (mentionAt(reading, before - 1)?.from ?? before - 1) - 1;
  const tag = reading.tokens[before]?.tag;
  return tag === 'DET' || tag === 'PRON' ? before - 1 : before;
}

/** A hair ribbon, curls of smoke, a black eye, gold braid, the hair on his arms. */
function isSomethingElse(reading: Reading, slot: Term<Slot>, modifiers: TokenRange): boolean {
  const [previous, word] = [wordAt(reading, slot.from - 1), wordAt(reading, slot.from)];
  const next = wordAt(reading, slot.to);
  if (next === '-' || previous === '-' || ACCESSORIES.has(next)) return true;
  if (NOT_ON_THE_HEAD.has(previous) || isName(reading, slot.from)) return true;
  if (next === 'of' || (next === 'on' && word === 'hair')) {
    const after = { from: slot.to + 1, to: slot.to + 4 };
    const isOwned = next === 'of' && !!mentionAt(reading, slot.to + 1);
    if (!isOwned && !holds(reading, after, wordSet(next === 'of' ? 'hair' : 'head end')))
      return true;
  }
  if (word === 'eye') return previous === 'black';
  if (word === 'braid') return previous === 'gold' || previous === 'silver';
  return word === 'hair' && ['a', 'one', 'single'].includes(wordAt(reading, modifiers.from - 1));
}

/** The noun is what somebody dyes, cuts, grows or puts on. */
function isAltered(reading: Reading, noun: number, before: number): boolean {
  const near = around(reading, noun, 12);
  const hasLenses =
    holds(reading, near, wordSet('lenses')) &&
    holds(reading, near, wordSet('contact coloured colored tinted'));
  if (hasLenses || holds(reading, near, DISGUISES)) return true;
  const verb = reading.tokens[before]?.word === 'off' ? before - 1 : before;
  const { lemma = '', tag } = reading.tokens[verb] ?? {};
  const moves = (lemma === 'turn' || lemma === 'go') && wordAt(reading, noun) !== 'hair';
  return tag === 'VERB' && CHANGING.has(lemma) && !moves;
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
  const attributes = valuesIn(
    reading,
    feature,
    twinBefore ? modifiersOf(reading, slot.from - 2) : modifiers,
  );
  const word = wordAt(reading, slot.from);
  // Waves and strands are hair only if they are plainly somebody's.
  if (
    /^(waves|tendrils?|strands?|wisp|lock)$/.test(word) &&
    !possessorBefore(reading, modifiers.from) &&
    !holds(reading, around(reading, slot.to, 6), HEAD)
  )
    return [];
  if (COLOUR_ONLY.has(word)) {
    const isBald = feature === 'length' && word === 'head';
    // "A dark stare" is a mood, and "his long head" a shape.
    return attributes.filter(({ points }) =>
      isBald
        ? points.includes('cropped') || points.includes('bald')
        : (feature === 'hair' && (word === 'head' || !isGrey({ points }))) ||
          (feature === 'eyes' && !points.includes('black')),
    );
  }
  // A note goes on to other things after a comma: "brown eyes, dark and quick".
  const isList = note && attributes.length > 0 && wordAt(reading, slot.to) === ',';
  const opensClause = isSubject || (followsOf && SHADES.has(wordAt(reading, before - 1)));
  const predicates = isList
    ? []
    : valuesAfter(reading, feature, (twinAfter ?? slot).to, opensClause || !!note);
  const changes = isAltered(reading, slot.from, before);
  return [
    ...attributes,
    ...(followsOf ? valuesBeforeOf(reading, feature, before) : []),
    ...predicates.filter((value) => !isPassingLook(reading, feature, value)),
  ].map((value) => {
    const isResult = value.from > slot.from || !note;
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
  const clause = clauseAround(reading, slot.from);
  const verbs = isBeard ? wordSet('shave') : CUTTING;
  const isShorn =
    holds(reading, { from: clause.from, to: slot.from }, verbs) ||
    holds(reading, { from: slot.to, to: clause.to }, verbs);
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
      return [feature, { ...slot, points: result.split(' '), manner }];
    });
}

/** Hair with no owner of its own is that of the head that it falls over: "a lock fell over her eye". */
function wearersOf(reading: Reading, slot: Term<Slot>): Candidates {
  const { from } = modifiersOf(reading, slot.from);
  const { to } = around(reading, slot.to, 8);
  if (!possessorBefore(reading, from) && MEANINGS[slot.value].features.includes('hair')) {
    for (let index = slot.to + 2; index < to && wordAt(reading, index) !== 'and'; index++) {
      const owner = HEAD.has(wordAt(reading, index)) ? possessorBefore(reading, index) : undefined;
      if (owner) return owner.links;
    }
  }
  // "She had her mother's hair" is her own.
  const owner = possessorBefore(reading, from);
  const isInherited =
    owner &&
    wordAt(reading, from - 1) === "'s" &&
    holds(reading, { from: owner.from - 1, to: owner.from }, wordSet('have inherit'));
  return isInherited
    ? doersOf(reading, owner.from - 1)
    : ownersOfPhrase(reading, from, slot.to - 1);
}

function claimsOfSlot(reading: Reading, slot: Term<Slot>, note?: Note): LookClaim[] {
  if (isSomethingElse(reading, slot, modifiersOf(reading, slot.from))) return [];
  const stated = MEANINGS[slot.value].features.flatMap((feature) =>
    valuesOf(reading, feature, slot, note).map((value): [Feature, Valued] => [feature, value]),
  );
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
    if (!value || (isHead && property === 'length' && !value.points.includes('bald'))) return [];
    const described = describedBy(reading, { from: value.from, to: suffix.to }, note);
    const standsAlone =
      !note && described.length === 0 && nounAfter(reading, suffix.to) === undefined;
    const subject = standsAlone ? ownersOf(reading, suffix.from) : described;
    const { points, manner } = value;
    return [personClaim(reading, value, { subject, property, value: { points, manner } })];
  });
}

/**
 * A note names a feature once, in its label or its words, and may go on without it: "red hair; it
 * is white by the end". Such a colour belongs to the feature that was named last.
 */
function carriedOver(reading: Reading, note: Note, claims: readonly LookClaim[]): LookClaim[] {
  const labelled = Object.entries(words.slots).find(([, list]) =>
    note.label.split(/\W+/).some((word) => wordSet(list).has(word)),
  );
  const slots = SLOTS.in(reading).filter(({ from }) => !COLOUR_ONLY.has(wordAt(reading, from)));
  const all = labelled ? [{ from: 0, to: 0, value: labelled[0] as Slot }, ...slots] : slots;
  return all.flatMap((slot, index) => {
    const range = { from: slot.to, to: all[index + 1]?.from ?? reading.tokens.length };
    const { features } = MEANINGS[slot.value];
    return (slot.to === 0 ? features : features.slice(0, 1)).flatMap((property) =>
      valuesIn(reading, property, range)
        .filter(
          (value) => !claims.some(({ tokens }) => tokens.from < value.to && value.from < tokens.to),
        )
        .filter((value) => slot.to === 0 || isLeftOver(reading, slot, value))
        .map(({ points, manner, ...tokens }) =>
          personClaim(reading, tokens, {
            subject: noted(reading),
            property,
            value: { points, manner },
          }),
        ),
    );
  });
}

const CLOTHING = wordSet('dress wear clad');
const ONGOING = wordSet(`it they when once now later then ${words.changing} ${words.streaks}`);

function isLeftOver(reading: Reading, slot: TokenRange, value: Valued): boolean {
  const near = around(reading, value.from, 5);
  const next = reading.tokens[value.to];
  const describesAnother = next?.tag === 'NOUN' || next?.tag === 'ADJ' || next?.word === '-';
  if (
    describesAnother ||
    wordAt(reading, value.from - 1) === 'with' ||
    holds(reading, near, CLOTHING)
  )
    return false;
  const isSameSentence =
    reading.tokens[slot.from]?.sentence === reading.tokens[value.from]?.sentence;
  return (isSameSentence && !isJoiner(reading, value.to)) || holds(reading, near, ONGOING);
}

/** What is said of hair, eyes, beard and skin. */
export function featureClaims(reading: Reading, note?: Note): LookClaim[] {
  const claims = [
    ...SLOTS.in(reading).flatMap((slot) => claimsOfSlot(reading, slot, note)),
    ...SUFFIXES.in(reading).flatMap((suffix) => claimsOfCompound(reading, suffix, note)),
  ];
  return note ? [...claims, ...carriedOver(reading, note, claims)] : claims;
}
