import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clustersOf, timeScale } from '../../../../src/core/story/timeline/time-scale';

describe('folding', () => {
  it('parts the story at gaps that are long for this book', () => {
    expect(clustersOf([-4000, 0, 2, 3, 6, 9, 70, 71], true)).toEqual([
      { first: -4000, last: -4000 },
      { first: 0, last: 9 },
      { first: 70, last: 71 },
    ]);
  });

  it('leaves alone a book that always moves in long strides', () => {
    expect(clustersOf([0, 360, 730, 1100, 1450], true)).toHaveLength(1);
  });

  it('folds the one gap of a book with two dates', () => {
    expect(clustersOf([0, 9000], true)).toHaveLength(2);
  });

  it('folds nothing at true scale', () => {
    expect(clustersOf([0, 1, 2, 9000], false)).toEqual([{ first: 0, last: 9000 }]);
  });

  it('says how many days a fold hides', () => {
    const { folds } = timeScale(clustersOf([0, 1, 2, 102, 103], true), 800);
    expect(folds.map(({ days }) => days)).toEqual([100]);
  });
});

it('the scale keeps order, fills the width and can be read backwards', () => {
  const day = fc.oneof(
    fc.integer({ min: 0, max: 60 }),
    fc.integer({ min: -900_000, max: 900_000 }),
  );
  fc.assert(
    fc.property(
      fc.uniqueArray(day, { minLength: 1, maxLength: 60 }),
      fc.boolean(),
      (days, fold) => {
        const busy = days.toSorted((a, b) => a - b);
        const scale = timeScale(clustersOf(busy, fold), 700);
        const places = busy.map((each) => scale.x(each + 0.5));
        expect(places).toEqual(places.toSorted((a, b) => a - b));
        expect(places[0]).toBeGreaterThan(0);
        expect(scale.runs.at(-1).right).toBeCloseTo(700);
        expect(places.map((x) => Math.floor(scale.momentAt(x)))).toEqual(busy);
      },
    ),
    { seed: 3, numRuns: 150 },
  );
});
