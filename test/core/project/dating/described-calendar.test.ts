import { describe, expect, it } from 'vitest';
import { analyse } from '../../../../src/core/analysis';
import { describeCalendar } from '../../../../src/core/project/dating/overview';
import { seasonsOf } from '../../../../src/core/project/seasons';
import { folderOf, projectOf } from '../../../support/fixture';
import { book, CALENDAR, datesIn, warningsIn } from './support';

const world = (text) => `//- canon/world.md\n## Calendar\n\n${text}\n`;
const findingsIn = (scenes) => analyse(folderOf(book(scenes, CALENDAR))).findings;

describe('an invented calendar', () => {
  it.each([
    ['9 Sowing 212', '9 Sowing 212 AF'],
    ['the ninth of Sowing, 212 AF', '9 Sowing 212 AF'],
    ['Sowing 9, 212', '9 Sowing 212 AF'],
    ['Y212 M2 D9', '9 Sowing 212 AF'],
    ['212-02-09', '9 Sowing 212 AF'],
    ['41 Sowing 213', '41 Sowing 213 AF'],
    ['Yearsend 3 BF', 'Yearsend 3 BF'],
    ['Sowing 212', 'Sowing 212 AF'],
    ['212 AF', '212 AF'],
    ['summer 212', 'summer 212'],
  ])('reads %s', (text, date) => expect(datesIn([`date: ${text}`], CALENDAR)).toEqual([date]));

  it('counts its own weeks and months, and carries its years', () => {
    expect(
      datesIn(
        ['date: 38 Deepcold 212', 'date: 2 Thaw', 'date: +1 week', 'date: +1 month'],
        CALENDAR,
      ).slice(1),
    ).toEqual(['2 Thaw 213 AF', '7 Thaw 213 AF', '7 Sowing 213 AF']);
  });

  it('says that a day does not exist in it', () => {
    expect(warningsIn(['date: 41 Sowing 212'], CALENDAR)).toEqual([
      expect.stringMatching(
        /“41 Sowing 212” .* does not exist in the book’s calendar\. Sowing has 40 days that year\. Write it as 1 Thaw 212 AF/,
      ),
    ]);
  });

  it('gives its seasons', () => {
    const project = projectOf(book(['date: Yearsend 212'], CALENDAR));
    expect(seasonsOf(project, project.scenes[0].date.first).name).toBe('Winter');
  });

  it('is what weekdays and weather are held to', () => {
    expect(findingsIn(['> # Plough, 2 Thaw 212\n\nRain.'])).toEqual([]);
    expect(findingsIn(['> # Net, 2 Thaw 212\n\nRain.'])).toMatchObject([
      { type: 'day_mismatch', fixes: [{ label: 'Change to “Plough”' }] },
    ]);
    expect(findingsIn(['date: 2 Thaw 212 > It was Net, and raining.'])).toMatchObject([
      { rule: 'narrated-day' },
    ]);
    expect(findingsIn(['date: 9 Highsun 212 > Snow lay on the quay.'])).toMatchObject([
      { rule: 'out-of-season' },
    ]);
    expect(findingsIn(['date: 9 Highsun 212 > It was a raw Deepcold morning.'])).toMatchObject([
      { rule: 'named-season' },
    ]);
    expect(findingsIn(['date: 9 Deepcold 212 > Snow lay on the quay.'])).toEqual([]);
  });

  it.each([
    [
      '**Months:** Ash, Elm and Oak, 50 days each',
      'A year of 150 days, with 3 months and no weekdays.',
    ],
    [
      '**Months:**\n- Ash: 30 days\n- Elm: 31 days\n\n**Days of the week:** Sun, Moon, Star',
      'A year of 61 days, with 2 months and a week of 3 days.',
    ],
    [
      '### Months\n\n1. Ash (30)\n2. Elm (31)\n\n### Weekdays\n\n- Sun\n- Moon',
      'A year of 61 days, with 2 months and a week of 2 days.',
    ],
    [
      '| Month | Days | Notes |\n|---|---|---|\n| Ash | 30 | |\n| Elm | 30 | |\n| The Revels | 5 | outside the months |',
      'A year of 65 days, with 2 months, 5 days outside them and no weekdays.',
    ],
    [
      '**Weekdays:** Sun, Moon, Star',
      'A year of 365 days, with 12 months, a week of 3 days and a leap year every 4 years.',
    ],
    ['**Months:** the same as ours', 'Our own calendar.'],
    ['Festivals follow the harvest.', 'Our own calendar.'],
  ])('is read from %j', (text, summary) => {
    expect(describeCalendar(projectOf(book([''], world(text))).calendar)).toBe(summary);
  });

  it.each([
    ['**Months:** Ash (30), Ash (30)', /two months or festivals are called Ash/],
    ['**Months:** Ash (30), Elm (0)', /Elm cannot have 0 days/],
    ['**Months:** Ash (30), Elm (-4)', /Elm cannot have -4 days/],
    ['**Months:** Ash (30), Elm', /how many days Elm has/],
    ['**Months:** Ash (30), Elm (30)\n\n**Weekdays:** Sun, Sun', /two weekdays are called Sun/],
    [
      '**Months:** Ash (30), Elm (30)\n\n**Leap rule:** every 4 years, Oak gains a day',
      /does not name the month that gains a day/,
    ],
    [
      '**Months:** Ash (30), Elm (30)\n\n**Leap rule:** every 0 years, Ash gains a day',
      /at least 2/,
    ],
    [
      '**Months:** Ash (30), Elm (30)\n\n**Days outside the months:** Revel (after Oak)',
      /Revel is put after Oak, which is not one of its months/,
    ],
    [
      '**Months:** Ash (30), Elm (30)\n\n**Seasons:** Wet (Oak to Yew)',
      /season Wet names none of its months/,
    ],
    [
      '**Months:** Ash (30), Elm (30)\n\n**Eras:** First Age (FA); Second Age (SA)',
      /does not put Second Age after the era before it/,
    ],
  ])('names the fault of %j', (text, fault) => {
    expect(warningsIn([''], world(text))).toEqual([expect.stringMatching(fault)]);
  });
});
