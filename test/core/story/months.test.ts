import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  daysIn,
  gridOf,
  monthAt,
  monthsOver,
  nextBusyDay,
  yearAt,
} from '../../../src/core/story/months';
import { gregorian } from '../../../src/core/time/gregorian';

const day = (year, month, date) => gregorian.dayOf({ year, month, day: date });

/** Months of the given lengths. A month of one day is a festival, outside the week. */
function calendarWith(lengths, week) {
  const year = lengths.flatMap((length, index) =>
    Array.from({ length }, (_, date) => ({ month: index + 1, day: date + 1 })),
  );
  const ordinary = year.filter(({ month }) => lengths[month - 1] > 1);
  const inYear = (number) => year.at(number % year.length);
  return {
    monthNames: lengths.map((_, index) => `M${index}`),
    weekdayNames: Array.from({ length: week }, (_, index) => `W${index}`),
    partsOf: (number) => ({ year: Math.floor(number / year.length), ...inYear(number) }),
    daysInMonth: (_, month) => lengths[month - 1],
    weekdayOf: (number) =>
      week && ordinary.includes(inYear(number))
        ? ordinary.indexOf(inYear(number)) % week
        : undefined,
  };
}

describe('a month’s grid', () => {
  it('is filled out to whole weeks', () => {
    const rows = gridOf(gregorian, monthAt(gregorian, day(2024, 2, 10)));
    expect(rows).toHaveLength(5);
    expect(rows[0].days[0]).toBe(day(2024, 1, 29));
    expect(rows[4].days[6]).toBe(day(2024, 3, 3));
  });

  it('has four rows for a February that starts the week', () => {
    expect(gridOf(gregorian, monthAt(gregorian, day(2021, 2, 1)))).toHaveLength(4);
  });

  it('gives a festival a row of its own', () => {
    const calendar = calendarWith([10, 1, 10], 5);
    expect(gridOf(calendar, monthAt(calendar, 10))).toEqual([{ outsideWeek: true, days: [10] }]);
  });

  it('shows each day once, under its weekday, in any calendar', () => {
    const lengths = fc.array(fc.integer({ min: 1, max: 45 }), { minLength: 1, maxLength: 20 });
    fc.assert(
      fc.property(
        lengths,
        fc.integer({ min: 0, max: 12 }),
        fc.integer({ min: -2000, max: 2000 }),
        (months, week, number) => {
          const calendar = calendarWith(months, week);
          const month = monthAt(calendar, number);
          const rows = gridOf(calendar, month);
          const drawn = rows
            .flatMap((row) => row.days)
            .filter((each) => each >= month.first && each <= month.last);
          expect(drawn).toEqual(daysIn(month));
          for (const { days, outsideWeek } of rows) {
            days.forEach((each, column) => {
              if (each !== undefined)
                expect(calendar.weekdayOf(each)).toBe(outsideWeek ? undefined : column);
            });
          }
          expect(
            monthsOver(calendar, yearAt(calendar, number)).map((each) => daysIn(each).length),
          ).toEqual(months);
        },
      ),
      { seed: 11, numRuns: 80 },
    );
  });
});

it('turning the page skips empty months, and stops at the story’s ends', () => {
  const busy = [day(1920, 1, 5), day(1931, 6, 2), day(1931, 6, 9), day(1931, 11, 30)];
  const june = monthAt(gregorian, busy[1]);
  expect(nextBusyDay(busy, june, 1)).toBe(busy[3]);
  expect(nextBusyDay(busy, june, -1)).toBe(busy[0]);
  expect(nextBusyDay(busy, monthAt(gregorian, busy[3]), 1)).toBeUndefined();
});
