import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { alone } from './lock.mjs';
import { ROOT, runQuietly, tool } from './run.mjs';

const ENGINE = [
  'resources',
  'package.json',
  'package-lock.json',
  'src/core',
  'src/model',
  'src/workspace',
];

const TARGETS = {
  cli: {
    inputs: [...ENGINE, 'src/cli', 'vite.cli.config.ts'],
    outputs: ['out/cli/index.js'],
    command: () => [...tool('vite'), 'build', '--config', 'vite.cli.config.ts'],
  },
  app: {
    inputs: [
      ...ENGINE,
      'src/ipc',
      'src/main',
      'src/preload',
      'src/renderer',
      'electron.vite.config.ts',
    ],
    outputs: ['out/main/index.js', 'out/preload/index.cjs', 'out/renderer/index.html'],
    command: () => [...tool('electron-vite'), 'build'],
  },
};

/** Changes whenever a file under `inputs` is added, removed or saved. */
function stampOf(inputs) {
  const hash = createHash('sha1');
  const add = (path) => {
    const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
    if (stats?.isDirectory())
      readdirSync(join(ROOT, path)).forEach((name) => add(join(path, name)));
    else hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
  };
  inputs.forEach(add);
  return hash.digest('hex');
}

/** Builds `cli` or `app`, unless the build is there and its sources are as they were. */
export async function build(name, say = console.error) {
  const { inputs, outputs, command } = TARGETS[name];
  const stampFile = join(ROOT, `.cache/${name}.stamp`);
  const isFresh = () =>
    [stampFile, ...outputs.map((output) => join(ROOT, output))].every(existsSync) &&
    readFileSync(stampFile, 'utf8') === stampOf(inputs);
  if (isFresh()) return;
  await alone(join(ROOT, `.cache/${name}.lock`), () => {
    if (isFresh()) return;
    say(`Building the ${name}…`);
    const stamp = stampOf(inputs);
    rmSync(stampFile, { force: true });
    runQuietly(command(), { env: { ...process.env, NODE_ENV: 'production' } });
    writeFileSync(stampFile, stamp);
  });
}
