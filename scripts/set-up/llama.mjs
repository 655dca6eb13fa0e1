import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isOnPath, main, ROOT, runQuietly } from './run.mjs';

const PREFIX = join(ROOT, 'node_modules/.cache/throughline/llama');
const INSTALLED = join(PREFIX, 'bin/llama-server');

/** The llama-server that the tests can start, if there is one. */
export function llamaServer() {
  const known = [process.env.LLAMA_SERVER, INSTALLED].find((path) => path && existsSync(path));
  return known ?? (isOnPath('llama-server') ? 'llama-server' : undefined);
}

function install() {
  if (llamaServer()) return 0;
  if (!isOnPath('micromamba')) {
    console.error(
      'Without micromamba, llama.cpp cannot be installed, so its tests will be skipped.',
    );
    return 0;
  }
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  runQuietly(['micromamba', 'create', '--yes', '--prefix', PREFIX, ...channel, 'llama.cpp=*=cpu*']);
  return 0;
}

if (process.argv[1] === import.meta.filename) await main(install);
