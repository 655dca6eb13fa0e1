import { XMLParser, XMLValidator } from 'fast-xml-parser';
import ICAL from 'ical.js';
import { describe, expect, it } from 'vitest';
import { analyse } from '../../../../src/core/analysis';
import { exported } from '../../../../src/core/report/export';
import { folderOf } from '../../../support/fixture';
import { FERRY } from '../../../support/story';

const NOW = new Date(2030, 0, 2, 12);
const exportOf = (source, format) => exported(analyse(folderOf(source)), format, NOW);
const textOf = (source, format) => exportOf(source, format).text;

const TAG = '<img src=x onerror=alert(1)>';
const HOSTILE = `
  //- state/story_state.json
  { "project": { "title": "../A; B\\nEND:VCALENDAR ${TAG}" } }
  //- canon/characters.md
  ## Protagonist
  **Name:** Odile "><script> Marsh
  //- ch01_s01 | title: '=SUM(A1), "yes"; ${TAG}' | pov: '@Odile' | location: '+1, the quay' | date: 1931-03-10
  Rain\u0007 & wind.`;

function eventsIn(text) {
  return new ICAL.Component(ICAL.parse(text))
    .getAllSubcomponents('vevent')
    .map((event) => new ICAL.Event(event));
}

function rowsOf(csv) {
  const rows = [[]];
  for (const [, quoted, plain, end] of csv
    .slice(1)
    .matchAll(/(?:"((?:[^"]|"")*)"|([^,"\r\n]*))(,|\r\n)/gy)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? plain);
    if (end !== ',') rows.push([]);
  }
  const [header, ...records] = rows.slice(0, -1);
  expect(records.map((record) => record.length)).toEqual(records.map(() => header.length));
  return records.map((record) =>
    Object.fromEntries(header.map((name, index) => [name, record[index]])),
  );
}

describe('the calendar file, as another parser reads it', () => {
  it('has each dated scene and anchor, at times that no zone moves', () => {
    const events = eventsIn(textOf(FERRY, 'ics'));
    const find = (summary) => events.find((event) => event.summary === summary);
    expect(events).toHaveLength(9);
    expect(find('1.1 Casting off').startDate.toString()).toBe('1931-03-10T09:30:00');
    expect(find('1.1 Casting off').location).toBe('The quay');
    expect([find('1.2 Landfall').startDate, find('1.2 Landfall').endDate].map(String)).toEqual([
      '1931-03-12',
      '1931-03-13',
    ]);
    expect(String(find('The letter is found').startDate)).toBe('1931-03-19');
  });

  it('keeps each event’s id when its date changes, so that a second import updates it', () => {
    const ids = (source) =>
      eventsIn(textOf(source, 'ics'))
        .map(({ uid }) => uid)
        .sort();
    expect(new Set(ids(FERRY)).size).toBe(9);
    expect(ids(FERRY.replace('1931-03-15', '1931-03-20'))).toEqual(ids(FERRY));
  });

  it('spans the days that a vague date could be, and marks it tentative', () => {
    const [event] = eventsIn(textOf('//- ch01_s01 | date: May 2011\nRain.', 'ics'));
    expect([event.startDate, event.endDate].map(String)).toEqual(['2011-05-01', '2011-06-01']);
    expect(event.component.getFirstPropertyValue('status')).toBe('TENTATIVE');
  });

  it.each([
    ['Day 1', 'Day 12'],
    ['15 March 44 BC', '26 March 44 BC'],
  ])(
    'moves a story that opens on %s to real days, and keeps its own in the notes',
    (first, second) => {
      const events = eventsIn(
        textOf(`//- ch01_s01 | date: ${first}\n//- ch01_s02 | date: ${second}\n`, 'ics'),
      );
      expect(events.map(({ startDate }) => String(startDate))).toEqual([
        '2001-01-01',
        '2001-01-12',
      ]);
      expect(events[1].description).toContain(second);
    },
  );

  it('holds the year 42', () => {
    const [{ startDate }] = eventsIn(textOf('//- ch01_s01 | date: 0042-03-10\nRain.', 'ics'));
    expect(startDate).toMatchObject({ year: 42, month: 3, day: 10 });
  });

  it('keeps text as text', () => {
    expect(eventsIn(textOf(HOSTILE, 'ics')).map(({ location }) => location)).toEqual([
      '+1, the quay',
    ]);
  });

  it('is refused, with the cure, for a book with no dates', () => {
    expect(() => textOf('//- ch01_s01\nRain.', 'ics')).toThrow(/No scene or event has a date/);
  });
});

