import { describe, expect, it } from 'vitest';
import { book, datesIn, datesOf, warningsIn } from './support';
import { projectOf } from '../../../support/fixture';

const EVENTS =
  '//- canon/timeline.md\n- **2 June 1921**: The ferry sinks\n- **9 June 1921**: The ferry is raised';

describe('a relative date', () => {
  it.each([
    ['+3 days', '3 February 1921'],
    ['+3', '3 February 1921'],
    ['+1w', '7 February 1921'],
    ['+1 month', '28 February 1921'],
    ['+1 year', '31 January 1922'],
    ['-2 days', '29 January 1921'],
    ['next day', '1 February 1921'],
    ['the following morning', '1 February 1921'],
    ['same day', '31 January 1921'],
    ['later that night', '31 January 1921'],
    ['three weeks later', '21 February 1921'],
    ['2 weeks after ch01_s01', '14 February 1921'],
    ['ch01_s01 + 2 days', '2 February 1921'],
    ['a week after the ferry sinks', '9 June 1921'],
    ['the day before the ferry is raised', '8 June 1921'],
    ['+3 hours', '31 January to 1 February 1921'],
  ])('reads %s', (text, date) => {
    expect(datesIn(['date: 1921-01-31', `date: ${text}`], EVENTS)[1]).toBe(date);
  });

  it('counts along its own strand, from the end of a scene that lasts', () => {
    const scenes = [
      'date: 1921-01-01 | duration: 3 days',
      'date: 1944-06-01 | timeline: war',
      'date: next day',
    ];
    expect(datesIn(scenes)[2]).toBe('4 January 1921');
  });

  it('counts from a later scene, and from an inferred date', () => {
    expect(datesIn(['date: 2 days before ch02_s01', 'date: 1921-01-31'])[0]).toBe(
      '29 January 1921',
    );
    expect(datesIn(['date: 1921-01-01', '> The next morning it rained.', 'date: +2 days'])[2]).toBe(
      '~4 January 1921',
    );
  });

  it('counts days in a book with no other date', () => {
    expect(datesIn(['', 'date: +3 days'])).toEqual(['~Day 1', '~Day 4']);
  });

  it('follows a chain of any length', () => {
    const scenes = ['date: 1921-01-01', ...Array(400).fill('date: next day')];
    const source = book(scenes).replace(/ch(\d\d)_/g, 'ch0$1_');
    expect(datesOf(projectOf(source)).at(-1)).toBe('5 February 1922');
  });

  it.each([
    [
      ['date: 1 day after ch02_s01', 'date: +1 day'],
      /part of a loop: ch01_s01 and ch02_s01 count from each other/,
    ],
    [['date: 1 day after ch01_s01'], /counts from itself/],
    [['date: 1921-01-01', 'date: a day after the fire'], /names no scene, and no event/],
    [
      ['date: 1921-01-01', 'date: a day after the ferry'],
      /could count from “The ferry sinks” and “The ferry is raised”/,
    ],
    [['date: +1 day', 'date: 1921-01-01'], /scene before it, and there is none/],
  ])('is one notice where %j cannot be worked out', (scenes, message) => {
    expect(warningsIn(scenes, EVENTS)).toEqual([expect.stringMatching(message)]);
  });
});
