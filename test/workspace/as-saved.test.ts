import { expect, it } from 'vitest';
import { contentsOf, openOnDisk } from '../support/disk';

const SAMPLE = contentsOf('resources/sample-novel');

function findingsIn(files) {
  const { findings } = openOnDisk(files).analysis;
  return findings.map(({ rule, sceneId, severity, id }) => ({ rule, sceneId, severity, id }));
}

const wrapped = (text) =>
  text.replace(/^(?![#|]|[\w ]+:).{80,}$/gm, (line) =>
    line.replace(/(.{40,72}) (?![-#*+>|\d])/g, '$1\n'),
  );
const isScene = (path) => path.startsWith('draft/');
const isMarkdown = (path) => path.endsWith('.md');

it.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['decomposed accents', (text) => text.normalize('NFD')],
  ['hard wrapping', (text, path) => (isMarkdown(path) ? wrapped(text) : text)],
  [
    'straight quotes',
    (text, path) => (isMarkdown(path) ? text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'") : text),
  ],
  [
    'keys in capitals',
    (text, path) =>
      isScene(path) ? text.replace(/^[a-z_]+(?=: )/gm, (key) => key.toUpperCase()) : text,
  ],
  ['a blank line first', (text) => `\n${text}`],
  ['ragged tables', (text) => text.replace(/^\|[-| ]+\|$/gm, '|---|').replace(/(\| *)+$/gm, '')],
  ['.MD', (text) => text, (path) => path.replace(/\.md$/, '.MD')],
])('finds the same in the sample saved with %s', (name, resave, rename = (path) => path) => {
  const resaved = Object.fromEntries(
    Object.entries(SAMPLE).map(([path, text]) => [rename(path), resave(text, path)]),
  );
  const clean = findingsIn(SAMPLE);
  expect(clean.length).toBeGreaterThan(3);
  expect(findingsIn(resaved)).toEqual(clean);
});
