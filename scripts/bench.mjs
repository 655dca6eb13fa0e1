import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './set-up/build.mjs';
import { installPackages } from './set-up/packages.mjs';
import { main, ROOT, run } from './set-up/run.mjs';
import { prepareWindow } from './set-up/window.mjs';

/** A benchmark whose name starts with “window” drives the real app. */
async function runBenchmark(file) {
  console.log(`\n${file}`);
  const command = [process.execPath, '--expose-gc', '--import', 'tsx', join('bench', file)];
  if (!file.startsWith('window')) return run(command);
  const { env, onScreen } = await prepareWindow();
  await build('app');
  return run(onScreen(command), { env });
}

await main(async (names) => {
  await installPackages();
  await build('cli');
  const all = readdirSync(join(ROOT, 'bench')).filter((file) => file.endsWith('.bench.ts'));
  const chosen = all.filter((file) => !names.length || names.some((name) => file.includes(name)));
  if (chosen.length === 0) throw new Error(`No such benchmark. There are: ${all.join(', ')}`);
  let worst = 0;
  for (const file of chosen) worst = Math.max(worst, await runBenchmark(file));
  return worst;
});
