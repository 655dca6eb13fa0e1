import { describe, expect, it } from 'vitest';
import { folderAfter } from '../../../src/core/edits/change-set';
import { choosingAmong, settingOrder, settingRole } from '../../../src/core/formats/layout-choices';
import { readProject } from '../../../src/core/project/read-project';
import { folderOf } from '../../support/fixture';
import { story } from '../../support/filler';

/** Each path holds a page of story of its own, unless it comes with its text. */
function projectWith(...entries) {
  const files = entries.map((entry, index) =>
    Array.isArray(entry) ? entry : [entry, story(index)],
  );
  return readProject(folderOf(files.map(([path, text]) => `//- ${path}\n${text}\n`).join('')));
}
const withRole = ({ documents }, wanted) =>
  documents.filter(({ role }) => role === wanted).map(({ file }) => file.path);
const manuscript = (project) => withRole(project, 'manuscript');
const PLAN =
  '# Plan\n\n- **Goal:** Ida must get the deed\n- **Conflict:** Bram has it\n' +
  '- A beat of the scene, in brief\n'.repeat(9);

it('takes a numbered file among chapters for one, however little it has yet', () => {
  const project = projectWith(['chapters/01.md', 'Rain on the weir.'], ['chapters/02.md', 'Dawn.']);
  expect(manuscript(project)).toEqual(['chapters/01.md', 'chapters/02.md']);
});

