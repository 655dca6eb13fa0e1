import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BOOK } from '../core/planning/support';
import { throughline } from '../support/command-line';
import { contentsOf, onDisk } from '../support/disk';
import { ISLAND, mockModel } from '../support/mock-model';

describe('plan', () => {
  it('writes nothing on a dry run, then the sheets, then nothing again', () => {
    const root = onDisk(BOOK);
    const dry = throughline(['plan', root, '--dry-run', '--json']).json();
    expect(contentsOf(root)).toEqual(BOOK);
    expect(throughline(['plan', root]).stdout).toMatch(
      /6 scenes in 2 chapters[^]*Marit Solheim: 4 scenes \(67%\)[^]*12 of 12/,
    );
    const planned = contentsOf(root);
    expect(Object.keys(planned).filter((path) => !(path in BOOK))).toEqual(
      dry.files.created.sort(),
    );
    expect(throughline(['plan', root]).stdout).toContain('no file changed');
    expect(contentsOf(root)).toEqual(planned);
  });

  it('says where it wrote, what it could not update, and what comes next', () => {
    const root = onDisk({ ...BOOK, 'state/story_state.json': '{' });
    expect(throughline(['plan', root, '--dry-run']).stdout).toMatch(/Would be made: 6 sheets/);
    const { stdout } = throughline(['plan', root]);
    expect(stdout).toContain('Made: 6 sheets in beats/scenes/, state/character_state.json');
    expect(stdout).toContain('7, 8, 10. state/story_state.json could not be updated.');
    expect(stdout).toMatch(/\nNext, answer/);
  });

  it('keeps a sheet’s line ends', () => {
    const root = onDisk({ ...BOOK, 'beats/scenes/ch01_s01.md': '\uFEFF# Mine\r\n\r\nGulls.\r\n' });
    throughline(['plan', root]);
    expect(contentsOf(root)['beats/scenes/ch01_s01.md']).toMatch(/^\uFEFF---\r\n([^\n]*\r\n)+$/);
  });

  it.each([
    ['there is no outline', ISLAND, /beats\/outline\.md is missing/],
    ['the outline is empty', { ...ISLAND, 'beats/outline.md': '# Outline\n' }, /no chapters/],
    [
      'the sheets’ folder cannot be made',
      { ...BOOK, 'beats/scenes': 'a file in the way' },
      /beats\/scenes/,
    ],
  ])('exits 2 and leaves no file if %s', (_, files, message) => {
    const root = onDisk(files);
    expect(throughline(['plan', root])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
    expect(contentsOf(root)).toEqual(files);
  });
});

describe('--model', () => {
  /** The mock runs in this process, so the command must not block it. */
  async function withModel(args) {
    const mock = await mockModel();
    onTestFinished(mock.close);
    const flags = [
      'out/cli/index.js',
      ...args,
      '--json',
      '--model',
      'tiny',
      '--model-url',
      mock.address,
    ];
    const env = { ...process.env, THROUGHLINE_DATA_DIR: onDisk() };
    return JSON.parse((await promisify(execFile)(process.execPath, flags, { env })).stdout);
  }

  it('adds the model’s findings to a check, labelled', async () => {
    const { reports } = await withModel(['check', onDisk(ISLAND), '--no-report']);
    expect(reports[1].issues).toMatchObject([
      { rule: 'second-reader', description: expect.stringContaining('local model') },
    ]);
  });

  it('suggests answers to a plan’s open questions', async () => {
    const root = onDisk(BOOK);
    await withModel(['plan', root]);
    expect(contentsOf(root)['beats/scenes/ch01_s02.md']).toContain('The tide turns early');
  });

  it('needs its address too', () => {
    expect(throughline(['check', onDisk(ISLAND), '--model', 'tiny'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--model-url'),
    });
  });
});
