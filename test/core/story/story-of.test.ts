import { describe, expect, it } from 'vitest';
import { withChaptersAsDays, withReckonings } from '../../../src/core/story/almanac';
import { eventsAround, roomFor, underWayOn, whoIsWhere } from '../../../src/core/story/day';
import { almanacFrom, dayOf, FERRY, storyFrom } from '../../support/story';

const ferry = almanacFrom(FERRY);
const titles = (scenes) => scenes.map(({ title }) => title);

describe('viewpoints', () => {
  it('are one for each person however the name is typed', () => {
    expect(ferry.story.viewpoints).toEqual([
      { name: 'Odile Marsh', shortName: 'Odile', initial: 'O', hue: 1 },
      { name: 'Bram Teller', shortName: 'Bram', initial: 'B', hue: 2 },
    ]);
  });

  it('go by what the book calls them, with an initial each, and share a colour past five', () => {
    const cast = [
      'Mara Holt',
      'Milo Holt',
      'Jon Reed',
      'Dr Pieter van Damme',
      'The ferryman’s widow',
    ];
    const { viewpoints } = storyFrom(
      [
        `//- canon/characters.md\n## Supporting Characters\n${cast.map((name) => `### ${name}\n**Age:** 30`).join('\n')}`,
        ...[...cast, 'Vane & Sons'].map(
          (name, index) => `//- ch01_s0${index + 1} | pov: ${name}\nThen Reed saw van Damme.`,
        ),
      ].join('\n'),
    );
    expect(viewpoints.map(({ shortName }) => shortName)).toEqual([
      'Mara',
      'Milo',
      'Reed',
      'van Damme',
      'The ferryman’s widow',
      'Vane & Sons',
    ]);
    expect(viewpoints.map(({ initial }) => initial)).toEqual(['M', 'Mi', 'R', 'V', 'F', 'Va']);
    expect(viewpoints.map(({ hue }) => hue)).toEqual([1, 2, 3, 4, 5, 0]);
  });
});

describe('a scene', () => {
  it('with no title is called by its first words, after the dateline', () => {
    const { scenes } = storyFrom(
      '//- ch01_s01\n3 May 1893.—The train was late, and the porter had gone home.',
    );
    expect(scenes[0].title).toBe('The train was late, and the…');
  });

  it('is out of order only when a finding says so', () => {
    expect(titles(ferry.story.scenes.filter(({ outOfOrder }) => outOfOrder))).toEqual(['Ashes']);
  });

  it('has the people who are there, not those who are spoken of', () => {
    const { scenes } = storyFrom(`${FERRY}//- ch03_s02 | pov: Odile\n“I miss Bram,” said Odile.`);
    expect(scenes[0].people).toEqual(['Odile Marsh', 'Bram Teller']);
    expect(scenes.at(-1).people).toEqual(['Odile Marsh']);
  });
});

describe('canon’s rules', () => {
  it('give a constraint between scenes, broken where the dates break it', () => {
    expect(ferry.story.constraints).toMatchObject([
      { before: 'ch02_s01', after: 'ch02_s02', broken: true },
    ]);
  });

  it('give a span with what it takes and what it needs', () => {
    expect(ferry.story.processes).toMatchObject([
      { from: 'ch01_s01', to: 'ch01_s02', takes: 2, least: 6, severity: 'MAJOR' },
    ]);
  });
});

