import { mentionAt } from '../..';
import type { Reading, TokenRange } from '../../reading';
import { isJoiner, isModifier, isName, possessorBefore } from './described';
import type { Note } from './person-claim';
import { type Feature, SCALES } from './scales';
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
export const ANIMALS = wordSet(words.animals);
const KEEPSAKES = wordSet(words.keepsakes);
const HAIRDOS = wordSet(words.hairdos);
export const HEAD = wordSet(words.head);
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
      (tag === 'VERB' ? /(ed|ing|en|wn)$/ : /.{3}ing$/).test(word) &&
      (isInsidePhrase(reading, from - 2) ||
        (word.endsWith('ed') && reading.tokens[from - 2]?.tag === 'ADP'));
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
  const isListed = word === ',' || (word === 'and' && reading.tokens[index - 1]?.tag === 'ADJ');
  return tag === 'ADJ' || tag === 'DET' || isListed || !!mentionAt(reading, index)?.possessive;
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
  // "Watching her braid the dough".
  const hasObject = /^(NOUN|DET|PRON)$/.test(reading.tokens[slot.to]?.tag ?? '');
  if (
    hasObject &&
    /^(braid|plait|bob|curl|crop|lock|mop)$/.test(word) &&
    modifiers.from === slot.from
  )
    return true;
  // "Pigtail tobacco".
  const isStyle = slot.value === 'long hair' || slot.value === 'bob';
  if (
    isStyle &&
    !note &&
    reading.tokens[slot.to]?.tag === 'NOUN' &&
    !possessorBefore(reading, modifiers.from)
  )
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
  const isKept = holds(reading, around(reading, slot.from, 10), KEEPSAKES);
  if ((isLoose || isKept) && wordAt(reading, modifiers.from - 1) === 'of') return true;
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
  const isMadeUp = wordAt(reading, noun - 1) === 'powdered' || wordAt(reading, noun + 1) === 'made';
  return hasLenses || isMadeUp || holds(reading, near, DISGUISES);
}

/** The noun is what somebody dyes, cuts, grows or puts on. */
export function isAltered(reading: Reading, noun: number, before: number): boolean {
  if (isDisguised(reading, noun)) return true;
  const verb = reading.tokens[before]?.word === 'off' ? before - 1 : before;
  const { lemma = '', tag } = reading.tokens[verb] ?? {};
  const moves = (lemma === 'turn' || lemma === 'go') && wordAt(reading, noun) !== 'hair';
  return tag === 'VERB' && CHANGING.has(lemma) && !moves;
}
