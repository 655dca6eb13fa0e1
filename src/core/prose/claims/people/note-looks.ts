import { positionsOf } from '../..';
import type { Reading, TokenRange } from '../../reading';
import { isJoiner } from './described';
import type { LookClaim } from './features';
import { noted, type Note, personClaim } from './person-claim';
import type { Feature, Look } from './scales';
import { COLOUR_ONLY, MEANINGS, type Slot, SLOTS } from './slots';
import { type Valued, valuesIn } from './values';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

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

/** "Beard: short and brown" says that there is one, and "until he shaves it off" that it goes. */
function beardsIn(reading: Reading, note: Note, claims: readonly LookClaim[]): LookClaim[] {
  const claim = (index: number, property: Feature, value: Look) =>
    personClaim(
      reading,
      { from: index, to: index + 1 },
      { subject: noted(reading), property, value },
    );
  const labelled = /beard|facial hair/.test(note.label)
    ? 'beard'
    : /mo?ustache/.test(note.label)
      ? 'moustache'
      : undefined;
  const isTold = claims.some(({ property }) => property === 'beard');
  const isNone = /^(no|none)$/.test(wordAt(reading, 0));
  const stated =
    labelled && !isTold
      ? [claim(0, 'beard', { points: [isNone ? 'shaven' : labelled], manner: 'implied' })]
      : [];
  const shaves = (isTold || labelled ? positionsOf(reading, ['shaves']) : [])
    .filter(
      (index) => !holds(reading, around(reading, index, 3), wordSet('head never rarely seldom')),
    )
    .map((index) => claim(index, 'beard', { points: ['shaven'], manner: 'changed' }));
  return [...stated, ...shaves];
}

/** What a note says of looks that the claims already made have left over. */
export function leftOverInNote(
  reading: Reading,
  note: Note,
  claims: readonly LookClaim[],
): LookClaim[] {
  return [...carriedOver(reading, note, claims), ...beardsIn(reading, note, claims)];
}
