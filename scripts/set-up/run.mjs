import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** The command line that runs an installed package's program, alike on every system. */
export function tool(packageName, program = packageName) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = readJson(join(folder, 'package.json'));
  return [process.execPath, join(folder, typeof bin === 'string' ? bin : bin[program])];
}

/** Runs a command in the terminal, and gives its exit code. */
export function run([program, ...args], options) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`${program} could not be run: ${error.message}`);
  return status ?? 2;
}

/** Runs a command out of sight. It throws, with all that the command said, if that fails. */
export function runQuietly([program, ...args], options) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: Infinity,
    ...options,
  });
  if (status !== 0) throw new Error(error?.message ?? `${stdout}${stderr}`.trim());
  return stdout;
}

export function isOnPath(program) {
  return !spawnSync(program, ['--help'], { stdio: 'ignore' }).error;
}

/** Runs a script's body, which gives the exit code. A failure costs a message, not a stack. */
export async function main(body) {
  try {
    process.exitCode = await body(process.argv.slice(2));
  } catch (error) {
    console.error(error.message);
    process.exitCode = 2;
  }
}
