import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from './set-up/build.mjs';
import { electronProgram } from './set-up/electron.mjs';
import { installPackages } from './set-up/packages.mjs';
import { main, run, tool } from './set-up/run.mjs';

/** On Linux the installed Electron is packed, since it may not be one that can be downloaded. */
async function electronAtHand() {
  if (process.platform !== 'linux') return [];
  const folder = dirname(await electronProgram());
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  return [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
}

// Makes a folder in release/ that runs as it is. `--installers` makes this system's installers too.
await main(async (args) => {
  await installPackages();
  await build('app');
  const passed = args.includes('--installers')
    ? args.filter((arg) => arg !== '--installers')
    : ['--dir', ...args];
  return run([
    ...tool('electron-builder'),
    '--publish=never',
    ...(await electronAtHand()),
    ...passed,
  ]);
});
