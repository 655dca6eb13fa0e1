import { packCommand } from './set-up/pack.mjs';
import { installPackages } from './set-up/packages.mjs';
import { main, run } from './set-up/run.mjs';

// Makes a folder in release/ that runs as it is. `--installers` makes this system's installers too.
await main(async (args) => {
  await installPackages();
  const passed = args.filter((arg) => arg !== '--installers');
  return run([...(await packCommand()), ...(args.includes('--installers') ? [] : ['--dir']), ...passed]);
});
