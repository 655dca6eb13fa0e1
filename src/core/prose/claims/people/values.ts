import type { Reading, TokenRange } from '../../reading';
import { isJoiner, isModifier, nounAfter, runStart } from './described';
import { type Feature, type Look, SCALES } from './scales';
import { around, holds, Vocabulary, wordAt, wordSet } from './vocabulary';
import words from './words/looks.json';

/** A value of a feature, and the words that give it. */
export type Valued = TokenRange & Look;

const SHADES = wordSet(words.shades);
const MASSES = wordSet(words.masses);
const TAILS = wordSet([words.colourTails, ...Object.values(words.suffixes)].join(' '));
const STREAKS = wordSet(words.streaks);
const LIKENESSES = wordSet(words.likenesses);
const HANGING = wordSet(words.hanging);
const CHANGING = wordSet(words.changing);
const LIGHTING = wordSet(words.lighting);
const DEPTHS = wordSet('dark pale fair dusky');
const PLACES = wordSet('side back top nape end tip');
const CAUSES = wordSet('with from');
const LINKS = wordSet(': — ( which that as so of have all both its their');
const SHINING = wordSet(words.shining);
const SHEEN = wordSet(words.sheen);
const THINGS = wordSet(words.things);
const REACH = 16;

/** The values in a range. "Dark blue" is blue; "grey-green" is either; "red-rimmed" is neither. */
export function valuesIn(reading: Reading, feature: Feature, range: TokenRange): Valued[] {
  const runs: Valued[] = [];
  for (const { from, to, value } of SCALES[feature].vocabulary.in(reading, range)) {
    const last = runs.at(-1);
    const points = value.split(' ');
    if (last && from - last.to <= (wordAt(reading, last.to) === '-' ? 1 : 0)) {
      const isDepth = DEPTHS.has(wordAt(reading, last.to - 1));
      runs[runs.length - 1] = {
        ...last,
        to,
        points: isDepth ? points : [...last.points, ...points],
      };
    } else {
      const isCompound =
        wordAt(reading, from - 1) === '-' && !CHANGING.has(reading.tokens[from - 2]?.lemma ?? '');
      const start = isCompound ? from - 2 : from;
      runs.push({ from: start, to, points, manner: 'stated' });
    }
  }
  return runs.flatMap((run): Valued[] => {
    const tail = wordAt(reading, run.to) === '-' ? wordAt(reading, run.to + 1) : undefined;
    const before = { from: Math.max(range.from - 1, run.from - 3), to: run.from };
    for (let at = before.from; at < run.from; at++)
      if (wordAt(reading, at) === ',') before.from = at;
    // In "black going grey" and "black streaked with grey" the first colour is the ground.
    const isGround =
      !tail &&
      (/ing$/.test(wordAt(reading, run.to)) ||
        /^(with|through)$/.test(wordAt(reading, run.to + 1)));
    if (
      (STREAKS.has(tail ?? wordAt(reading, run.to)) && !isGround) ||
      holds(reading, before, STREAKS)
    ) {
      return [{ ...run, manner: 'partial' }];
    }
    const isRimmed = /^(rimmed|framed)$/.test(tail ?? '');
    return tail === undefined || (isRimmed ? feature === 'glasses' : TAILS.has(tail)) ? [run] : [];
  });
}

/** The verb after an aside: "Her hair, which she wore loose, was black". */
function verbAfterAside(reading: Reading, index: number): number | undefined {
  if (![',', '—'].includes(wordAt(reading, index))) return undefined;
  const { to } = around(reading, index, REACH);
  for (let next = index + 2; next < to; next++) {
    const closes = wordAt(reading, next - 1) === wordAt(reading, index);
    if (closes && reading.tokens[next]?.lemma === 'be') return next;
  }
  return undefined;
}

/** The words from `start` that still speak of the noun before them. */
function predicateFrom(reading: Reading, start: number, isSubject: boolean): TokenRange {
  const { to: end } = around(reading, start - 1, REACH);
  let to = start;
  let inAside = false;
  for (; to < end; to++) {
    const { word = '', lemma = '', tag } = reading.tokens[to] ?? {};
    const previous = wordAt(reading, to - 1);
    inAside ||= word === 'which' || word === 'that';
    if (
      lemma === 'be' ||
      HANGING.has(lemma) ||
      SHINING.has(lemma) ||
      (CHANGING.has(lemma) && !SHADES.has(word))
    ) {
      if ((!isSubject && !inAside) || previous === 'and') break;
    } else if (word === 'and' || word === 'but') {
      if (to === start || (previous === ',' && to === start + 1)) break;
    } else if (word === 'of') {
      if (to > start && !SHADES.has(previous) && !MASSES.has(previous)) break;
    } else if (word === 'in' && /^an?$/.test(wordAt(reading, to + 1))) {
      // "Came down in a yellow rope".
      if (!holds(reading, { from: to, to: to + 6 }, MASSES)) break;
    } else if (word === 'like') {
      if (!holds(reading, { from: to + 1, to: to + 4 }, LIKENESSES)) break;
    } else if (tag === 'DET') {
      if (
        isJoiner(reading, to - 1) &&
        !holds(reading, { from: to, to: to + 5 }, SHADES) &&
        !holds(reading, { from: to, to: to + 5 }, MASSES)
      ) {
        if (nounAfter(reading, to + 1) !== undefined) break;
      }
    } else {
      const speaksOfIt = SHADES.has(word) || MASSES.has(word) || LINKS.has(lemma);
      if (!speaksOfIt && !isModifier(reading, to) && !isJoiner(reading, to)) break;
    }
  }
  return { from: start, to };
}

