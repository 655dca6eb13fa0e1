import { clauseAround, doersOf, mentionAt, positionsOf } from '../..';
import { isNumberWord, numberFrom } from '../../../text/numbers';
import type { Reading, TokenRange } from '../../reading';
import {
  describedBy,
  isJoiner,
  isName,
  nounAfter,
  ownersOfPhrase,
  possessorBefore,
  runStart,
} from './described';
import type { LookClaim } from './features';
import { noted, type Note, personClaim } from './person-claim';
import { type Feature, type Look, SCALES } from './scales';
import { valuesIn } from './values';
import { around, holds, Vocabulary, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

const CHILDREN = wordSet(words.children);
const NEEDS_PAUSE = wordSet(words.needsPause);
const WRITING = wordSet(words.writing);
const AWKWARD = wordSet(words.awkward);
const GROWING = wordSet('grow become get go turn now newly freshly');
const RELATIVE = wordSet('too less more seem feel look enough');
const HAIR_COLOURS = wordSet(words.hairColourWords);
const REDHEADS = new Vocabulary({ red: words.redheads });
const BALDNESS = wordSet('bald balding hairless');

function adjectiveClaim(
  reading: Reading,
  term: TokenRange,
  property: Feature,
  points: readonly string[],
  note?: Note,
): LookClaim[] {
  const word = wordAt(reading, term.from);
  const isCompound = wordAt(reading, term.from - 1) === '-' && property !== 'beard';
  if (wordAt(reading, term.to) === '-' || isCompound) return [];
  const noun = nounAfter(reading, term.to);
  // A short chin is no short person, and "the little man" is often only fond or scornful.
  const isOfFace = noun !== undefined && /^(chin|jaw|pate|scalp)$/.test(wordAt(reading, noun));
  if (isOfFace && (property === 'height' || property === 'build')) return [];
  // Anybody may be called big or heavy by whoever looks up at them, or carries them.
  if (
    !note &&
    /^(big|huge|large|heavy|broad|narrow)$/.test(word) &&
    (noun === undefined || wordAt(reading, runStart(reading, term.from) - 1) === 'the')
  )
    return [];
  if (word === 'little' && wordAt(reading, runStart(reading, term.from) - 1) !== 'a') return [];
  if (NEEDS_PAUSE.has(word)) {
    // "Short of breath", "a small boy".
    const pauses =
      reading.tokens[term.to]?.tag === 'PUNCT' ||
      /^(as|for)$/.test(wordAt(reading, term.to)) ||
      isJoiner(reading, term.to);
    const ends = term.to === reading.tokens.length;
    const isIdiom = /^(on|of|with|to)$/.test(wordAt(reading, term.to));
    if (
      noun === undefined
        ? !pauses && !ends && (!note || isIdiom)
        : CHILDREN.has(wordAt(reading, noun))
    )
      return [];
  }
  // Anybody is small from far enough away, so "small and…" needs another word for the figure.
  const goesOn = word === 'small' && !note && noun === undefined && isJoiner(reading, term.to);
  if (goesOn && SCALES.build.vocabulary.in(reading, around(reading, term.to, 4)).length === 0)
    return [];
  const lead = { from: around(reading, term.from, 3).from, to: term.from };
  if (holds(reading, lead, RELATIVE)) return [];
  const own = mentionAt(reading, term.to - 1);
  const isNoun = !note && own?.head === term.to - 1 && own.form === 'description';
  const isVerb = word.startsWith('tower') && word !== 'towering';
  const described = isVerb
    ? doersOf(reading, term.from)
    : isNoun
      ? own.links
      : describedBy(reading, term, note);
  // What can only be said of a person is said of the clause's subject, however it is put.
  const isPersonal = !note && noun === undefined && (property === 'hand' || property === 'beard');
  const subject = described.length === 0 && isPersonal ? doersOf(reading, term.from) : described;
  if (subject.length === 0) return [];
  const manner = holds(reading, lead, GROWING) ? 'changed' : 'stated';
  const moodIndex = term.from - (wordAt(reading, term.from - 1) === 'as' ? 2 : 0);
  return [personClaim(reading, term, { subject, property, value: { points, manner } }, moodIndex)];
}

function adjectiveClaims(reading: Reading, note?: Note): LookClaim[] {
  const plain = (['height', 'build', 'beard', 'hand'] as const).flatMap((feature) =>
    SCALES[feature].vocabulary.in(reading).map((term) => ({ ...term, feature })),
  );
  const bald = SCALES.length.vocabulary
    .in(reading)
    .filter(({ from }) => BALDNESS.has(wordAt(reading, from)))
    .map((term) => ({ ...term, feature: 'length' as const }));
  const red = REDHEADS.in(reading).map((term) => ({ ...term, feature: 'hair' as const }));
  const coloured = positionsOf(reading, HAIR_COLOURS).flatMap((index) => {
    const range = { from: around(reading, index, 2).from, to: index + 1 };
    const value = valuesIn(reading, 'hair', range).find(({ to }) => to === range.to);
    if (!value || isName(reading, index)) return [];
    return [{ ...value, value: value.points.join(' '), feature: 'hair' as const }];
  });
  return [...plain, ...bald, ...red, ...coloured].flatMap((term) =>
    adjectiveClaim(reading, term, term.feature, term.value.split(' '), note),
  );
}

function heightOf(inches: number): Look {
  const point = inches <= 63 ? 'short' : inches >= 70 ? 'tall' : 'middling';
  return { points: [point], inches, manner: 'stated' };
}

function smallNumberAt(reading: Reading, index: number): number | undefined {
  const word = wordAt(reading, index);
  return /^\d/.test(word) || isNumberWord(word) ? numberFrom(word) : undefined;
}

const DISTANCES = wordSet(
  'away from behind ahead above below under apart off deep long wide up down',
);

/** "Five foot ten", "six feet tall", "a six-foot man", "180 cm". */
function measureClaims(reading: Reading, note?: Note): LookClaim[] {
  const units = ['foot', 'feet', 'ft', 'cm', 'centimetres', 'centimeters'];
  return positionsOf(reading, units).flatMap((unit) => {
    const from = unit - (wordAt(reading, unit - 1) === '-' ? 2 : 1);
    const amount = smallNumberAt(reading, from) ?? 0;
    const restAt = unit + (wordAt(reading, unit + 1) === '-' ? 2 : 1);
    const rest = smallNumberAt(reading, restAt);
    const inches = wordAt(reading, unit).startsWith('c')
      ? amount / 2.54
      : 12 * amount + (rest ?? 0);
    const tokens = { from, to: rest === undefined ? unit + 1 : restAt + 1 };
    const after = { from: tokens.to, to: Math.min(tokens.to + 2, around(reading, unit, 5).to) };
    if (inches < 48 || inches > 90 || holds(reading, after, DISTANCES)) return [];
    const isSaidOf = holds(
      reading,
      { from: around(reading, from, 3).from, to: from },
      wordSet('be stand reach top'),
    );
    const ofHim =
      wordAt(reading, tokens.to) === 'of' ? mentionAt(reading, tokens.to + 1) : undefined;
    const subject = note
      ? noted(reading)
      : ((
          ofHim ??
          (wordAt(reading, from - 1) === 'full' ? possessorBefore(reading, from - 1) : undefined)
        )?.links ?? (isSaidOf ? doersOf(reading, from) : describedBy(reading, tokens)));
    const isRough = holds(
      reading,
      around(reading, from, 2),
      wordSet('over under nearly almost about'),
    );
    const value = { ...heightOf(inches), ...(isRough && { inches: undefined }) };
    return [personClaim(reading, tokens, { subject, property: 'height', value })];
  });
}

/** The tokeniser takes the marks of 5'10" for quotation marks, so this reads the text itself. */
const FIGURES = /\b([4-7])\s?['’′]\s?(\d{1,2})\b["”″]?|\b([12][.,]\d\d)\s?m\b/g;

function figureClaims(reading: Reading): LookClaim[] {
  return Array.from(reading.text.matchAll(FIGURES), (match) => {
    const [text, feet, rest, metres = ''] = match;
    const metric = 100 * Number(metres.replace(',', '.'));
    const value = heightOf(feet ? 12 * Number(feet) + Number(rest) : metric / 2.54);
    const from = reading.tokens.findIndex(({ end }) => end > match.index);
    const said = { subject: noted(reading), property: 'height' as const, value };
    const range = { start: match.index, end: match.index + text.length };
    return { ...personClaim(reading, { from, to: from + 1 }, said), range };
  });
}

/** The hand that somebody writes with. */
function handClaims(reading: Reading, note?: Note): LookClaim[] {
  if (note && /^(dominant )?hand(edness)?$/.test(note.label)) {
    const points = [wordAt(reading, 0)].filter((word) => word === 'left' || word === 'right');
    const said = {
      subject: noted(reading),
      property: 'hand',
      value: { points, manner: 'stated' },
    } as const;
    return points.length > 0 ? [personClaim(reading, { from: 0, to: 1 }, said)] : [];
  }
  return positionsOf(reading, ['hand']).flatMap((hand) => {
    const side = wordAt(reading, hand - 1);
    if (side !== 'left' && side !== 'right') return [];
    const writes =
      wordAt(reading, hand - 2) === 'dominant' ||
      (['with', 'in'].includes(wordAt(reading, hand - 3)) &&
        holds(reading, clauseAround(reading, hand), WRITING));
    if (!writes || holds(reading, around(reading, hand, 20), AWKWARD)) return [];
    const subject = note ? noted(reading) : ownersOfPhrase(reading, hand - 1, hand);
    const value: Look = { points: [side], manner: 'implied' };
    return [
      personClaim(reading, { from: hand - 1, to: hand }, { subject, property: 'hand', value }),
    ];
  });
}

/** What is said of a whole person: height, build, handedness, and "bald", "blonde" or "bearded". */
export function figureOf(reading: Reading, note?: Note): LookClaim[] {
  // Under "Eyes", "small" is said of the eyes.
  if (note && /^(eyes?|hair|beard|face|voice|nose|skin|hands|cloth|dress)/.test(note.label)) {
    return adjectiveClaims(reading, note).filter(
      ({ property }) => property !== 'height' && property !== 'build',
    );
  }
  return [
    ...adjectiveClaims(reading, note),
    ...measureClaims(reading, note),
    ...(note ? figureClaims(reading) : []),
    ...handClaims(reading, note),
  ];
}
