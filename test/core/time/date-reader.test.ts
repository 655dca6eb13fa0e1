import { describe, expect, it } from 'vitest';
import { countedCalendar } from '../../../src/core/time/counted';
import { DateReader } from '../../../src/core/time/date-reader';
import { describeDate } from '../../../src/core/time/describe-date';
import { gregorian } from '../../../src/core/time/gregorian';
import { usualSeasons } from '../../../src/core/time/partial-dates';

function daysOf(reader, text, year?) {
  const { date, fault } = reader.read(text, year);
  return (
    fault ??
    [...new Set([date.first, date.last])].map((day) => reader.calendar.format(day, 'iso')).join(' ')
  );
}

const dates = new DateReader(gregorian, undefined);

describe('partial dates', () => {
  it.each([
    ['2011-06', '2011-06-01 2011-06-30'],
    ['06/2011', '2011-06-01 2011-06-30'],
    ['2012', '2012-01-01 2012-12-31'],
    ['May 2011', '2011-05-01 2011-05-31'],
    ['Feb. 2024', '2024-02-01 2024-02-29'],
    ['spring 1968', '1968-03-01 1968-06-20'],
    ['the autumn of 1968', '1968-09-01 1968-12-20'],
    ['winter 1968', '1967-12-01 1969-03-20'],
    ['winter 1968-69', '1968-12-01 1969-03-20'],
    ['1968, early winter', '1968-12-01 1969-01-20'],
    ['late winter 1968', '1968-01-30 1968-03-20'],
    ['early March 1921', '1921-03-01 1921-03-15'],
    ['Early March, 1921', '1921-03-01 1921-03-15'],
    ['mid-June 1921', '1921-06-08 1921-06-23'],
    ['c. 1850', '1850-01-01 1850-12-31'],
    ['the 1920s', '1920-01-01 1929-12-31'],
    ['44 BC', '-0043-01-01 -0043-12-31'],
    ['AD 79', '0079-01-01 0079-12-31'],
    ['15 March 44 BC', '-0043-03-15'],
    ['March 15, 44 BCE', '-0043-03-15'],
    ['-0043-03-15', '-0043-03-15'],
    ['2011년 6월', '2011-06-01 2011-06-30'],
  ])('reads %s', (text, days) => expect(daysOf(dates, text)).toBe(days));

  it('carries a year on', () => {
    expect(daysOf(dates, '15 March', 1921)).toBe('1921-03-15');
    expect(daysOf(dates, 'Late June', 1921)).toBe('1921-06-16 1921-06-30');
  });

  it('turns the seasons round in the south', () => {
    const south = new DateReader(gregorian, undefined, { seasons: usualSeasons('south') });
    expect(daysOf(south, 'spring 1968')).toBe('1968-09-01 1968-12-20');
  });
});

describe('ranges', () => {
  it.each([
    ['2011-06-09 to 2011-06-12', '2011-06-09 2011-06-12'],
    ['2011-06-09 - 2011-06-12', '2011-06-09 2011-06-12'],
    ['3–9 June 1921', '1921-06-03 1921-06-09'],
    ['3-9 June 1921', '1921-06-03 1921-06-09'],
    ['June 3-9, 1921', '1921-06-03 1921-06-09'],
    ['between 28 December and 3 January 1922', '1921-12-28 1922-01-03'],
    ['May to July 2011', '2011-05-01 2011-07-31'],
    ['1914-1918', '1914-01-01 1918-12-31'],
  ])('reads %s', (text, days) => expect(daysOf(dates, text)).toBe(days));

  it('does not take a weekday after a dash for the end of a range', () => {
    expect(daysOf(dates, 'March 15, 2024 - Friday')).toBe('2024-03-15');
  });
});

describe('counted dates', () => {
  const counted = new DateReader(countedCalendar, undefined);
  it.each([
    ['Day 12', 'Day 12'],
    ['day twelve', 'Day 12'],
    ['the third day', 'Day 3'],
    ['Day 12, evening', 'Day 12'],
    ['Day -3', 'Day -3'],
    ['Days 3-5', 'Day 3 Day 5'],
    ['Week 3', 'Day 15 Day 21'],
    ['Weeks 2-3', 'Day 8 Day 21'],
    ['Week 3, Day 2', 'Day 16'],
    ['Week 3, Day 17', 'Day 17'],
    ['month-7', 'Day 184 Day 213'],
    ['Autumn Year 3', 'Day 732 Day 1096'],
    ['Yr2, 1st wk winter', 'Day 366 Day 731'],
  ])('reads %s', (text, days) => expect(daysOf(counted, text)).toBe(days));

  it('counts from a pinned day', () => {
    const dayOne = gregorian.dayOf({ year: 2024, month: 2, day: 20 });
    expect(daysOf(new DateReader(gregorian, undefined, { dayOne }), 'Day 12')).toBe('2024-03-02');
  });
});

describe('dates that cannot be read', () => {
  it.each([
    ['sometime soon', /cannot be read as a date\. Write it as 2024-03-10/],
    ['2023-02-29', /does not exist.*February has 28 days that year\. Write it as/],
    ['2011-13', /month that does not exist/],
    ['9 June 2011 to 3 June 2011', /ends before it begins/],
    ['Day 12', /Pin Day 1/],
    ['May', /has no year/],
  ])('says what is wrong with %s', (text, fault) => expect(daysOf(dates, text)).toMatch(fault));
});

describe('describeDate', () => {
  it.each([
    ['2011-06-09', '9 June 2011'],
    ['2011-06', 'June 2011'],
    ['2012', '2012'],
    ['44 BC', '44 BC'],
    ['spring 1968', 'spring 1968'],
    ['3–9 June 1921', '3 to 9 June 1921'],
    ['1921-05-30 to 1921-06-09', '30 May to 9 June 1921'],
    ['1921-12-30 to 1922-01-09', '30 December 1921 to 9 January 1922'],
  ])('puts %s into words', (text, words) => {
    expect(describeDate(gregorian, dates.read(text).date)).toBe(words);
  });
});
