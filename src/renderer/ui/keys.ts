import type { KeyboardEvent } from 'react';

/**
 * Runs the action for the key that was pressed, and says whether there was one. Letters are named in
 * lower case. A shortcut belongs to the menus, and runs nothing here.
 */
export function runKey(
  event: KeyboardEvent,
  actions: Record<string, (() => unknown) | undefined>,
): boolean {
  const { key, ctrlKey, metaKey, altKey } = event;
  const action = actions[key.length === 1 ? key.toLowerCase() : key];
  if (!action || ctrlKey || metaKey || altKey) return false;
  event.preventDefault();
  action();
  return true;
}
