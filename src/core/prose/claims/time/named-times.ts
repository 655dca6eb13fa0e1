import { claimAt, mentionAt, positionsOf, quotationAt, sentenceOf } from '../..';
import { memoised } from '../../../text/memo';
import { ordinalFrom } from '../../../text/numbers';
import { type Calendar, hasOurMonths } from '../../../time/calendar';
import { type Holiday, HOLIDAYS } from '../../../time/holidays';
import { type Season, seasonsNamedIn } from '../../../time/season';
import type { Reading, TokenRange } from '../../reading';
import type { Claim } from '../claim';
import { numberBefore } from './amounts';
import NAMED_TIME_CUES from './named-time-cues.json';
import { phraseLists, phrases } from './phrases';
import {
  firstSentence,
  isElsewhen,
  isFarAway,
  isInOpening,
  isPictured,
  isStated,
  surroundings,
} from './setting';

export type NamedTime =
  | { kind: 'weekday'; weekday: number }
  | { kind: 'month'; month: number; year: number | undefined }
  | { kind: 'date'; month: number; day: number; year: number | undefined }
  | { kind: 'year'; year: number }
  | { kind: 'season'; season: Season; year: number | undefined }
  | { kind: 'holiday'; holiday: Holiday };

/**
 * `now` says what time it is: "it was Tuesday", "that wet March morning". `occasion` brings the story
 * to a time: "one Tuesday morning". `setting` dates an event, which may or may not be the scene's
 * own: "they buried him on Tuesday".
 */
export type Frame = keyof typeof DAYS_OFF;

/** How far the day that a claim names lies from the day on which it is made. */
export const DAYS_OFF = { now: 0, occasion: 0, setting: 0, yesterday: -1, tomorrow: 1 };

export type NamedTimeClaim = Claim<'scene', Frame, NamedTime> & { index: number };

type Named = TokenRange & { time: NamedTime };

const CUES = phraseLists(NAMED_TIME_CUES);
const HOLIDAY_NAMES = HOLIDAYS.map((holiday) => ({ holiday, names: phrases(holiday.phrases) }));
const SEASON_WORDS = phrases([
  'spring|springtime|summer|summertime|midsummer|autumn|autumnal|fall|winter|wintertime|midwinter',
]);
const OTHER_SENSE = phrases(['a ADJ? fall|spring', 'to|my|his|her|their fall|spring']);
const YEAR_OPENERS = phrases(['year @be', 'it @be now? the? year?', 'in the year']);

function yearAt(reading: Reading, index: number): { year: number; to: number } | undefined {
  const at = [',', 'of'].includes(reading.tokens[index]?.word ?? '') ? index + 1 : index;
  const word = reading.tokens[at]?.word ?? '';
  return /^[12]\d{3}$/.test(word) ? { year: Number(word), to: at + 1 } : undefined;
}

/** The day of the month on either side of its name: "the ninth of May", "9 May", "May the 9th". */
function dayBeside(reading: Reading, index: number): (TokenRange & { day: number }) | undefined {
  const wordAt = (at: number) => reading.tokens[at]?.word ?? '';
  const end = wordAt(index - 1) === 'of' ? index - (wordAt(index - 2) === 'day' ? 2 : 1) : index;
  const before = numberBefore(reading, end);
  if (before && (before.ordinal || (end === index && /^\d\d?$/.test(wordAt(index - 1))))) {
    return { from: before.from, to: index + 1, day: before.value };
  }
  const start = index + (wordAt(index + 1) === 'the' ? 2 : 1);
  const to = start + (wordAt(start + 1) === '-' ? 3 : 1);
  const text = reading.tokens.slice(start, to).reduce((words, { word }) => words + word, '');
  const day = /^\d\d?$/.test(text) ? Number(text) : ordinalFrom(text);
  return day === undefined ? undefined : { from: index, to, day };
}

function* namesOf(reading: Reading, names: readonly string[]) {
  const words = names.map((name) => name.toLowerCase());
  for (const index of positionsOf(reading, words)) {
    const { text = '', word = '' } = reading.tokens[index] ?? {};
    if (text !== word && words.includes(word)) yield { index, value: words.indexOf(word) };
  }
}