function standsAlone(reading: Reading, value: Valued): boolean {
  // "Shaved on one side", "long at the back".
  if (
    /^(on|at)$/.test(wordAt(reading, value.to)) &&
    holds(reading, { from: value.to, to: value.to + 3 }, PLACES)
  )
    return false;
  // "Dark with rain", "white from the flour".
  if (CAUSES.has(wordAt(reading, value.to))) {
    return holds(reading, { from: value.to, to: value.to + 5 }, STREAKS);
  }
  const noun = nounAfter(reading, value.to);
  if (noun === undefined || isJoiner(reading, value.to)) return true;
  return SHADES.has(wordAt(reading, noun)) || MASSES.has(wordAt(reading, noun));
}

/** What is said of a noun after it: "was black", ", dark as peat,", "the colour of straw". */
export function valuesAfter(
  reading: Reading,
  feature: Feature,
  start: number,
  isSubject: boolean,
): Valued[] {
  for (const from of [start, isSubject ? verbAfterAside(reading, start) : undefined]) {
    if (from === undefined) continue;
    const predicate = predicateFrom(reading, from, isSubject);
    const values = valuesIn(reading, feature, predicate).filter(
      // In "as black as coal" the colour is given once, and "as soft as snow" gives none.
      (value) =>
        standsAlone(reading, value) &&
        !followsComparison(reading, predicate, value) &&
        !isFigurative(reading, feature, from, value),
    );
    const lit = {
      from: predicate.to,
      to: Math.min(predicate.to + 4, around(reading, from, 30).to),
    };
    if (reading.tokens[predicate.to]?.tag === 'ADP' && holds(reading, lit, LIGHTING)) return [];
    if (values.length === 0) continue;
    return values.map((value) => {
      const changes = reading.tokens
        .slice(from, value.from)
        .some(({ word, lemma }) => CHANGING.has(lemma) && !SHADES.has(word));
      return changes && value.manner === 'stated' ? { ...value, manner: 'changed' } : value;
    });
  }
  return [];
}

/** Hair of any colour shines gold, and eyes that are flint are only hard. */
function isFigurative(reading: Reading, feature: Feature, start: number, value: Valued): boolean {
  const word = wordAt(reading, value.to - 1);
  if (holds(reading, { from: start, to: value.from }, SHINING))
    return feature !== 'eyes' || SHEEN.has(word);
  return (
    THINGS.has(word) &&
    value.to - value.from === 1 &&
    !holds(
      reading,
      { from: runStart(reading, value.from) - 3, to: value.from },
      wordSet('of like as'),
    )
  );
}

function followsComparison(reading: Reading, predicate: TokenRange, value: Valued): boolean {
  for (let index = value.from - 1; index > predicate.from; index--) {
    if (isJoiner(reading, index)) return false;
    if (wordAt(reading, index) === 'as') {
      const before = reading.tokens[index - 1];
      return before?.lemma !== 'be' && isModifier(reading, index - 1);
    }
  }
  return false;
}

/** The colour in "the pale gold of her hair", given the index of "of". */
export function valuesBeforeOf(reading: Reading, feature: Feature, of: number): Valued[] {
  const last = wordAt(reading, of - 1);
  const isColour = SCALES[feature].vocabulary.at(reading, of - 1);
  const to = !isColour && (SHADES.has(last) || MASSES.has(last)) ? of - 1 : of;
  const { from } = around(reading, to, 4);
  return valuesIn(reading, feature, { from, to }).filter(
    // "The dark of her eyes" is the pupil.
    (value) => value.to === to && !(feature === 'eyes' && value.points.includes('black')),
  );
}

/** The colour in "a blue dress that matched her eyes", given the token before "her". */
export function valuesMatched(reading: Reading, feature: Feature, before: number): Valued[] {
  const isSame =
    wordAt(reading, before) === 'as' &&
    holds(reading, { from: before - 3, to: before }, wordSet('same'));
  if (!isSame && reading.tokens[before]?.lemma !== 'match') return [];
  const values = valuesIn(reading, feature, { from: around(reading, before, 7).from, to: before });
  // Of two colours, either may be the one that matches. The word is the dress's, and is not to be swapped.
  return values.length === 1 ? values.map((value) => ({ ...value, manner: 'implied' })) : [];
}

const REACHES = new Vocabulary<string>(words.reaches);

/** A length that is given by where the hair ends: "to her waist", "halfway down her back". */
export function reachesIn(reading: Reading, range: TokenRange): Valued[] {
  return REACHES.in(reading, range).flatMap(({ from, to, value }): Valued[] => {
    const isReached = /^(to|past|below|down)$/.test(wordAt(reading, from - 2));
    const passes = reading.tokens
      .slice(range.from, from - 2)
      .some(({ tag }) => tag === 'NOUN' || tag === 'PRON');
    return isReached && !passes
      ? [{ from: from - 2, to, points: value.split(' '), manner: 'implied' }]
      : [];
  });
}

/** "She opened her eyes. They were green", "he let down her hair, and it was red". */
export function valuesOfPronoun(reading: Reading, feature: Feature, start: number): Valued[] {
  const pronoun = feature === 'eyes' ? 'they' : 'it';
  // Only the first thing named after the noun can be meant: another noun would take its place.
  for (let index = start; index < start + REACH / 2; index++) {
    const tag = reading.tokens[index]?.tag;
    if (tag === undefined || tag === 'NOUN' || /^(until|till)$/.test(wordAt(reading, index))) break;
    if (wordAt(reading, index) === pronoun) return valuesAfter(reading, feature, index + 1, true);
  }
  return [];
}
