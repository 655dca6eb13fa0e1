import { doersOf, mentionAt, positionsOf, subjectOf, tokenIndexAt } from '../..';
import { isNumberWord, numberFrom } from '../../../text/numbers';
import type { Reading, TokenRange } from '../../reading';
import { possessorBefore } from './described';
import { describedBy } from './epithets';
import type { LookClaim } from './features';
import { type Candidates, noted, type Note, personClaim } from './person-claim';
import type { Look } from './scales';
import { around, holds, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

const DISTANCES = wordSet(words.distances);
const ROUGHLY = wordSet('over under nearly almost about');
const STANDING = wordSet('be stand reach top measure');
const UNITS = wordSet('foot feet ft cm centimetres centimeters metres meters');
const INCHES_IN = new Map(Object.entries(words.inchesIn));
const INCHES_BELOW_THE_CROWN = new Map(Object.entries(words.belowTheCrown));
const [LEAST, TOP_OF_SHORT, FOOT_OF_TALL, MOST] = [48, 64, 69, 90];
const CENTIMETRES_AN_INCH = 2.54;

function heightOf(inches: number): Look {
  const point = inches <= TOP_OF_SHORT ? 'short' : inches >= FOOT_OF_TALL ? 'tall' : 'middling';
  return { points: [point], inches, manner: 'stated' };
}

function smallNumberAt(reading: Reading, index: number): number | undefined {
  const word = wordAt(reading, index);
  return /^\d/.test(word) || isNumberWord(word) ? numberFrom(word) : undefined;
}

function measuredAt(reading: Reading, tokens: TokenRange, note?: Note): Candidates {
  const { from, to } = tokens;
  if (note) return noted(reading);
  // "All six feet of him", "his full six feet".
  const isOwned = holds(reading, { from: from - 1, to: from }, wordSet('full his her my'));
  const owner =
    wordAt(reading, to) === 'of'
      ? mentionAt(reading, to + 1)
      : isOwned
        ? possessorBefore(reading, from - Number(wordAt(reading, from - 1) === 'full'))
        : undefined;
  if (owner && !(owner.possessive && owner.from > from)) return owner.links;
  if (holds(reading, { from: around(reading, from, 4).from, to: from }, STANDING))
    return doersOf(reading, from);
  const shod = /^(socks|stockings|stockinged|bare|boots|heels)$/.test(wordAt(reading, to + 2))
    ? possessorBefore(reading, to + 2)
    : undefined;
  if (shod && wordAt(reading, to) === 'in') return shod.links;
  // "At five foot one, Odile needed a box."
  const opening =
    wordAt(reading, from - 1) === 'at' && wordAt(reading, to) === ','
      ? mentionAt(reading, to + 1)
      : undefined;
  if (opening && !opening.possessive && to - from > 2) return opening.links;
  const ends = /^(tall|high|nothing|inches)$/.test(wordAt(reading, to));
  return describedBy(reading, { from, to: to + Number(ends) });
}

function measured(reading: Reading, tokens: TokenRange, inches: number, note?: Note): LookClaim[] {
  const { from, to } = tokens;
  const after = { from: to, to: Math.min(to + 2, around(reading, from, 9).to) };
  if (inches < LEAST || inches > MOST || holds(reading, after, DISTANCES)) return [];
  const isRough = holds(reading, around(reading, from, 2), ROUGHLY);
  const value = { ...heightOf(inches), ...(isRough && { inches: undefined }) };
  const subject = measuredAt(reading, tokens, note);
  return [personClaim(reading, tokens, { subject, property: 'height', value })];
}

/** "Five foot ten", "six feet tall", "a six-foot man", "180 cm". */
function measureClaims(reading: Reading, note?: Note): LookClaim[] {
  return positionsOf(reading, UNITS).flatMap((unit) => {
    const isHalf = wordAt(reading, unit - 1) === 'half';
    const from = unit - (isHalf ? 4 : wordAt(reading, unit - 1) === '-' ? 2 : 1);
    const amount = (smallNumberAt(reading, from) ?? 0) + (isHalf ? 0.5 : 0);
    const restAt = unit + (/^[-.]$/.test(wordAt(reading, unit + 1)) ? 2 : 1);
    const rest =
      wordAt(reading, unit + 1) === '.' && wordAt(reading, unit) !== 'ft'
        ? undefined
        : smallNumberAt(reading, restAt);
    const [initial] = wordAt(reading, unit);
    const inches =
      initial === 'f'
        ? 12 * amount + (rest ?? 0)
        : (amount * (initial === 'm' ? 100 : 1)) / CENTIMETRES_AN_INCH;
    if (initial === 'm' && wordAt(reading, unit + 1) !== 'tall') return [];
    return measured(
      reading,
      { from, to: rest === undefined ? unit + 1 : restAt + 1 },
      inches,
      note,
    );
  });
}

/** "He was six-two". */
function shorthandClaims(reading: Reading, note?: Note): LookClaim[] {
  return positionsOf(reading, ['five', 'six']).flatMap((from) => {
    const rest = wordAt(reading, from + 1) === '-' ? smallNumberAt(reading, from + 2) : undefined;
    const isSaidOf = note ?? holds(reading, { from: from - 2, to: from }, STANDING);
    if (rest === undefined || rest > 11 || !isSaidOf) return [];
    const inches = 12 * (smallNumberAt(reading, from) ?? 0) + rest;
    return measured(reading, { from, to: from + 3 }, inches, note);
  });
}

/** The tokeniser takes the marks of 5'10" for quotation marks, so this reads the text itself. */
const FIGURES = /\b([4-7])\s?['’′]\s?(\d{1,2})\b["”″]?|\b([12][.,]\d\d)\s?m\b/g;

function figureClaims(reading: Reading, note?: Note): LookClaim[] {
  if (!/\d/.test(reading.text)) return [];
  return Array.from(reading.text.matchAll(FIGURES)).flatMap((match) => {
    const [text, feet, rest, metres = ''] = match;
    const metric = (100 * Number(metres.replace(',', '.'))) / CENTIMETRES_AN_INCH;
    const from = tokenIndexAt(reading, match.index);
    const range = { start: match.index, end: match.index + text.length };
    const inches = feet ? 12 * Number(feet) + Number(rest) : metric;
    const tokens = { from, to: tokenIndexAt(reading, range.end) };
    return measured(reading, tokens, inches, note).map((claim) => ({ ...claim, range }));
  });
}

function compared(
  reading: Reading,
  tokens: TokenRange,
  subject: Candidates,
  than: NonNullable<Look['than']>,
): LookClaim[] {
  const value: Look = { points: [than.inches > 0 ? 'tall' : 'short'], manner: 'implied', than };
  return subject.length > 0
    ? [personClaim(reading, tokens, { subject, property: 'height', value })]
    : [];
}

/** "A head taller than me", "three inches shorter than Tom". */
function comparisonClaims(reading: Reading): LookClaim[] {
  return positionsOf(reading, ['taller', 'shorter']).flatMap((index) => {
    const other = wordAt(reading, index + 1) === 'than' ? mentionAt(reading, index + 2) : undefined;
    // "Taller than she remembered", "than his sister's".
    if (
      !other ||
      other.possessive ||
      /^(VERB|ADV)$/.test(reading.tokens[other.to]?.tag ?? '') ||
      wordAt(reading, other.to) === 'had'
    )
      return [];
    const unit = INCHES_IN.get(wordAt(reading, index - 1));
    const lead = { from: around(reading, index, 6).from, to: index };
    const count = holds(reading, lead, wordSet('half'))
      ? 0.5
      : (smallNumberAt(reading, index - 2) ?? 1);
    const gap = unit ? unit * count : 1;
    const inches = wordAt(reading, index) === 'taller' ? gap : -gap;
    const subject = holds(reading, lead, STANDING)
      ? doersOf(reading, index)
      : describedBy(reading, { from: unit ? index - 2 : index, to: other.to });
    return compared(reading, { from: index, to: index + 1 }, subject, {
      other: other.links,
      inches,
    });
  });
}

/** "She barely came up to his shoulder". */
function reachClaims(reading: Reading): LookClaim[] {
  return positionsOf(reading, INCHES_BELOW_THE_CROWN).flatMap((part) => {
    const other = possessorBefore(reading, part);
    if (!other) return [];
    const { from } = around(reading, part, 7);
    const verb =
      from +
      reading.tokens
        .slice(from, part)
        .findLastIndex(({ lemma }) => lemma === 'come' || lemma === 'reach');
    if (verb < from) return [];
    const between = reading.tokens.slice(verb + 1, other.from).map(({ word }) => word);
    const isBare = holds(
      reading,
      around(reading, verb, 1),
      wordSet('barely scarcely hardly only just'),
    );
    const way = between
      .filter((word) => !/^(barely|scarcely|hardly|only|just|about)$/.test(word))
      .join(' ');
    if (way !== 'up to' && !(isBare && /^(to)?$/.test(way))) return [];
    const subject = subjectOf(reading, verb);
    const isHead = subject && wordAt(reading, subject.head) === 'head';
    const bearers = isHead
      ? (possessorBefore(reading, subject.head)?.links ?? [])
      : doersOf(reading, verb);
    const inches = -(INCHES_BELOW_THE_CROWN.get(wordAt(reading, part)) ?? 0);
    const tokens = { from: verb, to: part + 1 };
    // "Hardly" and "scarcely" deny nothing here.
    return compared(reading, tokens, bearers, { other: other.links, inches }).map((claim) =>
      isBare && claim.mood === 'negated' ? { ...claim, mood: 'asserted' as const } : claim,
    );
  });
}

/** Height as a measure, or against somebody else's. */
export function statureClaims(reading: Reading, note?: Note): LookClaim[] {
  return [
    ...measureClaims(reading, note),
    ...shorthandClaims(reading, note),
    ...figureClaims(reading, note),
    ...(note ? [] : [...comparisonClaims(reading), ...reachClaims(reading)]),
  ];
}
