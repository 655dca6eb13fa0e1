import { NUMBER_PATTERN } from '../text/numbers';
import type { Calendar } from './calendar';
import { DAYS_IN, type Duration, readDuration } from './duration';
import { between, MINUTES_A_DAY, type StoryDate } from './story-date';

/** A date given as so long from another. */
export interface RelativeDate {
  /** Undefined for the same day. */
  offset: Duration | undefined;
  direction: 1 | -1;
  /** The scene or event that it counts from; undefined for the scene before. */
  from: string | undefined;
}

const LENGTH = String.raw`(?:(?:half an?|an?|${NUMBER_PATTERN})(?: and a half)? ?[a-z]+?(?: and a half)?,? ?(?:and )?)+?`;
const TIME_OF_DAY = 'day|morning|afternoon|evening|night';
const STEP = `${TIME_OF_DAY}|week|month|year`;

const FORMS = [
  String.raw`(?<sign>[+−-]) ?(?<length>\d+|${LENGTH})`,
  String.raw`(?<length>${LENGTH}) (?<sign>later|on|afterwards?|earlier|before|previously)`,
  String.raw`(?:the )?(?<sign>next|following|previous) (?<step>${STEP})`,
  String.raw`(?:the )?(?<step>${STEP}) (?<sign>after|before)(?: (?<from>.+))?`,
  String.raw`(?:later )?(?:the |that )?(?:same|that) (?:${TIME_OF_DAY})(?: as (?<from>.+))?`,
  String.raw`(?<length>${LENGTH}) (?<sign>after|before|from) (?<from>.+)`,
  String.raw`(?<from>.+?) ?(?<sign>\+| [−-]) ?(?<length>${LENGTH})`,
].map((form) => new RegExp(`^${form}$`, 'i'));
const LONGEST = 120;

/** "+3 days", "next day", "2 weeks after ch03_s01", "the morning after the wreck". */
export function readRelative(text: string): RelativeDate | undefined {
  const bare = text.slice(0, LONGEST).trim().replace(/\.$/, '');
  for (const form of FORMS) {
    const match = form.exec(bare);
    if (!match) continue;
    const { sign = '', length, step, from } = match.groups ?? {};
    const unit = step && /week|month|year/i.test(step) ? step : 'day';
    const typed = step ? `1 ${unit}` : length?.replace(/^\d+$/, '$& days');
    const offset = typed === undefined ? undefined : readDuration(typed);
    if (typed !== undefined && !offset) continue;
    return { offset, direction: /[−-]|earlier|before|previous/i.test(sign) ? -1 : 1, from };
  }
  return undefined;
}

/** The same day of a later month, or that month's last. Days outside the months are stepped over. */
function monthsAfter(calendar: Calendar, day: number, months: number): number {
  const { spec } = calendar;
  const real = calendar.monthNames.flatMap((_, index) =>
    spec.kind === 'invented' && spec.months[index]?.festival ? [] : index + 1,
  );
  const parts = calendar.partsOf(day);
  const place = real.findLastIndex((month) => month <= parts.month) + months;
  const years = Math.floor(place / real.length);
  const [year, month = 1] = [parts.year + years, real[place - years * real.length]];
  const dayOfMonth = real.includes(parts.month) ? parts.day : Infinity;
  return (
    calendar.dayOf({ year, month, day: Math.min(dayOfMonth, calendar.daysInMonth(year, month)) }) ??
    day
  );
}

function daysAfter(
  calendar: Calendar,
  day: number,
  { days, unit }: Duration,
  direction: number,
): number {
  const { spec } = calendar;
  const count = days / DAYS_IN[unit];
  const isWhole = Math.abs(count - Math.round(count)) < 0.01;
  if (spec.kind === 'counted' || !isWhole) return day + direction * Math.round(days);
  const monthsAYear =
    spec.kind === 'invented' ? spec.months.filter(({ festival }) => !festival).length : 12;
  if (unit === 'month' || unit === 'year') {
    return monthsAfter(
      calendar,
      day,
      direction * Math.round(count) * (unit === 'year' ? monthsAYear : 1),
    );
  }
  const week = calendar.weekdayNames.length;
  return day + direction * Math.round(unit === 'week' && week > 0 ? count * week : days);
}

/** Months, years and weeks are the calendar's own. Hours from an unknown hour may cross midnight. */
export function shifted(
  calendar: Calendar,
  date: StoryDate,
  { offset, direction }: Omit<RelativeDate, 'from'>,
): StoryDate {
  if (!offset) return between(date.first, date.last);
  if (offset.unit !== 'hour' && offset.unit !== 'minute') {
    return between(
      daysAfter(calendar, date.first, offset, direction),
      daysAfter(calendar, date.last, offset, direction),
    );
  }
  const days = direction * offset.days;
  if (date.minute === undefined)
    return between(date.first + Math.floor(days), date.last + Math.ceil(days));
  const minutes = date.minute + Math.round(days * MINUTES_A_DAY);
  const whole = Math.floor(minutes / MINUTES_A_DAY);
  return {
    ...between(date.first + whole, date.last + whole),
    minute: minutes - whole * MINUTES_A_DAY,
  };
}
