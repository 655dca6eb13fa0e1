import { isPerson, keyOf } from '../../events/event-words';
import { wordsReader } from '../../events/tellings';
import grammar from './grammar.json';
import { perText } from './per-text';

export type Keywords = ReadonlySet<string>;

const LIGHT = new Set(grammar.light.map(keyOf));

/** What a line is about, apart from its people. */
export const keywordsOf = perText((project, text): Keywords => {
  const keys = wordsReader(project)(text).map(({ key }) => key);
  return new Set(keys.filter((key) => !isPerson(key) && !LIGHT.has(key)));
});

export function sharedBy(a: Keywords, b: Keywords): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared;
}
