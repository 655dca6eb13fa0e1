import { build } from './set-up/build.mjs';
import { ELECTRON_FLAGS } from './set-up/electron.mjs';
import { installPackages } from './set-up/packages.mjs';
import { main, ROOT, run, tool } from './set-up/run.mjs';
import { hasDisplay, prepareWindow } from './set-up/window.mjs';

await main(async (args) => {
  await installPackages();
  const { program, env, onScreen } = await prepareWindow();
  if (!hasDisplay) {
    console.error(
      'There is no display, so the window opens out of sight, under Xvfb. To check a novel here: npm run cli -- check DIR',
    );
  }
  const passed = [...ELECTRON_FLAGS, ...args.filter((arg) => arg !== '--dev')];
  if (args.includes('--dev')) {
    return run(onScreen([...tool('electron-vite'), 'dev', '--', ...passed]), { env });
  }
  await build('app');
  return run(onScreen([program, ROOT, ...passed]), { env, cwd: env.INIT_CWD ?? process.cwd() });
});