function* timesNamedIn(reading: Reading, calendar: Calendar): Iterable<Named> {
  for (const { index, value } of namesOf(reading, calendar.weekdayNames)) {
    yield { from: index, to: index + 1, time: { kind: 'weekday', weekday: value } };
  }
  for (const { index, value } of namesOf(reading, calendar.monthNames)) {
    const date = dayBeside(reading, index);
    const { year, to = date?.to ?? index + 1 } = yearAt(reading, date?.to ?? index + 1) ?? {};
    const parts = { month: value + 1, year };
    yield date
      ? { from: date.from, to, time: { kind: 'date', day: date.day, ...parts } }
      : { from: index, to, time: { kind: 'month', ...parts } };
  }
  for (const { from, to } of SEASON_WORDS.foundIn(reading)) {
    const { text = '', word = '', sentence = 0 } = reading.tokens[from] ?? {};
    const isName = text !== word && reading.sentences[sentence]?.from !== from;
    const isOtherSense =
      OTHER_SENSE.endingBefore(reading, to) && reading.tokens[to]?.tag !== 'NOUN';
    const [season] = /^(springs|falls|fell|fallen|falling|sprang|sprung|summers|winters)$/.test(
      word,
    )
      ? []
      : seasonsNamedIn(word);
    const dated = yearAt(reading, to);
    if (season && !isName && !isOtherSense) {
      yield { from, to: dated?.to ?? to, time: { kind: 'season', season, year: dated?.year } };
    }
  }
  if (!hasOurMonths(calendar)) return;
  for (const { holiday, names } of HOLIDAY_NAMES) {
    for (const at of names.foundIn(reading)) yield { ...at, time: { kind: 'holiday', holiday } };
  }
  for (const { to } of YEAR_OPENERS.foundIn(reading)) {
    const year = yearAt(reading, to);
    const stands = year && ['PUNCT', 'CCONJ'].includes(reading.tokens[year.to]?.tag ?? 'PUNCT');
    if (stands) yield { from: to, to: year.to, time: { kind: 'year', year: year.year } };
  }
}

/** "What day is it?" "Monday." */
function isAnswer(reading: Reading, index: number): boolean {
  let at = index;
  while (reading.tokens[at - 1]?.tag === 'PUNCT') at--;
  return at < index && CUES.asked.endingBefore(reading, at) !== undefined;
}

function frameOf(reading: Reading, { from, to, time }: Named): Frame | undefined {
  const before = (cue: keyof typeof CUES, at: number) => CUES[cue].endingBefore(reading, at);
  const after = (cue: keyof typeof CUES) => CUES[cue].startingAt(reading, to);
  const isDay = ['weekday', 'date', 'holiday'].includes(time.kind);
  const start = (!isDay && before('partOf', from)?.from) || from;
  if (time.kind === 'year') return reading.tokens[from - 3]?.word === 'in' ? 'setting' : 'now';
  if (
    time.kind === 'season' &&
    (before('deepIn', from) ?? (before('these', from) && after('ambience')))
  )
    return 'now';
  if (after('plural'))
    return before('oneOfThose', start) && before('today', start) ? 'now' : undefined;
  if (time.kind === 'weekday' && isAnswer(reading, from)) return 'now';
  const isByThen =
    isDay && before('byThen', from)?.from === reading.sentences[firstSentence(reading)]?.from;
  if (isByThen || (time.kind === 'weekday' && before('nth', from) && after('ofMonth')))
    return 'setting';
  if (after('otherOneAfter') || before('otherOne', start) || (isDay && before('planned', start)))
    return undefined;

  const noun = isDay ? after('daypart') : after('ambience');
  const next = reading.tokens[noun?.to ?? to];
  // "Sunday school", "a winter coat" and "May Harlow" do not tell the time.
  if (
    !noun &&
    (['NOUN', 'PROPN'].includes(next?.tag ?? '') || ["'s", '-'].includes(next?.word ?? ''))
  ) {
    const opens = reading.sentences[next?.sentence ?? 0]?.from === start - 1;
    const isBeforeName = next?.tag === 'PROPN' && time.kind === 'weekday' && before('dated', start);
    if (!isBeforeName && !(opens && isDay && before('setIn', start))) {
      if (!before('theOne', start)) return undefined;
      const isAmid = after('bustle') && (before('amid', start) ?? after('busy'));
      return isAmid ? 'now' : isDay && after('gathering') ? 'setting' : undefined;
    }
  }
  if (isDay && before('yesterday', start)) return 'yesterday';
  if (isDay && before('tomorrow', start)) return 'tomorrow';
  const article = time.kind === 'date' && reading.tokens[start - 1]?.word === 'the' ? 1 : 0;
  const isAmbiguous =
    reading.tokens[from]?.word === 'fall' || reading.tokens[from]?.word === 'spring';
  const copula = before('today', start);
  if (copula) {
    const hasArticle = ['a', 'the'].includes(reading.tokens[start - 1]?.word ?? '');
    return isAmbiguous && hasArticle && !noun ? undefined : 'now';
  }
  const unusual = time.kind === 'date' ? undefined : before('unusualFor', from);
  if (
    unusual &&
    (reading.tokens[unusual.from]?.word !== 'for' ||
      sentenceOf(reading, from).from === unusual.from)
  )
    return 'now';
  const opensClause =
    start === 0 || ['PUNCT', 'CCONJ'].includes(reading.tokens[start - 1]?.tag ?? '');
  if (opensClause && (isDay ? after('todayAfter') : after('arrived'))) return 'now';
  // A diarist's "Friday, and still no letter".
  if (
    isDay &&
    isInOpening(reading, from, 1) &&
    sentenceOf(reading, from).from === from &&
    after('standsAlone')
  )
    return 'now';
  const isAmbient = !isDay || CUES.ambience.startingAt(reading, noun?.to ?? to);
  // "The August night", set off by itself, names a night that the reader knows of.
  const definite = before('theOne', start);
  const isLabel =
    definite &&
    [definite.from - 1, noun?.to ?? to].every((at) =>
      [',', '—'].includes(reading.tokens[at]?.word ?? ''),
    );
  if (noun && isAmbient && definite && !isLabel) return 'now';
  // "On the Saturday" is a day of some week that is being told of.
  if (time.kind === 'weekday' && definite) return undefined;
  if (noun ? before('thisOne', start) : time.kind === 'weekday' && before('thisVery', start))
    return 'now';
  if (noun && before('anyOne', start)) return 'occasion';
  if (time.kind === 'weekday' && before('anyOne', start)) return 'setting';
  if (isAmbiguous && !noun && start === from && time.kind === 'season' && !time.year)
    return undefined;
  const opensSentence = reading.sentences[reading.tokens[start]?.sentence ?? 0]?.from === start;
  const isName = time.kind === 'month' && !noun && start === from;
  const isSet =
    before('setIn', start - article) && !(isName && reading.tokens[start - 1]?.word !== 'in');
  // "December. Short days."
  if (
    isName &&
    opensSentence &&
    sentenceOf(reading, from).to === to + 1 &&
    !mentionAt(reading, from)
  )
    return 'occasion';
  // "In summer", with no article, is every summer.
  if (time.kind === 'season' && !time.year && reading.tokens[start - 1]?.word === 'in')
    return undefined;
  const leadsSentence = (before('setIn', start)?.from ?? start) === sentenceOf(reading, start).from;
  if (time.kind === 'weekday' && leadsSentence) return 'occasion';
  if (isSet || (opensSentence && !isName)) return 'setting';
  return undefined;
}

