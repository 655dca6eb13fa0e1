import { join } from 'node:path';
import { build } from './set-up/build.mjs';
import { installPackages } from './set-up/packages.mjs';
import { main, ROOT, run } from './set-up/run.mjs';

const sayNothing = () => {};

await main(async (args) => {
  await installPackages(sayNothing);
  await build('cli', sayNothing);
  // npm moves to the checkout, but paths are typed from where the user stands.
  const cwd = process.env.INIT_CWD ?? process.cwd();
  return run([process.execPath, join(ROOT, 'out/cli/index.js'), ...args], { cwd });
});