describe('the table', () => {
  it('has every scene in reading order under Aeon’s headings, then the anchors', () => {
    const rows = rowsOf(textOf(FERRY, 'csv'));
    expect(rows[0]).toMatchObject({
      Type: 'Event',
      Label: 'Casting off',
      'Start Date': '1931-03-10 09:30:00',
      Participant: 'Odile Marsh, Bram Teller',
      'Internal Identifier': 'ch01_s01',
    });
    expect(rows[2].Tags).toBe('scene, flashback');
    expect(rows.slice(7).map(({ Label }) => Label)).toEqual([
      'The ferry sails',
      'The letter is found',
    ]);
  });

  it('writes a year before 1 as Aeon does', () => {
    const [row] = rowsOf(textOf('//- ch01_s01 | date: 15 March 44 BC\nRain.', 'csv'));
    expect(row['Start Date']).toBe('BC 44-03-15');
  });

  it('gives a spreadsheet no formula to run', () => {
    const [row] = rowsOf(textOf(HOSTILE, 'csv'));
    expect(row.Label).toMatch(/^'=SUM\(A1\), "yes";/);
    expect(Object.values(row).filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
  });
});

describe('the picture', () => {
  it.each([
    ['a dated book', FERRY],
    ['hostile text', HOSTILE],
    ['no dates', '//- ch01_s01\nRain.'],
    ['no scenes', '//- canon/premise.md\nA ferry.'],
  ])('is sound XML for %s', (_, source) => {
    const svg = textOf(source, 'svg');
    expect(XMLValidator.validate(svg)).toBe(true);
    expect(svg).not.toMatch(/NaN|Infinity|undefined|<img|\p{Cc}(?<!\n)/u);
  });

  it('names every scene', () => {
    const words = JSON.stringify(new XMLParser().parse(textOf(FERRY, 'svg')));
    for (const title of ['Casting off', 'Landfall', 'The old house', 'Ashes', 'Afterwards'])
      expect(words).toContain(title);
  });
});

describe('the report', () => {
  it('has the findings with their passages, the calendar, the cast and the style sheet', () => {
    const html = textOf(FERRY, 'html');
    expect(html).toContain('Continuity report · 2 January 2030');
    expect(html).toContain('is dated 4 days before the scene it follows');
    expect(html).toContain('<mark>1931-03-15</mark>');
    expect(html.match(/(?<=<caption>)\w+ \d+/g)).toEqual(['August 1912', 'March 1931']);
    expect(html).toContain('<h3>Bram Teller');
    expect(html).toMatch(/Style sheet<\/h2>[^]*<td>Odile Marsh<\/td>/);
  });

  it('says what was not checked', () => {
    expect(textOf('//- ch01_s01\nRain.', 'html')).toMatch(/Limits of this check<\/h2>[^]*undated/);
  });

  it('is one file, whose links all lead somewhere in it', () => {
    const html = textOf(FERRY, 'html');
    const targets = html.match(/(?<=(?:href|src)=")[^"]*/g);
    expect(targets.filter((target) => !html.includes(`id="${target.slice(1)}"`))).toEqual([]);
  });

  it('keeps text as text', () => {
    const html = textOf(HOSTILE, 'html');
    expect(html).not.toMatch(/<img|<script/);
    expect(html).toContain('&lt;img src=x onerror=alert(1)&gt;');
  });
});

it('suggests a file name that holds no path', () => {
  expect(exportOf(HOSTILE, 'csv').fileName).toMatch(/^A B END [\w ]+ scenes\.csv$/);
});
