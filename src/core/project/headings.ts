import { NUMBER_PATTERN, numberFrom } from '../text/numbers';

const ROMAN_DIGITS: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100 };
const FIGURE = `(?:${NUMBER_PATTERN}|[ivxlc]{1,8})(?![a-z]{2})`;

export function figureFrom(text: string): number | undefined {
  if (!/^[ivxlc]+$/i.test(text)) return numberFrom(text);
  const digits = Array.from(text.toLowerCase(), (letter) => ROMAN_DIGITS[letter] ?? 0);
  return digits.reduce(
    (sum, digit, index) => sum + (digit < (digits[index + 1] ?? 0) ? -digit : digit),
    0,
  );
}

const DECORATION = String.raw`^[^\p{L}\p{N}]*`;
const SEPARATOR = String.raw`[\s:.·|)—–-]*`;
const CHAPTER = new RegExp(
  String.raw`${DECORATION}(?:(?:chapter|chap\.?|ch\.?|episode|capítulo|chapitre|kapitel)(?:[\s_-]+|(?=\d))(${FIGURE})(?![\d_]|\s*[-–&]\s*\d|['’]s)[a-z]?\b|[第제]\s?(\d+)\s?[章장話화]|(\d+)장)${SEPARATOR}(.*)$`,
  'iu',
);
const PART = new RegExp(
  String.raw`${DECORATION}(?:(?:act|part|book|volume|movement|phase)\s+${FIGURE}|[第제]?\s?\d+\s?[部幕부막])`,
  'iu',
);
const SCENE = new RegExp(
  String.raw`${DECORATION}scene\s+(?:\d+\.)?(${FIGURE})[a-z]?${SEPARATOR}(.*)$`,
  'iu',
);

export interface NumberedHeading {
  number: number;
  title: string;
}

function cleanTitle(title: string): string {
  return title
    .replace(/\s+[-—–]\s+(done|drafted|complete|todo|wip)\W*$/i, '')
    .trim()
    .replace(/^["“'‘](.*?)["”'’](\s*\(.*\))?$/, '$1$2');
}

/** "Chapter 5: Low Tide", "CH. V", "Chapter Twenty-Six", "ch05 · Low Tide"; never a range of them. */
export function chapterHeading(text: string): NumberedHeading | undefined {
  const [, western, eastern, korean, title = ''] = CHAPTER.exec(text) ?? [];
  const number = figureFrom(western ?? eastern ?? korean ?? '');
  if (number === undefined) return undefined;
  return { number, title: chapterHeading(title)?.title ?? cleanTitle(title) };
}

export function sceneHeading(text: string): NumberedHeading | undefined {
  const [, figure = '', title = ''] = SCENE.exec(text) ?? [];
  const number = figureFrom(figure);
  return number === undefined ? undefined : { number, title: cleanTitle(title) };
}

export function isPartHeading(text: string): boolean {
  return PART.test(text);
}
