import { describe, expect, it } from 'vitest';
import { projectOf } from '../../../support/fixture';
import { book, datesIn, warningsIn } from './support';

describe('a date with no year', () => {
  it('takes it from the scene before, and turns the year', () => {
    expect(
      datesIn(['date: 1921-03-10', 'date: 15 March', 'date: 28 December', 'date: 3 January']),
    ).toEqual(['10 March 1921', '15 March 1921', '28 December 1921', '3 January 1922']);
  });

  it('stays in the year for a small step back, so that the step shows', () => {
    expect(datesIn(['date: 1921-03-10', 'date: 5 March'])[1]).toBe('5 March 1921');
  });

  it('takes it from a later scene if there is none before', () => {
    expect(datesIn(['date: 28 December', 'date: 1922-01-03'])[0]).toBe('28 December 1921');
  });

  it('takes it from an anchor, and is inferred where only a dateline gives the day', () => {
    const notes =
      '//- canon/timeline.md\n| Date | Event | Scene ID |\n|---|---|---|\n| 1874-06-02 | The wreck | ch02_s01 |';
    expect(datesIn(['> 30 May.—Rain.', '> 2 June.—More rain.'], notes)).toEqual([
      '~30 May 1874',
      '~2 June 1874',
    ]);
  });

  it('is narrowed within the period by its weekday', () => {
    const { storyScenes } = projectOf(
      book(['> # Tuesday, 12 July\n\nRain.'], '//- canon/world.md\n**Time Period:** 1920 to 1925'),
    );
    expect(storyScenes[0].date.reasons.at(-1)).toBe(
      'Within that, “Tuesday, 12 July” fits only 1921.',
    );
  });

  it('makes a yearless calendar where nothing gives one, with the book’s own weekdays', () => {
    const { calendar, storyScenes } = projectOf(
      book(['> # Tuesday, 12 July\n\nRain.', 'date: 14 July']),
    );
    expect(calendar.format(storyScenes[1].date.first, 'full')).toBe('Thursday 14 July');
    expect(projectOf(book(['date: 14 July'])).calendar.weekdayNames).toEqual([]);
  });
});

describe('a counted book', () => {
  it('is dated by fields and by headings', () => {
    expect(
      datesIn(['date: Day 1', 'day: 4', '> # Day 12 — The inquest\n\nRain.', 'date: Week 3']),
    ).toEqual(['Day 1', 'Day 4', 'Day 12', 'Week 3']);
  });

  it.each([
    '//- throughline.json\n{ "storyTime": { "dayOne": "2024-02-20" } }',
    '//- canon/timeline.md\n**Day 1:** 20 February 2024',
  ])('is pinned to a real date by %s', (notes) => {
    expect(datesIn(['date: Day 12'], notes)).toEqual(['2 March 2024']);
  });

  it('reads numbered years, months and days without a calendar', () => {
    expect(datesIn(['date: Y2 M4 D9 (dusk)', 'date: +25 days', 'date: Y2 M6'])).toEqual([
      'Y2 M4 D9',
      'Y2 M5 D4',
      'Y2 M6',
    ]);
  });
});

describe('a scene that lasts', () => {
  it.each([
    ['end: 1921-07-04', 3],
    ['end: 4 July', 3],
    ['duration: 3 days', 2],
    ['duration: 2 weeks', 13],
    ['time: "22:00" | duration: 5 hours', 1],
  ])('ends where %s says', (field, days) => {
    const [{ date }] = projectOf(book([`date: 1921-07-01 | ${field}`])).scenes;
    expect(date.through - date.first).toBe(days);
  });

  it('is told of an end before its start', () => {
    expect(warningsIn(['date: 1921-07-01 | end: 1921-06-20'])).toEqual([
      expect.stringMatching(/“1921-06-20” .* is before the scene’s own date/),
    ]);
  });
});

it('does not count days in a book whose dates it cannot read', () => {
  expect(datesIn(['date: 9 Thaw 212', '> The next day it rained.'])).toEqual([
    undefined,
    undefined,
  ]);
});

it('says that a time is no time of day', () => {
  expect(warningsIn(['date: 1921-07-01 | time: "25:99"'])).toEqual([
    expect.stringMatching(/“25:99” .* is no time of day/),
  ]);
});

it('reads a dateline that gives no day', () => {
  expect(datesIn(['> *Early March, 1921*\n\nRain.'])).toEqual(['Early March, 1921']);
});

it('quotes a date that cannot be read, shows forms that work, and guesses nothing', () => {
  const scenes = ['date: 1921-07-01', 'date: whenever', 'date: 1921-07-03'];
  expect(warningsIn(scenes)).toEqual([
    expect.stringMatching(/“whenever” .* cannot be read as a date\. Write it as 2024-03-10/),
  ]);
  expect(datesIn(scenes)[1]).toBeUndefined();
});
