import { Refusal } from '../core/edits/change-set';
import { messageOf } from '../core/text/wording';
import type { Novel } from '../workspace/novel';
import type { Consultation } from '../workspace/second-reader/consultation';

export interface ModelOptions {
  model?: string;
  modelUrl?: string;
}

/** The model that the options name. Its client is loaded only then, which spares every other run. */
export async function chosenModel(
  { dataDir }: Novel,
  { model, modelUrl }: ModelOptions,
): Promise<Consultation | undefined> {
  if (model === undefined && modelUrl === undefined) return undefined;
  if (!model || !modelUrl) throw new Refusal('Give both --model and --model-url, or neither.');
  const { Consultation } = await import('../workspace/second-reader/consultation');
  try {
    return new Consultation({ address: modelUrl, model }, dataDir);
  } catch (error) {
    throw new Refusal(messageOf(error));
  }
}

/** One line that is written over, where somebody is watching. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`);
}
