import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { alone } from './lock.mjs';
import { readJson, ROOT, runQuietly } from './run.mjs';

function areInstalled() {
  const { packages } = readJson(join(ROOT, 'package-lock.json'));

  return Object.keys(packages[''].devDependencies).every((name) => {
    const manifest = join(ROOT, 'node_modules', name, 'package.json');
    const wanted = packages[`node_modules/${name}`].version;
    return existsSync(manifest) && readJson(manifest).version === wanted;
  });
}

export async function installPackages(say = console.error) {
  if (areInstalled()) return;
  await alone(join(ROOT, '.cache/install.lock'), () => {
    if (areInstalled()) return;
    say('Installing packages…');
    const npm = process.env.npm_execpath?.endsWith('npm-cli.js')
      ? [process.execPath, process.env.npm_execpath]
      : ['npm'];
    const flags = [
      '--global=false',
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
    ];
    runQuietly([...npm, 'ci', ...flags, '--loglevel=error']);
  });
}
