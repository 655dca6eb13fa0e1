import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium } from '@playwright/test';
import { ELECTRON_FLAGS } from '../../scripts/set-up/electron.mjs';
import { ROOT } from '../../scripts/set-up/run.mjs';
import { detail, expect, problems, test } from './support';
import { Desk } from './support/launch';
import { addressesTried } from './support/listener';

const FUSES = {
  RunAsNode: false,
  EnableNodeOptionsEnvironmentVariable: false,
  EnableNodeCliInspectArguments: false,
  GrantFileProtocolExtraPrivileges: false,
  EnableEmbeddedAsarIntegrityValidation: true,
  OnlyLoadAppFromAsar: true,
};
const FUSE_ON = '1'.charCodeAt(0);

test.skip(process.platform !== 'linux', 'It drives the Linux package.');

test('the packaged app has its fuses set, and checks, follows and mends a novel offline', async () => {
  test.slow();
  const desk = new Desk();
  const release = join(desk.home, 'release');
  const netLog = join(desk.home, 'net-log.json');
  execFileSync(process.execPath, [
    join(ROOT, 'scripts/package.mjs'),
    `-c.directories.output=${release}`,
  ]);
  const unpacked = readdirSync(release).find((name) => name.endsWith('unpacked'));
  const program = join(release, unpacked, 'throughline-app');

  const wire = await getCurrentFuseWire(program);
  const fuses = Object.keys(FUSES).map((name) => [name, wire[FuseV1Options[name]] === FUSE_ON]);
  expect(Object.fromEntries(fuses)).toEqual(FUSES);

  // Playwright's Electron driver needs Node's inspector, which a fuse has switched off.
  const flags = [
    '--remote-debugging-port=0',
    `--user-data-dir=${desk.dataDir}`,
    `--log-net-log=${netLog}`,
  ];
  const app = spawn(program, [...ELECTRON_FLAGS, ...flags, desk.folder], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', THROUGHLINE_DATA_DIR: desk.dataDir },
    stdio: 'ignore',
  });
  const exited = once(app, 'exit');
  try {
    const portFile = join(desk.dataDir, 'DevToolsActivePort');
    await expect.poll(() => existsSync(portFile) && readFileSync(portFile, 'utf8')).toContain('\n');
    const [port, path] = readFileSync(portFile, 'utf8').split('\n');
    const [context] = (await chromium.connectOverCDP(`ws://127.0.0.1:${port}${path}`)).contexts();
    desk.page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await desk.ready();
    expect(await desk.page.evaluate(() => typeof require + typeof process)).toBe(
      'undefinedundefined',
    );

    const file = 'draft/scenes/ch01_s01.md';
    const original = desk.read(file);
    desk.write(file, original.replace('Monday, 4 April', 'Sunday, 4 April'));
    await problems(desk, 'Sunday, 4 April').click();
    await expect(detail(desk).getByRole('insertion')).toHaveText('Monday');
    await detail(desk)
      .getByRole('button', { name: /Monday/ })
      .click();
    await expect.poll(() => desk.read(file)).toBe(original);

    await desk.page.close();
    expect(await exited).toEqual([0, null]);
    expect(addressesTried(netLog)).toEqual([]);
  } finally {
    app.kill('SIGKILL');
    await desk.dispose();
  }
});
