import { IS_MAC } from './bridge';

const KEYS: Record<string, string> = { Left: 'ArrowLeft', Right: 'ArrowRight' };
const MAC_SIGNS: Record<string, string> = { Mod: '⌘', Shift: '⇧', Alt: '⌥' };

/** A shortcut is written as Electron's menus write it, with `Mod` for Command or Control. */
export function isPressed(shortcut: string, event: KeyboardEvent): boolean {
  const parts = shortcut.split('+');
  const key = parts.at(-1) ?? '';
  // A keyboard that is not Latin, or has its figures on Shift, is matched by where the key lies.
  const byPlace = !/^[a-z]$/i.test(event.key) && [`Key${key}`, `Digit${key}`].includes(event.code);
  return (
    (byPlace || event.key.toLowerCase() === (KEYS[key] ?? key).toLowerCase()) &&
    (IS_MAC ? event.metaKey : event.ctrlKey) === parts.includes('Mod') &&
    event.shiftKey === parts.includes('Shift') &&
    event.altKey === parts.includes('Alt')
  );
}

export function shortcutLabel(shortcut: string): string {
  if (!IS_MAC) return shortcut.replace('Mod', 'Ctrl');
  return shortcut
    .split('+')
    .map((part) => MAC_SIGNS[part] ?? part)
    .join('');
}
