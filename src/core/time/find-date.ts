import {
  minutesOf,
  MONTH_PATTERN,
  monthNamed,
  TIME_PATTERN,
  WEEKDAY_PATTERN,
  weekdayNamed,
} from './date-words';
import type { DatePart, WrittenDate } from './written-date';

const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th|d)?(?![\da-z]|:\d)`;
const MONTH = String.raw`(?<![a-z])(?<month>${MONTH_PATTERN})`;
/** Two figures are a year only where nothing, such as "o'clock", follows them. */
const YEAR = String.raw`(?:\.?,?\s+(?<year>\d{3,4}(?!\d|:\d)|\d\d(?=\s*(?:$|[(,–—-]))))?`;

/** The forms that cannot be misread come first. */
const FORMS = [
  String.raw`^(?<year>-\d{4})-(?<month>\d\d)-(?<day>\d\d)(?!\d)`,
  String.raw`(?<![\d./-])(?<year>\d{3,4})(?<mark>[-/.]) ?(?<month>\d{1,2})\k<mark> ?(?<day>\d{1,2})(?!\d)`,
  String.raw`(?<![\d./-])(?<year>\d{1,2})-(?<month>\d\d)-(?<day>\d\d)(?![\d-])`,
  String.raw`(?:(?<year>\d{1,4})\s?[년年]\s?)?(?<month>\d{1,2})\s?[월月]\s?(?<day>\d{1,2})\s?[일日号號]`,
  String.raw`(?<![\d./-])(?<day>\d{1,2})(?<either>[-/.])(?<month>\d{1,2})\k<either>(?<year>\d{4})(?!\d)`,
  String.raw`(?<![\d:])(?<year>\d{4}),? ${MONTH}\.? ${DAY}`,
  String.raw`(?<![\d:])(?<day>\d{1,2})-${MONTH}-(?<year>\d{4})`,
  String.raw`(?<![\d:]|chapter |entry |\bday )${DAY}(?: day)?(?: of|\.)?\s+${MONTH}(?!\.?\s+\d{1,2}(?:st|nd|rd|th)?,? \d{4})${YEAR}`,
  String.raw`${MONTH}\.?\s+(?:the )?${DAY}${YEAR}`,
].map((form) => new RegExp(form, 'di'));

const GAP = String.raw`[\s,.·|/()（）\[\]:–—-]`;
const WEEKDAY_BEFORE = new RegExp(
  String.raw`(${WEEKDAY_PATTERN})(?: (?:morning|afternoon|evening|night))?${GAP}{1,5}(?:the )?$`,
  'di',
);
// A full stop would end the dateline, and "Sun" could then open the first sentence.
const WEEKDAY_AFTER = new RegExp(
  String.raw`^(?:[\s,·|/(（\[:–—-]{0,5}|\. \()(${WEEKDAY_PATTERN})(?![ ]+(?!at\b|morning|afternoon|evening|night)[a-z])`,
  'di',
);
const TIME_AFTER = new RegExp(String.raw`^(?:T|${GAP}{1,5}(?:at )?)(${TIME_PATTERN})`, 'di');
const LONGEST_AFFIX = 40;

type Value = (text: string) => number | undefined;

function partOf(
  match: RegExpExecArray | null,
  group: string | number,
  origin: number,
  value: Value,
) {
  const indices =
    typeof group === 'string' ? match?.indices?.groups?.[group] : match?.indices?.[group];
  const read = indices && match ? value(match.input.slice(...indices)) : undefined;
  if (!indices || read === undefined) return undefined;
  return { value: read, start: origin + indices[0], end: origin + indices[1] } satisfies DatePart;
}

/** The first date in a text, with its weekday and time. Ranges are counted from `origin`. */
export function findDate(text: string, origin = 0): WrittenDate | undefined {
  const match = FORMS.map((form) => form.exec(text))
    .filter((found) => found !== null)
    .sort((a, b) => a.index - b.index)[0];
  if (!match) return undefined;
  const month = partOf(
    match,
    'month',
    origin,
    (name) => Number(name) || (/^\d/.test(name) ? 0 : monthNamed(name)),
  );
  const day = partOf(match, 'day', origin, Number);
  if (!month || !day) return undefined;

  let [start, end] = [origin + match.index, origin + match.index + match[0].length];
  const following = (pattern: RegExp, value: Value) => {
    const rest = text.slice(end - origin, end - origin + LONGEST_AFFIX);
    const part = partOf(pattern.exec(rest), 1, end, value);
    end = part?.end ?? end;
    return part;
  };
  const leadStart = Math.max(0, match.index - LONGEST_AFFIX);
  const lead = WEEKDAY_BEFORE.exec(text.slice(leadStart, match.index));
  const weekday =
    partOf(lead, 1, origin + leadStart, weekdayNamed) ?? following(WEEKDAY_AFTER, weekdayNamed);
  const time = following(TIME_AFTER, minutesOf);
  start = Math.min(start, weekday?.start ?? start);
  const year = partOf(match, 'year', origin, Number);
  return {
    text: text.slice(start - origin, end - origin),
    start,
    end,
    month,
    day,
    ...(year && { year }),
    ...(weekday && { weekday }),
    ...(time && { time }),
    swappable: match.groups?.either !== undefined,
  };
}

/** The first weekday in a text. */
export function findWeekday(text: string, origin = 0): DatePart | undefined {
  return partOf(new RegExp(`(${WEEKDAY_PATTERN})`, 'di').exec(text), 1, origin, weekdayNamed);
}

/** The first time of day in a text, as minutes after midnight. */
export function findTime(text: string): number | undefined {
  const [time] = new RegExp(`(?<![\\da-z])(?:${TIME_PATTERN})`, 'i').exec(text) ?? [];
  return time === undefined ? undefined : minutesOf(time);
}