it('does not take the book’s title, at the head of every file, for each chapter’s', () => {
  const chapters = [1, 2, 3].map((number) => [
    `chapters/chapter-${number}.md`,
    `---\ntitle: The Weir\n---\n${story(number)}`,
  ]);
  const { scenes } = projectWith(...chapters);
  expect(scenes.map(({ chapterTitle, title }) => chapterTitle ?? title)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

it.each([
  [
    'unpadded numbers',
    ['chapters/chapter-2.md', 'chapters/chapter-10.md', 'chapters/chapter-11.md'],
  ],
  [
    'a prologue and an epilogue',
    [
      'chapters/prologue.md',
      'chapters/01 - Out.md',
      'chapters/02 - Back.md',
      'chapters/epilogue.md',
    ],
  ],
  [
    'insertions',
    [
      'manuscript/05 - Tide.md',
      'manuscript/05b-interlude.md',
      'manuscript/05.5 - Ferry.md',
      'manuscript/06 - Home.md',
    ],
  ],
  [
    'parts in words',
    [
      'book/part-one/ch1.md',
      'book/part-one/ch2.md',
      'book/part-two/ch1.md',
      'book/part-four/ch1.md',
      'book/part-five/ch1.md',
    ],
  ],
  [
    'chapters in words',
    ['Chapter One.txt', 'Chapter Two.txt', 'Chapter Twelve.txt', 'Chapter Twenty-One.txt'],
  ],
  [
    'two folders',
    ['chapter-01.md', 'chapter-02.md', 'chapters/chapter-03.md', 'chapters/chapter-04.md'],
  ],
  [
    'titles that sound like notes',
    ['chapters/01-old-debts.md', 'chapters/02-the-plan.md', 'chapters/03-the-world-below.md'],
  ],
  [
    'a folder a chapter',
    ['draft/chapter-1/scene-1.md', 'draft/chapter-1/scene-2.md', 'draft/chapter-2/scene-1.md'],
  ],
])('finds the reading order of %s', (_, paths) => {
  expect(manuscript(projectWith(...paths.toReversed()))).toEqual(paths);
});

it('follows a list that gives the order', () => {
  const project = projectWith('manuscript/ashes.md', 'manuscript/bells.md', 'manuscript/crows.md', [
    'manuscript/Book.txt',
    'crows.md\nashes.md\nbells.md',
  ]);
  expect(manuscript(project)).toEqual([
    'manuscript/crows.md',
    'manuscript/ashes.md',
    'manuscript/bells.md',
  ]);
});

const CHAPTERS = ['chapters/ch01.md', 'chapters/ch02.md', 'chapters/ch03.md'];
const WHOLE = [0, 1, 2].map((index) => `# Chapter ${index + 1}\n\n${story(index)}`).join('\n\n');

it.each([
  [
    'an old draft, though it is longer',
    'archive/ch01.md',
    'archive/ch02.md',
    'archive/ch03.md',
    'archive/ch04.md',
  ],
  ['a numbered earlier draft', 'v1/ch01.md', 'v1/ch02.md', 'v1/ch03.md'],
  ['a superseded chapter', 'chapters/ch02-superseded.md'],
  [
    'a compiled copy',
    ['manuscript.md', WHOLE],
    ['chapters/full-manuscript.md', WHOLE],
    ['build/book.md', WHOLE],
  ],
  [
    'a translation',
    ...CHAPTERS.map((path) => [
      `ru/${path}`,
      'Она вошла в дом и закрыла за собой дверь. '.repeat(60),
    ]),
  ],
  [
    'plans named like chapters',
    ['chapters/ch02-plan.md', PLAN],
    ['scenes/ch01.md', PLAN],
    ['scenes/ch02.md', PLAN],
  ],
  [
    'notes and dividers',
    ['chapters/README.md', story(7)],
    ['chapters/part2.md', '# Part Two'],
    ['research/mills.md', story(8)],
  ],
  [
    'the same chapters under other names',
    ...[0, 1, 2].map((index) => [`chapters/Book1_Tide_${index + 7}.md`, story(index)]),
  ],
  ['a summary told in prose', 'chapters/ch01_03_summary.md'],
  ['a sync conflict', 'chapters/ch02.sync-conflict-20240501-101010-ABCDEFG.md'],
])('leaves out %s', (_, ...others) => {
  expect(manuscript(projectWith(...CHAPTERS, ...others))).toEqual(CHAPTERS);
});

describe('scenes', () => {
  const outline = ({ scenes }) =>
    scenes.map(({ id, chapterTitle = '', title = '' }) =>
      `${id} ${chapterTitle} / ${title}`.trim(),
    );

  it.each(['---', '***', '* * *', '—', '#', '⁂', '\\* \\* \\*'])('are split at %s', (mark) => {
    const { scenes } = projectWith([
      'chapters/ch01.md',
      `# Chapter 1\n\n${story(0)}\n\n${mark}\n\n${story(1)}`,
    ]);
    expect(scenes.map(({ id, prose }) => [id, prose.trim()])).toEqual([
      ['ch01_s01', story(0)],
      ['ch01_s02', story(1)],
    ]);
  });

  it('come from a whole book in one file, without its title page or the author’s notes', () => {
    const text = `# The Mill\n\nA novel\n\n# Prologue\n\n${story(0)}\n\n# CHAPTER ONE\n\n## Low Tide\n\n*An epigraph.*\n\n---\n\n${story(1)}\n\n## The Quay\n\n${story(2)}\n\n---\n\nAuthor's note: ${story(3)}\n\n# Chapter Two – Home\n\n${story(4)}`;
    expect(outline(projectWith(['novel.md', text]))).toEqual([
      'ch00_s01 Prologue /',
      'ch01_s01 Low Tide /',
      'ch01_s02 Low Tide / The Quay',
      'ch02_s01 Home /',
    ]);
  });

  it('come from plain text with bare chapter lines', () => {
    expect(
      outline(
        projectWith([
          'novel.txt',
          `CHAPTER I\n\n${story(0)}\n\nChapter and verse, she said.\n\nCHAPTER II. Home\n\n${story(1)}`,
        ]),
      ),
    ).toEqual(['ch01_s01 Novel /', 'ch02_s01 Home /']);
  });

  it('keep the writer’s chapter numbers past an interlude', () => {
    const text = ['Chapter 1', 'Interlude', 'Chapter 2']
      .map((heading, index) => `# ${heading}\n\n${story(index)}`)
      .join('\n\n');
    expect(projectWith(['book.md', text]).scenes.map(({ id }) => id)).toEqual([
      'ch01_s01',
      'ch01_s02',
      'ch02_s01',
    ]);
  });

  it('take a chapter’s viewpoint, and notes above the prose, but only the first takes its date', () => {
    const text = `---\nPOV: [[Ida Thorn|Ida]], [[Bram]]\ndate_in_story: 2011-06-09\n---\nGoal: get the deed\nLocation: The mill\n\n${story(0)}\n\n***\n\n${story(1)}`;
    const [first, second] = projectWith(['chapters/01.md', text]).scenes;
    expect(first).toMatchObject({ location: 'The mill', date: { source: 'frontmatter' } });
    expect(first.prose.trim()).toBe(story(0));
    expect(second.pov).toBe(first.pov);
    expect(second.date?.source).not.toBe('frontmatter');
  });
});

describe('notes', () => {
  it('are found by name, folder and heading, and old ones are passed over', () => {
    const project = projectWith(
      ...CHAPTERS,
      ['characters/03-ida-thorn.md', '**Age:** 31'],
      ['characters/protagonist.md', '# Bram Oake\n\n## Timeline\n\n- 1 May 1990: born'],
      ['characters/_template.md', '# [Name here]'],
      [
        'story-bible.md',
        '# Bible\n\n## Cast\n\n- **Pim** — the boy\n\n## Timeline\n\n- **June 2, 1974**: The ferry sinks\n\n## Places\n\n- **Aldern**: a hill town\n\n## Style\n\n- **Tense:** past',
      ],
      ['.plans/outline.md', '## Chapter 1: Out\n- Ida sails.'],
      ['outline-old.md', '## Chapter 1: Gone\n- Ida walks.\n## Chapter 2: Lost\n- Ida runs.'],
    );
    const { characters, timeline, world } = project.canon;
    expect(characters.map(({ name }) => name)).toEqual(['Ida Thorn', 'Bram Oake', 'Pim']);
    expect(timeline.events.map(({ event }) => event.text)).toEqual(['The ferry sinks']);
    expect(world.places.map(({ name }) => name)).toEqual(['Aldern']);
    expect(project.outline.chapters.map(({ title }) => title)).toEqual(['Out']);
    expect(project.notices.map(({ message }) => message).join()).not.toContain('state/');
  });

  it('give no person for bold words that the manuscript uses in lower case', () => {
    const chapters = CHAPTERS.map((path, index) => [path, story(index, 150)]);
    const project = projectWith(...chapters, [
      'cast.md',
      "# Cast\n\n- **Ida**: the miller\n- **Open Door**: a motif\n- **Ida's Lantern**: a prop",
    ]);
    expect(project.canon.characters.map(({ name }) => name)).toEqual(['Ida']);
  });

  it('do not turn into the native layout when sheets and state are written beside them', () => {
    const project = projectWith(
      ...CHAPTERS,
      ['beats/scenes/ch04_s01.md', PLAN],
      ['state/story_state.json', '{}'],
      ['canon/world.md', '# World'],
    );
    expect(project.storyScenes.map(({ id }) => id)).toEqual([
      'ch01_s01',
      'ch02_s01',
      'ch03_s01',
      'ch04_s01',
    ]);
  });
});

describe('the writer’s choices', () => {
  const after = (project, change) => readProject(folderAfter(project.folder, change));
  const asks = ({ notices }) =>
    notices.some(({ message }) => message.includes('Choose under What I found'));

  it('settle rival drafts of a chapter', () => {
    const project = projectWith(
      'chapters/05 - Tide.md',
      'chapters/06 - Ferry.md',
      'chapters/06 - Ferry - NEW.md',
    );
    expect([manuscript(project)[1], asks(project)]).toEqual(['chapters/06 - Ferry - NEW.md', true]);
    const chosen = after(
      project,
      choosingAmong(project, project.alternatives[0], 'chapters/06 - Ferry.md'),
    );
    expect([manuscript(chosen)[1], asks(chosen)]).toEqual(['chapters/06 - Ferry.md', false]);
  });

  it('pick a book of a series, with its own bible', () => {
    const book = (number, name) => [
      `books/book-0${number}/manuscript/ch1.md`,
      `books/book-0${number}/manuscript/ch2.md`,
      [`books/book-0${number}/characters.md`, `# Cast\n## ${name}\n**Age:** 30`],
    ];
    const project = projectWith(...book(1, 'Ida Thorn'), ...book(2, 'Bram Oake'));
    for (const [number, name] of [
      [1, 'Ida Thorn'],
      [2, 'Bram Oake'],
    ]) {
      const chosen = after(
        project,
        choosingAmong(project, project.alternatives[0], `books/book-0${number}/manuscript`),
      );
      expect(manuscript(chosen)).toEqual(book(number, name).slice(0, 2));
      expect(chosen.canon.characters.map((person) => person.name)).toEqual([name]);
    }
  });

  it('change a role and the order', () => {
    const project = projectWith(...CHAPTERS, ['folk.md', '## Ida Thorn\n- tall']);
    expect(
      after(project, settingRole(project, 'folk.md', 'characters')).canon.characters,
    ).toHaveLength(1);
    expect(manuscript(after(project, settingOrder(project, CHAPTERS.toReversed())))).toEqual(
      CHAPTERS.toReversed(),
    );
  });
});

it('finds no novel in a code repository', () => {
  const docs =
    'The parser takes a stream of tokens and returns a tree. It is configured through options. '.repeat(
      200,
    );
  expect(
    projectWith(['README.md', docs], ['docs/01-intro.md', docs], ['docs/02-usage.md', docs])
      .noNovel,
  ).toContain('looked for');
});

it('does not read a chapter’s unfilled form as the chapter', () => {
  const form =
    '# Chapter 3: [Title]\n\n## Chapter Summary\n[What happens]\n\n## Setting\n- **Location**: [Where does it take place?]\n\n## Key Events\n' +
    '1. [A major event or turning point]\n'.repeat(6);
  const project = projectWith('chapters/chapter-01.md', 'chapters/chapter-02.md', [
    'chapters/chapter-03.md',
    form,
  ]);
  expect(manuscript(project)).toEqual(['chapters/chapter-01.md', 'chapters/chapter-02.md']);
});
