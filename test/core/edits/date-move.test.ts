import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { folderAfter, Refusal } from '../../../src/core/edits/change-set';
import { movingScene } from '../../../src/core/edits/date-move';
import { laterScenes } from '../../../src/core/edits/followers';
import { readProject } from '../../../src/core/project/read-project';
import { gregorian } from '../../../src/core/time/gregorian';
import { projectOf } from '../../support/fixture';
import { dayOf } from '../../support/story';

function moved(
  source,
  iso,
  { sceneId = 'ch01_s01', shiftLater = false, shiftChapter = false } = {},
) {
  const project = projectOf(source);
  const change = movingScene(project, { sceneId, day: dayOf(iso), shiftLater, shiftChapter });
  const folder = folderAfter(project.folder, change);
  const dates = readProject(folder).storyScenes.map(
    ({ date }) => date && gregorian.format(date.first, 'iso'),
  );
  return {
    change,
    dates,
    folder,
    text: (id = sceneId) => folder.files.get(`draft/scenes/${id}.md`).text,
  };
}

describe('a move keeps the form of the date', () => {
  it.each([
    ['2024-03-10', '2024-04-02', '2024-04-02'],
    ['2024-11-10', '2025-01-02', '2025-01-02'],
    ['2024/3/10', '2024-04-02', '2024/4/2'],
    ['March 10, 2024', '2024-04-02', 'April 2, 2024'],
    ['10th Mar 2024', '2024-09-22', '22nd Sep 2024'],
    ['1st March 2024', '2024-03-11', '11th March 2024'],
    ['Apr. 30, 2024', '2024-05-01', 'May 1, 2024'],
    ['"2024-03-10"', '2024-03-11', '"2024-03-11"'],
    ['2024-03-10 21:30', '2024-03-11', '2024-03-11 21:30'],
    ['0042-12-31', '0043-01-01', '0043-01-01'],
    ['25/03/2024', '2024-04-26', '26/04/2024'],
    ['03/25/2024', '2024-04-26', '04/26/2024'],
  ])('in date: %s', (typed, to, expected) => {
    expect(moved(`//- ch01_s01 | date: ${typed}\nRain.`, to).text()).toContain(
      `\ndate: ${expected}\n`,
    );
  });

  it.each([
    ['# March 15, 2024 - Friday', '# April 2, 2024 - Tuesday'],
    ['# FRIDAY, 15TH MARCH', '# TUESDAY, 2ND APRIL'],
    ['Fri, 15 March.—Rain again.', 'Tue, 2 April.—Rain again.'],
    ['# 2024년 3월 15일 금요일', '# 2024년 4월 2일 화요일'],
    ['# 2024年3月15日 星期五', '# 2024年4月2日 星期二'],
    ['# 2024年3月15日（金）', '# 2024年4月2日（火）'],
  ])('in the header %s', (header, expected) => {
    const { text } = moved(
      `//- ch01_s01 | date: 2024-03-15\n${header}\n\nOn 15 March it rained.`,
      '2024-04-02',
    );
    expect(text()).toBe(
      `---\nscene_id: ch01_s01\ndate: 2024-04-02\n---\n\n${expected}\n\nOn 15 March it rained.`,
    );
  });
});

