import { positionsWhere } from '../..';
import { isNumberWord, numberFrom } from '../../../text/numbers';
import type { Reading, TokenRange } from '../../reading';
import { Vocabulary, wordAt, wordSet } from './vocabulary';
import words from './words/ages.json';

/** A number that could be an age. Its range takes in its hedges and its "years old". */
export interface AgeFigure extends TokenRange {
  /** The number alone. */
  figure: TokenRange;
  least: number;
  most: number;
  /** `age` is "years old" or "years of age"; `years` is "years" alone. */
  units: 'age' | 'years' | undefined;
}

const HEDGES = new Vocabulary(words.ageHedges);
const UNITS = wordSet(words.ageUnits);
const OLDEST = 120;
const LONGEST_HEDGE = 5;

const isFigure = (word: string) => isNumberWord(word) || /^\d{1,3}$/.test(word);
const figuresIn = positionsWhere(isFigure);
const pastHyphen = (reading: Reading, index: number) =>
  wordAt(reading, index) === '-' ? index + 1 : index;

/** Where a number ends: "41", "forty-one", "five-and-twenty", "a hundred and six". */
function numberEnd(reading: Reading, from: number): number {
  let to = from + 1;
  while (isNumberWord(wordAt(reading, from))) {
    let next = pastHyphen(reading, to);
    if (wordAt(reading, next) === 'and') {
      next = pastHyphen(reading, next + 1);
      const last = wordAt(reading, to - 1);
      const isUnitsFirst = (numberFrom(last) ?? 0) < 10 && wordAt(reading, next).endsWith('ty');
      if (last !== 'hundred' && !isUnitsFirst) break;
    }
    if (!isNumberWord(wordAt(reading, next))) break;
    to = next + 1;
  }
  return to;
}

function valueOf({ tokens }: Reading, { from, to }: TokenRange): number | undefined {
  const words = tokens.slice(from, to).map(({ word }) => word);
  return numberFrom(words.join(' '));
}

/** "Seven thirty-five" and "nineteen forty" are two numbers, which no age is. */
function isClockTime({ tokens }: Reading, { from, to }: TokenRange): boolean {
  const [first, second] = tokens.slice(from, to).filter(({ word }) => word !== '-');
  const [a, b] = [numberFrom(first?.word ?? ''), numberFrom(second?.word ?? '')];
  if (a === undefined || b === undefined || a >= 100 || b >= 100) return false;
  return a < 20 || a % 10 !== 0 || b > 9;
}

function hedged(reading: Reading, figure: TokenRange, value: number) {
  let { from, to } = figure;
  let [least, most] = [value, value];
  const slack = Math.max(1, Math.round(value / 10));
  for (let back = LONGEST_HEDGE; back > 0; back--) {
    const hedge = HEDGES.at(reading, from - back);
    if (hedge?.to !== from) continue;
    if (hedge.value === 'about') [least, most] = [least - slack, most + slack];
    if (hedge.value === 'under') least -= slack;
    if (hedge.value === 'over') most += 3 * slack;
    [from, back] = [hedge.from, LONGEST_HEDGE + 1];
  }
  const next = wordAt(reading, to + 1);
  if (wordAt(reading, to) === 'ish')
    return { from, to: to + 1, least: least - slack, most: most + slack };
  const isBetween = wordAt(reading, to) === 'and' && wordAt(reading, figure.from - 1) === 'between';
  if (isBetween || ['or', 'to', '-', '—'].includes(wordAt(reading, to))) {
    if (['more', 'over', 'older', 'plus'].includes(next)) [most, to] = [most + 3 * slack, to + 2];
    else if (['so', 'ish', 'odd', 'something', 'thereabouts'].includes(next)) {
      [least, most, to] = [least - slack, most + 9, to + 2];
    } else if (isFigure(next)) {
      const upper = { from: to + 1, to: numberEnd(reading, to + 1) };
      [most, to] = [Math.max(value + 1, valueOf(reading, upper) ?? 0), upper.to];
      if (isBetween) least = value;
    }
  }
  return { from, to, least, most };
}

function unitsFrom(reading: Reading, index: number): Pick<AgeFigure, 'to' | 'units'> {
  const unit = pastHyphen(reading, index);
  if (/^(yo|y\.o\.)$/.test(wordAt(reading, unit))) return { to: unit + 1, units: 'age' };
  if (!UNITS.has(wordAt(reading, unit))) return { to: index, units: undefined };
  const next = pastHyphen(reading, unit + 1);
  if (/^olds?$/.test(wordAt(reading, next))) return { to: next + 1, units: 'age' };
  const isOfAge = wordAt(reading, next) === 'of' && wordAt(reading, next + 1) === 'age';
  return isOfAge ? { to: next + 2, units: 'age' } : { to: unit + 1, units: 'years' };
}

export function ageFiguresIn(reading: Reading): AgeFigure[] {
  const figures: AgeFigure[] = [];
  let passed = 0;
  for (const index of figuresIn(reading)) {
    if (index < passed || !isFigure(wordAt(reading, index))) continue;
    const to = numberEnd(reading, index);
    const value = valueOf(reading, { from: index, to });
    const hasArticle = wordAt(reading, index) === 'hundred' && wordAt(reading, index - 1) === 'a';
    const figure = { from: hasArticle ? index - 1 : index, to };
    passed = to;
    if (!value || value > OLDEST || isClockTime(reading, figure)) continue;
    const range = hedged(reading, figure, value);
    figures.push({ ...range, ...unitsFrom(reading, range.to), figure });
    passed = range.to;
  }
  return figures;
}