function claimOf(reading: Reading, named: Named): NamedTimeClaim[] {
  const frame = frameOf(reading, named);
  // "Nobody came that Friday evening" denies the coming, and not the day.
  const copula = CUES.today.endingBefore(reading, named.from);
  const isPointedAt = frame === 'now' && (!copula || CUES.delay.within(reading, copula));
  const opensClause = CUES.newClause.endingBefore(reading, named.from) !== undefined;
  const also =
    frame === 'tomorrow' ? ['future'] : isPointedAt ? ['negation'] : opensClause ? ['earlier'] : [];
  if (!frame || !isStated(reading, named.from, ...also)) return [];
  const lead = reading.tokens.slice(surroundings(reading, named.from).from, named.from);
  const isEarlier = frame === 'setting' && !opensClause;
  if (lead.some(({ word }) => word === 'if' || (word === 'had' && isEarlier))) return [];
  const upTo = isInOpening(reading, named.from, 1) ? named.from - 2 : undefined;
  if (isElsewhen(reading, named.from, upTo)) return [];
  if (!copula && named.time.kind !== 'weekday' && isFarAway(reading, named.from)) return [];
  if (isPictured(reading, named.from)) return [];
  // In speech "it was Tuesday" tells of another day, and only the present tense tells of this one.
  if (quotationAt(reading, named.from) && frame !== 'yesterday' && frame !== 'tomorrow') {
    const unusual = CUES.unusualFor.endingBefore(reading, named.from);
    const words = copula ?? (unusual && { from: Math.max(0, unusual.from - 3), to: unusual.from });
    const isThisOne =
      CUES.deictic.endingBefore(reading, named.from) &&
      CUES.daypart.startingAt(reading, named.to) &&
      named.time.kind !== 'weekday';
    const isPresent = Boolean(isThisOne) || (words && CUES.present.within(reading, words));
    if (!isPresent && !isAnswer(reading, named.from)) return [];
  }
  const claim = claimAt(reading, named, {
    subject: 'scene',
    property: frame,
    value: named.time,
  } as const);
  return [{ ...claim, index: named.from }];
}

const readerFor = memoised((calendar: Calendar) =>
  memoised((reading: Reading) => {
    const named = [...timesNamedIn(reading, calendar)].sort((a, b) => a.from - b.from);
    return { named, claims: named.flatMap((each) => claimOf(reading, each)) };
  }),
);

/** The weekdays, dates, months, seasons and holidays that a text gives as its own, in order. */
export function namedTimesIn(reading: Reading, calendar: Calendar): readonly NamedTimeClaim[] {
  return readerFor(calendar)(reading).claims;
}

/** Every time that a text names, its own or not, in order. */
export function allTimesIn(reading: Reading, calendar: Calendar): readonly Named[] {
  return readerFor(calendar)(reading).named;
}
