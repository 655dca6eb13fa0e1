import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { contentsOf, onDisk } from '../support/disk';

const SAMPLE = contentsOf('resources/sample-novel');
const CLI = resolve('out/cli/index.js');

// A mount namespace of its own lets any user make a tiny disk, which goes with the process.
const privately = (script, env) =>
  spawnSync('unshare', ['--map-root-user', '--mount', 'sh', '-ec', script], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
const canMount =
  privately('mount -t tmpfs tmpfs "$DISK"', { DISK: resolve('resources') }).status === 0;

/** Runs a command on the sample, on a real disk with only so many kilobytes free. */
function onFullDisk(command, free) {
  const [DISK, AFTER] = [onDisk(), onDisk()];
  const { status, stderr } = privately(
    `mount -t tmpfs -o size=1m tmpfs "$DISK"
     cp -r "$BOOK" "$DISK/novel"
     head -c ${free}k /dev/zero > "$DISK/room"
     cat /dev/zero > "$DISK/filler" 2> /dev/null || rm "$DISK/room"
     trap 'cp -r "$DISK/novel/." "$AFTER"' EXIT
     "$NODE" "$CLI" ${command} "$DISK/novel"`,
    {
      DISK,
      AFTER,
      CLI,
      NODE: process.execPath,
      BOOK: onDisk(SAMPLE),
      THROUGHLINE_DATA_DIR: onDisk(),
    },
  );
  return { status, stderr, files: contentsOf(AFTER) };
}

describe.skipIf(!canMount)('a disk that is really full', { timeout: 120_000 }, () => {
  it.each([
    ['plan', 0],
    ['plan', 24],
    ['check', 4],
  ])('stops %s with %i kB free, and leaves the novel as it was', (command, free) => {
    const { status, stderr, files } = onFullDisk(command, free);
    expect(stderr).toContain('the disk is full');
    expect(status).toBe(2);
    expect(files).toEqual(SAMPLE);
  });

  it('plans once there is room', () => {
    const { status, files } = onFullDisk('plan', 500);
    expect(status).toBe(0);
    expect(Object.keys(files)).toContain('beats/scenes/ch01_s01.md');
  });
});

it.skipIf(process.platform === 'win32')(
  'takes back a plan that reaches a folder which may not be written',
  { timeout: 120_000 },
  () => {
    const [root, dataDir, program] = [
      onDisk(SAMPLE),
      onDisk(),
      onDisk({ 'package.json': '{"type":"module"}' }),
    ];
    cpSync('out/cli', program, { recursive: true });
    for (const path of ['', ...readdirSync(root, { recursive: true })])
      chmodSync(join(root, path), 0o777);
    for (const folder of [dataDir, program]) chmodSync(folder, 0o777);
    chmodSync(join(root, 'state'), 0o555);
    const NOBODY = 65534;
    const { status, stderr } = spawnSync(
      process.execPath,
      [join(program, 'index.js'), 'plan', root],
      {
        encoding: 'utf8',
        env: { ...process.env, THROUGHLINE_DATA_DIR: dataDir },
        // Permissions do not bind root.
        uid: process.getuid() === 0 ? NOBODY : undefined,
      },
    );
    chmodSync(join(root, 'state'), 0o755);
    expect(stderr).toMatch(/state\/\w+\.json could not be written: permission is denied/);
    expect(status).toBe(2);
    expect(contentsOf(root)).toEqual(SAMPLE);
  },
);
