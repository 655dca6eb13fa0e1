import { describe, expect, it } from 'vitest';
import { analyse } from '../../../../src/core/analysis';
import { folderAfter } from '../../../../src/core/edits/change-set';
import { keepingOneStrand, makingStrands } from '../../../../src/core/edits/story-time';
import { folderOf } from '../../../support/fixture';
import { book } from './support';

function checked(folder) {
  const { project, findings, notices } = analyse(folder);
  return {
    project,
    findings,
    reversed: findings
      .filter(({ type }) => type === 'timeline_reversal')
      .map(({ sceneId }) => sceneId),
    offers: notices.filter(({ message }) => message.includes('parallel strands')),
  };
}
const check = (scenes) => checked(folderOf(book(scenes)));

describe('order', () => {
  it.each([
    [['date: 2011-06-20', 'date: 2011-06'], []],
    [['date: 2011-06-20', 'date: 2011-05'], ['ch02_s01']],
    [['date: 1968-06-10', 'date: spring 1968'], []],
    [['date: Day 10', 'date: Day 9'], ['ch02_s01']],
    [['date: Day 10', 'date: Week 2'], []],
    [['date: Day 1 | time: evening', 'date: Day 1 | time: morning'], ['ch02_s01']],
    [['date: Day 1 | time: "11:00"', 'date: Day 1 | time: morning'], []],
    [['date: 44 BC', 'date: 43 BC'], []],
    [['date: 2011-06-20', 'date: 1944-06-01 | timeline: war', 'date: 2011-06-21'], []],
    [
      ['date: 1944-06-02 | timeline: war', 'date: 2011-06-20', 'date: 1944-06-01 | timeline: War'],
      ['ch03_s01'],
    ],
    [['date: Day 10', 'date: Day 7 | meanwhile: true', 'date: Day 8'], []],
    [['date: Day 10', 'date: Day 7 > Meanwhile, it rained.'], []],
    [['date: Day 10', 'date: Day 7 | meanwhile: true', 'date: Day 6'], ['ch03_s01']],
  ])('of %j is broken at %j', (scenes, reversed) =>
    expect(check(scenes).reversed).toEqual(reversed),
  );

  it('is mended by marking a step back as “meanwhile”', () => {
    const { project, findings } = check(['date: Day 10', 'date: Day 7']);
    const fix = findings[0].fixes.find(({ label }) => label.includes('meanwhile'));
    expect(checked(folderAfter(project.folder, fix)).reversed).toEqual([]);
  });
});

describe.each([
  [
    'viewpoint',
    (turn) => [
      `date: Day ${turn * 10 + 9} | pov: Odile`,
      `date: Day ${turn * 10 + 2} | pov: Corwen`,
    ],
    ['Odile', 'Corwen'],
  ],
  ['era', (turn) => [`date: 2011-06-1${turn}`, `date: 1944-03-1${turn}`], ['2011', '1944']],
])('a book that steps back by %s', (_, pair, names) => {
  const scenes = [0, 1, 2, 3].flatMap(pair);

  it('has one offer, and no finding for each step', () => {
    expect(check(scenes)).toMatchObject({ reversed: [], offers: [{ level: 'INFO' }] });
  });

  it('is still told of a step back within a strand', () => {
    expect(check([...scenes, pair(0)[0]]).reversed).toEqual(['ch09_s01']);
  });

  it('is not asked again once it has strands', () => {
    const { project } = check(scenes);
    const after = checked(folderAfter(project.folder, makingStrands(project)));
    expect(after).toMatchObject({ reversed: [], offers: [] });
    expect(after.project.scenes.slice(0, 2).map(({ strand }) => strand)).toEqual(names);
  });

  it('has its findings if the offer is turned down', () => {
    const { project } = check(scenes);
    const after = checked(folderAfter(project.folder, keepingOneStrand(project)));
    expect(after.offers).toEqual([]);
    expect(after.reversed.length).toBeGreaterThan(0);
  });
});
