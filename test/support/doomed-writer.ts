import fs from 'node:fs';
import { deserialize } from 'node:v8';
import { Journal } from '../../src/workspace/write/journal';

// Makes one change, and kills itself at the given call that touches the disk, part-way through it
// if it is a write. If it lives, it prints how many such calls there were.
const [job, killAt] = process.argv.slice(2);
const { root, dataDir, writes } = deserialize(fs.readFileSync(job));
let steps = 0;

for (const call of [
  'mkdirSync',
  'writeFileSync',
  'writeSync',
  'chmodSync',
  'renameSync',
  'rmSync',
]) {
  const real = fs[call];
  fs[call] = (target, ...rest) => {
    if (++steps === Number(killAt)) {
      if (call.startsWith('write')) real(target, rest[0].slice(0, rest[0].length >> 1));
      process.kill(process.pid, 'SIGKILL');
    }
    return real(target, ...rest);
  };
}

new Journal(root, dataDir).write('The change', writes);
process.stdout.write(String(steps));
