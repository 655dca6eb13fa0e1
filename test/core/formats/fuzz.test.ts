import fc from 'fast-check';
import { expect, it } from 'vitest';
import { analyse } from '../../../src/core/analysis';
import { reportFiles } from '../../../src/core/report/report-files';
import { decode } from '../../../src/workspace/disk/decode';
import { contentsOf } from '../../support/disk';

const SAMPLE = Object.entries(contentsOf('resources/sample-novel')).filter(
  ([path]) => !/ch0[2-5]_/.test(path),
);
const SHARDS = [
  '\n',
  '\n\n',
  '---\n',
  '|',
  '**',
  '# ',
  '- ',
  '[[',
  ']',
  '“',
  '’',
  '"',
  ':',
  '{',
  '<!--',
  '~~',
  '0000-00-00',
  '99/99/9999',
  'Day -1',
  '\ud800',
  '__proto__',
  'constructor',
  'ch00_s00',
  '年',
  ' before ',
];

const damage = fc.record({
  file: fc.nat(SAMPLE.length - 1),
  at: fc.nat(),
  cut: fc.nat(40),
  shard: fc.constantFrom(...SHARDS),
});

function damaged(damages, rename) {
  const files = SAMPLE.map(([path, text]) => ({ path: rename(path), text }));
  for (const { file, at, cut, shard } of damages) {
    const { text } = files[file];
    const start = at % (text.length + 1);
    files[file].text = text.slice(0, start) + shard + text.slice(start + cut);
  }
  return {
    name: 'novel',
    files: new Map(files.map((file) => [file.path, file])),
    unread: new Set(),
    notices: [],
  };
}

it.each([
  ['the native layout', (path) => path],
  [
    'a loose folder',
    (path) => path.replace('draft/scenes', 'chapters').replace(/^(canon|beats)/, 'bible'),
  ],
])('reads, checks and reports on any damage to %s', (_, rename) => {
  const property = fc.property(fc.array(damage, { minLength: 20, maxLength: 120 }), (damages) => {
    const analysis = analyse(damaged(damages, rename));
    expect(analysis.notices.filter(({ message }) => message.startsWith('The rule '))).toEqual([]);
    expect(reportFiles(analysis, new Date(0))).toHaveLength(3);
    for (const { span } of analysis.findings.flatMap((finding) => [finding, ...finding.related])) {
      expect(span.start).toBeLessThanOrEqual(span.end);
      expect(span.end).toBeLessThanOrEqual(
        analysis.project.folder.files.get(span.file).text.length,
      );
    }
  });
  fc.assert(property, { seed: 20, numRuns: 25, endOnFailure: true });
});

it.each(['md', 'docx', 'rtf', 'nwd'])(
  'gives text or a notice for any bytes in a .%s file',
  (extension) => {
    const rtf = fc
      .array(
        fc.constantFrom(
          '{',
          '}',
          '\\u',
          '\\uc9',
          '-1',
          "\\'",
          'e9',
          '\\bin5',
          '\\*',
          '\\par',
          ' a',
        ),
      )
      .map((parts) => Buffer.from(`{\\rtf1${parts.join('')}`));
    const property = fc.property(fc.oneof(fc.uint8Array({ maxLength: 300 }), rtf), (bytes) => {
      const { file, notice } = decode(`a.${extension}`, bytes);
      expect(file?.path ?? notice.file).toBe(`a.${extension}`);
    });
    fc.assert(property, { seed: 21, numRuns: 200 });
  },
);
