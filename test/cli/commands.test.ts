import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { reportSchema } from '../../src/core/report/schema';
import { throughline } from '../support/command-line';
import { contentsOf, onDisk, writeFiles } from '../support/disk';

const REVERSED = `
  //- ch01_s01 | date: 2024-03-31 | time: 02:30
  Rain.
  //- ch01_s02 | date: 2024-03-10
  # Monday, 10 March 2024

  Sun \u001b[2J and more sun.
  //- ch01_s03
  Fog.`;

describe('check', () => {
  it('prints the published JSON, exits 1 for a critical problem and writes nothing if told so', () => {
    const root = onDisk(REVERSED);
    const before = contentsOf(root);
    const { status, json } = throughline(['check', root, '--json', '--no-report']);
    const { reports, notices } = json();
    expect(status).toBe(1);
    expect(reports.map((report) => reportSchema.parse(report))).toMatchObject([
      {
        checker: 'timeline-keeper',
        scenes_checked: 2,
        summary: { critical: 1, major: 0, minor: 1, passed: false },
      },
      { checker: 'canon-checker', scenes_checked: 3, summary: { passed: true } },
    ]);
    expect(reports[0].issues[0]).toMatchObject({
      scene_id: 'ch01_s02',
      type: 'timeline_reversal',
      location: { file: 'draft/scenes/ch01_s02.md', line: 3, column: 7, endLine: 3, endColumn: 17 },
      related: [{ file: 'draft/scenes/ch01_s01.md', line: 3 }],
    });
    expect(notices).toContainEqual({
      level: 'WARNING',
      file: 'canon/timeline.md',
      message: expect.stringContaining('is missing'),
    });
    expect(contentsOf(root)).toEqual(before);
  });

  it('gives the same result in every time zone', () => {
    const root = onDisk(REVERSED);
    const [first, ...others] = ['UTC', 'Pacific/Kiritimati', 'America/Adak', 'Europe/Berlin'].map(
      (TZ) =>
        throughline(['check', root, '--json', '--no-report'], { TZ }).json().reports[0].issues,
    );
    expect(first).toHaveLength(2);
    for (const issues of others) expect(issues).toEqual(first);
  });

  it('shows each problem in its line, and never writes over a report', () => {
    const root = onDisk(REVERSED);
    const { stdout } = throughline(['check', root]);
    expect(stdout).toContain('    3 │ date: 2024-03-10\n      │       ^^^^^^^^^^');
    expect(stdout).not.toContain('\u001b');
    throughline(['check', root, '--only', 'timeline']);
    const saved = readdirSync(join(root, 'check_reports')).sort();
    expect(saved[0]).toMatch(/^\d{4}-\d\d-\d\d_\d\d-\d\d$/);
    expect(saved.map((name) => readdirSync(join(root, 'check_reports', name)).sort())).toEqual([
      ['canon_check.json', 'summary.md', 'timeline_check.json'],
      ['summary.md', 'timeline_check.json'],
    ]);
  });

  it('runs one checker alone', () => {
    const { status, json } = throughline([
      'check',
      onDisk(REVERSED),
      '--json',
      '--no-report',
      '--only',
      'canon',
    ]);
    expect([status, json().reports.map(({ checker }) => checker)]).toEqual([0, ['canon-checker']]);
  });

  it.each([
    ['a folder that is not there', () => [join(onDisk(), 'gone')], /gone cannot be opened/],
    [
      'a folder with no novel',
      () => [onDisk({ 'README.md': '# A library', 'main.c': '' })],
      /No novel was found here. Throughline looked for/,
    ],
    ['an unknown checker', () => [onDisk(REVERSED), '--only', 'spelling'], /timeline, canon/],
  ])('exits 2 for %s', (_, args, message) => {
    const { status, stdout, stderr } = throughline(['check', ...args()]);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(message);
  });
});

it('inspects the sample', () => {
  const { scenes, characters, outline, events, coverage } = throughline([
    'inspect',
    'resources/sample-novel',
    '--json',
  ]).json();
  expect(scenes[0]).toEqual({
    id: 'ch01_s01',
    file: 'draft/scenes/ch01_s01.md',
    words: expect.any(Number),
    date: '1932-04-04',
  });
  expect(characters[0]).toEqual({ name: 'Enid Garbutt', aliases: [] });
  expect(outline[0]).toEqual({ chapter: 1, title: 'Who Can Wait' });
  expect(events).toContainEqual({
    event: 'Tudge dies',
    scene: 'ch03_s03',
    reason: 'Canon names this scene.',
  });
  expect(new Set(coverage.map(({ understood }) => understood.length > 0))).toEqual(
    new Set([true, false]),
  );
});

it('starts a novel that passes with no canon of its own, and adds only what is missing', () => {
  const root = join(onDisk(), 'The "Mill"');
  writeFiles(root, { 'canon/world.md': 'Mine.' });
  expect(throughline(['init', root]).stdout).toContain('Added 9 files');
  const started = contentsOf(root);
  expect(started['canon/world.md']).toBe('Mine.');
  expect(throughline(['init', root]).stdout).toContain('Nothing was changed');
  expect(contentsOf(root)).toEqual(started);
  expect(throughline(['inspect', root, '--json']).json()).toMatchObject({
    title: 'The "Mill"',
    characters: [],
    events: [],
  });
  const { status, stdout } = throughline(['check', root, '--no-report']);
  expect([status, stdout]).toEqual([0, expect.stringContaining('holds no scenes yet')]);
  expect(throughline(['plan', root])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('nothing to plan'),
  });
  expect(contentsOf(root)).toEqual(started);
});

it('gives its version and its help', () => {
  expect(throughline(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(throughline(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('inspect [options] <dir>'),
  });
});
