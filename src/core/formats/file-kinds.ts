import { extensionOf } from '../text/paths';

const TEXT = new Set(['md', 'markdown', 'txt']);

/** Whether a file could be part of a novel, and so is worth opening. */
export function isReadable(path: string): boolean {
  return TEXT.has(extensionOf(path)) || /^(state\/[^/]+|throughline)\.json$/i.test(path);
}
