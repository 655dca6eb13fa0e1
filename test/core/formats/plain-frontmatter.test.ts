import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readFrontmatter } from '../../../src/core/formats/frontmatter';

const PIECES = [
  'Odile',
  'e',
  'true',
  'Null',
  '0',
  '7',
  '12',
  '1e3',
  '0x1F',
  ' ',
  '-',
  '.',
  ',',
  ':',
  '#',
  '"',
  "'",
  '’',
  '(',
  ')',
  '\\',
];
const value = fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((all) => all.join(''));
const line = fc
  .tuple(
    fc.constantFrom('title', 'pov', 'date', 'null', 'sceneId'),
    value,
    fc.constantFrom('', '', '"'),
  )
  .map(([key, text, quote]) => `${key}: ${quote}${text}${quote}\n`);
const fieldsOf = (lines) =>
  readFrontmatter({ path: 'a.md', text: `---\n${lines}---\nRain.` }).fields;

it('reads plain lines as the YAML parser does', () => {
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 2 }), (lines) => {
    // A comment is not a plain line, so it sends the whole block to the parser.
    fc.pre(!lines.some((each) => /: ["']/.test(each) && !/: "[^"\\]*"\n/.test(each)));
    expect(fieldsOf(lines.join(''))).toEqual(fieldsOf(`${lines.join('')}# note\n`));
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
});
