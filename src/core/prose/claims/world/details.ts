import { claimAt, ownerOf, positionsOf, sentenceOf, subjectOf, sure, textOf } from '../..';
import { memoised } from '../../../text/memo';
import { ordinalFrom } from '../../../text/numbers';
import type { Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { countsIn, isPlural, numeralsIn } from './figures';
import { groupOf, qualityOf } from './qualities';
import { termFor } from './terms';
import {
  around,
  indexesIn,
  isCapitalised,
  isTagged,
  isWord,
  nameFrom,
  only,
  personAt,
  skipping,
  wordAt,
} from './tokens';
import { cue } from './vocabulary';
import CUES from './words/cues.json';

/** A weekday, an hour, a date or a length of time. What it belongs to is left to its sentence. */
export interface Detail extends Claim<
  undefined,
  'weekday' | 'hour' | 'date' | 'length of time',
  number
> {
  words: TokenRange;
  rough: boolean;
}

const WEEKDAYS = CUES.weekdays.split(' ');
const MONTHS = CUES.months.split(' ').slice(0, 12);
const DAYS_IN: Readonly<Record<string, number>> = CUES.daysIn;

function detail(
  reading: Reading,
  words: TokenRange,
  property: Detail['property'],
  value: number,
  rough = false,
): Detail {
  return { ...claimAt(reading, words, { subject: undefined, property, value }), words, rough };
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
    return detail(
      reading,
      { from: number.from, to: noun + 1 },
      'length of time',
      days * value,
      rough,
    );
  });
}

export const detailsIn = memoised((reading: Reading): readonly Detail[] => [
  ...weekdaysIn(reading),
  ...hoursIn(reading),
  ...datesIn(reading),
  ...lengthsIn(reading),
]);

/** The name of a boat, an animal or an inn. Its subject is the term of its sort: "dog" for a spaniel. */
export interface Naming extends Claim<string, 'name', string> {
  noun: number;
  owner: string | undefined;
  /** "A boat called …" may be any boat. */
  definite: boolean;
}

export function sortOf(word: string): string {
  const [kind] = qualityOf({ word, lemma: word })?.kind ?? [];
  const term = termFor(kind ? groupOf(kind) : word);
  return (CUES.sorts as Readonly<Record<string, string>>)[term] ?? term;
}

/** "his barge, the Heron", "a dog called Moss", "the brig Osprey", "the inn was called the Plough". */
function namingAt(reading: Reading, noun: number): Naming[] {
  const isJoint = (at: number) =>
    isWord(reading, at, ',', '(', 'be', 'call', 'name', 'christen', 'the') ||
    (wordAt(reading, at) === "'s" && isWord(reading, at + 1, 'name'));
  const start = skipping(noun + 1, 1, (at) => at < noun + 5 && isJoint(at));
  const name = nameFrom(reading, start);
  const joints = indexesIn({ from: noun + 1, to: start });
  const isCalled = joints.some((at) => isWord(reading, at, 'call', 'name', 'christen'));
  if (
    !name ||
    isCapitalised(reading, noun) ||
    wordAt(reading, name.to) === "'s" ||
    sentenceOf(reading, noun).to <= start
  )
    return [];
  // "At the inn, Odile slept" and "the dog Odile had bought" name nothing.
  const isApposed =
    joints.length > 0
      ? isTagged(reading, name.to, 'PUNCT') && !isWord(reading, noun + 1, 'be')
      : true;
  const isSubject =
    subjectOf(reading, name.to)?.head === name.to - 1 &&
    joints.length === 0 &&
    personAt(reading, start)?.inCanon;
  if ((!isCalled && !isApposed) || isSubject) return [];
  const lead = skipping(
    noun - 1,
    -1,
    (at) => isTagged(reading, at, 'ADJ', 'NOUN') || wordAt(reading, at) === '-',
  );
  const subject = sortOf(reading.tokens[noun]?.lemma ?? '');
  const claim = claimAt(reading, name, {
    subject,
    property: 'name',
    value: textOf(reading, name),
  } as const);
  const holder = isWord(reading, lead, 'the') ? undefined : sure(ownerOf(reading, noun));
  const owner = holder?.named ? holder.name : undefined;
  return [
    {
      ...claim,
      noun,
      owner,
      definite: !isWord(reading, lead, 'a', 'an', 'another', 'other', 'new'),
    },
  ];
}

export const namingsIn = memoised((reading: Reading): readonly Naming[] =>
  cue.christened
    .allIn(reading)
    .filter(({ from }) => !isPlural(reading, from))
    .flatMap(({ from }) => namingAt(reading, from)),
);
