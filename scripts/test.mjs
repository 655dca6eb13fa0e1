import { build } from './set-up/build.mjs';
import { installPackages } from './set-up/packages.mjs';
import { main, run, tool } from './set-up/run.mjs';
import { prepareWindow } from './set-up/window.mjs';

async function testEngine(args) {
  await build('cli');
  return run([...tool('vitest'), 'run', ...args]);
}

async function testWindow(args) {
  let window;
  try {
    window = await prepareWindow();
  } catch (error) {
    const isRequired = process.env.CI === 'true';
    const verdict = isRequired ? 'could not run, which fails in CI' : 'were skipped';
    console.error(`\nThe window tests ${verdict}. ${error.message}`);
    return isRequired ? 1 : 0;
  }
  await build('app');
  const playwright = [...tool('@playwright/test', 'playwright'), 'test', ...args];
  return run(window.onScreen(playwright), { env: window.env });
}

// With no arguments, everything runs. Arguments go to Playwright if they name test/e2e or one of
// its files, and otherwise to Vitest.
await main(async (args) => {
  await installPackages();
  if (args.length === 0) return Math.max(await testEngine([]), await testWindow([]));
  return args.some((arg) => /\be2e\b|\.spec\b/.test(arg)) ? testWindow(args) : testEngine(args);
});
