import { expect, it } from 'vitest';
import { moodAt, stanceAt } from '../../../../src/core/prose';
import { readText } from '../read-text';

it.each([
  ['Her hair was ⟦red⟧.', 'plain'],
  ['Her hair was not ⟦red⟧.', 'negation'],
  ['She did not smoke or ⟦drink⟧.', 'negation'],
  ['She did not stay, but ⟦drank⟧ her tea.', 'plain'],
  ['Not only was it ⟦red⟧.', 'plain'],
  ['She did not like his ⟦red⟧ hair.', 'plain'],
  ['The sheet was as white as ⟦snow⟧.', 'simile'],
  ['She shook as if it were ⟦snowing⟧.', 'simile'],
  ['Like everybody else she ⟦wore⟧ a hat.', 'plain'],
  ['Was it ⟦snowing⟧?', 'question'],
  ['“It is ⟦snowing⟧, isn’t it?”', 'plain'],
  ['“Ready?” she ⟦asked⟧.', 'plain'],
  ['She wished her hair were ⟦red⟧.', 'wish'],
  ['If it ⟦snowed⟧, the ferry stopped.', 'condition'],
  ['She could see the ⟦snow⟧.', 'plain'],
  ['“I shall wait until I am ⟦twenty⟧.”', 'future'],
  ['She dreamed of the ferry. It was ⟦snowing⟧.', 'dream'],
  ['Had an odd dream. My hair was ⟦red⟧.', 'dream'],
  ['She dreamed of the ferry. She woke. It was ⟦snowing⟧.', 'plain'],
  ['She ⟦played⟧ the waltz from memory.', 'plain'],
  ['She pretended to be ⟦twenty⟧.', 'pretence'],
  ['They said he was ⟦ninety⟧.', 'hearsay'],
  ['He told a man on the quay that I was his ⟦mother⟧.', 'hearsay'],
  ['She remembered the ⟦snow⟧.', 'memory'],
  ['When she was nine, it ⟦snowed⟧ in May.', 'memory'],
  ['“I was nineteen,” he said, “and I had a ⟦red⟧ beard.”', 'memory'],
  ['“I was nineteen,” he said, “and now I have a ⟦grey⟧ beard.”', 'plain'],
  ['She remembered to buy ⟦bread⟧.', 'plain'],
  ['It had ⟦snowed⟧ in the night.', 'earlier'],
  ['It always ⟦rained⟧ on washday.', 'habit'],
])('takes “%s” as %s', (prose, stance) => {
  const { reading, marked } = readText(prose);
  expect(stanceAt(reading, marked[0])).toBe(stance);
});

it('holds against canon only what is asserted', () => {
  const { reading, marked } = readText(
    'It had ⟦snowed⟧. It never ⟦thawed⟧. Would it ⟦rain⟧?\n\nShe recalled the ⟦sun⟧.',
  );
  expect(marked.map((at) => moodAt(reading, at))).toEqual([
    'asserted',
    'negated',
    'imagined',
    'remembered',
  ]);
});
