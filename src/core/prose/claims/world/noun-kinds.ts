import TABLE from './words/noun-kinds.json';

const kindsByNoun = new Map<string, string[]>();
const parents = new Map<string, string>();
const sameAs = new Map<string, string[]>();
for (const [noun, kinds] of Object.entries(TABLE.kinds)) {
  const groups = kinds.split(' ').map((group) => group.split('/'));
  kindsByNoun.set(noun, groups.flat());
  for (const group of groups) for (const word of group) sameAs.set(word, group);
  for (const word of groups.flat()) parents.set(word, noun);
}

/** A noun, its synonyms and every kind of it: `firearm` gives pistol, musket and rifle. */
export function kindsOf(noun: string): string[] {
  const found = new Set(sameAs.get(noun) ?? [noun]);
  for (const word of found) for (const kind of kindsByNoun.get(word) ?? []) found.add(kind);
  return [...found];
}

/** The noun's commonest sense is something that can be touched. */
export function isTangible(noun: string): boolean {
  return sameAs.has(noun);
}

/** A noun's synonyms, and what it is a kind of: `pistol` gives handgun and firearm. */
export function looserNouns(noun: string): string[] {
  const all = [...(sameAs.get(noun) ?? []), parents.get(noun) ?? ''];
  return all.filter((word) => word !== noun && word !== '');
}
