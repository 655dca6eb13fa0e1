import { sumOf } from '../text/grouping';
import type { Calendar, DateParts, DayStyle } from './calendar';

/** A month, or a run of days that stands between months, such as a festival. */
export interface MonthSpec {
  name: string;
  days: number;
  /** How many more it has in a leap year. */
  leapDays: number;
  /** Its days belong to no month. */
  festival: boolean;
  /** Its days have no weekday, and the week waits for them. */
  weekless: boolean;
}

export interface Era {
  name: string;
  /** What is written after a year: "AF". */
  mark: string;
  /** The year of the plain count that is its year 1. */
  firstYear: number;
  /** Its years count back from there, as those BC do. */
  backwards: boolean;
}

export interface InventedSpec {
  kind: 'invented';
  months: readonly MonthSpec[];
  weekdays: readonly string[];
  /** Each number overrules the one before: [4, 100, 400] is the Gregorian rule. Empty for none. */
  leapRule: readonly number[];
  eras: readonly Era[];
  /** The weekday of the first day of year 1, or `monthly` if every month starts the week afresh. */
  firstWeekday: number | 'monthly';
  /** Its months have no names, and dates are written `Y2 M4 D9`. */
  numbered: boolean;
}

const modulo = (value: number, size: number) => ((value % size) + size) % size;

export function yearInEra({ firstYear, backwards }: Era, year: number): number {
  return backwards ? firstYear - year + 1 : firstYear + year - 1;
}

function yearText(eras: readonly Era[], year: number): string {
  const [era] = eras
    .filter(({ firstYear, backwards }) => (backwards ? year <= firstYear : year >= firstYear))
    .sort((a, b) => Math.abs(year - a.firstYear) - Math.abs(year - b.firstYear));
  return era ? `${Math.abs(year - era.firstYear) + 1} ${era.mark}` : String(year);
}

/** Day 0 is the first day of year 1. */
export function inventedCalendar(spec: InventedSpec): Calendar {
  const { months, weekdays, leapRule, eras, firstWeekday } = spec;
  const inWeek = (month: MonthSpec) => !month.weekless;
  const anyMonth = () => true;

  const leapYearsTo = (year: number) =>
    sumOf(leapRule.entries(), ([rank, cycle]) => (rank % 2 ? -1 : 1) * Math.floor(year / cycle));
  const lengthOf = (month: MonthSpec, year: number) =>
    month.days + (leapYearsTo(year) - leapYearsTo(year - 1)) * month.leapDays;
  const daysInMonth = (year: number, month: number) => {
    const found = months[month - 1];
    return found ? lengthOf(found, year) : 0;
  };

  /** The days before a month, counting only those of the months that pass a test. */
  const daysBefore = (year: number, month: number, counts: (month: MonthSpec) => boolean) =>
    sumOf(months.entries(), ([index, each]) => {
      const inPastYears = (year - 1) * each.days + leapYearsTo(year - 1) * each.leapDays;
      return counts(each) ? inPastYears + (index < month - 1 ? lengthOf(each, year) : 0) : 0;
    });
  const FAR_YEAR = 40_001;
  const meanYear = daysBefore(FAR_YEAR, 1, anyMonth) / (FAR_YEAR - 1);

  function partsOf(day: number): DateParts {
    let year = Math.floor(day / meanYear) + 1;
    while (daysBefore(year, 1, anyMonth) > day) year--;
    while (daysBefore(year + 1, 1, anyMonth) <= day) year++;
    let [month, rest] = [1, day - daysBefore(year, 1, anyMonth)];
    while (rest >= daysInMonth(year, month)) rest -= daysInMonth(year, month++);
    return { year, month, day: rest + 1 };
  }

  function weekdayOf(number: number): number | undefined {
    const { year, month, day } = partsOf(number);
    if (weekdays.length === 0 || months[month - 1]?.weekless) return undefined;
    const before = firstWeekday === 'monthly' ? 0 : daysBefore(year, month, inWeek) + firstWeekday;
    return modulo(before + day - 1, weekdays.length);
  }

  function format(number: number, style: DayStyle): string {
    const { year, month, day } = partsOf(number);
    const { name = '', festival = false, days = 0, leapDays = 0 } = months[month - 1] ?? {};
    const inYear = spec.numbered ? `Y${year}` : yearText(eras, year);
    const named = festival && days + leapDays === 1 ? name : `${day} ${name}`;
    const long = spec.numbered ? `Y${year} M${month} D${day}` : `${named} ${inYear}`;
    return {
      full: [weekdays[weekdayOf(number) ?? -1], long].filter(Boolean).join(' '),
      long,
      iso: long,
      short: spec.numbered ? `M${month} D${day}` : named,
      month: spec.numbered ? `Y${year} M${month}` : `${name} ${inYear}`,
      year: inYear,
      day: String(day),
    }[style];
  }

  return {
    spec,
    monthNames: months.map(({ name }) => name),
    weekdayNames: weekdays,
    dayOf: ({ year, month, day }) =>
      day >= 1 && day <= daysInMonth(year, month)
        ? daysBefore(year, month, anyMonth) + day - 1
        : undefined,
    partsOf,
    daysInMonth,
    weekdayOf,
    format,
  };
}
