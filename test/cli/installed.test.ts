import { execSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { contentsOf, onDisk } from '../support/disk';

it(
  'checks a novel once installed from its tarball, offline and with nothing else',
  { timeout: 180_000 },
  () => {
    const home = onDisk({ 'package.json': '{}' });
    const npm = (args, cwd) => execSync(`npm --silent ${args}`, { cwd, encoding: 'utf8' }).trim();
    // `npm test` has built the command, and other tests are running it.
    const tarball = npm(`pack --ignore-scripts --pack-destination "${home}"`);
    npm(`install --offline --no-audit ./${tarball}`, home);
    expect(readdirSync(join(home, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(
      ['throughline'],
    );

    const run = (args) =>
      spawnSync(`${join('node_modules', '.bin', 'throughline')} ${args}`, {
        cwd: home,
        shell: true,
        encoding: 'utf8',
        env: { ...process.env, THROUGHLINE_DATA_DIR: onDisk() },
      });
    const checked = run(`check "${onDisk(contentsOf('resources/sample-novel'))}" --json`);
    expect(checked.status).toBe(1);
    expect(
      JSON.parse(checked.stdout).reports.flatMap(({ issues }) => issues.map(({ rule }) => rule)),
    ).toContain('weekday');
    expect(run('init new').status).toBe(0);
    expect(contentsOf(join(home, 'new'))).toHaveProperty(['canon/characters.md']);
  },
);
