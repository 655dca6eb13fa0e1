import { expect, test } from 'vitest';
import { proofsBetween } from '../../../src/core/edits/proof';

const SIGNS = { kept: ['', ''], removed: ['[-', ']'], added: ['[+', ']'] };
const marked = (before, after) =>
  proofsBetween(before, after).map(
    ({ line, pieces }) =>
      `${line}: ${pieces.map(({ kind, text }) => SIGNS[kind].join(text)).join('')}`,
  );

test.each([
  [
    'a whole word, though only some letters differ',
    'It was Thursday then.',
    'It was Tuesday then.',
    ['1: It was [-Thursday][+Tuesday] then.'],
  ],
  [
    'a whole date',
    'pov: Ida\ndate: 2024-03-02\n',
    'pov: Ida\ndate: 2024-04-02\n',
    ['2: date: [-2024-03-02][+2024-04-02]'],
  ],
  [
    'only its own sentence',
    'She left. He wore red. It rained.',
    'She left. He wore tan. It rained.',
    ['1: He wore [-red][+tan].'],
  ],
  [
    'each place apart',
    'An oar.\n\nA net.\n',
    'An axe.\n\nA rod.\n',
    ['1: An [-oar][+axe].', '3: A [-net][+rod].'],
  ],
  [
    'a new line by itself',
    '---\npov: Ida\n---\n',
    '---\npov: Ida\nflashback: true\n---\n',
    ['3: [+flashback: true\n]'],
  ],
  [
    'the words that differ in a long line',
    'A red boat lay far out on the mud at dusk.',
    'A tan boat lay far out on the mud at dawn.',
    ['1: A [-red][+tan] boat lay far out on the mud at [-dusk][+dawn].'],
  ],
])('marks %s', (_, before, after, proofs) => {
  expect(marked(before, after)).toEqual(proofs);
});