describe('a move', () => {
  it('rewrites the weekday field and the index with the date', () => {
    const { text, folder } = moved(
      `
      //- ch01_s01 | date: 2024-03-15 | day: Friday
      Rain.
      //- state/story_state.json
      { "scene_index": [{ "id": "ch01_s01", "date": "2024-03-15" }] }`,
      '2024-03-16',
    );
    expect(text()).toContain('date: 2024-03-16\nday: Saturday\n');
    expect(folder.files.get('state/story_state.json').text).toContain('"date": "2024-03-16"');
  });

  it('adds no field to a scene that its header dates', () => {
    const { change, dates } = moved('//- ch01_s01\n# 15 March 2024\n\nRain.', '2024-03-16');
    expect(change.edits.map(({ text }) => text)).toEqual(['16']);
    expect(dates).toEqual(['2024-03-16']);
  });

  it.each([
    ['no date', '//- ch01_s01\nRain.'],
    ['no frontmatter', '//- draft/scenes/ch01_s01.md\nRain.'],
    ['a date that cannot be read', '//- ch01_s01 | date: some Tuesday or other\nRain.'],
    [
      'a header with no year',
      '//- ch01_s01\n# 15 March\n\nRain.\n//- ch01_s02 | date: 2024-04-01\n',
    ],
  ])('dates a scene with %s', (_, source) => {
    const { dates, text } = moved(source, '2024-03-16');
    expect(dates[0]).toBe('2024-03-16');
    expect(text()).toMatch(/Rain\.\n?$/);
  });

  it('writes the date in full where the writer’s form could be read two ways', () => {
    expect(moved('//- ch01_s01 | date: 25/03/2024\nRain.', '2024-04-03').text()).toContain(
      'date: 2024-04-03',
    );
  });

  it('refuses a scene that is gone, and a file that cannot be written', () => {
    expect(() => moved('//- ch01_s01\nRain.', '2024-03-16', { sceneId: 'ch09_s09' })).toThrow(
      Refusal,
    );
    const { folder } = projectOf('//- ch01_s01 | date: 2024-03-15\nRain.');
    const files = new Map(
      [...folder.files].map(([path, file]) => [path, { ...file, readOnly: 'it is not UTF-8.' }]),
    );
    const move = { sceneId: 'ch01_s01', day: 0, shiftLater: false };
    expect(() => movingScene(readProject({ ...folder, files }), move)).toThrow(
      /ch01_s01.md was not changed/,
    );
  });

  it('lands on the day, whatever the day and the form', () => {
    const forms = [
      '1911-06-20',
      '20 June 1911',
      'June 20th, 1911',
      '20/06/1911',
      '1911년 6월 20일',
    ];
    fc.assert(
      fc.property(
        fc.constantFrom(...forms),
        fc.integer({ min: -300_000, max: 300_000 }),
        (form, day) => {
          const iso = gregorian.format(day, 'iso');
          expect(moved(`//- ch01_s01 | date: ${form}\n# ${form}\n\nRain.`, iso).dates).toEqual([
            iso,
          ]);
        },
      ),
      { seed: 5, numRuns: 60 },
    );
  });
});

describe('shifting later scenes', () => {
  const BOOK = `
    //- ch01_s01 | date: 2024-03-01
    One.
    //- ch01_s02 | date: 2024-03-10
    Two.
    //- ch01_s03 | date: 2019-07-04 | flashback: true
    Long before.
    //- ch01_s04 | date: 2024-03-30
    # 29 March 2024

    Four.`;

  it('moves those that are later both in the book and in time', () => {
    const { dates, change } = moved(BOOK, '2024-03-13', { sceneId: 'ch01_s02', shiftLater: true });
    expect(dates).toEqual(['2024-03-01', '2024-03-13', '2019-07-04', '2024-04-02']);
    expect(change.label).toBe('Move chapter 1, scene 2 to 13 March 2024, with 1 later scene');
  });

  it('does not settle a later scene’s quarrel with its own header', () => {
    const { text } = moved(BOOK, '2024-03-13', { sceneId: 'ch01_s02', shiftLater: true });
    expect(text('ch01_s04')).toContain('# 1 April 2024');
  });

  it('leaves a relative date to follow by itself, and a partial one as it is', () => {
    const book = `
      //- ch01_s01 | date: 2024-03-01
      //- ch01_s02 | date: +3 days
      # 4 March

      //- ch01_s03 | date: June 2024
    `;
    const { text, dates } = moved(book, '2024-03-03', { shiftLater: true });
    expect(dates[1]).toBe('2024-03-06');
    expect(text('ch01_s02')).toContain('date: +3 days\n---\n\n# 6 March');
    expect(text('ch01_s03')).toContain('date: June 2024');
  });

  it('is not done unless asked', () => {
    expect(moved(BOOK, '2024-03-13', { sceneId: 'ch01_s02' }).dates.at(-1)).toBe('2024-03-30');
  });

  it('has nothing to shift after the last scene', () => {
    const project = projectOf(BOOK);
    expect(laterScenes(project, project.scenes[3])).toEqual({ shifted: [], left: [] });
  });
});

