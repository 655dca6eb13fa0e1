import { NUMBER_PATTERN, numberFrom, ordinalFrom } from '../../text/numbers';
import { gregorian } from '../../time/gregorian';
import type { InventedSpec, MonthSpec } from '../../time/invented';
import { indexOfName } from '../../time/invented-dates';
import {
  CalendarFault,
  type Item,
  nameAndRemark,
  namedIn,
  numberIn,
  requireDistinct,
} from './calendar-items';
import type { CalendarNotes } from './calendar-notes';

const MOST_MONTHS = 99;
export const MOST_DAYS = 999;
const COMMON_YEAR = 2001;
const EACH = new RegExp(
  String.raw`(${NUMBER_PATTERN}) days (?:each|apiece)|(?:months of|each (?:month )?(?:has|of|is|lasts)|every month (?:has|is|lasts)) (${NUMBER_PATTERN}) days`,
  'i',
);
const OUTSIDE = /outside|festival|intercalary|no month|feast day/i;
const LEAP_ONLY = /only in (?:a )?leap|leap years? only|^\W*in leap years/i;

function monthFrom(item: Item, usualDays: number | undefined, isFestival: boolean): MonthSpec {
  const { name, remark } = nameAndRemark(item);
  const festival = isFestival || OUTSIDE.test(remark);
  const ours = indexOfName(gregorian.monthNames, name) + 1;
  const usual = festival
    ? 1
    : (usualDays ?? (ours ? gregorian.daysInMonth(COMMON_YEAR, ours) : undefined));
  const days = numberIn(remark) ?? usual;
  if (days === undefined) {
    throw new CalendarFault(
      `it does not say how many days ${name} has. Write “${name} (30)”.`,
      item.span,
    );
  }
  const inLeapYears = Number(/(\d+) in (?:a )?leap/i.exec(remark)?.[1] ?? days);
  if (
    !Number.isInteger(days) ||
    Math.max(days, inLeapYears) < 1 ||
    days < 0 ||
    inLeapYears < days ||
    inLeapYears > MOST_DAYS
  ) {
    throw new CalendarFault(
      `${name} cannot have ${days} days. Give it a whole number from 1 to ${MOST_DAYS}, and no fewer in a leap year.`,
      item.span,
    );
  }
  const weekless =
    festival &&
    !/(?:keeps?|has|have) (?:its|their|a) weekday|(?<!not )(?:in|part of) the week/i.test(remark);
  const lengths = LEAP_ONLY.test(remark)
    ? { days: 0, leapDays: inLeapYears }
    : { days, leapDays: inLeapYears - days };
  return { name, ...lengths, festival, weekless };
}

export function monthsFrom(notes: CalendarNotes): MonthSpec[] {
  const [, each, every] = EACH.exec(notes.text) ?? [];
  const items = notes.months.filter(({ value }) => !EACH.test(value) || /^\p{Lu}/u.test(value));
  requireDistinct([...items, ...notes.festivals], 'months or festivals');
  const months = items.map((item) => monthFrom(item, numberFrom(each ?? every ?? ''), false));
  if (months.length > MOST_MONTHS)
    throw new CalendarFault(`it has more than ${MOST_MONTHS} months.`, notes.span);
  for (const item of notes.festivals) {
    const { name, remark } = nameAndRemark(item);
    const [, side, neighbour = ''] = /\b(after|before|between)\b(.*)/i.exec(remark) ?? [];
    const [place] = namedIn(
      months.map((month) => month.name),
      neighbour,
    );
    if (side && place === undefined && !/last|year/i.test(neighbour)) {
      throw new CalendarFault(
        `${name} is put ${side}${neighbour.replace(/[),].*/, '')}, which is not one of its months.`,
        item.span,
      );
    }
    const at =
      place === undefined ? months.length : place + Number(side?.toLowerCase() !== 'before');
    months.splice(at, 0, monthFrom(item, undefined, true));
  }
  if (!months[0]?.days)
    throw new CalendarFault('its year must open with a day that every year has.', notes.span);
  return months;
}

export function withLeapRule(
  months: MonthSpec[],
  { leap, span }: CalendarNotes,
): Pick<InventedSpec, 'months' | 'leapRule'> {
  const text = leap.map(({ value }) => value).join(' ');
  const where = leap[0]?.span ?? span;
  const leapRule = Array.from(
    text.matchAll(/(?:every|divisible by|multiples? of) ([\w-]+)/gi),
    ([, count = '']) => numberFrom(count) ?? ordinalFrom(count) ?? (count === 'other' ? 2 : 0),
  );
  const leaping = months.find(({ leapDays }) => leapDays > 0);
  if (leapRule.length === 0) {
    if (!leaping && /^(?:$|no\b|none|never)/i.test(text)) return { months, leapRule };
    throw new CalendarFault(
      'it does not say which years are leap years. Write “Leap rule: every 4 years”.',
      where,
    );
  }
  if (
    leapRule.some(
      (cycle, rank) =>
        !Number.isInteger(cycle) || cycle < 2 || cycle % (leapRule[rank - 1] ?? 1) !== 0,
    )
  ) {
    throw new CalendarFault(
      'each number of its leap rule must be at least 2, and a multiple of the one before, as 4, 100 and 400 are.',
      where,
    );
  }
  if (leaping) return { months, leapRule };
  const [place] = namedIn(
    months.map(({ name }) => name),
    text,
  );
  if (place === undefined) {
    throw new CalendarFault(
      `its leap rule does not name the month that gains a day. Add “${months[0]?.name} gains a day”.`,
      where,
    );
  }
  const leapDays = numberIn(/[\w-]+ (?:extra |more )?days\b/i.exec(text)?.[0] ?? '') ?? 1;
  return {
    months: months.map((month, index) => (index === place ? { ...month, leapDays } : month)),
    leapRule,
  };
}
