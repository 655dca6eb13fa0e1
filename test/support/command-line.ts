import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { onDisk } from './disk';

/** Runs the built command, as a user would. `npm test` builds it first. */
export function throughline(args, env = {}) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [resolve('out/cli/index.js'), ...args],
    {
      encoding: 'utf8',
      env: { ...process.env, NO_COLOR: '1', THROUGHLINE_DATA_DIR: onDisk(), ...env },
    },
  );
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
