import type { Token } from '../../reading';
import QUALITIES from './words/qualities.json';

export const PROPERTIES = ['colour', 'material', 'gem', 'shape', 'pattern', 'kind'] as const;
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

export const QUALITY_WORDS: ReadonlySet<string> = new Set(qualities.keys());

export function qualityOf(token: Pick<Token, 'word' | 'lemma'> | undefined): Quality | undefined {
  return token && (qualities.get(token.word) ?? qualities.get(token.lemma));
}

const WIDER: Readonly<Record<string, string>> = QUALITIES.wider;
const COMPOUND = /(?<=.{3})(?:book|boat|case|box|bag|watch|coat|knife|sword|ship|house|glass)$/;
/** These only end like a coat, a case, a house, a glass or a ship. */
const FALSE_COMPOUND =
  /^(?:(?:waist|petti|turn|red|under)coat|(?:book|stair|pillow|show)case|(?:green|glass|hot|light|ware|out|hen|wheel|round|deck|boat|summer)house|(?:hour|fib(?:re|er))glass)$|(?<!air|star|space|steam|war|battle|flag|troop|light)ship$/;

/** What else a thing is called: a spaniel is "the dog", and a notebook "the book". */
export function widerNouns(noun: string): string[] {
  const groups = (qualities.get(noun)?.kind ?? []).flatMap((kind) => kind.split('/').at(-2) ?? []);
  return [
    ...(groups.length > 0 ? groups : Object.hasOwn(WIDER, noun) ? [noun] : []).flatMap((group) =>
      (WIDER[group] ?? group).split(' ').filter(Boolean),
    ),
    ...(FALSE_COMPOUND.test(noun) ? [] : (COMPOUND.exec(noun) ?? [])),
  ].filter((wider) => wider !== noun);
}

/** One value is the other, or a sort of it: `wood` and `wood/oak`. */
export function anyAgree(ours: readonly string[], theirs: readonly string[]): boolean {
  const isSortOf = (one: string, other: string) => one === other || one.startsWith(`${other}/`);
  return ours.some((one) => theirs.some((other) => isSortOf(one, other) || isSortOf(other, one)));
}
