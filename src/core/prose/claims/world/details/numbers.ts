import { positionsOf, positionsWhere, sentenceOf, textOf } from '../../..';
import { ordinalFrom } from '../../../../text/numbers';
import type { Reading } from '../../../reading';
import { type Count, countsIn, isPlural, type Numeral, numeralsIn } from '../figures';
import { lazyClaim } from '../lazy-claim';
import { termAt } from '../terms';
import {
  around,
  indexesIn,
  isTagged,
  isWord,
  nameFrom,
  only,
  paragraphAround,
  singular,
  wordAt,
} from '../tokens';
import { cue } from '../vocabulary';
import { type Detail, detail } from './detail';
import { headAfter } from './hosts';
import { thingWords } from './thing-words';

const TOLL_REACH = 5;
const MONEY = 'money';
const LEAST_SUM = 50;
const LEAST_BARE_SUM = 10_000;

/** A death toll is one count, whether of men, miners or "the dead". */
function isToll(reading: Reading, number: number, noun = number): boolean {
  const { from, to } = around(reading, noun, TOLL_REACH);
  const death = thingWords.deaths.firstIn(reading, { from: Math.max(from, number - 3), to });
  if (!death) return false;
  // In "she had five, but two died", the toll is two.
  return !numeralsIn(reading).some((next) => next.from > noun && next.from < death.from);
}

function countOf(reading: Reading, count: Count): Detail[] {
  const { number, noun, value, rough, subject } = count;
  const token = reading.tokens[noun];
  if (thingWords.gauges.has(token)) return [];
  if (
    cue.times.has(token) ||
    !/^\p{L}|^[£$€]/u.test(token?.word ?? '') ||
    ordinalFrom(token?.word ?? '')
  )
    return [];
  const more = { subject: noun, rough, count, predicated: true };
  if (cue.money.has(token))
    return [detail(reading, number, 'sum', value, { ...more, noun: MONEY, frame: subject })];
  if (cue.measures.has(token) && subject !== 'storey') {
    const frame = thingWords.dimensions.has(reading.tokens[noun + 1])
      ? wordAt(reading, noun + 1)
      : '';
    return [
      detail(reading, number, 'measure', value, {
        ...more,
        noun: subject,
        frame: frame.replace('tall', 'high') || undefined,
      }),
    ];
  }
  const nouns = [subject, ...(isToll(reading, number.from, noun) ? ['die'] : [])];
  return [...new Set(nouns)].map((term) =>
    detail(reading, number, 'count', value, { ...more, noun: term }),
  );
}

const ELLIPSIS_REACH = 25;

/** "Nine had drowned"; "she counted the jars and found nine". */
function bareCount(reading: Reading, numeral: Numeral): Detail[] {
  const { from, to, value, yearLike } = numeral;
  const isPopulation =
    isWord(reading, from - 1, 'population') ||
    (isWord(reading, from - 1, 'of') &&
      (cue.settlements.has(reading.tokens[from - 2]) || isWord(reading, from - 2, 'population')));
  const isPaid = thingWords.paying.firstIn(reading, { from: from - 4, to: from }) !== undefined;
  if (
    value >= (isPaid ? LEAST_SUM : LEAST_BARE_SUM) &&
    !yearLike &&
    !isPopulation &&
    !isTagged(reading, to, 'NOUN', 'ADJ')
  )
    return [
      detail(reading, numeral, 'sum', value, {
        noun: MONEY,
        rough: isWord(reading, from - 1, 'about'),
      }),
    ];
  const isOfPeople =
    isPopulation ||
    wordAt(reading, to) === 'who' ||
    isWord(reading, to + 1, 'us') ||
    (sentenceOf(reading, from).from === from &&
      isTagged(reading, to, 'AUX', 'VERB') &&
      !isTagged(reading, to + 1, 'NOUN'));
  const isBare =
    isTagged(reading, to, 'PUNCT', 'AUX', 'VERB') || isWord(reading, to, 'in', 'of', 'who');
  if (
    value < 3 ||
    yearLike ||
    !isBare ||
    isWord(reading, to, '-', ':', '%', '+', '–') ||
    (!isPopulation && isTagged(reading, from - 1, 'ADP', 'PROPN', 'NOUN', 'SYM'))
  )
    return [];
  if (isToll(reading, from)) return [detail(reading, numeral, 'count', value, { noun: 'die' })];
  if (isOfPeople)
    return [detail(reading, numeral, 'count', value, { noun: 'people', rough: isPopulation })];
  const subject = indexesIn({
    from: paragraphAround(reading, from, ELLIPSIS_REACH).from,
    to: from,
  }).findLast((at) => isTagged(reading, at, 'NOUN') && isPlural(reading, at));
  if (
    subject === undefined ||
    wordAt(reading, to) === 'of' ||
    cue.times.has(reading.tokens[subject])
  )
    return [];
  const more = { subject, noun: termAt(reading, subject), guessed: true, predicated: true };
  return [detail(reading, numeral, 'count', value, more)];
}

