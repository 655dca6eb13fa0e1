import type { Range } from './source';

/** "1 scene", "1,200 words". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count < 1000 && Number.isInteger(count) ? count : count.toLocaleString('en')} ${count === 1 ? singular : plural}`;
}

/** "a, b and c", or "a, b, c and 4 more" past `limit`. */
export function listed(items: readonly string[], limit = Infinity): string {
  const hidden = items.length - limit;
  const shown = hidden > 0 ? [...items.slice(0, limit), `${hidden} more`] : items;
  // Intl.ListFormat says the same, and takes longer to load than a scene does to check.
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `word` in the case of the word that it replaces. */
export function casedLike(original: string, word: string): string {
  if (original.length > 1 && /\p{Lu}/u.test(original) && original === original.toUpperCase()) {
    return word.toUpperCase();
  }
  return /^\p{Lu}/u.test(original) ? capitalised(word) : word;
}

const PLAIN_WORDS = /^[!-~]+(?: [!-~]+)*$/;

/** Lower case, with no accents, straight quotes and single spaces: a key to compare names by. */
export function folded(text: string): string {
  if (PLAIN_WORDS.test(text)) return text.toLowerCase();
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

export function escapedForPattern(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The words of a range as typed, on one line. */
export function unwrapped(text: string, { start, end }: Range): string {
  return text.slice(start, end).replace(/\s+/g, ' ');
}
