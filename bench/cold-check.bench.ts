/**
 * The cost of a whole check, as ratios within one run.
 *
 *     npm run bench -- cold-check                    a generated book
 *     npx tsx bench/cold-check.bench.ts DIR          a novel of your own, after `npm run build:cli`
 *
 * Each figure is the least of a few fresh processes, so nothing of the book is cached. CPU time counts
 * every thread, and suffers less than wall time from whatever else the machine is doing.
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
const ROUNDS = 5;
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

interface Cost {
  cpu: number;
  wall: number;
  megabytes: number;
}

function costOf(args: string[]): Cost {
  const start = performance.now();
  const { status, stderr, output } = spawnSync(
    process.execPath,
    ['--import', support('report-cost.mjs'), ...args],
    { stdio: ['ignore', 'ignore', 'pipe', 'pipe'] },
  );
  // A check exits with 1 where it finds something critical.
  if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return { ...JSON.parse(String(output[3])), wall: Math.round(performance.now() - start) };
}

/** The commands take turns, so that a busy spell falls on each alike. */
function leastCosts(...commands: string[][]): Cost[] {
  const rounds = Array.from({ length: ROUNDS }, () => commands.map(costOf));
  return commands.map((_, at) => {
    const least = (measure: keyof Cost) => Math.min(...rounds.map((costs) => costs[at][measure]));
    return { cpu: least('cpu'), wall: least('wall'), megabytes: least('megabytes') };
  });
}

const checking = (root: string) => [CLI, 'check', root, '--no-report', '--json'];
const times = (ratio: number) => `${ratio.toFixed(2)}×`;
const described = ({ cpu, wall, megabytes }: Cost) =>
  `${cpu} ms of CPU, ${wall} ms wall, ${megabytes} MB`;
const against = (cost: Cost, base: Cost) =>
  `${times(cost.cpu / base.cpu)} the CPU, ${times(cost.wall / base.wall)} the wall time`;

function cpuOf(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Checks a book, then saves one scene a few times; gives the median save and the scenes read again. */
function saving(root: string) {
  let { project } = Novel.open(root).analysis;
  const saves = Array.from({ length: 9 }, () => {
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
    cpu: Math.round(saves.map(({ cpu }) => cpu).sort((a, b) => a - b)[saves.length >> 1]),
    reread: Math.max(...saves.map(({ reread }) => reread)),
  };
}

function reportSave({ reread, project, cpu }: ReturnType<typeof saving>): void {
  console.log(
    `After a save: ${cpu} ms of CPU, ${reread} of ${project.scenes.length} scenes read again`,
  );
  if (reread !== 1) process.exitCode = 1;
}

try {
  const [own] = process.argv.slice(2);
  const root = own ?? written(longBook(WORDS));
  const save = saving(root);
  const prose = join(scratch, 'prose.json');
  writeFileSync(prose, JSON.stringify(save.project.scenes.map((scene) => scene.prose)));
  const [bare, cold] = leastCosts([support('bare-tagging.mjs'), prose], checking(root));
  const verdict = cold.cpu / bare.cpu <= TARGET ? 'met' : 'NOT met';
  console.log(`Bare wink-nlp pass: ${described(bare)}`);
  console.log(`Cold check: ${described(cold)}`);
  console.log(
    `Cold check against the bare pass: ${against(cold, bare)} (the target is ${TARGET}×: ${verdict})`,
  );
  reportSave(save);

  if (!own) {
    const compare = (name: string, book: string) => {
      const cost = costOf(checking(book));
      console.log(`${name}: ${against(cost, cold)}, ${cost.megabytes} MB`);
    };
    for (const [name, files] of Object.entries(awkwardBooks(WORDS))) compare(name, written(files));
    const long = written(longBook(10 * WORDS));
    compare('Ten times the words', long);
    reportSave(saving(long));
  }
} finally {
  rmSync(scratch, { recursive: true });
}
