/**
 * The engine's one copy of a string, as it keeps for property names and literals. Two such strings
 * are compared by address, and neither keeps alive the text that it was cut from.
 */
export function interned(text: string): string {
  const holder = Object.create(null) as Record<string, boolean>;
  holder[text] = true;
  return Object.keys(holder)[0] ?? text;
}
