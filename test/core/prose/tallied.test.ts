import { expect, it } from 'vitest';
import { positionsOf, tallied } from '../../../src/core/prose';
import { readPassage } from '../../../src/core/prose/passage/passage';

it('mends a total by the readings that have come and gone', () => {
  const [one, two, three] = ['A boat.', 'A boat and a boat.', 'No boats at all.'].map(readPassage);
  const looked = [];
  const usesOf = tallied(
    () => 0,
    (uses, reading, word, times) => {
      looked.push(reading);
      return uses + times * positionsOf(reading, [word]).length;
    },
  );
  expect(usesOf([one, two, one], 'boat')).toBe(4);
  looked.length = 0;
  expect(usesOf([three, one, one], 'boat')).toBe(3);
  expect(looked).toEqual([two, three]);
});
