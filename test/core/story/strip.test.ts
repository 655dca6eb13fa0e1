import { expect, it } from 'vitest';
import { stripOf } from '../../../src/core/story/strip';
import { frameOf, rulerOf } from '../../../src/core/story/timeline/frame';
import { almanacFrom, dayOf } from '../../support/story';

it('the strip gives a year once, and then the months of that year that a stretch covers', () => {
  const later = Array.from({ length: 24 }, (_, index) => {
    const month = 5 + index;
    return `${1931 + Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}-10`;
  });
  const scenes = ['1931-01-02', ...later].map(
    (date, index) => `//- ch${index + 1}_s1 | date: ${date}\n`,
  );
  const frame = frameOf(rulerOf(almanacFrom(scenes.join('')), 'folded'), {
    width: 500,
    zoom: 1,
    scroll: 0,
  });
  const { letterings } = stripOf(frame, { first: dayOf('1932-03-01'), last: dayOf('1932-03-31') });
  const labels = letterings.filter(({ font }) => font !== 'canon');
  expect(labels.map(({ text }) => text)).toEqual(['1931', 'Jun–Dec', '1932', '1933']);
  expect(labels.filter(({ ink }) => ink === 'accent').map(({ text }) => text)).toEqual(['1932']);
});
