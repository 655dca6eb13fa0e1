import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import fc from 'fast-check';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { replacing } from '../../src/core/edits/change-set';
import { movingScene } from '../../src/core/edits/date-move';
import { NO_CHOICES } from '../../src/core/planning/choices';
import { planRun } from '../../src/core/planning/run/run';
import { Novel } from '../../src/workspace/novel';
import { contentsOf, onDisk, openOnDisk, writeFiles } from '../support/disk';

const SAMPLE = contentsOf('resources/sample-novel');
const FIRST = 'draft/scenes/ch01_s01.md';

/** Each kind of change, and how many of the 200 kills it gets. */
const CHANGES = [
  ['a fix', 20, ({ findings }) => findings.find(({ rule }) => rule === 'weekday').fixes[0]],
  [
    'a save',
    20,
    ({ project }) => ({
      label: 'Save',
      edits: [replacing(project.folder.files.get(FIRST), { start: 400, end: 400 }, 'New words. ')],
    }),
  ],
  [
    'a shift of every scene',
    70,
    ({ project }) =>
      movingScene(project, {
        sceneId: 'ch01_s01',
        day: project.scenes[0].date.first + 3,
        shiftLater: true,
      }),
  ],
  [
    'planning',
    90,
    ({ project }) => planRun(project, NO_CHOICES, '2030-01-01T00:00:00.000Z').change,
  ],
];

/** The real write path in a process of its own, which starts quickly enough to kill 200 times. */
async function doomedWriter() {
  const outDir = onDisk();
  const output = { entryFileNames: 'writer.mjs' };
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: { ssr: 'test/support/doomed-writer.ts', outDir, rolldownOptions: { output } },
  });
  return join(outDir, 'writer.mjs');
}

it.each(CHANGES)(
  'loses nothing when killed during %s',
  { timeout: 300_000 },
  async (_, kills, changeOf) => {
    const writer = await doomedWriter();
    const novel = openOnDisk(SAMPLE);
    const { root, dataDir } = novel;
    const job = join(onDisk(), 'job');
    writeFileSync(
      job,
      serialize({ root, dataDir, writes: novel.prepare(changeOf(novel.analysis)).writes }),
    );
    const write = (killAt) => {
      rmSync(root, { recursive: true });
      writeFiles(root, SAMPLE);
      return spawnSync(process.execPath, [writer, job, String(killAt)], { encoding: 'utf8' });
    };
    const steps = Number(write(Infinity).stdout);
    const after = contentsOf(root);
    expect(after).not.toEqual(SAMPLE);

    const outcomes = new Set();
    for (const killAt of [
      1,
      steps,
      ...fc.sample(fc.noBias(fc.integer({ min: 1, max: steps })), {
        seed: 200,
        numRuns: kills - 2,
      }),
    ]) {
      expect(write(killAt).status).not.toBe(0);
      for (const [path, text] of Object.entries(contentsOf(root))) {
        if (!path.endsWith('.tmp'))
          expect([SAMPLE[path], after[path]], `${path} at step ${killAt}`).toContain(text);
      }
      Novel.open(root, { dataDir });
      const recovered = contentsOf(root);
      expect([SAMPLE, after], `at step ${killAt}`).toContainEqual(recovered);
      expect(contentsOf(dataDir)).toEqual({});
      outcomes.add(JSON.stringify(recovered));
    }
    expect(outcomes.size).toBe(2);
  },
);
