import { expect, test } from 'vitest';
import { bookOf } from '../../../src/renderer/app/book';
import { selectionAfter } from '../../../src/renderer/app/selection';

const at = (start, file = 'book.md') => ({ file, start, end: start + 5 });
const book = bookOf({
  calendar: { kind: 'gregorian' },
  scenes: [
    { id: 'quay', span: at(0), date: { first: 10, last: 10 } },
    { id: 'marsh', span: at(100), date: { first: 20, last: 26 } },
    { id: 'undated', span: at(200) },
  ],
  findings: [{ id: 'slip', sceneId: 'marsh', span: at(120) }],
  dismissed: [],
  viewpoints: [],
});
const ON_SLIP = { person: 'Ida', finding: 'slip', scene: 'marsh', day: 20, span: at(120) };

test.each([
  ['a finding brings its scene, day and place', { person: 'Ida' }, { finding: 'slip' }, ON_SLIP],
  [
    'another scene drops the finding',
    ON_SLIP,
    { scene: 'quay' },
    { person: 'Ida', scene: 'quay', day: 10 },
  ],
  [
    'an undated scene has no day',
    ON_SLIP,
    { scene: 'undated' },
    { person: 'Ida', scene: 'undated' },
  ],
  ['a day of the scene keeps it', ON_SLIP, { day: 22 }, { ...ON_SLIP, day: 22 }],
  ['another day drops the scene', ON_SLIP, { day: 11 }, { person: 'Ida', day: 11 }],
  ['a place brings its scene', {}, { span: at(150) }, { scene: 'marsh', day: 20, span: at(150) }],
  [
    'a place in the notes keeps the rest',
    ON_SLIP,
    { span: at(0, 'cast.md') },
    { ...ON_SLIP, span: at(0, 'cast.md') },
  ],
  ['a person keeps the rest', ON_SLIP, { person: 'Tom' }, { ...ON_SLIP, person: 'Tom' }],
])('%s', (_, current, choice, expected) => {
  expect(selectionAfter(book, current, choice)).toEqual(expected);
});
