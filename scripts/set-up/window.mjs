import { dirname } from 'node:path';
import { ELECTRON_FLAGS, electronProgram } from './electron.mjs';
import { isOnPath, ROOT, runQuietly } from './run.mjs';

const CURE =
  'On Debian or Ubuntu: sudo apt-get install xvfb xauth libgtk-3-0 libnss3 libasound2 libgbm1';

export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/**
 * What it takes to show a window: Electron's program, the environment that tells tools where that
 * is, and `onScreen`, which gives a command a display if there is none. Throws with the cure.
 */
export async function prepareWindow() {
  const program = await electronProgram();
  const env = { ...process.env, ELECTRON_EXEC_PATH: program };
  // Editors built on Electron set this in their terminals, and it turns Electron into plain Node.
  delete env.ELECTRON_RUN_AS_NODE;
  if (process.platform === 'linux') {
    env.ELECTRON_OVERRIDE_DIST_PATH = dirname(program);
    try {
      runQuietly([program, ...ELECTRON_FLAGS, '--version'], { env, cwd: ROOT, timeout: 60_000 });
    } catch (error) {
      const cure = /sandbox/i.test(error.message)
        ? `Let its sandbox run: cd ${dirname(program)} && sudo chown root chrome-sandbox && sudo chmod 4755 chrome-sandbox`
        : CURE;
      throw new Error(`Electron cannot start: ${error.message}\n${cure}`, { cause: error });
    }
  }
  if (!hasDisplay && !isOnPath('xvfb-run')) {
    throw new Error(`There is no display, and no Xvfb to stand in for one.\n${CURE}`);
  }
  const xvfb = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'];
  return { program, env, onScreen: (command) => (hasDisplay ? command : [...xvfb, ...command]) };
}
