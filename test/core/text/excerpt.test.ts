import { expect, test } from 'vitest';
import { excerptOf } from '../../../src/core/text/excerpt';
import { extractOf } from '../../../src/core/text/extract';

function unmarked(source) {
  return [
    source.replace(/[⟦⟧]/g, ''),
    { start: source.indexOf('⟦'), end: source.indexOf('⟧') - 1 },
  ];
}
const shown = ({ before, marked, after }) => `${before}⟦${marked}⟧${after}`;

test.each([
  ['It rained. Her *⟦red⟧ hair* dripped. She ran.', 'Her ⟦red⟧ hair dripped.'],
  ['- **Hair:** ⟦black⟧, worn short\n- Tall', 'Hair: ⟦black⟧, worn short'],
  ['| a | b |\n⟦| 2024-03-10 | The wreck |⟧\n', '⟦2024-03-10 · The wreck⟧'],
  ['# ⟦Friday⟧, 15 March', '⟦Friday⟧, 15 March'],
  ['She was\n⟦nine⟧ - or ten.', 'She was ⟦nine⟧ - or ten.'],
  [
    'one two three four five six ⟦seven⟧ eight nine ten eleven twelve',
    '… four five six ⟦seven⟧ eight nine ten …',
  ],
])('an excerpt of %j', (source, expected) => {
  expect(shown(excerptOf(...unmarked(source), 18))).toBe(expected);
});

test('an extract keeps to its scene, and sets the marked paragraph among its neighbours', () => {
  const [text, range] = unmarked(
    'Not this.\n\nFirst.\n\nHer ⟦red⟧\nhair.\n\n* * *\n\nLast.\n\nNor this.',
  );
  const { before, focus, after } = extractOf(text, range, {
    start: text.indexOf('First'),
    end: text.indexOf('Nor'),
  });
  expect([before, shown(focus), after]).toEqual([['First.'], 'Her ⟦red⟧ hair.', ['Last.']]);
});

test('an extract of one endless paragraph is short', () => {
  const [text, range] = unmarked(`${'on and '.repeat(50_000)}⟦here⟧${' and on'.repeat(50_000)}`);
  expect(
    JSON.stringify(extractOf(text, range, { start: 0, end: text.length })).length,
  ).toBeLessThan(1000);
});
