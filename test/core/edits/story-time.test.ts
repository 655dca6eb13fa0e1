import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { acceptingDates } from '../../../src/core/edits/accept-dates';
import { addingCalendar } from '../../../src/core/edits/add-calendar';
import { folderAfter } from '../../../src/core/edits/change-set';
import { pinningDayOne } from '../../../src/core/edits/story-time';
import { readProject } from '../../../src/core/project/read-project';
import { projectOf } from '../../support/fixture';
import { book, CALENDAR, datesOf } from '../project/dating/support';

const TEMPLATE = readFileSync('src/renderer/story-time/calendar-template.md', 'utf8');

function changed(source, change) {
  const project = typeof source === 'string' ? projectOf(source) : source;
  return readProject(folderAfter(project.folder, change(project)));
}
const acceptingAll = (project) => acceptingDates(project, project.scenes);

describe('accepting a date', () => {
  it('writes a day, or a stretch of days, into the frontmatter', () => {
    const after = changed(
      book(['date: 1921-03-01', '> The next day it rained.', '', 'date: 1921-03-09']),
      acceptingAll,
    );
    expect(after.scenes.map(({ fields }) => fields.get('date').text)).toEqual([
      '1921-03-01',
      '1921-03-02',
      '1921-03-02 to 1921-03-09',
      '1921-03-09',
    ]);
  });

  it('writes it in the book’s own calendar', () => {
    expect(
      datesOf(
        changed(book(['date: 40 Thaw 212', '> The next day it rained.'], CALENDAR), acceptingAll),
      )[1],
    ).toBe('1 Sowing 212 AF');
    expect(datesOf(changed(book(['', '> The next day it rained.', '']), acceptingAll))).toEqual([
      'Day 1',
      'Day 2',
      'Day 3',
    ]);
  });

  it('uses a dateline for a scene that shares its file', () => {
    const rain = 'The rain fell on the quay and the roofs. '.repeat(40).trim();
    const text = `# Chapter 1\n\n1 March 1921\n\n${rain}\n\n* * *\n\nThe next day it stopped. ${rain}\n\n* * *\n\nMarch 5th\n\n${rain}\n`;
    const after = changed(`//- chapters/chapter-01.md\n${text}`, acceptingAll);
    expect(after.folder.files.get('chapters/chapter-01.md').text).toBe(
      text.replace('The next', '*2 March 1921*\n\nThe next').replace('5th', '5th, 1921'),
    );
  });

  it('refuses a scene that has no worked-out date', () => {
    expect(() => changed(book(['date: 1921-03-01']), acceptingAll)).toThrow(/no worked-out date/);
  });
});

describe('pinning Day 1', () => {
  it('gives a counted book real dates, and can be undone', () => {
    const pinned = changed(book(['date: Day 12']), (project) =>
      pinningDayOne(project, '20 February 2024'),
    );
    expect(datesOf(pinned)).toEqual(['2 March 2024']);
    expect(datesOf(changed(pinned, (project) => pinningDayOne(project, undefined)))).toEqual([
      'Day 12',
    ]);
  });

  it('refuses what is not one day', () => {
    expect(() => pinningDayOne(projectOf(book(['date: Day 12'])), 'May 2024')).toThrow(
      /more than one day/,
    );
  });
});

describe('adding a calendar', () => {
  it.each(['', '//- canon/world.md\n# World\n\nA salt coast.'])(
    'takes the template as it stands',
    (notes) => {
      const after = changed(book(['date: Leapday 212'], notes), (project) =>
        addingCalendar(project, TEMPLATE),
      );
      expect(datesOf(after)).toEqual(['Leapday 212 AF']);
      expect(after.calendar.monthNames).toHaveLength(15);
    },
  );

  it('refuses an impossible one, and a second one', () => {
    expect(() =>
      addingCalendar(projectOf(book([''])), TEMPLATE.replace('Mist (28)', 'Mist (0)')),
    ).toThrow(/Mist cannot have 0 days/);
    expect(() => addingCalendar(projectOf(book([''], CALENDAR)), TEMPLATE)).toThrow(
      /already describes/,
    );
  });
});
