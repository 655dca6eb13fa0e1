import { positionsOf } from '../..';
import type { Reading, TokenRange } from '../../reading';
import { isJoiner, nounAfter, runStart } from './described';
import type { LookClaim } from './features';
import { noted, type Note, personClaim } from './person-claim';
import type { Feature, Look } from './scales';
import { BY_THE_WAY, COLOUR_ONLY, MEANINGS, type Slot, SLOTS } from './slots';
import { reachesIn, type Valued, valuesIn } from './values';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

/**
 * A note names a feature once, in its label or its words, and may go on without it: "red hair; it
 * is white by the end". Such a colour belongs to the feature that was named last.
 */
function carriedOver(reading: Reading, note: Note, claims: readonly LookClaim[]): LookClaim[] {
  if (/\bhair\b.*\beyes?\b/.test(note.label) && claims.length === 0)
    return pairedWithLabel(reading);
  const labelled = Object.entries(words.slots).find(
    ([slot, list]) =>
      (!BY_THE_WAY.includes(slot as Slot) || /^(coat|fur)$/.test(note.label)) &&
      note.label.split(/\W+/).some((word) => wordSet(list).has(word)),
  );
  const slots = SLOTS.in(reading).filter(
    ({ from, value }) => !COLOUR_ONLY.has(wordAt(reading, from)) && !BY_THE_WAY.includes(value),
  );
  const all = labelled ? [{ from: 0, to: 0, value: labelled[0] as Slot }, ...slots] : slots;
  return all.flatMap((slot, index) => {
    const range = { from: slot.to, to: all[index + 1]?.from ?? reading.tokens.length };
    const { features } = MEANINGS[slot.value];
    return (slot.to === 0 ? features : features.slice(0, slot.value === 'glasses' ? 0 : 1)).flatMap(
      (property) =>
        valuesIn(reading, property, range)
          .filter(
            (value) =>
              !claims.some(({ tokens }) => tokens.from < value.to && value.from < tokens.to),
          )
          .filter((value) =>
            slot.to === 0 ? !isOfAnother(reading, value) : isLeftOver(reading, slot, value),
          )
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

/** "Hair/eyes: black / green", "Hair and eyes: both brown". */
function pairedWithLabel(reading: Reading): LookClaim[] {
  const whole = { from: 0, to: reading.tokens.length };
  const pair = [
    ['hair', valuesIn(reading, 'hair', whole)[0]],
    ['eyes', valuesIn(reading, 'eyes', whole).at(-1)],
  ] as const;
  return pair.flatMap(([property, found]) =>
    found
      ? personClaim(reading, found, {
          subject: noted(reading),
          property,
          value: { points: found.points, manner: found.manner },
        })
      : [],
  );
}

/** Under "Hair", the "short" of "with a short, neat beard". */
function isOfAnother(reading: Reading, value: TokenRange): boolean {
  const lead = reading.tokens[runStart(reading, value.from) - 1];
  const noun = wordAt(reading, nounAfter(reading, value.to) ?? -1);
  return (
    /^(DET|ADP)$/.test(lead?.tag ?? '') &&
    /^(beard|goatee|mo?ustache|ribbon|scarf|cap|hat)/.test(noun)
  );
}

/** A colour near these is of clothes, or is one that the writer has got wrong. */
const ELSEWHERE = wordSet('dress wear clad write draft');
const ONGOING = wordSet(`it they when once now later then ${words.changing} ${words.streaks}`);

function isLeftOver(reading: Reading, slot: TokenRange, value: Valued): boolean {
  const near = around(reading, value.from, 5);
  const next = reading.tokens[value.to];
  const describesAnother = next?.tag === 'NOUN' || next?.tag === 'ADJ' || next?.word === '-';
  if (
    describesAnother ||
    wordAt(reading, value.from - 1) === 'with' ||
    holds(reading, near, ELSEWHERE)
  )
    return false;
  const later =
    (reading.tokens[value.from]?.sentence ?? 0) - (reading.tokens[slot.from]?.sentence ?? 0);
  if (later > 1 || (later > 0 && wordAt(reading, value.from - 1) === 'of')) return false;
  // "White at first, grey by June, and black, at the end".
  const endsSeries = wordAt(reading, value.from - 1) === 'and' && isJoiner(reading, value.from - 2);
  return (
    (later === 0 && (endsSeries || !isJoiner(reading, value.to))) || holds(reading, near, ONGOING)
  );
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
  // "No beard", "cannot grow a moustache".
  const denied = claims
    .filter(
      ({ property, mood, value }) =>
        property === 'beard' && mood === 'negated' && value.manner !== 'stated',
    )
    .map((told): LookClaim => ({
      ...told,
      mood: 'asserted',
      value: { points: ['shaven'], manner: 'stated' },
    }));
  return [...stated, ...shaves, ...denied];
}

/** "Hair: none", "Hair: cut to the jaw". */
function lengthsIn(reading: Reading, note: Note): LookClaim[] {
  if (note.label !== 'hair') return [];
  const isNone = /^(none|no)$/.test(wordAt(reading, 0));
  const values: Valued[] = isNone
    ? [{ from: 0, to: 1, points: ['bald'], manner: 'stated' }]
    : reachesIn(reading, { from: 0, to: reading.tokens.length });
  return values.map(({ points, manner, ...tokens }) => ({
    ...personClaim(reading, tokens, {
      subject: noted(reading),
      property: 'length',
      value: { points, manner },
    }),
    mood: 'asserted',
  }));
}

/** What a note says of looks that the claims already made have left over. */
export function leftOverInNote(
  reading: Reading,
  note: Note,
  claims: readonly LookClaim[],
): LookClaim[] {
  return [
    ...carriedOver(reading, note, claims),
    ...beardsIn(reading, note, claims),
    ...lengthsIn(reading, note),
  ];
}
