import type { Reading, TokenRange } from '../../reading';
import { possessorBefore } from './described';
import type { Note } from './person-claim';
import { type Feature, isGrey } from './scales';
import { modifiersOf, type Slot } from './slots';
import { type Valued, valuesIn } from './values';
import { type Term, Vocabulary, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

const PASSING_WORDS = new Map(
  Object.entries(words.byTheWay).flatMap(([slot, features]) =>
    Object.entries<Record<string, string>>(features).map(
      ([feature, lists]) => [`${slot} ${feature}`, new Vocabulary<string>(lists)] as const,
    ),
  ),
);
const ONLY_IN_NOTES = wordSet(words.onlyInNotes);

/** "His smooth chin", "her plump arms", "a gold tooth". */
export function valuesInPassing(
  reading: Reading,
  feature: Feature,
  slot: Term<Slot>,
  note?: Note,
): Valued[] {
  const modifiers = modifiersOf(reading, slot.from);
  const own = PASSING_WORDS.get(`${slot.value} ${feature}`);
  if (
    /^(spot|patch|crown)$/.test(wordAt(reading, slot.from)) &&
    !note &&
    !possessorBefore(reading, modifiers.from)
  )
    return [];
  return own
    ? own
        .in(reading, modifiers)
        .map(({ from, to, value }) => ({ from, to, points: value.split(' '), manner: 'stated' }))
    : valuesIn(reading, feature, modifiers).filter(
        (value) => feature !== 'complexion' || isLasting(reading, value, note),
      );
}

/** A face is red or pale with feeling, but not in a note. */
export const isLasting = (reading: Reading, { from }: TokenRange, note?: Note) =>
  !!note || !ONLY_IN_NOTES.has(wordAt(reading, from));

/** Whether an adjective before "head", "strand" or "gaze" is of hair or eyes. "A dark stare" is a mood. */
export function isOfHairOrEyes(noun: string, feature: Feature, { points }: Valued): boolean {
  if (feature === 'length')
    return /^(head|poll)$/.test(noun) && /cropped|shaved|bald/.test(points.join());
  if (feature === 'texture') return noun !== 'head' && noun !== 'parting';
  if (feature === 'eyes') return !points.includes('black');
  // One grey strand makes nobody grey.
  return (
    feature === 'hair' && (/^(head|poll|crop|mop|thatch|fringe)$/.test(noun) || !isGrey({ points }))
  );
}
