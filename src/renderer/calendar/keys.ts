import type { KeyboardEvent } from 'react';

/** The key, with letters in lower case. Empty for a shortcut, which belongs to the menus. */
export function keyOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  if (ctrlKey || metaKey || altKey) return '';
  return key.length === 1 ? key.toLowerCase() : key;
}
