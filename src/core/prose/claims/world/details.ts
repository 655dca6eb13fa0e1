import { positionsOf, textOf } from '../..';
import { memoised } from '../../../text/memo';
import { ordinalFrom } from '../../../text/numbers';
import type { Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { countsIn, numeralsIn } from './figures';
import { lazyClaim } from './lazy-claim';
import {
  around,
  isCapitalised,
  isTagged,
  isWord,
  nameFrom,
  only,
  personAt,
  singular,
  skipping,
  wordAt,
} from './tokens';
import { cue, vocabulary } from './vocabulary';
import CONTRASTS from './words/contrasts.json';
import CUES from './words/cues.json';

/**
 * One of a set of alternatives: a weekday, an hour, a place, a poison. The property names the set in
 * a writer's words. What it is a detail of is left to the rest of its clause.
 */
export interface Detail extends Claim<undefined, string, number | string> {
  words: TokenRange;
  rough: boolean;
  /** A word that it hangs on, which another telling must share: the "from" of "from Hull". */
  frame: string | undefined;
}

const WEEKDAYS = CUES.weekdays.split(' ');
const MONTHS = CUES.months.split(' ').slice(0, 12);
const DAYS_IN: Readonly<Record<string, number>> = CUES.daysIn;

function detail(
  reading: Reading,
  words: TokenRange,
  property: string,
  value: Detail['value'],
  more?: Partial<Pick<Detail, 'rough' | 'frame'>>,
): Detail {
  const said = { subject: undefined, property, value, words, rough: false, frame: undefined };
  return lazyClaim(reading, words, { ...said, ...more });
}

/** Only "on Mondays" and "every Monday" say when something always is. */
function weekdaysIn(reading: Reading): Detail[] {
  return positionsOf(reading, [...WEEKDAYS, ...WEEKDAYS.map((day) => `${day}s`)]).flatMap((at) => {
    const word = wordAt(reading, at);
    const isRegular =
      word.endsWith('days') || cue.regularly.firstIn(reading, around(reading, at, 6));
    return isRegular
      ? detail(reading, only(at), 'weekday', WEEKDAYS.indexOf(word.replace(/s$/, '')))
      : [];
  });
}

function hoursIn(reading: Reading): Detail[] {
  return numeralsIn(reading).flatMap((numeral) => {
    const { from, to, value } = numeral;
    const isClock =
      isWord(reading, to, "o'clock", 'sharp', 'a.m.', 'p.m.', 'am', 'pm') ||
      isTagged(reading, to, 'PUNCT', 'ADP', 'DET', 'CCONJ');
    const isHour =
      wordAt(reading, from - 1) === 'at' &&
      isClock &&
      !isWord(reading, to, '-', 'of') &&
      value >= 1 &&
      value <= 12;
    return isHour ? detail(reading, numeral, 'hour', value) : [];
  });
}

function dayOfMonthAt(reading: Reading, index: number): number | undefined {
  const word = wordAt(reading, index);
  const tens = wordAt(reading, index - 1) === '-' ? `${wordAt(reading, index - 2)}-` : '';
  const day = /^\d\d?$/.test(word) ? Number(word) : ordinalFrom(tens + word);
  return day !== undefined && day <= 31 ? day : undefined;
}

function datesIn(reading: Reading): Detail[] {
  return positionsOf(reading, MONTHS).flatMap((month) => {
    const before = month - (wordAt(reading, month - 1) === 'of' ? 2 : 1);
    const after = month + (wordAt(reading, month + 1) === 'the' ? 2 : 1);
    const at = [before, after].find((index) => dayOfMonthAt(reading, index));
    if (at === undefined || !isCapitalised(reading, month)) return [];
    const from = Math.min(month, wordAt(reading, at - 1) === '-' ? at - 2 : at);
    const value = 100 * MONTHS.indexOf(wordAt(reading, month)) + (dayOfMonthAt(reading, at) ?? 0);
    return detail(reading, { from, to: Math.max(month, at) + 1 }, 'date', value);
  });
}

/** "For forty days", "lasted six weeks", "been a year in": not "ago", "old" or "later". */
function lengthsIn(reading: Reading): Detail[] {
  return countsIn(reading).flatMap(({ subject, value, number, noun, rough, extent }) => {
    const days = DAYS_IN[subject];
    const isPoint =
      cue.sinceOrAge.firstIn(reading, { from: noun + 1, to: noun + 3 }) ??
      isWord(reading, number.from - 1, 'after', 'within', 'in');
    if (
      !days ||
      isPoint ||
      noun < number.to ||
      (extent === 'part' && !isWord(reading, number.from - 1, 'every'))
    )
      return [];
    return detail(reading, { from: number.from, to: noun + 1 }, 'length of time', days * value, {
      rough,
    });
  });
}

function monthsIn(reading: Reading): Detail[] {
  return positionsOf(reading, MONTHS).flatMap((at) => {
    const isAlone =
      isWord(reading, at - 1, 'in', 'for', 'every', 'each') &&
      !isTagged(reading, at + 1, 'NUM', 'PROPN', 'PART');
    return isAlone && isCapitalised(reading, at)
      ? detail(reading, only(at), 'month', wordAt(reading, at))
      : [];
  });
}

/** "when she was nine", "room 12", "14 Rope Street". */
function labelsIn(reading: Reading): Detail[] {
  return numeralsIn(reading).flatMap((numeral) => {
    const { from, to, value } = numeral;
    const isAge =
      (isWord(reading, from - 1, 'be') && isWord(reading, from - 3, 'when')) ||
      isWord(reading, from - 2, 'age');
    if (isAge && !isTagged(reading, to, 'NOUN', 'ADJ'))
      return detail(reading, numeral, 'age', value);
    if (cue.numbered.has(reading.tokens[from - 1]) && !isTagged(reading, to, 'NOUN')) {
      return detail(reading, numeral, 'number', value);
    }
    const verb = singular(wordAt(reading, from - 1)).replace(/^held$/, 'hold');
    const isOfPeople =
      isTagged(reading, to, 'PUNCT') || isWord(reading, to, 'people', 'passenger', 'men');
    if (isOfPeople && cue.holding.has({ word: verb, lemma: verb })) {
      return detail(reading, numeral, 'capacity', value, { frame: verb });
    }
    const street = nameFrom(reading, to);
    const isAddress =
      street && /^\d/.test(wordAt(reading, from)) && cue.streets.has(reading.tokens[street.to - 1]);
    return isAddress
      ? detail(reading, numeral, 'house number', value, { frame: textOf(reading, street) })
      : [];
  });
}

function placesIn(reading: Reading): Detail[] {
  return positionsOf(reading, ['from', 'for', 'to', 'in', 'at', 'off']).flatMap((at) => {
    const name = nameFrom(reading, at + 1);
    if (
      !name ||
      personAt(reading, name.to - 1) ||
      isWord(reading, name.to, "'s") ||
      isTagged(reading, name.to, 'NOUN')
    )
      return [];
    const isTime = [cue.months, cue.weekdays, cue.feasts].some((words) =>
      words.has(reading.tokens[name.from]),
    );
    const frame = isWord(reading, at, 'at') ? 'in' : wordAt(reading, at);
    return isTime ? [] : detail(reading, name, 'place', textOf(reading, name), { frame });
  });
}

const SETS = CONTRASTS.sets.map(({ name, words, before, after }) => ({
  name,
  members: words
    .split(' ')
    .map((member) => ({ member, words: vocabulary(member.replaceAll('/', ' ')) })),
  before: before && vocabulary(before),
  after: after && vocabulary(after),
}));

function contrastsIn(reading: Reading): Detail[] {
  const { tokens } = reading;
  return SETS.flatMap(({ name, members, before, after }) =>
    members.flatMap(({ member, words }) =>
      words.allIn(reading).flatMap((range) => {
        const lead = skipping(
          range.from - 1,
          -1,
          (at) => isTagged(reading, at, 'DET', 'ADV') || isWord(reading, at, 'of', 'by', 'with'),
        );
        const follows = !after || after.firstIn(reading, { from: lead, to: range.from });
        if (!follows || (before && !before.has(tokens[range.to]))) return [];
        return detail(reading, range, name, member, {
          frame: before && name === 'side' ? tokens[range.to]?.lemma : undefined,
        });
      }),
    ),
  );
}

export const detailsIn = memoised((reading: Reading): readonly Detail[] =>
  [weekdaysIn, hoursIn, datesIn, monthsIn, lengthsIn, labelsIn, placesIn, contrastsIn].flatMap(
    (read) => read(reading),
  ),
);
