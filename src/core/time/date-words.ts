import { UTCDateMini } from '@date-fns/utc/date/mini';
import { isValid, parse } from 'date-fns';
import { gregorian } from './gregorian';

const REFERENCE = new UTCDateMini(0);

function withAbbreviations(names: readonly string[], extra: string[]): string {
  return [...names, ...extra, ...names.map((name) => name.slice(0, 3))].join('|');
}

export const MONTH_PATTERN = `(?:${withAbbreviations(gregorian.monthNames, ['Sept'])})(?![a-z])`;

const ENGLISH_WEEKDAY = withAbbreviations(gregorian.weekdayNames, [
  'Tues',
  'Weds',
  'Thurs',
  'Thur',
]);
const KOREAN = '월화수목금토일';
const JAPANESE = '月火水木金土日';
const CHINESE = '一二三四五六日';

export const WEEKDAY_PATTERN = [
  `(?<![a-z])(?:${ENGLISH_WEEKDAY})(?![a-z'’])`,
  `[${KOREAN}]요일`,
  `[${JAPANESE}]曜日?`,
  `(?:星期|周|週|礼拜|禮拜)[${CHINESE}天]`,
  `(?<=[(（])[${KOREAN}${JAPANESE}](?=[)）])`,
].join('|');

export const TIME_PATTERN = [
  String.raw`\d{1,2}(?:[:.]\d\d)?\s?[ap]\.?\s?m\b\.?`,
  String.raw`\d{1,2}:\d\d(?::\d\d)?`,
  String.raw`(?:오전|오후|上午|下午|午前|午後)?\s?\d{1,2}[시時点點](?:\s?\d{1,2}[분分])?`,
  String.raw`noon\b|midday\b`,
].join('|');

/** From 1. */
export function monthNamed(name: string): number {
  return parse(name.slice(0, 3), 'MMM', REFERENCE).getMonth() + 1;
}

/** Where the letter that tells the day is, in a weekday of Korean, Japanese or Chinese. */
function easternLetter(name: string): { alphabet: string; at: number } | undefined {
  if (/^[a-z]/i.test(name)) return undefined;
  if (/^(星期|周|週|礼拜|禮拜)/.test(name)) return { alphabet: CHINESE, at: name.length - 1 };
  return { alphabet: KOREAN.includes(name.charAt(0)) ? KOREAN : JAPANESE, at: 0 };
}

/** Monday is 0. `name` must match `WEEKDAY_PATTERN`. */
export function weekdayNamed(name: string): number {
  const eastern = easternLetter(name);
  if (eastern) return eastern.alphabet.indexOf(name.charAt(eastern.at).replace('天', '日'));
  const prefix = name.slice(0, 3).toLowerCase();
  return gregorian.weekdayNames.findIndex((full) => full.toLowerCase().startsWith(prefix));
}

/** Another weekday, in the language, length and case of the one that the writer typed. */
export function weekdayLike(typed: string, weekday: number): string {
  const eastern = easternLetter(typed);
  if (eastern) {
    const { alphabet, at } = eastern;
    return typed.slice(0, at) + alphabet.charAt(weekday) + typed.slice(at + 1);
  }
  const full = gregorian.weekdayNames[weekday] ?? typed;
  const name = /day$/i.test(typed) ? full : full.slice(0, 3);
  if (typed === typed.toUpperCase()) return name.toUpperCase();
  return typed === typed.toLowerCase() ? name.toLowerCase() : name;
}

/** Minutes after midnight of "21:30", "9.30 p.m." or "오후 9시 30분"; undefined if no such time. */
export function minutesOf(time: string): number | undefined {
  if (/noon|midday/i.test(time)) return 12 * 60;
  const [hour, minute = '00'] = time.match(/\d+/g) ?? [];
  const half = /p|오후|下午|午後/i.test(time) ? 'pm' : /a|오전|上午|午前/i.test(time) ? 'am' : '';
  const parsed = half
    ? parse(`${hour}:${minute} ${half}`, 'h:m a', REFERENCE)
    : parse(`${hour}:${minute}`, 'H:m', REFERENCE);
  return isValid(parsed) ? parsed.getHours() * 60 + parsed.getMinutes() : undefined;
}