describe('a day', () => {
  it('opens the story at the first scene that is not a flashback', () => {
    expect(ferry.openingDay).toBe(dayOf('1931-03-10'));
  });

  it('has its scenes by the clock, with untimed ones kept between their neighbours', () => {
    const almanac = almanacFrom(`
      //- ch01_s01 | title: Noon | date: 1931-03-10 | time: "12:00"
      //- ch01_s02 | title: Between | date: 1931-03-10
      //- ch01_s03 | title: Night | date: 1931-03-10 | time: "22:00"
      //- ch01_s04 | title: Dawn | date: 1931-03-10 | time: "06:00"
    `);
    expect(titles(almanac.scenesOn(dayOf('1931-03-10')))).toEqual([
      'Dawn',
      'Noon',
      'Between',
      'Night',
    ]);
  });

  it('has its anchors and birthdays, but no birthday before the birth', () => {
    const textsOn = (iso) => ferry.eventsOn(dayOf(iso)).map(({ text }) => text);
    expect(textsOn('1931-03-10')).toEqual(['The ferry sails']);
    expect(textsOn('1931-03-12')).toEqual(['Odile Marsh turns 31']);
    expect(textsOn('1900-03-12')).toEqual(['Odile Marsh is born']);
    expect(textsOn('1899-03-12')).toEqual([]);
  });

  it('has a death, and no birthday after it', () => {
    const almanac = almanacFrom(`
      //- canon/characters.md
      ## Protagonist
      **Name:** Odile Marsh
      **Born:** 12 March 1900
      **Role:** A pilot. She dies on 2 February 1931.
      //- ch01_s01 | date: 1931-01-10
      Rain.`);
    expect(almanac.eventsOn(dayOf('1931-02-02'))).toMatchObject([
      { kind: 'death', text: 'Death of Odile Marsh' },
    ]);
    expect(almanac.eventsOn(dayOf('1931-03-12'))).toEqual([]);
  });

  it('has the diary plan’s entry until a scene drafts it', () => {
    const almanac = almanacFrom(`
      //- beats/diary_plan.md
      | Entry # | Date | Summary |
      |---|---|---|
      | 1 | 1931-03-10 | We sail |
      | 2 | 1931-03-14 | We land |
      //- entry_001 | date: 1931-03-10
      Rain.`);
    expect(almanac.story.events).toMatchObject([
      { kind: 'entry', text: 'We land', when: '14 March 1931' },
    ]);
  });

  it('has a scene that began earlier and is still going on', () => {
    const almanac = almanacFrom(
      '//- ch01_s01 | title: The siege | date: 1931-03-10 | end: 1931-03-14\n',
    );
    expect(underWayOn(almanac, dayOf('1931-03-12'))).toMatchObject([
      { name: 'The siege', progress: 'day 3 of 5' },
    ]);
  });

  it('has its season, to the day', () => {
    expect(['1931-03-20', '1931-03-21'].map((iso) => ferry.seasonOn(dayOf(iso)).name)).toEqual([
      'Winter',
      'Spring',
    ]);
  });

  it('says who is where, what is under way and what is near', () => {
    expect(whoIsWhere(ferry.scenesOn(dayOf('1931-03-10')))).toEqual([
      { where: 'The quay', people: ['Odile Marsh', 'Bram Teller'] },
    ]);
    expect(underWayOn(ferry, dayOf('1931-03-11'))).toMatchObject([
      { name: 'The crossing', progress: 'day 1 of 6–9' },
    ]);
    expect(underWayOn(ferry, dayOf('1931-03-24'))).toEqual([]);
    expect(eventsAround(ferry, dayOf('1931-03-19')).map(({ text }) => text)).toEqual([
      'The ferry sails',
    ]);
  });
});

it('a book with no dates has provisional days on the calendar alone', () => {
  const story = storyFrom(`
    //- ch01_s01
    It rained.
    //- ch01_s02
    The next morning it cleared.
    //- ch02_s01
    Nobody came.`);
  expect(withReckonings(story).scenes.map(({ when }) => when)).toEqual(['Day 1', 'Day 2', 'Day 3']);
  expect(story.scenes[2].date).toBeUndefined();
});

it('a book that says nothing of time can be drawn with a day for each chapter', () => {
  const story = storyFrom(`
    //- ch01_s01
    It rained.
    //- ch01_s02
    It cleared.
    //- ch02_s01
    Nobody came.`);
  const { calendar, scenes } = withChaptersAsDays(story);
  expect(calendar.kind).toBe('counted');
  expect(scenes.map(({ date }) => date.first)).toEqual([1, 1, 2]);
  expect(story.scenes.map(({ date }) => date)).toEqual([undefined, undefined, undefined]);
});

describe('the room for a scene', () => {
  it('lies between its neighbours, passing over flashbacks and scenes out of order', () => {
    const room = (id) => roomFor(ferry, ferry.scene(id));
    expect(room('ch02_s02')).toMatchObject({
      first: dayOf('1931-03-19'),
      last: dayOf('1931-03-24'),
    });
    expect(room('ch02_s01')).toMatchObject({
      first: dayOf('1931-03-12'),
      last: dayOf('1931-03-24'),
    });
    expect(room('ch03_s01').last).toBe(Infinity);
  });

  it('has no bounds for a flashback', () => {
    expect(roomFor(ferry, ferry.scene('ch01_s03'))).toBeUndefined();
  });
});
