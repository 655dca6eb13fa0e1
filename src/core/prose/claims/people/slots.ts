import { doersOf, mentionAt, nounPhraseAt, personNoun, subjectOf } from '../..';
import { isVerb } from '../../grammar/phrases';
import { BODY_PARTS } from '../../lexicon/lexicon';
import { type Reading, SURE, type TokenRange } from '../../reading';
import { isJoiner, isModifier, isName, ownersOfPhrase, possessorBefore } from './described';
import type { Candidates, Note } from './person-claim';
import { type Feature, SCALES } from './scales';
import { introduced, sitterAt, TIED, unmasked, weakened } from './sitters';
import { around, holds, type Term, Vocabulary, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

/** A kind of noun that looks are said of: hair, eyes, a beard. */
export type Slot = keyof typeof words.slots;

export const SLOTS = new Vocabulary(words.slots);
/** These are slots only with a colour before them: "her dark head", "his blue gaze". */
export const COLOUR_ONLY = wordSet(words.colourOnlySlots);
const ACCESSORIES = wordSet(words.accessories);
const NOT_ON_THE_HEAD = wordSet(words.notOnTheHead);
const CHANGING = wordSet(words.changing);
const DISGUISES = wordSet(words.disguises);
const WEARING = wordSet(words.wearing);
export const ANIMALS = wordSet(words.animals);
const LIKENESSES = wordSet(`${words.pictures} doll statue mask puppet figurehead`);
const REACH = 10;
const HAIRDOS = wordSet(words.hairdos);
const HEAD = wordSet(words.head);
const HAIR: readonly Feature[] = ['hair', 'length', 'texture', 'fullness'];
const ONLY_IF_OWNED = wordSet(words.onlyIfOwned);

/** These nouns are seldom what a passage is about: only an adjective before one says anything. */
export const BY_THE_WAY: readonly Slot[] = ['coat', 'tooth', 'face', 'chin', 'limbs', 'crown'];

/** What each noun can be described by, and what it says by being there at all. */
export const MEANINGS: Record<
  Slot,
  { features: readonly Feature[]; implies?: [Feature, string][] }
> = {
  hair: { features: HAIR, implies: [['length', 'short medium long']] },
  'long hair': { features: HAIR, implies: [['length', 'long']] },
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
  bob: { features: HAIR, implies: [['length', 'short bobbed']] },
  crop: { features: ['hair'], implies: [['length', 'cropped']] },
  eyes: { features: ['eyes', 'sight'] },
  glasses: { features: ['glasses'] },
  coat: { features: ['coat'] },
  tooth: { features: ['tooth'] },
  face: { features: ['complexion', 'beard', 'build'] },
  chin: { features: ['beard'] },
  limbs: { features: ['build'] },
  crown: { features: ['length'] },
  beard: { features: ['beardColour'], implies: [['beard', 'beard']] },
  moustache: { features: ['beardColour'], implies: [['beard', 'moustache']] },
  stubble: { features: [] },
  skin: { features: ['skin', 'complexion'] },
};

/** The adjectives before a noun. */
export function modifiersOf(reading: Reading, noun: number): TokenRange {
  const limit = around(reading, noun, 10).from;
  let from = noun;
  while (from > limit) {
    const { tag, word = '' } = reading.tokens[from - 1] ?? {};
    const isParticiple =
      tag === 'VERB' && /(ed|ing|en|wn)$/.test(word) && isInsidePhrase(reading, from - 2);
    const joins = from < noun && isJoiner(reading, from - 1);
    const slot = SLOTS.at(reading, from - 1);
    if (
      (slot && !BY_THE_WAY.includes(slot.value)) ||
      !(isModifier(reading, from - 1) || isParticiple || joins)
    )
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
export function tokenBefore(reading: Reading, modifiers: TokenRange): number {
  const before = modifiers.from - 1;
  if (wordAt(reading, before) === "'s")
    return (mentionAt(reading, before - 1)?.from ?? before - 1) - 1;
  const tag = reading.tokens[before]?.tag;
  return tag === 'DET' || tag === 'PRON' ? before - 1 : before;
}

/** A hair ribbon, curls of smoke, a black eye, gold braid, the hair on his arms. */
export function isSomethingElse(
  reading: Reading,
  slot: Term<Slot>,
  modifiers: TokenRange,
  note?: Note,
): boolean {
  const [previous, word] = [wordAt(reading, slot.from - 1), wordAt(reading, slot.from)];
  const next = wordAt(reading, slot.to);
  if (next === '-' || previous === '-' || ACCESSORIES.has(next)) return true;
  if (NOT_ON_THE_HEAD.has(previous) || (isName(reading, slot.from) && word !== 'afro')) return true;
  // "She locks up", "smoke curls".
  if (
    reading.tokens[slot.from]?.tag === 'VERB' &&
    /^(locks|waves|bob|crop|braids|curls)$/.test(word) &&
    modifiers.from === slot.from &&
    !possessorBefore(reading, slot.from)
  )
    return true;
  if (word === 'bun' && holds(reading, around(reading, slot.from, 6), wordSet(words.eating)))
    return true;
  if (slot.value === 'coat') return !!note || !possessorBefore(reading, modifiers.from);
  if (next === 'of' || (next === 'on' && word === 'hair')) {
    const after = { from: slot.to + 1, to: slot.to + 4 };
    const isOwned = next === 'of' && !!mentionAt(reading, slot.to + 1);
    const isOfColour = slot.value === 'eyes' || holds(reading, after, wordSet(words.shades));
    if (
      !isOwned &&
      !isOfColour &&
      !holds(reading, after, wordSet(next === 'of' ? 'hair' : 'head end'))
    )
      return true;
  }
  // Waves and strands are hair only if they are plainly somebody's.
  const isHairdo = HAIRDOS.has(word) && SCALES.hair.vocabulary.in(reading, modifiers).length > 0;
  if (ONLY_IF_OWNED.has(word) && !note && !isHairdo) {
    return (
      !possessorBefore(reading, modifiers.from) &&
      !holds(
        reading,
        { from: modifiers.from - 2, to: modifiers.from },
        wordSet('with have wear'),
      ) &&
      !holds(reading, around(reading, slot.from, 6), wordSet('hair')) &&
      !holds(reading, around(reading, slot.to, 6), HEAD)
    );
  }
  // "A length of hair in her hands" has been cut off.
  const isLoose = holds(
    reading,
    { from: modifiers.from - 2, to: modifiers.from - 1 },
    wordSet('length hank clump'),
  );
  if (isLoose && wordAt(reading, modifiers.from - 1) === 'of') return true;
  if (word === 'eye') return previous === 'black';
  if (word === 'hair' && /^(much|little|less|more|no|any)$/.test(previous)) return true;
  if (word === 'braid') return previous === 'gold' || previous === 'silver';
  const isOne = /^(a|one|single)$/.test(wordAt(reading, modifiers.from - 1));
  return word === 'hair' && isOne && !isJoiner(reading, modifiers.from);
}

/** There is a wig, a dye or a mask near a noun. */
export function isDisguised(reading: Reading, noun: number): boolean {
  const near = around(reading, noun, 12);
  const hasLenses =
    holds(reading, near, wordSet('lenses')) &&
    holds(reading, near, wordSet('contact coloured colored tinted'));
  return hasLenses || wordAt(reading, noun - 1) === 'powdered' || holds(reading, near, DISGUISES);
}

/** The noun is what somebody dyes, cuts, grows or puts on. */
export function isAltered(reading: Reading, noun: number, before: number): boolean {
  if (isDisguised(reading, noun)) return true;
  const verb = reading.tokens[before]?.word === 'off' ? before - 1 : before;
  const { lemma = '', tag } = reading.tokens[verb] ?? {};
  const moves = (lemma === 'turn' || lemma === 'go') && wordAt(reading, noun) !== 'hair';
  return tag === 'VERB' && CHANGING.has(lemma) && !moves;
}

/** "She bought a doll with yellow hair", "she envied blonde hair": it is not the subject's. */
function isOnlyLookedAt(reading: Reading, start: number): boolean {
  const lead = reading.tokens[start - 1];
  if (lead?.tag === 'VERB') return !WEARING.has(lead.lemma);
  const host = lead?.word === 'with' ? nounPhraseAt(reading, start - 2) : undefined;
  const governor = host && reading.tokens[host.from - 1];
  return (
    !!host &&
    !host.mention &&
    governor?.tag === 'VERB' &&
    reading.tokens[host.head]?.tag === 'NOUN' &&
    !possessorBefore(reading, host.from + 1)
  );
}

/** Hair with no owner of its own is that of the head that it falls over: "a lock fell over her eye". */
export function wearersOf(reading: Reading, slot: Term<Slot>): Candidates {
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
    holds(reading, { from: owner.from - 1, to: owner.from }, wordSet('have inherit get'));
  if (isInherited) return doersOf(reading, owner.from - 1);
  if (owner) {
    const isWorn = /^(have|wear)$/.test(reading.tokens[owner.from - 1]?.lemma ?? '');
    const links = ownersOfPhrase(reading, from, slot.to - 1);
    return isWorn && !isVerb(reading.tokens[slot.to]) ? introduced(reading, links, from) : links;
  }
  const article = wordAt(reading, from - 1);
  // "Those blue eyes" are somebody's who is already in view.
  const isPointedAt = /^(those|these|that|the)$/.test(article) && wordAt(reading, slot.to) !== 'of';
  if (!isPointedAt && isOnlyLookedAt(reading, from)) return [];
  const owners = unmasked(reading, ownersOfPhrase(reading, from, slot.to - 1));
  // "The girl with the braids" picks somebody out, so the braids are not the onlooker's.
  const isPickedOut = article === 'the' && wordAt(reading, from - 2) === 'with';
  if (isPickedOut) return owners.filter(({ confidence }) => confidence > SURE + 0.1);
  // In "he saw a face looking down with grey eyes" they are the face's.
  const lead = reading.tokens.slice(around(reading, from, 12).from, from);
  const face = lead.findIndex(
    ({ word }, at) => word === 'face' && lead[at + 1]?.word.endsWith('ing'),
  );
  if (face >= 0 && article === 'with') return [];
  const [first] = owners;
  // "A sophomore with pink bangs" is somebody, though the reader has no word for them.
  if (isOfAThing(reading, from) && first && first.confidence < SURE + 0.1) return [];
  const isOnlooker = first?.person.name === reading.viewpoint?.name;
  if (isPointedAt && followsLikeness(reading, from) && isVerb(reading.tokens[slot.to])) return [];
  if (first && first.confidence >= TIED && !(isPointedAt && isOnlooker))
    return introduced(reading, owners, from);
  const sitters =
    isOfAThing(reading, from) || followsLikeness(reading, from) ? [] : sitterAt(reading, from);
  return (sitters[0]?.confidence ?? 0) > (first?.confidence ?? 0) || (isPointedAt && isOnlooker)
    ? weakened(sitters, article === 'its' ? 0.6 : 1)
    : owners;
}

/** Dolls, portraits and beasts have eyes too. */
function followsLikeness(reading: Reading, start: number): boolean {
  const range = { from: start - 2 * REACH, to: start };
  return holds(reading, range, LIKENESSES) || holds(reading, range, ANIMALS);
}

/** "A doll with", "their", "the dog had": the owner is given, and is no one person. */
function isOfAThing(reading: Reading, start: number): boolean {
  const lead = start - (reading.tokens[start - 1]?.tag === 'DET' ? 2 : 1);
  if (/^('s|'|their|our|whose)$/.test(wordAt(reading, start - 1))) return true;
  const subject = subjectOf(reading, start);
  const isLikened = /^(way|like|as)$/.test(wordAt(reading, (subject?.from ?? 0) - 1));
  if (subject && !subject.mention && subject.to <= start && !isLikened) {
    const { word = '', lemma = '' } = reading.tokens[subject.head] ?? {};
    const isBeing =
      (subject.head === subject.from + 1 &&
        reading.tokens[subject.to]?.lemma === 'be' &&
        !BODY_PARTS.has(word)) ||
      /^(they|we|it|one|both|all|some)$/.test(word) ||
      !!personNoun(lemma);
    if (isBeing || ANIMALS.has(lemma) || reading.tokens[lead]?.lemma === 'have') return true;
  }
  const host =
    wordAt(reading, lead) === 'with' && wordAt(reading, lead - 1) !== ','
      ? nounPhraseAt(reading, lead - 1)
      : undefined;
  return !!host && !host.mention;
}
