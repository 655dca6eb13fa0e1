/**
 * The cost of a whole check, as ratios within one run.
 *
 *     npm run bench -- cold-check                    a generated book
 *     npx tsx bench/cold-check.bench.ts DIR          a novel of your own, after `npm run build:cli`
 *
 * Each figure is the least CPU time of a few fresh processes, so nothing is cached or compiled yet.
 */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { analyse } from '../src/core/analysis';
import { readingOf } from '../src/core/prose';
import { Novel } from '../src/workspace/novel';
import { awkwardBooks } from './support/awkward-books';
import { longBook } from './support/long-book';

const WORDS = 100_000;
const TARGET = 2;
const CLI = join(import.meta.dirname, '../out/cli/index.js');
const support = (file: string) => join(import.meta.dirname, 'support', file);
const scratch = mkdtempSync(join(tmpdir(), 'throughline-bench-'));

function written(files: Record<string, string>): string {
  const root = mkdtempSync(join(scratch, 'book-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

function costOf(args: string[], runs: number): { cpu: number; megabytes: number } {
  const costs = Array.from({ length: runs }, () => {
    const { status, stderr, output } = spawnSync(
      process.execPath,
      ['--import', support('report-cost.mjs'), ...args],
      {
        stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
      },
    );
    // A check exits with 1 where it finds something critical.
    if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} failed: ${stderr}`);
    return JSON.parse(String(output[3]));
  });
  return costs.sort((a, b) => a.cpu - b.cpu)[0];
}

const checking = (root: string, runs: number) =>
  costOf([CLI, 'check', root, '--no-report', '--json'], runs);
const times = (ratio: number) => `${ratio.toFixed(2)}×`;

function cpuOf(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Checks a book, then saves one scene a few times; counts the scenes that are read again. */
function saving(root: string) {
  let { project } = Novel.open(root).analysis;
  const saves = [1, 2, 3, 4, 5].map(() => {
    const { body } = project.scenes[project.scenes.length >> 1];
    const file = project.folder.files.get(body.file)!;
    const text = `${file.text.slice(0, body.end)} It rained.${file.text.slice(body.end)}`;
    const files = new Map(project.folder.files).set(file.path, { ...file, text });
    const known = new Set(project.scenes.map((scene) => readingOf(project, scene)));
    const cpu = cpuOf(() => ({ project } = analyse({ ...project.folder, files })));
    return {
      cpu,
      reread: project.scenes.filter((scene) => !known.has(readingOf(project, scene))).length,
    };
  });
  return {
    project,
    cpu: Math.min(...saves.map(({ cpu }) => cpu)),
    reread: Math.max(...saves.map(({ reread }) => reread)),
  };
}

try {
  const [own] = process.argv.slice(2);
  const root = own ?? written(longBook(WORDS));
  const save = saving(root);
  const prose = join(scratch, 'prose.json');
  writeFileSync(prose, JSON.stringify(save.project.scenes.map((scene) => scene.prose)));
  const bare = costOf([support('bare-tagging.mjs'), prose], 3);
  const cold = checking(root, 3);
  const ratio = cold.cpu / bare.cpu;
  console.log(
    `Bare wink-nlp pass: ${bare.cpu} ms. Cold check: ${cold.cpu} ms, ${cold.megabytes} MB.`,
  );
  console.log(
    `Cold check against the bare pass: ${times(ratio)} (the target is ${TARGET}×: ${ratio <= TARGET ? 'met' : 'NOT met'})`,
  );
  console.log(
    `After a save: ${save.reread} of ${save.project.scenes.length} scenes read again, ${times(save.cpu / cold.cpu)} a cold check`,
  );
  if (save.reread !== 1) process.exitCode = 1;

  if (!own) {
    const books = { 'Ten times the words': longBook(10 * WORDS), ...awkwardBooks(WORDS) };
    for (const [name, files] of Object.entries(books)) {
      const { cpu, megabytes } = checking(written(files), 1);
      console.log(`${name}: ${times(cpu / cold.cpu)} the time, ${megabytes} MB`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
