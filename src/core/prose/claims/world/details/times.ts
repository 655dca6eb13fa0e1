import { positionsOf } from '../../..';
import { ordinalFrom } from '../../../../text/numbers';
import type { Reading } from '../../../reading';
import { countsIn, numeralsIn } from '../figures';
import { around, isCapitalised, isTagged, isWord, only, wordAt } from '../tokens';
import { cue } from '../vocabulary';
import CUES from '../words/cues.json';
import { type Detail, detail } from './detail';
import { headAfter, hostOfPhrase, subjectBefore } from './hosts';

const WEEKDAYS = CUES.weekdays.split(' ');
const MONTHS = CUES.months.split(' ').slice(0, 12);
const DAYS_IN: Readonly<Record<string, number>> = {
  minute: 1 / 1440,
  century: 36_500,
  ...CUES.daysIn,
};

/** Only "on Mondays" and "every Monday" say when something always is. */
function weekdaysIn(reading: Reading): Detail[] {
  return positionsOf(reading, [...WEEKDAYS, ...WEEKDAYS.map((day) => `${day}s`)]).flatMap((at) => {
    const word = wordAt(reading, at);
    const isRegular =
      word.endsWith('days') ||
      isWord(reading, at - 1, 'every', 'each') ||
      cue.regularly.firstIn(reading, around(reading, at, 6));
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

/** "For forty days", "a six-week siege", "two hundred years old": not "ago" or "later". */
function lengthsIn(reading: Reading): Detail[] {
  return countsIn(reading).flatMap(({ value, number, noun, rough, extent }) => {
    const days = DAYS_IN[reading.tokens[noun]?.lemma ?? ''];
    if (!days || noun < number.to) return [];
    const words = { from: number.from, to: noun + 1 };
    const isJoined = wordAt(reading, noun - 1) === '-';
    const old = isJoined ? noun + 2 : noun + 1;
    if (wordAt(reading, old) === 'old') {
      const subject = isJoined
        ? headAfter(reading, only(old))
        : subjectBefore(reading, number.from - 1);
      return detail(reading, words, 'age', days * value, {
        subject,
        rough: true,
        predicated: !isJoined,
      });
    }
    const isPoint =
      (days < 1 && wordAt(reading, noun + 1) === 'from'
        ? undefined
        : cue.sinceOrAge.firstIn(reading, { from: noun + 1, to: noun + 3 })) ??
      isWord(reading, number.from - 1, 'after', 'within', 'in');
    if (
      isPoint ||
      (extent === 'part' && !isWord(reading, number.from - 1, 'every', 'only', 'just'))
    )
      return [];
    return detail(reading, words, 'length of time', days * value, {
      rough,
      subject: isWord(reading, noun + 1, 'away', 'off', 'from')
        ? hostOfPhrase(reading, number.from)
        : undefined,
      predicated: true,
    });
  });
}

export function timesIn(reading: Reading): Detail[] {
  return [weekdaysIn, hoursIn, datesIn, monthsIn, lengthsIn].flatMap((read) => read(reading));
}
