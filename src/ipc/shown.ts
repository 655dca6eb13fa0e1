import type { Story } from '../core/story/story';
import { type Patch, patched } from './patch';
import type { Summary } from './summary';

/** What a window draws without asking. The worker keeps it current, a patch at a time. */
export interface Shown {
  summary?: Summary;
  /** It follows its summary by a moment. With a `fault`, it has nothing else that can be used. */
  story?: Story & { fault?: string };
}

export interface Update {
  part: keyof Shown;
  patch: Patch;
}

export function updated(shown: Shown, { part, patch }: Update): Shown {
  return { ...shown, [part]: patched(shown[part], patch) };
}
