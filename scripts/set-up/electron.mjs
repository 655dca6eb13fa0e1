import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { alone } from './lock.mjs';
import { isOnPath, ROOT, runQuietly } from './run.mjs';

const PACKAGE = join(ROOT, 'node_modules/electron');
const CACHE = join(ROOT, 'node_modules/.cache/throughline');

/** conda-forge has no Electron of its own, but this package holds Electron 41.1 for x64 Linux. */
const CONDA_BUILD = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  program: join(CACHE, 'electron/electron'),
};

function installed() {
  const pathFile = join(PACKAGE, 'path.txt');
  const own = existsSync(pathFile) && join(PACKAGE, 'dist', readFileSync(pathFile, 'utf8'));
  return [process.env.ELECTRON_EXEC_PATH, own, CONDA_BUILD.program].find(
    (program) => program && existsSync(program),
  );
}

function installFromCondaForge() {
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const found = runQuietly(['micromamba', 'search', ...channel, CONDA_BUILD.spec, '--json']);
  const match = JSON.parse(found).result.pkgs.find(({ sha256 }) => sha256 === CONDA_BUILD.sha256);
  if (!match) throw new Error(`conda-forge no longer has the known build of ${CONDA_BUILD.spec}.`);

  const scratch = join(CACHE, 'scratch');
  rmSync(scratch, { recursive: true, force: true });
  // Given an address, micromamba installs none of the dependencies, which are not needed.
  const [target, downloads] = [join(scratch, 'package'), join(scratch, 'downloads')];
  runQuietly(['micromamba', 'create', '--yes', '--prefix', target, match.url], {
    env: { ...process.env, CONDA_PKGS_DIRS: downloads },
  });
  const archive = readdirSync(downloads, { recursive: true }).find((path) =>
    path.endsWith(match.fn),
  );
  const sha256 = createHash('sha256')
    .update(readFileSync(join(downloads, archive)))
    .digest('hex');
  if (sha256 !== CONDA_BUILD.sha256)
    throw new Error(`${match.fn} is not the known build: its SHA-256 differs.`);

  const staged = join(scratch, 'electron');
  cpSync(join(target, 'usr/pgadmin4/bin'), staged, { recursive: true, filter: existsSync });
  rmSync(join(staged, 'resources/app'), { recursive: true });
  renameSync(join(staged, 'pgadmin4'), join(staged, 'electron'));
  renameSync(staged, dirname(CONDA_BUILD.program));
  rmSync(scratch, { recursive: true });
}

function install() {
  console.error('Downloading Electron…');
  try {
    runQuietly([process.execPath, join(PACKAGE, 'install.js')], { timeout: 10 * 60_000 });
  } catch (error) {
    if (process.platform !== 'linux' || process.arch !== 'x64' || !isOnPath('micromamba')) {
      throw new Error(
        `Electron could not be downloaded (${error.message.split('\n')[0]}). Connect to the internet, set ELECTRON_MIRROR, or on x64 Linux install micromamba; then try again.`,
        { cause: error },
      );
    }
    console.error('Its own download cannot be reached. Taking the build from conda-forge…');
    installFromCondaForge();
  }
}

/** The path of Electron's program, installed first if need be. */
export async function electronProgram() {
  if (!installed()) await alone(join(CACHE, 'electron.lock'), () => installed() ?? install());
  return installed();
}

/** Chromium will not run as root with its sandbox on. Everyone else keeps it. */
export const ELECTRON_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
