import { expect, it } from 'vitest';
import { nextOf, positionsBy, positionsOf, positionsWhere } from '../../../../src/core/prose';
import { readPassage } from '../../../../src/core/prose/passage/passage';

const passage = readPassage('The boats left, and a boat leaves at 9 from the left bank.');
const PADDING = Array.from({ length: 40 }, (_, at) => `unheard${'s'.repeat(at)}`);

it.each([
  ['a short list', ['leave', 'boat', 'left']],
  ['a long set', new Set(['leave', 'boat', 'left', ...PADDING])],
  ['a map', new Map(['leave', 'boat', 'left', ...PADDING].map((word) => [word, true]))],
])('finds the words and lemmas of %s in order, each token once', (_, wanted) => {
  expect(positionsOf(passage, wanted)).toEqual([1, 2, 6, 7, 12]);
});

it('tests words that it meets only in a later text', () => {
  const figures = positionsWhere((word) => /^\d/.test(word));
  expect(figures(passage)).toEqual([9]);
  expect(figures(readPassage('Lot 40417 sold.'))).toEqual([1]);
});

it('finds the next of a set within a range', () => {
  const boats = new Set(['boat']);
  expect([nextOf(passage.tokens, boats, 2, 9), nextOf(passage.tokens, boats, 7, 99)]).toEqual([
    6, 99,
  ]);
});

it('finds lemmas by a key', () => {
  const byOpening = positionsBy((lemma) => lemma.slice(0, 3));
  expect(byOpening(passage, 'boa')).toEqual([1, 6]);
  expect(byOpening(readPassage('A boarder came.'), 'boa')).toEqual([1]);
});
