const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const VALUES = new Map<string, number>([
  ...SMALL.map((word, index) => [word, index] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
]);
const SCALES = new Map([
  ['dozen', 12],
  ['score', 20],
  ['hundred', 100],
  ['thousand', 1000],
  ['million', 1_000_000],
]);
const IRREGULAR_ORDINALS = new Map([
  ['first', 'one'],
  ['second', 'two'],
  ['third', 'three'],
  ['fifth', 'five'],
  ['eighth', 'eight'],
  ['ninth', 'nine'],
  ['twelfth', 'twelve'],
]);

const DIGIT_WORDS = SMALL.slice(1, 10).join('|');

/** Matches figures, and numbers in words up to ninety-nine. It has no capturing group. */
export const NUMBER_PATTERN = `\\d+(?:\\.\\d+)?|(?:${TENS.join('|')})(?:[- ](?:${DIGIT_WORDS}))?|${SMALL.toReversed().join('|')}`;

export function isNumberWord(word: string): boolean {
  return VALUES.has(word) || SCALES.has(word);
}

/** "1,200", "forty-one", "a hundred and six", "five-and-twenty". */
export function numberFrom(text: string): number | undefined {
  const trimmed = text.trim().toLowerCase();
  if (/^\d[\d,]*(\.\d+)?$/.test(trimmed)) return Number(trimmed.replaceAll(',', ''));
  const words = trimmed.split(/[\s-]+/).filter((word) => word !== 'and' && word !== 'a');
  if (words.length === 0 || !words.every(isNumberWord)) return undefined;
  let [total, group] = [0, 0];
  for (const word of words) {
    const scale = SCALES.get(word);
    if (scale === undefined) group += VALUES.get(word) ?? 0;
    else if (scale < 1000) group = (group || 1) * scale;
    else [total, group] = [total + (group || 1) * scale, 0];
  }
  return total + group;
}

/** "21st", "twenty-first". */
export function ordinalFrom(text: string): number | undefined {
  const [, head = '', last = ''] = /^(.*?)([a-z]+)$/.exec(text.trim().toLowerCase()) ?? [];
  if (/^\d+$/.test(head)) return /^(st|nd|rd|th)$/.test(last) ? Number(head) : undefined;
  const cardinal = IRREGULAR_ORDINALS.get(last) ?? last.replace(/ieth$/, 'y').replace(/th$/, '');
  return cardinal === last ? undefined : numberFrom(head + cardinal);
}

/** In words up to ninety-nine, in figures beyond. */
export function inWords(value: number): string {
  const tens = Number.isInteger(value) ? TENS[Math.floor(value / 10) - 2] : undefined;
  if (tens) return value % 10 ? `${tens}-${SMALL[value % 10]}` : tens;
  return SMALL[value] ?? value.toLocaleString('en');
}

/** Where the bounds cross, `least` wins. */
export function clamped(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
