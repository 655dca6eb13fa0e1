import { dirname, join } from 'node:path';
import { ELECTRON_FLAGS, electronProgram } from './electron.mjs';
import { isOnPath, runQuietly } from './run.mjs';

const CURE =
  'On Debian or Ubuntu: sudo apt-get install xvfb xauth libgtk-3-0 libnss3 libasound2 libgbm1';

export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

const XVFB = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24'];

function cureFor(complaint, program) {
  if (/X server|DISPLAY/.test(complaint)) return 'Mend DISPLAY, or unset it to have Xvfb used.';
  if (!/sandbox/i.test(complaint)) return CURE;
  const helper = join(dirname(program), 'chrome-sandbox');
  return `Let its sandbox run: sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
}

function probe(program, onScreen, env) {
  const command = onScreen([program, ...ELECTRON_FLAGS, join(import.meta.dirname, 'probe.cjs')]);
  try {
    runQuietly(command, { env, timeout: 120_000 });
  } catch (cause) {
    throw new Error(`Electron cannot start: ${cause.message}\n${cureFor(cause.message, program)}`, {
      cause,
    });
  }
}

/**
 * What it takes to show a window: Electron's program, the environment that tells tools where that
 * is, and `onScreen`, which gives a command a display if there is none. Throws with the cure.
 */
export async function prepareWindow() {
  const program = await electronProgram();
  const env = { ...process.env, ELECTRON_EXEC_PATH: program };
  // Editors built on Electron set this in their terminals, and it turns Electron into plain Node.
  delete env.ELECTRON_RUN_AS_NODE;
  if (!hasDisplay && !isOnPath('xvfb-run')) {
    throw new Error(`There is no display, and no Xvfb to stand in for one.\n${CURE}`);
  }
  const onScreen = (command) => (hasDisplay ? command : [...XVFB, ...command]);
  if (process.platform === 'linux') probe(program, onScreen, env);
  return { program, env, onScreen };
}
