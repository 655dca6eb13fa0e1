import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';

export const modelSettingSchema = z.object({
  isOn: z.boolean(),
  address: z.string(),
  model: z.string(),
});

export type ModelSetting = z.infer<typeof modelSettingSchema>;

const OFF: ModelSetting = { isOn: false, address: 'http://127.0.0.1:11434', model: '' };

/** It is the user's, so that no folder from somebody else can switch the model on. */
const fileIn = (dataDir: string) => join(dataDir, 'local-model.json');

/** Off unless a sound file says otherwise. */
export function readModelSetting(dataDir: string): ModelSetting {
  try {
    return modelSettingSchema.parse(JSON.parse(readFileSync(fileIn(dataDir), 'utf8')));
  } catch {
    return OFF;
  }
}

export function writeModelSetting(dataDir: string, setting: ModelSetting): void {
  mkdirSync(dataDir, { recursive: true });
  writeFileAtomic.sync(fileIn(dataDir), `${JSON.stringify(setting, null, 2)}\n`);
}
