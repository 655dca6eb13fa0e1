import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { Refusal, replacing } from '../src/core/edits/change-set';
import { Novel } from '../src/workspace/novel';

// Throughline rewrites the first word of a scene without pause, while another process adds a line
// to it every few milliseconds. Every one of those lines should be in the folder at the end.
const SAVES = 1000;
const SCENE = 'draft/scenes/ch01_s01.md';
const WAYS = {
  'by appending': 'fs.appendFileSync(file, line)',
  'by emptying and writing': 'fs.writeFileSync(file, fs.readFileSync(file) + line)',
  'by rename': `fs.writeFileSync(file + '.tmp', fs.readFileSync(file) + line); fs.renameSync(file + '.tmp', file)`,
};

async function race(save) {
  const root = mkdtempSync(join(tmpdir(), 'throughline-race-'));
  const file = join(root, SCENE);
  mkdirSync(join(root, 'draft/scenes'), { recursive: true });
  writeFileSync(file, 'Cat\n');
  const novel = Novel.open(root, { dataDir: join(root, '.cache') });
  const script = `const fs = require('fs'), file = process.argv[1]; let n = 0;
    const timer = setInterval(() => { const line = 'line ' + n + '\\n'; ${save}; if (++n === ${SAVES}) clearInterval(timer); }, 5);`;
  const editor = spawn(process.execPath, ['-e', script, file], { stdio: 'inherit' });
  const closed = once(editor, 'close');
  const tally = { made: 0, refused: 0 };
  while (editor.exitCode === null) {
    novel.refresh([SCENE]);
    const scene = novel.savedFile(SCENE);
    try {
      novel.apply({
        label: 'Swap',
        edits: [
          replacing(scene, { start: 0, end: 3 }, scene.text.startsWith('Cat') ? 'Dog' : 'Cat'),
        ],
      });
      tally.made++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tally.refused++;
    }
    await setImmediate();
  }
  await closed;
  // A save into a replaced file is put back at the next look.
  await setTimeout(200);
  novel.refresh();
  const texts = [...novel.folder.files.values()].map(({ text }) => text);
  const kept = new Set(texts.join('').match(/^line \d+$/gm)).size;
  rmSync(root, { recursive: true });
  return { ...tally, lost: SAVES - kept };
}

for (const [way, save] of Object.entries(WAYS)) {
  const { made, refused, lost } = await race(save);
  console.log(
    `${SAVES} outside saves ${way}: ${lost} lost, against ${made} changes made and ${refused} refused`,
  );
  if (lost > 0 || made === 0) process.exitCode = 1;
}
