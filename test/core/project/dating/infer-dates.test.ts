import { describe, expect, it } from 'vitest';
import { analyse } from '../../../../src/core/analysis';
import { folderOf, projectOf } from '../../../support/fixture';
import { book, datesIn, warningsIn } from './support';

const between = (scene, notes?) =>
  datesIn(['date: 1921-03-01', scene, 'date: 1921-12-30'], notes)[1];

describe('a scene with no date', () => {
  it.each([
    ['', '~1 March to 30 December 1921'],
    ['> The next morning it rained.', '~2 March 1921'],
    ['> Three days later it rained.', '~4 March 1921'],
    ['> Later that evening it rained.', '~1 March 1921'],
    ['> It was a wet June morning.', '~June 1921'],
    ['> It was Christmas Eve.', '~24 December 1921'],
    ['> Easter Sunday dawned grey.', '~27 March 1921'],
    ['> A week later, on a wet Wednesday, the ferry came.', '~9 March 1921'],
  ])('is placed between its neighbours by “%s”', (scene, date) =>
    expect(between(scene)).toBe(date),
  );

  it.each([
    ['//- beats/outline.md\n### Chapter 2: "Low Tide"\n\n**Time:** May 1921', '~May 1921'],
    [
      '//- canon/timeline.md\n**Chapter 2: Low Tide**\n- **Time**: Late June',
      '~16 to 30 June 1921',
    ],
    [
      '//- canon/timeline.md\n| Date | Event | Scene ID |\n|---|---|---|\n| 1921-06-09 | The inquest | ch02_s01 |',
      '~9 June 1921',
    ],
    [
      '//- canon/timeline.md\n| Period | Chapters | What happens |\n|---|---|---|\n| May to July 1921 | 2-3 | The search |',
      '~1 May to 31 July 1921',
    ],
  ])('is dated by %s', (notes, date) => expect(between('', notes)).toBe(date));

  it('is dated backwards from the scene that follows it', () => {
    expect(datesIn(['', 'date: 1921-03-04 > Three days later it rained.'])[0]).toBe(
      '~1 March 1921',
    );
  });

  it('gives its chain of reasons', () => {
    const { scenes } = projectOf(
      book(['date: 1921-03-01', '> The next day it rained.', '> Two days later it stopped.']),
    );
    expect(scenes[2].date.reasons).toEqual([
      'Chapter 1, scene 1 is set on 1 March 1921.',
      'Chapter 2, scene 1 opens with “next day”.',
      'Chapter 3, scene 1 opens with “Two days later”.',
    ]);
  });

  it('allows for days that pass within the scene before', () => {
    expect(
      datesIn([
        'date: 1921-03-01 > It rained. She waited. Two days later it stopped.',
        '> The next day she left.',
      ])[1],
    ).toBe('~2 to 4 March 1921');
  });

  it('stays undated where nothing bounds it, or it is a flashback', () => {
    expect(datesIn(['date: 1921-03-01', ''])[1]).toBeUndefined();
    expect(between('flashback: true')).toBeUndefined();
  });

  it('is not dragged out of order by an old event that the timeline ties to it', () => {
    expect(
      between('', '//- canon/timeline.md\n- **2 June 1904**: The ferry sinks (ch02_s01)'),
    ).toBe('~1 March to 30 December 1921');
  });
});

it('says which date of the notes it set aside', () => {
  const notes = '//- canon/timeline.md\n- **1 February 1921**: The inquest (ch02_s01)';
  expect(warningsIn(['date: 1921-03-01', '', 'date: 1921-03-09'], notes)).toEqual([
    expect.stringMatching(/chapter 2, scene 1 was set aside.*1 February 1921/),
  ]);
});

it('counts days where the book has no dates, and keeps its guesses from the rules', () => {
  const { scenes, calendar } = projectOf(
    book(['', '> The next morning it rained.', '', '> Three days later it stopped.']),
  );
  expect(calendar.spec.kind).toBe('counted');
  expect(scenes.map(({ date, reckoned }) => [date?.first, reckoned?.first])).toEqual([
    [1, undefined],
    [2, undefined],
    [undefined, 3],
    [undefined, 6],
  ]);
});

it('never makes a critical finding of an inferred date', () => {
  const { findings } = analyse(folderOf(book(['date: 1921-03-10', '> 5 March.—Rain.'])));
  expect(findings).toMatchObject([
    { type: 'timeline_reversal', severity: 'MAJOR', basis: 'inference' },
  ]);
});
