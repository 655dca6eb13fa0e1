import { UTCDate } from '@date-fns/utc';
import { addDays, format, getDaysInMonth, getISODay } from 'date-fns';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { calendarOf } from '../../../src/core/time/calendar';
import { DateReader } from '../../../src/core/time/date-reader';
import { gregorian } from '../../../src/core/time/gregorian';
import { fallsOn } from '../../../src/core/time/holidays';

const SEEDED = { seed: 7, numRuns: 300 };
const nameOf = (stem, index) => `${stem}${String.fromCharCode(97 + index)}`;

const anyMonth = fc.record({
  days: fc.integer({ min: 1, max: 60 }),
  leapDays: fc.constantFrom(0, 0, 0, 1, 3),
  kind: fc.constantFrom('month', 'month', 'month', 'festival', 'leap day'),
  weekless: fc.boolean(),
});

const anyCalendar = fc
  .record({
    months: fc.array(anyMonth, { minLength: 1, maxLength: 16 }),
    week: fc.integer({ min: 0, max: 10 }),
    leapRule: fc.constantFrom([], [4], [3, 30], [4, 100, 400], [5, 25, 125]),
    eraStart: fc.option(fc.integer({ min: 1, max: 900 })),
    firstWeekday: fc.nat(9),
  })
  .map(({ months, week, leapRule, eraStart, firstWeekday }) =>
    calendarOf({
      kind: 'invented',
      months: months.map(({ days, leapDays, kind, weekless }, index) => ({
        name: nameOf('Moon', index),
        ...(kind === 'month' || index === 0
          ? { days, leapDays, festival: false, weekless: false }
          : {
              days: kind === 'festival' ? 1 + (days % 5) : 0,
              leapDays: Number(kind !== 'festival'),
              festival: true,
              weekless,
            }),
      })),
      weekdays: Array.from({ length: week }, (_, index) => nameOf('Sun', index)),
      leapRule,
      eras: eraStart
        ? [
            { name: 'Before the Ice', mark: 'BI', firstYear: eraStart - 1, backwards: true },
            { name: 'After the Ice', mark: 'AI', firstYear: eraStart, backwards: false },
          ]
        : [],
      firstWeekday,
      numbered: false,
    }),
  );
const anyDay = fc.integer({ min: -400_000, max: 900_000 });

describe('an invented calendar', () => {
  it('gives each day number one date, and that date the same number', () => {
    const roundTrip = (calendar, day) => calendar.dayOf(calendar.partsOf(day)) === day;
    fc.assert(fc.property(anyCalendar, anyDay, roundTrip), SEEDED);
  });

  it('reads back each date that it writes', () => {
    const readsBack = (calendar, day, style) => {
      expect(
        new DateReader(calendar, undefined).read(calendar.format(day, style)).date?.first,
      ).toBe(day);
    };
    fc.assert(fc.property(anyCalendar, anyDay, fc.constantFrom('iso', 'full'), readsBack), {
      ...SEEDED,
      numRuns: 100,
    });
  });

  it('runs its week on unbroken, over any days outside it', () => {
    const runsOn = (calendar, day) => {
      const week = calendar.weekdayNames.length;
      const days = Array.from({ length: 40 }, (_, offset) => calendar.weekdayOf(day + offset));
      const inWeek = days.filter((weekday) => weekday !== undefined);
      return inWeek.slice(1).every((weekday, index) => weekday === (inWeek[index] + 1) % week);
    };
    fc.assert(fc.property(anyCalendar, anyDay, runsOn), SEEDED);
  });

  it('agrees with date-fns when it is described as ours is', () => {
    const ours = calendarOf({
      kind: 'invented',
      months: [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].map((days, index) => ({
        name: nameOf('Moon', index),
        days,
        leapDays: Number(index === 1),
        festival: false,
        weekless: false,
      })),
      weekdays: gregorian.weekdayNames,
      leapRule: [4, 100, 400],
      eras: [],
      firstWeekday: 0,
      numbered: false,
    });
    const agrees = (day) => {
      const date = addDays(new UTCDate('0001-01-01'), day);
      const parts = { year: date.getFullYear(), month: date.getMonth() + 1, day: date.getDate() };
      expect([ours.partsOf(day), ours.weekdayOf(day)]).toEqual([parts, getISODay(date) - 1]);
    };
    fc.assert(fc.property(anyDay, agrees), SEEDED);
  });
});

describe.each(['gregorian', 'counted'])('the %s calendar', (kind) => {
  it('round-trips day numbers, dates and their text', () => {
    const calendar = calendarOf({ kind });
    const roundTrip = (day) => {
      expect(calendar.dayOf(calendar.partsOf(day))).toBe(day);
      expect(
        new DateReader(calendar, undefined).read(calendar.format(day, 'iso')).date?.first,
      ).toBe(day);
    };
    fc.assert(fc.property(fc.integer({ min: -900_000, max: 900_000 }), roundTrip), SEEDED);
  });
});

it('agrees with date-fns in the Gregorian calendar', () => {
  const agrees = (day) => {
    const date = addDays(new UTCDate(0), day);
    const { year, month } = gregorian.partsOf(day);
    expect(gregorian.format(day, 'iso')).toBe(format(date, 'uuuu-MM-dd'));
    expect([
      year,
      month - 1,
      gregorian.weekdayOf(day) + 1,
      gregorian.daysInMonth(year, month),
    ]).toEqual([date.getFullYear(), date.getMonth(), getISODay(date), getDaysInMonth(date)]);
  };
  fc.assert(fc.property(anyDay, agrees), SEEDED);
});

describe('Easter', () => {
  it.each(['1818-03-22', '1943-04-25', '1954-04-18', '1981-04-19', '2000-04-23', '2024-03-31'])(
    'fell on %s',
    (date) => {
      expect(gregorian.format(fallsOn({ afterEaster: 0 }, parseInt(date)), 'iso')).toBe(date);
    },
  );
});
