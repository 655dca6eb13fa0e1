export const FONTS = {
  /** Figures and notes, in the app's voice. */
  note: { size: 11.5, weight: 400, serif: false, italic: false },
  heading: { size: 12, weight: 600, serif: false, italic: false },
  figure: { size: 11, weight: 600, serif: false, italic: false },
  count: { size: 10, weight: 700, serif: false, italic: false },
  /** The writer's own words. */
  title: { size: 12.5, weight: 400, serif: true, italic: false },
  chosen: { size: 12.5, weight: 600, serif: true, italic: false },
  canon: { size: 12.5, weight: 400, serif: true, italic: true },
  lane: { size: 14, weight: 600, serif: true, italic: false },
} as const;

export type Font = keyof typeof FONTS;

const NARROW = new Set(" iljtfrI.,:;'‘’!|()-");
const BROAD = new Set('mwMW—…@%');
const FIRST_FULL_WIDTH = '\u1100';

function emsOf(letter: string): number {
  if (NARROW.has(letter)) return 0.34;
  if (BROAD.has(letter)) return 0.92;
  if (letter >= FIRST_FULL_WIDTH && !'“”–'.includes(letter)) return 1;
  return letter >= 'a' && letter <= 'z' ? 0.58 : 0.68;
}

/** An estimate on the generous side: an export is drawn with fonts that cannot be measured here. */
export function widthOf(text: string, font: Font): number {
  const { size, weight } = FONTS[font];
  let ems = 0;
  for (const letter of text) ems += emsOf(letter);
  return ems * size * (weight > 400 ? 1.06 : 1);
}

/** Cut to a width, with an ellipsis. */
export function fitted(text: string, font: Font, width: number): string {
  if (widthOf(text, font) <= width) return text;
  let [kept, room] = ['', width - widthOf('…', font)];
  for (const letter of text) {
    room -= widthOf(letter, font);
    if (room < 0) break;
    kept += letter;
  }
  return `${kept.replace(/[\s,.;:…]+$/, '')}…`;
}

/** On one line if it fits, else broken between words onto two. */
export function onTwoLines(text: string, font: Font, width: number): string[] {
  const words = text.split(' ');
  let count = 1;
  while (count < words.length && widthOf(words.slice(0, count + 1).join(' '), font) <= width)
    count++;
  return [words.slice(0, count), words.slice(count)]
    .filter((line) => line.length > 0)
    .map((line) => fitted(line.join(' '), font, width));
}
