import { expect, test } from 'vitest';
import { bookOf } from '../../../src/renderer/app/book';
import { contentsRows } from '../../../src/renderer/app/contents-rows';

const actOf = (number) =>
  number === 0 || number === 17 ? undefined : number < 9 ? 'Ebb' : 'Flood';
const numbers = Array.from({ length: 18 }, (_, number) => number);
const book = bookOf({
  calendar: { kind: 'gregorian' },
  chapters: numbers.map((number) => ({
    number,
    act: actOf(number),
    sceneIds: [`${number}a`, `${number}b`],
  })),
  scenes: numbers.flatMap((chapter) =>
    ['a', 'b'].map((letter, index) => ({ id: chapter + letter, chapter, number: index + 1 })),
  ),
  findings: [{ id: 'slip', sceneId: '12b', severity: 'MAJOR' }],
  dismissed: [],
  viewpoints: [],
  notes: [],
});

test('chapters outside every act keep their place, and a folded act shows its worst problem', () => {
  const rows = contentsRows(book, '17a', false).map(({ title, worst }) =>
    [title, worst].join(' ').trim(),
  );
  expect(rows).toEqual([
    'Chapters',
    'Chapter 0',
    'Ebb',
    'Flood MAJOR',
    'Chapter 17',
    'Scene 1',
    'Scene 2',
  ]);
});

test('only the selected scene’s act and chapter are unfolded', () => {
  const rows = contentsRows(book, '12b', false);
  expect(rows.filter(({ kind }) => kind === 'scene').map(({ key }) => key)).toEqual([
    'scene 12a',
    'scene 12b',
  ]);
  expect(rows.filter(({ kind }) => kind === 'chapter')).toHaveLength(10);
});