const SERIAL_REACH = 6;

/** "No. 2704", "the combination of the safe was 4417". */
function isSerial(reading: Reading, { from, to }: Numeral): boolean {
  if (!/^\d{3,}$/.test(wordAt(reading, from)) || isTagged(reading, to, 'NOUN', 'PROPN'))
    return false;
  if (wordAt(reading, from - 1) === '.') return wordAt(reading, from - 2) === 'no';
  const before = { from: around(reading, from, SERIAL_REACH).from, to: from };
  return (
    !isTagged(reading, from - 1, 'ADP') &&
    (wordAt(reading, from - 1) === 'no.' ||
      thingWords.serials.firstIn(reading, before) !== undefined)
  );
}

/** "when she was nine", "room 12", "seats eight", "14 Rope Street". */
function labelOf(reading: Reading, numeral: Numeral): Detail | undefined {
  const { from, to, value } = numeral;
  const isAge =
    (isWord(reading, from - 1, 'be') && isWord(reading, from - 3, 'when')) ||
    (isWord(reading, from - 1, 'be') &&
      isWord(reading, to, 'when') &&
      !isWord(reading, from - 2, 'it') &&
      !isWord(reading, from - 3, 'it')) ||
    isWord(reading, from - 2, 'age');
  if (isAge && !isTagged(reading, to, 'NOUN', 'ADJ'))
    return detail(reading, numeral, 'age at the time', value);
  const street = nameFrom(reading, wordAt(reading, to) === ',' ? to + 1 : to);
  const isHouse = /^\d/.test(wordAt(reading, from)) || isWord(reading, from - 1, 'number');
  if (street && isHouse && cue.streets.has(reading.tokens[street.to - 1]))
    return detail(reading, numeral, 'house number', value, { noun: textOf(reading, street) });
  if (isSerial(reading, numeral)) return detail(reading, numeral, 'serial number', value);
  if (thingWords.numbered.has(reading.tokens[from - 1]) && !isPlural(reading, to)) {
    const isOfNoun = isWord(reading, from - 1, 'number') && isTagged(reading, from - 2, 'NOUN');
    const subject = isOfNoun ? from - 2 : from - 1;
    const more = { subject, noun: termAt(reading, subject) };
    return isWord(reading, subject, 'number')
      ? undefined
      : detail(reading, numeral, 'number', value, more);
  }
  const verb = singular(wordAt(reading, from - 1)).replace(/^held$/, 'hold');
  const isOfPeople =
    isTagged(reading, to, 'PUNCT') || isWord(reading, to, 'people', 'passenger', 'men');
  return isOfPeople && thingWords.holding.has({ word: verb, lemma: verb })
    ? detail(reading, numeral, 'capacity', value, { frame: verb })
    : undefined;
}

const SOLE = new Set(['only', 'single', 'sole']);

/** "The only inn", "its single arch". */
function soleAt(reading: Reading, at: number): Detail[] {
  const subject = headAfter(reading, only(at));
  const isDetermined =
    isTagged(reading, at - 1, 'DET', 'PRON', 'PART') && wordAt(reading, at + 1) !== '-';
  if (subject === undefined || !isDetermined || isPlural(reading, subject)) return [];
  // An only child is a matter of kinship.
  if (thingWords.several.has(reading.tokens[subject])) return [];
  const more = { subject, noun: termAt(reading, subject), predicated: true };
  return [detail(reading, only(at), 'count', 1, more)];
}

/** "The second" and "the third" say little of how many there are. */
const ordinalsIn = positionsWhere((word) => word.endsWith('th') && ordinalFrom(word) !== undefined);

/** "The ninth jar" says that there are at least nine. */
function atLeastAt(reading: Reading, at: number): Detail[] {
  const noun = at + 1;
  const token = reading.tokens[noun];
  const isCounted =
    isTagged(reading, noun, 'NOUN') &&
    !isTagged(reading, noun + 1, 'NOUN') &&
    !cue.times.has(token) &&
    !cue.measures.has(token);
  if (!isCounted || wordAt(reading, at - 1) === '-') return [];
  const said = {
    subject: termAt(reading, noun),
    property: 'count',
    value: ordinalFrom(wordAt(reading, at)) ?? 0,
  } as const;
  return countOf(
    reading,
    lazyClaim(reading, only(at), {
      ...said,
      number: only(at),
      noun,
      rough: false,
      extent: 'least',
    }),
  );
}

export function numbersIn(reading: Reading): Detail[] {
  const counts = countsIn(reading);
  const counted = new Set(counts.map(({ number }) => number.from));
  return [
    ...counts.flatMap((count) => countOf(reading, count)),
    ...ordinalsIn(reading).flatMap((at) => atLeastAt(reading, at)),
    ...positionsOf(reading, SOLE).flatMap((at) => soleAt(reading, at)),
    ...numeralsIn(reading).flatMap(
      (numeral) =>
        labelOf(reading, numeral) ?? (counted.has(numeral.from) ? [] : bareCount(reading, numeral)),
    ),
  ];
}
