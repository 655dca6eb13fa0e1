import { expect, it } from 'vitest';
import { fromBook, fromNotes, perScene, readingOf } from '../../../src/core/prose';
import { projectOf } from '../../support/fixture';
import { CAST } from './read-text';

const FIRST = 'Odile rowed with Vanterel. She sang.';
const book = ({ canon = CAST, date = '1921-03-05', second = 'Corwen slept.' } = {}) =>
  projectOf(
    `${canon}\n//- ch01_s01 | date: 1921-03-04\n${FIRST}\n//- ch01_s02 | date: ${date}\n${second}`,
  );

/** What is worked out again, when a book is followed by one that differs so. */
function redoneAfter(change: Parameters<typeof book>[0]): string[] {
  let done: string[] = [];
  const ofNotes = fromNotes(() => done.push('notes'));
  const ofScene = perScene((_, scene) => done.push(scene.id));
  for (const each of [{}, change]) {
    done = [];
    const project = book(each);
    ofNotes(project);
    project.scenes.forEach((scene) => ofScene(project, scene));
    project.scenes.forEach((scene) => readingOf(project, scene));
  }
  return done;
}

it('works out only the scene whose sentences changed', () => {
  expect(redoneAfter({ second: 'Corwen woke, and made tea.' })).toEqual(['ch01_s02']);
});

it('keeps a scene’s value for as long as what it asked of other scenes holds', () => {
  const sleeps = fromBook(({ scenes }) => scenes[1].prose.includes('slept'));
  let times = 0;
  const ofFirst = perScene((project) => [++times, sleeps(project)]);
  const after = (second) => {
    const project = book({ second });
    return ofFirst(project, project.scenes[0]);
  };
  expect(['Corwen slept.', 'Corwen slept late.', 'Corwen woke.'].map(after)).toEqual([
    [1, true],
    [1, true],
    [2, false],
  ]);
});

it.each([
  ['canon', { canon: `${CAST}\n**Age:** 61` }],
  ['a date', { date: '1921-03-06' }],
  [
    'who a name means',
    { second: '“Tea,” said Vanterel, and shook her head. Vanterel hurt herself.' },
  ],
])('works everything out again after a change to %s', (_, change) => {
  expect(redoneAfter(change)).toEqual(['notes', 'ch01_s01', 'ch01_s02']);
});
