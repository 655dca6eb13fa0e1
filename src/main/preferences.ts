import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { APP_CALLS } from '../ipc/calls';

const SAVE_DELAY = 1000;

const count = z.number();
const recentNovel = z.object({
  root: z.string(),
  title: z.string(),
  chapters: count,
  words: count,
  tally: z.object({ CRITICAL: count, MAJOR: count, MINOR: count }),
  skippedSome: z.boolean(),
  openedAt: count,
});

const schema = z.object({
  theme: APP_CALLS.setTheme.catch('system'),
  recent: z.array(recentNovel).catch([]),
  /** The novels that were open at the last quit. */
  open: z.array(z.string()).catch([]),
  bounds: z.object({ x: count, y: count, width: count, height: count }).optional().catch(undefined),
  maximised: z.boolean().catch(false),
});

type Preferences = z.infer<typeof schema>;

const path = () => join(app.getPath('userData'), 'window.json');

let current: Preferences | undefined;
let pendingSave: NodeJS.Timeout | undefined;

function load(): Preferences {
  try {
    return schema.parse(JSON.parse(readFileSync(path(), 'utf8')));
  } catch {
    // Nothing here is the writer's work, so a missing or damaged file just means a fresh start.
    return schema.parse({});
  }
}

export const preferences = (): Preferences => (current ??= load());

export function savePreferences(): void {
  clearTimeout(pendingSave);
  pendingSave = undefined;
  try {
    mkdirSync(app.getPath('userData'), { recursive: true });
    writeFileAtomic.sync(path(), JSON.stringify(preferences(), null, 2), { fsync: false });
  } catch (error) {
    console.error('The window’s preferences could not be saved.', error);
  }
}

export function prefer(changes: Partial<Preferences>): void {
  current = { ...preferences(), ...changes };
  pendingSave ??= setTimeout(savePreferences, SAVE_DELAY);
}
