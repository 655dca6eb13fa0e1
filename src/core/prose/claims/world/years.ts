import { claimAt, mentionAt, positionsOf, quotationAt, subjectOf } from '../..';
import { memoised } from '../../../text/memo';
import { numberFrom } from '../../../text/numbers';
import { isSpeechVerb } from '../../lexicon/lexicon';
import type { Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { numeralsIn } from './figures';
import { classAt, type Happening, happeningAt, LIGHT_VERBS } from './happenings';
import { around, indexesIn, isCapitalised, isTagged, isWord, skipping, wordAt } from './tokens';
import { cue } from './vocabulary';

/** Its value is under a hundred for "’62". */
export type YearClaim = Claim<Happening, 'year', number> & { at: number };

export interface Year extends TokenRange {
  value: number;
}

const REACH = 18;
const BEFORE_YEAR = new Set(['in', 'of', 'since']);
const CENTURIES = /^(?:seventeen|eighteen|nineteen|twenty)$/;

/** "Nineteen sixty-two", which is no sum. */
function yearInWords(reading: Reading, from: number): Year | undefined {
  const to = wordAt(reading, from + 2) === '-' ? from + 4 : from + 2;
  const rest = numberFrom(
    indexesIn({ from: from + 1, to })
      .map((at) => wordAt(reading, at))
      .join(''),
  );
  const century = numberFrom(wordAt(reading, from)) ?? 0;
  return rest && rest >= 10 && rest < 100 ? { from, to, value: 100 * century + rest } : undefined;
}

/** Every year, however it is written: "1962", "’62", "nineteen sixty-two", "the year 412". */
export const yearNumeralsIn = memoised((reading: Reading): readonly Year[] => {
  const figures = numeralsIn(reading).filter(({ from, to, yearLike, value }) => {
    if (isWord(reading, to, '-', 'or', 'hours') || /^[$£€#]$/.test(wordAt(reading, from - 1)))
      return false;
    const isShort =
      value < 100 && wordAt(reading, from - 1) === "'" && /^\d\d$/.test(wordAt(reading, from));
    const isCounted = isTagged(reading, to, 'NOUN') && wordAt(reading, to).endsWith('s');
    // "In thirty-eight", where nothing is counted.
    const isSpoken =
      value > 20 &&
      value < 100 &&
      to === from + 3 &&
      wordAt(reading, from - 1) === 'in' &&
      isTagged(reading, to, 'PUNCT', 'ADP', 'CCONJ') &&
      wordAt(reading, to) !== 'of';
    // "In 612", of another reckoning.
    const isEarly =
      /^[1-9]\d\d$/.test(wordAt(reading, from)) &&
      wordAt(reading, from - 1) === 'in' &&
      isTagged(reading, to, 'PUNCT') &&
      indexesIn(around(reading, from, REACH)).some((at) => classAt(reading, at)?.kind === 'public');
    return (
      isEarly ||
      (yearLike && !isCounted) ||
      isShort ||
      isSpoken ||
      (value >= 100 && wordAt(reading, from - 1) === 'year')
    );
  });
  const spelt = positionsOf(reading, BEFORE_YEAR).flatMap((at) =>
    CENTURIES.test(wordAt(reading, at + 1)) ? (yearInWords(reading, at + 1) ?? []) : [],
  );
  return [...figures, ...spelt].sort((a, b) => a.from - b.from);
});

/** Where a date opens: the "in" of "in the spring of 1902" and the "on" of "on 3 May, 1902". */
function openerOf(reading: Reading, year: number): number {
  const isDatePart = (at: number): boolean =>
    cue.months.has(reading.tokens[at]) ||
    cue.times.has(reading.tokens[at]) ||
    isTagged(reading, at, 'NUM') ||
    isWord(reading, at, "'", 'early', 'late') ||
    (isWord(reading, at, 'of', 'the', ',') &&
      at + 1 < year + Number(wordAt(reading, at) !== 'the') &&
      isDatePart(isWord(reading, at, 'the') ? at + 1 : at - 1));
  return skipping(year - 1, -1, (at) => at > year - 7 && isDatePart(at));
}

/** The noun or verb that a year belongs to, among some tokens in order of nearness. */
function anchorsAmong(reading: Reading, indexes: readonly number[]): number[] {
  const isEvent = (at: number) => classAt(reading, at) !== undefined;
  const isVerb = (at: number) =>
    (isTagged(reading, at, 'VERB') || /[^e]ed$/.test(wordAt(reading, at))) &&
    !isWord(reading, at - 1, 'the', 'a', '-') &&
    !(isSpeechVerb(reading.tokens[at]) && isWord(reading, at + 1, ','));
  const isNounEvent = (at: number) =>
    isEvent(at) && !isTagged(reading, at + 1, 'NOUN') && classAt(reading, at)?.kind !== 'turn';
  const first = indexes.find((at) => isVerb(at) || isNounEvent(at));
  if (first === undefined) return [];
  const lead = indexesIn({ from: first - 4, to: first });
  if (!isVerb(first)) {
    if (lead.some((at) => isWord(reading, at, 'after', 'before', 'until'))) return [];
    // "He died in the flood in 1953" dates both.
    const verb = lead.some((at) => isWord(reading, at, 'in')) ? indexes.find(isVerb) : undefined;
    return verb !== undefined && classAt(reading, verb)?.kind === 'once' ? [first, verb] : [first];
  }
  // "The flood came in 1953", but not "the war ended".
  const subject = subjectOf(reading, first)?.head;
  const isOfEvent =
    subject !== undefined &&
    (isEvent(subject) ||
      (isCapitalised(reading, subject) && isWord(reading, subject - 1, 'the'))) &&
    (LIGHT_VERBS.has(reading.tokens[first]) ||
      (classAt(reading, subject)?.kind === 'public' && classAt(reading, first)?.what !== 'ending'));
  return [isOfEvent ? subject : first];
}

function anchorsOf(reading: Reading, { from, to }: Year): number[] {
  if (
    wordAt(reading, from - 1) === 'the' ||
    (wordAt(reading, from - 1) === "'" && wordAt(reading, from - 2) === 'the')
  ) {
    const noun = skipping(
      to,
      1,
      (at) => isTagged(reading, at + 1, 'NOUN') && !classAt(reading, at),
    );
    return isTagged(reading, noun, 'NOUN', 'PROPN', 'VERB') ? [noun] : [];
  }
  const opener = openerOf(reading, from);
  if (
    isWord(
      reading,
      opener,
      'by',
      'until',
      'till',
      'before',
      'after',
      'from',
      'to',
      'between',
      'and',
      'around',
      'about',
    )
  )
    return [];
  if (wordAt(reading, opener) === 'of' && isTagged(reading, opener - 1, 'NOUN', 'PROPN')) {
    const before = indexesIn({ from: opener - 6, to: opener - 1 }).reverse();
    const isIn = before.slice(0, 4).some((at) => isWord(reading, at, 'in'));
    const verb = isIn ? before.find((at) => isTagged(reading, at, 'VERB')) : undefined;
    return verb !== undefined && classAt(reading, verb)?.kind === 'once'
      ? [opener - 1, verb]
      : [opener - 1];
  }
  const sentence = around(reading, from, REACH);
  const voice = quotationAt(reading, from);
  const isOtherYear = (at: number) =>
    at !== from && yearNumeralsIn(reading).some((year) => year.from === at);
  const goesOn = (at: number) =>
    at >= sentence.from &&
    at < sentence.to &&
    quotationAt(reading, at) === voice &&
    !isOtherYear(at) &&
    !isWord(reading, at, ';', 'but', 'because', 'although', 'though', 'until', 'then') &&
    !(isWord(reading, at, 'and') && !(mentionAt(reading, at - 1) && mentionAt(reading, at + 1)));
  const before = indexesIn({ from: skipping(opener, -1, goesOn) + 1, to: opener + 1 }).reverse();
  const after = indexesIn({ from: to, to: skipping(to, 1, goesOn) });
  // "1962, the year the mill burned" and "in 1962, when it burned" date what follows too.
  const isGlossed = after.slice(0, 4).some((at) => isWord(reading, at, 'when', 'year'));
  const isPlaced =
    isWord(reading, opener, 'in', 'on', 'since', '(', ',', 'be') ||
    classAt(reading, opener) !== undefined ||
    isTagged(reading, opener, 'VERB');
  const earlier = isPlaced ? anchorsAmong(reading, before) : [];
  const leads = isWord(reading, opener, 'in', 'on') && earlier.length === 0;
  if (wordAt(reading, opener) === 'since')
    return classAt(reading, earlier[0] ?? -1)?.what === 'wedding' ? earlier : [];
  // "Since the Sundering, in 304".
  if (
    isWord(reading, opener - 3, 'the') &&
    isCapitalised(reading, opener - 2) &&
    isWord(reading, opener - 1, ',') &&
    earlier.length === 0
  )
    return [opener - 2];
  const isBounded = after.slice(0, 5).some((at) => isWord(reading, at, 'after', 'before'));
  return [...earlier, ...((isGlossed || leads) && !isBounded ? anchorsAmong(reading, after) : [])];
}

export const yearsIn = memoised((reading: Reading): readonly YearClaim[] =>
  yearNumeralsIn(reading).flatMap((year) =>
    anchorsOf(reading, year).map((at) => ({
      ...claimAt(reading, year, {
        subject: happeningAt(reading, at),
        property: 'year',
        value: year.value,
      } as const),
      at: year.from,
    })),
  ),
);
