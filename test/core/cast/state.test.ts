import { describe, expect, it } from 'vitest';
import { birthOf, deathOf, presenceOf, stateOf } from '../../../src/core/cast';
import { projectOf } from '../../support/fixture';
import { CAST, entry, scene } from '../checks/canon/people/cast';

const STORY =
  scene('Corwen nodded. “Where is Hester?” he asked.') +
  scene('Corwen fell.', 'ch02_s01', 'date: 1921-03-12') +
  scene('The river rose.', 'ch03_s01', 'date: 1921-03-20') +
  scene('The ferry ran.', 'ch04_s01', 'date: 1931-09-01') +
  scene('The mill burned.', 'ch05_s01', 'date: 1889-01-01 | flashback: true');

function statesOf(source, name) {
  const project = projectOf(source);
  const character = project.canon.characters.find((one) => one.name.startsWith(name));
  return project.scenes.map((each) => stateOf(project, character, each));
}

const alone = (text) => {
  const project = projectOf(entry(text) + STORY);
  return {
    project,
    person: project.canon.characters[0],
    format: (day) => project.calendar.format(day, 'iso'),
  };
};

describe('stateOf', () => {
  it('ages a person with the dates, from before they are born', () => {
    expect(statesOf(CAST + STORY, 'Odile').map(({ age, life }) => age?.text ?? life)).toEqual([
      '31',
      '31',
      '31',
      '41 or 42',
      'unborn',
    ]);
  });

  it('follows a life through its end, and back in a flashback', () => {
    expect(statesOf(CAST + STORY, 'Bram').map(({ life }) => life)).toEqual([
      'alive',
      'alive',
      'dying',
      'dead',
      'alive',
    ]);
  });

  it('keeps a hurt from the scene after it until it has had time to heal', () => {
    expect(
      statesOf(CAST + STORY, 'Corwen').map(({ hurts }) => hurts.map(({ text }) => text)),
    ).toEqual([[], [], ['an injury to the right wrist'], [], []]);
  });

  it('tells a changed look from the first one', () => {
    const states = statesOf(entry('Red hair, which she dyes black in ch02_s01.') + STORY, 'Odile');
    expect(states[0].looks).toMatchObject([{ phrase: 'red hair', changed: false }]);
    expect(states[2].looks).toMatchObject([{ phrase: 'black hair', changed: true }]);
  });
});

describe('birthOf', () => {
  it.each([
    ['**Born:** 1890-05-04', '1890-05-04', '1890-05-04'],
    ['Born at Rye in May 1890.', '1890-05-01', '1890-05-31'],
    ['Born in 1890.', '1890-01-01', '1890-12-31'],
    ['**Age:** 30 on 1 June 1920', '1889-06-02', '1890-06-01'],
    ['She turns 17 on 2 June.', '1904-06-02', '1904-06-02'],
    ['**Age:** 30\n\n**Birthday:** 4 May', '1890-05-04', '1890-05-04'],
  ])('reads %j', (text, first, last) => {
    const { project, person, format } = alone(text);
    const { date } = birthOf(project, person);
    expect([format(date.first), format(date.last)]).toEqual([first, last]);
  });

  it('does not take her child’s birth for hers', () => {
    const { project, person } = alone('Her daughter is born on 2 June 1921.');
    expect(birthOf(project, person)).toBeUndefined();
  });
});

describe('deathOf', () => {
  it.each([
    ['Dies in ch03_s01.', { sceneId: 'ch03_s01', beforeStory: false }],
    ['Is killed by the flood in chapter 3.', { moment: { chapter: 3 } }],
    ['**Died:** 2 February 1931', { beforeStory: false, date: { precision: 'day' } }],
    ['**Status:** Deceased', { beforeStory: true }],
    ['Drowned six years before the story opens.', { beforeStory: true }],
  ])('reads %j', (text, expected) => {
    const { project, person } = alone(text);
    expect(deathOf(project, person)).toMatchObject(expected);
  });

  it.each([
    'Her husband died in 1915.',
    'Killed a man in 1915.',
    'Nearly drowned as a child.',
    'Has a dead eye for a bargain.',
    '**Died:** no',
  ])('finds none in %j', (text) => {
    const { project, person } = alone(text);
    expect(deathOf(project, person)).toBeUndefined();
  });
});

it('tells the viewpoint, the present and the merely mentioned apart', () => {
  const project = projectOf(CAST + STORY);
  const inFirst = (name) => presenceOf(project, name).get('ch01_s01');
  expect(['Odile Marsh', 'Corwen Marsh', 'Hester Pike', 'Bram Toller'].map(inFirst)).toEqual([
    'viewpoint',
    'present',
    'mentioned',
    undefined,
  ]);
});