describe('shifting a whole chapter', () => {
  const BOOK = `
    //- ch01_s01 | date: 2024-02-20
    //- ch02_s01 | date: +10 days
    //- ch02_s02 | date: 2024-03-04
    //- ch02_s03 | date: 2019-07-04 | flashback: true
    //- ch02_s04 | date: 2024-03-05
    //- ch03_s01 | date: 2024-03-30
  `;
  const move = { sceneId: 'ch02_s02', shiftChapter: true };

  it('moves its scenes on both sides, but not its flashback or another chapter', () => {
    const { dates, change } = moved(BOOK, '2024-03-11', move);
    expect(dates).toEqual([
      '2024-02-20',
      '2024-03-08',
      '2024-03-11',
      '2019-07-04',
      '2024-03-12',
      '2024-03-30',
    ]);
    expect(change.label).toBe('Move chapter 2, scene 2 to 11 March 2024, with 2 other scenes');
  });

  it('moves a scene once, though it is also a later one', () => {
    const { dates } = moved(BOOK, '2024-03-11', { ...move, shiftLater: true });
    expect(dates.slice(-2)).toEqual(['2024-03-12', '2024-04-06']);
  });
});

describe('a move in a book with dates of another kind', () => {
  function textAfter(source, typed) {
    const project = projectOf(source);
    const day = project.dates.read(typed, 1).date.first;
    const change = movingScene(project, { sceneId: 'ch01_s01', day, shiftLater: false });
    return folderAfter(project.folder, change)
      .files.get('draft/scenes/ch01_s01.md')
      .text.replace('---\nscene_id: ch01_s01\n', '');
  }
  const WORLD = `//- canon/world.md
## Calendar
**Months:** Thaw (30), Sowing (30), Reaping (30)
**Weekdays:** Ash, Elm, Oak, Yew, Fir
**Festivals:** Lantern Night (after Sowing)
`;

  it.each([
    ['//- ch01_s01 | date: Day 12\n# Day 12\n', 'Day 9', 'date: Day 9\n---\n\n# Day 9\n'],
    ['//- ch01_s01 | day: 12\n', 'Day 14', 'day: 14\n---\n\n'],
    ['//- ch01_s01\n# Day 12: The ford\n', 'Day 14', '---\n\n# Day 14: The ford\n'],
    ['//- ch01_s01 | title: Day 12\nRain.', 'Day 14', 'title: Day 12\ndate: Day 14\n---\n\nRain.'],
    ['//- ch01_s01\n# Spring 1968\n', '1968-04-02', 'date: 1968-04-02\n---\n\n# Spring 1968\n'],
    ['//- ch01_s01 | date: May 2011\n', '2011-05-09', 'date: 2011-05-09\n---\n\n'],
    ['//- ch01_s01 | date: 15 March 44 BC\n', '2 April 43 BC', 'date: 2 April 43 BC\n---\n\n'],
    [
      '//- ch01_s01 | date: 2011-05-01 | end: 2011-05-03\n',
      '2011-05-09',
      'date: 2011-05-09\nend: 2011-05-11\n---\n\n',
    ],
    [
      `${WORLD}//- ch01_s01 | date: 1 Thaw 1 | day: Ash\n# Ash, 1st of Thaw\n`,
      '3 Sowing 1',
      'date: 3 Sowing 1\nday: Oak\n---\n\n# Oak, 3rd of Sowing\n',
    ],
    [
      `${WORLD}//- ch01_s01 | date: 4 Thaw 7\n`,
      'Lantern Night 7',
      'date: Lantern Night 7\n---\n\n',
    ],
    [`${WORLD}//- ch01_s01 | date: Lantern Night 7\n`, '4 Thaw 7', 'date: 4 Thaw 7\n---\n\n'],
  ])('%j to %s', (source, typed, expected) => {
    expect(textAfter(source, typed)).toBe(expected);
  });
});
