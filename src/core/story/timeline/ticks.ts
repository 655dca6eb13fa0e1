import type { Calendar } from '../../time/calendar';
import { clockTime, type Days } from '../../time/story-date';
import { daysIn, monthsOver, yearAt } from '../months';
import { widthOf } from './lettering';
import type { Stretch } from './time-scale';

/** A named stretch on the axis's upper line. */
export interface Period extends Stretch {
  /** From the longest to the shortest; the first that fits is used. */
  names: string[];
  /** Its year, and the names to use in place of `names` until that year has been given. */
  dated?: { year: string; names: string[] };
}

/** A figure on the axis's lower line. */
export interface Tick {
  moment: number;
  text: string;
}

export interface Ticks {
  periods: Period[];
  ticks: Tick[];
}

const HOUR_STEPS = [1, 2, 3, 6, 12];
const ROUND_STEPS = [1, 2, 5];

/** 1, 2, 5, 10, 20…: the least that is `atLeast`. */
export function roundStep(atLeast: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(atLeast)));
  return power * (ROUND_STEPS.find((step) => step * power >= atLeast) ?? 10);
}

const periodOf = ({ first, last }: Days, ...names: string[]) => ({
  from: first,
  to: last + 1,
  names,
});

/** After a fold, a year that has been given already is not given again. */
function yearPeriod(calendar: Calendar, days: Days): Period {
  const year = calendar.format(days.first, 'year');
  return { ...periodOf(days), dated: { year, names: [year] } };
}

export function monthName(calendar: Calendar, day: number): string {
  return calendar.monthNames[calendar.partsOf(day).month - 1] ?? calendar.format(day, 'month');
}

export function abbreviated(name: string): string {
  return [...name].slice(0, 3).join('');
}

function hourTicks(calendar: Calendar, days: Days, step: number): Ticks {
  const hours = Array.from({ length: 24 / step }, (_, index) => index * step);
  return {
    periods: daysIn(days).map((day) =>
      periodOf(
        { first: day, last: day },
        calendar.format(day, 'full'),
        calendar.format(day, 'short'),
      ),
    ),
    ticks: daysIn(days).flatMap((day) =>
      hours.map((hour) => ({
        moment: day + hour / 24,
        text: clockTime(hour * 60),
      })),
    ),
  };
}

function dayTicks(calendar: Calendar, days: Days, step: number): Ticks {
  const months = monthsOver(calendar, days);
  return {
    periods: months.map((month) => {
      const [name, year] = [monthName(calendar, month.first), calendar.format(month.first, 'year')];
      const names = [calendar.format(month.first, 'month'), `${abbreviated(name)} ${year}`, year];
      return {
        ...periodOf(month, name, abbreviated(name)),
        ...(year && { dated: { year, names } }),
      };
    }),
    ticks: months.flatMap((month) =>
      daysIn(month)
        .filter((day) => (day - month.first + 1) % step === 0 && month.last - day >= step / 2 - 1)
        .map((day) => ({ moment: day + 0.5, text: calendar.format(day, 'day') })),
    ),
  };
}

function monthTicks(calendar: Calendar, days: Days, monthWidth: number): Ticks {
  const years: Days[] = [];
  for (let day = days.first; day <= days.last; day = (years.at(-1)?.last ?? day) + 1) {
    years.push(yearAt(calendar, day));
  }
  const step = Math.ceil(34 / monthWidth);
  return {
    periods: years.map((year) => yearPeriod(calendar, year)),
    ticks: monthsOver(calendar, days)
      .filter(({ first }) => (calendar.partsOf(first).month - 1) % step === 0)
      .map(({ first, last }) => {
        const name = monthName(calendar, first);
        return { moment: (first + last + 1) / 2, text: monthWidth > 80 ? name : abbreviated(name) };
      }),
  };
}

function yearTicks(calendar: Calendar, days: Days, step: number): Ticks {
  const [from, to] = [calendar.partsOf(days.first).year, calendar.partsOf(days.last).year];
  const starts = [days.first];
  for (let year = (Math.floor(from / step) + 1) * step; year <= to; year += step) {
    const day = calendar.dayOf({ year, month: 1, day: 1 });
    if (day !== undefined) starts.push(day);
  }
  const periods = starts.map((first, index) =>
    yearPeriod(calendar, { first, last: (starts[index + 1] ?? days.last + 1) - 1 }),
  );
  return { periods, ticks: [] };
}

/** A book that only counts its days has no months or years to name. */
function countTicks(calendar: Calendar, days: Days, step: number): Ticks {
  const ticks: Tick[] = [];
  for (let day = Math.ceil(days.first / step) * step; day <= days.last; day += step) {
    ticks.push({ moment: day + 0.5, text: calendar.format(day, 'day') });
  }
  return { periods: [], ticks };
}

/** The labels of some days, in the finest unit that the scale has room for: hours to centuries. */
export function ticksOver(calendar: Calendar, days: Days, pixelsADay: number): Ticks {
  const hourStep = HOUR_STEPS.find((step) => (pixelsADay * step) / 24 >= 60);
  if (hourStep) return hourTicks(calendar, days, hourStep);
  if (calendar.spec.kind === 'counted')
    return countTicks(calendar, days, roundStep(64 / pixelsADay));
  if (pixelsADay >= 5) return dayTicks(calendar, days, roundStep(26 / pixelsADay));
  const year = yearAt(calendar, days.first);
  const yearWidth = (year.last - year.first + 1) * pixelsADay;
  if (yearWidth >= 140) return monthTicks(calendar, days, yearWidth / calendar.monthNames.length);
  return yearTicks(calendar, days, roundStep(60 / yearWidth));
}

/** Months, or years where months would be too narrow to name: one line of labels, not two. */
export function periodsOver(calendar: Calendar, days: Days, pixelsADay: number): Period[] {
  if (calendar.spec.kind === 'counted') {
    const step = roundStep(70 / pixelsADay);
    const later = countTicks(calendar, { ...days, first: days.first + step / 2 + 1 }, step).ticks;
    const starts = [days.first, ...later.map(({ moment }) => Math.floor(moment))];
    return starts.map((first, index) => {
      const last = (starts[index + 1] ?? days.last + 1) - 1;
      const names =
        first === last ? [`Day ${first}`] : [`Days ${first}–${last}`, `${first}–${last}`];
      return periodOf({ first, last }, ...names);
    });
  }
  const year = yearAt(calendar, days.first);
  const yearWidth = (year.last - year.first + 1) * pixelsADay;
  if (yearWidth / calendar.monthNames.length < 36) {
    const { periods } = yearTicks(calendar, days, roundStep(60 / yearWidth));
    return periods.map((period) => {
      const months = [period.from, period.to - 1].map((day) =>
        abbreviated(monthName(calendar, day)),
      );
      return { ...period, names: [[...new Set(months)].join('–')] };
    });
  }
  return dayTicks(calendar, days, 1).periods;
}

/** Names periods from left to right, each as fully as its room allows. A year is given once. */
export function periodNamer(): (period: Period, room: number) => string | undefined {
  let year: string | undefined;
  return ({ names, dated }, room) => {
    const isNewYear = dated !== undefined && dated.year !== year;
    const name = (isNewYear ? dated.names : names).find((each) => widthOf(each, 'heading') <= room);
    if (name !== undefined) year = dated?.year;
    return name;
  };
}
