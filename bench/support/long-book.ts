import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gregorian } from '../../src/core/time/gregorian';

const SAMPLE = join(import.meta.dirname, '../../resources/sample-novel');
const SCENE_WORDS = 500;
const VIEWPOINTS = ['Enid Garbutt', 'Gerald Mountjoy'];
const FIRST_DAY = gregorian.dayOf({ year: 1932, month: 4, day: 4 });

const dayOfScene = (index: number) => FIRST_DAY + Math.floor(index / 3);
export const dateOfScene = (index: number) => gregorian.format(dayOfScene(index), 'iso');

const sampleText = (path: string) => readFileSync(join(SAMPLE, path), 'utf8');

/**
 * A novel of about this many words, by path. It has the sample's cast and world, and scenes of 500
 * words dealt from the sample's paragraphs, slips and all, so that no two scenes are alike.
 */
export function longBook(words: number): Record<string, string> {
  const paragraphs = readdirSync(join(SAMPLE, 'draft/scenes'))
    .flatMap((name) => sampleText(`draft/scenes/${name}`).split('\n\n').slice(1))
    .filter((paragraph) => !paragraph.startsWith('#'))
    .map((paragraph) => paragraph.trim());
  let seed = 1;
  const deal = () => paragraphs[(seed = (seed * 48271) % 2147483647) % paragraphs.length];

  const files = {};
  const anchors = ['## Anchor Dates', '', '| Date | Event | Scene ID |', '|---|---|---|'];
  for (let index = 0, written = 0; written < words; index++) {
    const id = `ch${Math.floor(index / 10) + 1}_s${(index % 10) + 1}`;
    const day = dayOfScene(index);
    const prose = [];
    while (written < (index + 1) * SCENE_WORDS) {
      prose.push(deal());
      written += prose.at(-1).split(/\s+/).length;
    }
    const date = dateOfScene(index);
    const fields = `title: Visit ${index + 1}\npov: ${VIEWPOINTS[Number(index % 4 === 3)]}\ndate: ${date}`;
    files[`draft/scenes/${id}.md`] =
      `---\n${fields}\n---\n\n# ${gregorian.format(day, 'full')}\n\n${prose.join('\n\n')}\n`;
    if (index % 20 === 0) anchors.push(`| ${date} | Inspection ${index + 1} | ${id} |`);
  }
  for (const path of ['canon/characters.md', 'canon/world.md', 'canon/constraints.md'])
    files[path] = sampleText(path);
  return { ...files, 'canon/timeline.md': `${anchors.join('\n')}\n` };
}
