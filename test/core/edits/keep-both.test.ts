import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepingBoth } from '../../../src/core/edits/keep-both';

const BASE = 'The ferry was late.\n\nIda counted gulls.\n';

test.each([
  [
    'changes to different lines',
    BASE.replace('late', 'lost'),
    BASE.replace('gulls', 'crows'),
    'The ferry was lost.\n\nIda counted crows.\n',
  ],
  [
    'two changes to one line',
    BASE.replace('late', 'lost'),
    BASE.replace('ferry', 'boat'),
    'The ferry was lost.\nThe boat was late.\n\nIda counted gulls.\n',
  ],
  [
    'the same change twice',
    BASE.replace('late', 'lost'),
    BASE.replace('late', 'lost'),
    BASE.replace('late', 'lost'),
  ],
  ['two endings', `${BASE}Nine.`, `${BASE}Ten.`, `${BASE}Nine.\nTen.`],
])('joins %s', (_, mine, theirs, joined) => {
  expect(keepingBoth(BASE, mine, theirs)).toBe(joined);
});

test('no word that either side added is lost', () => {
  const base = ['oar', 'net', '\n', 'rope', '\n', '\n', 'tide', 'keel', '\n', 'mast', '\n'];
  const version = (mark) =>
    fc
      .array(fc.constantFrom('keep', 'keep', 'drop', 'add', 'break'), {
        minLength: base.length,
        maxLength: base.length,
      })
      .map((steps) =>
        base
          .map(
            (word, index) =>
              ({
                keep: word,
                drop: '',
                add: `${word} ${mark}${index}.`,
                break: `\n${mark}${index}.\n${word}`,
              })[steps[index]],
          )
          .join(' '),
      );
  fc.assert(
    fc.property(version('M'), version('T'), (mine, theirs) => {
      const joined = keepingBoth(base.join(' '), mine, theirs);
      for (const word of `${mine} ${theirs}`.match(/[MT]\d+\./g) ?? [])
        expect(joined).toContain(word);
    }),
    { seed: 5, numRuns: 500 },
  );
});
