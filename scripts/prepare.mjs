import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './set-up/build.mjs';
import { installPackages } from './set-up/packages.mjs';
import { main, ROOT } from './set-up/run.mjs';

/**
 * In a global install from git, npm prepares its temporary clone in global mode too. That links the
 * clone where the package is about to be unpacked, and the command is deleted with the clone
 * (npm/cli#4148).
 */
function unlinkTemporaryClone({ _PACOTE_NO_PREPARE_, npm_config_global_prefix: prefix }) {
  if (!_PACOTE_NO_PREPARE_ || !prefix) return;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/throughline');
  if (!existsSync(link) || realpathSync(link) !== realpathSync(ROOT)) return;
  unlinkSync(link);
  mkdirSync(link);
}

// npm runs this before it packs, and in its own clone when it installs from git.
await main(async () => {
  await installPackages();
  await build('cli');
  unlinkTemporaryClone(process.env);
  return 0;
});
