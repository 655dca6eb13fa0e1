import fnv1a from '@sindresorhus/fnv1a';
import { folded } from './wording';

/** A short digest that ignores case, wrapping and the shape of quotation marks. */
export function fingerprint(...parts: string[]): string {
  return fnv1a(parts.map(folded).join('\0'), { size: 64 }).toString(36);
}
