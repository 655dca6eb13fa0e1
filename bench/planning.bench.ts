import { analyse } from '../src/core/analysis';
import { folderAfter } from '../src/core/edits/change-set';
import { NO_CHOICES } from '../src/core/planning/choices';
import { planRun } from '../src/core/planning/run/run';
import { longBook } from './support/long-book';

const EVENTS = [
  'Enid searches the vinery and finds the key number $.',
  'Mountjoy confronts Dorcas about bill number $, and she refuses to answer.',
  'Len learns that Tudge hid parcel number $.',
  'Dorcas arrives at Medlars on day $. Enid decides to stay.',
];

function outlineOf(scenes: number): string {
  return Array.from({ length: scenes }, (_, index) => {
    const heading = index % 10 ? '' : `\n### Chapter ${index / 10 + 1}: Visits\n\n**Scenes:**\n`;
    const event = EVENTS[index % EVENTS.length].replace('$', String(index));
    return `${heading}${(index % 10) + 1}. **Visit ${index + 1}** (~500 words)\n   - ${event}\n`;
  }).join('');
}

function timed<Result>(work: () => Result): [Result, number] {
  const start = performance.now();
  return [work(), Math.round(performance.now() - start)];
}

function measure(scenes: number, drafted: number) {
  const texts = { ...longBook(drafted * 500), 'beats/outline.md': outlineOf(scenes) };
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, { path, text }]));
  const folder = { name: 'novel', files, unread: new Set<string>(), notices: [] };
  const [{ project }, reading] = timed(() => analyse(folder));
  const [{ change }, first] = timed(() => planRun(project, NO_CHOICES, ''));
  const planned = analyse(folderAfter(folder, change)).project;
  const [, again] = timed(() => planRun(planned, NO_CHOICES, ''));
  const perScene = Number((first / scenes).toFixed(1));
  return { scenes, drafted, 'read and check': reading, plan: first, again, 'a scene': perScene };
}

console.log('Milliseconds. The first row also warms the code up.');
console.table([measure(20, 0), measure(200, 0), measure(200, 200), measure(2000, 0)]);
