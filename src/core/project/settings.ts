import type { ZodType } from 'zod';
import { type ChangeSet, Refusal } from '../edits/change-set';
import { updatingJson } from '../edits/json-edits';
import { parseJson } from '../formats/json';
import type { Folder, Notice, Notify } from '../text/source';

export const SETTINGS_FILE = 'throughline.json';
const SETTINGS_VERSION = 1;

/** `throughline.json`. Each feature keeps one key of it, through a `SettingsSection`. */
export interface Settings {
  values: Readonly<Record<string, unknown>>;
  /** It was written by a later Throughline: it is read as far as it is understood, never written. */
  newer: boolean;
}

export function readSettings(folder: Folder, notify: Notify): Settings {
  const file = folder.files.get(SETTINGS_FILE);
  const { root, notice } = file ? parseJson(file) : {};
  if (notice) notify(notice);
  const newer = Number(root?.at('version')?.text) > SETTINGS_VERSION;
  if (newer) notify({ level: 'WARNING', file: SETTINGS_FILE, message: NEWER });
  const values = Object.fromEntries(root?.entries.map(([key, json]) => [key, json.value]) ?? []);
  return { values, newer };
}

const NEWER = `${SETTINGS_FILE} was written by a newer Throughline, so this one will not change it. Update Throughline to save choices for this book.`;

export interface SettingsSection<T> {
  /** The stored value, or the fallback if it is missing or damaged; `notify` hears of damage. */
  read(settings: Settings, notify?: Notify): T;
  /** Says so if the stored value is damaged. */
  fault(settings: Settings): Notice | undefined;
  write(book: SettingsHolder, value: T): Omit<ChangeSet, 'label'>;
}

interface SettingsHolder {
  folder: Folder;
  settings: Settings;
}

export function settingsSection<T>(
  key: string,
  schema: ZodType<T>,
  fallback: T,
): SettingsSection<T> {
  const fault = ({ values }: Settings): Notice | undefined => {
    const issue = key in values ? schema.safeParse(values[key]).error?.issues[0] : undefined;
    if (!issue) return undefined;
    const where = [key, ...issue.path.map(String)].join('.');
    const message = `“${where}” in ${SETTINGS_FILE} cannot be read (${issue.message}), so “${key}” was skipped. Mend or remove it.`;
    return { level: 'WARNING', file: SETTINGS_FILE, message };
  };
  return {
    fault,
    read(settings, notify) {
      const notice = notify && fault(settings);
      if (notice) notify(notice);
      return schema.safeParse(settings.values[key]).data ?? fallback;
    },
    write({ folder, settings }, value) {
      const obstacle = settings.newer ? NEWER : fault(settings)?.message;
      if (obstacle) throw new Refusal(obstacle);
      return updatingJson(folder, SETTINGS_FILE, { version: SETTINGS_VERSION }, [[[key], value]]);
    },
  };
}
