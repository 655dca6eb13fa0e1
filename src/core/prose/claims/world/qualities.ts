import type { Token } from '../../reading';
import QUALITIES from './words/qualities.json';

export const PROPERTIES = [
  'colour',
  'material',
  'gem',
  'shape',
  'pattern',
  'kind',
  'floor',
] as const;
export type Property = (typeof PROPERTIES)[number];

/** What one word says of a thing. "Silver" is both a colour and a metal. */
export type Quality = Partial<Record<Property, string[]>>;

const qualities = new Map<string, Quality>();

function add(word: string, property: Property, value: string) {
  const quality = qualities.get(word) ?? {};
  (quality[property] ??= []).push(value);
  qualities.set(word, quality);
}

for (const property of ['colour', 'material', 'gem', 'shape', 'pattern'] as const) {
  for (const [value, words] of Object.entries(QUALITIES[property])) {
    for (const word of words.split(' ')) add(word, property, value);
  }
}
for (const [group, kinds] of Object.entries(QUALITIES.kinds)) {
  for (const words of kinds.split(' ').map((kind) => kind.split('/'))) {
    for (const word of words) add(word, 'kind', `${group}/${words[0]}`);
  }
}

export const QUALITY_WORDS: readonly string[] = [...qualities.keys()];

export function qualityOf(token: Pick<Token, 'word' | 'lemma'> | undefined): Quality | undefined {
  return token && (qualities.get(token.word) ?? qualities.get(token.lemma));
}

export function groupOf(value: string): string {
  return value.split('/')[0] ?? value;
}

const agree = (a: string, b: string) => a === b || groupOf(a) === b || a === groupOf(b);

export function anyAgree(ours: readonly string[], theirs: readonly string[]): boolean {
  return ours.some((one) => theirs.some((other) => agree(one, other)));
}

/** Whether one thing cannot be both. A spaniel is no terrier, but may well be no Volvo either. */
export function clash(property: Property, ours: readonly string[], theirs: readonly string[]) {
  if (ours.length === 0 || theirs.length === 0 || anyAgree(ours, theirs)) return false;
  return property !== 'kind' || anyAgree(ours.map(groupOf), theirs.map(groupOf));
}
