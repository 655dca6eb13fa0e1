import { figureFrom } from '../../project/headings';
import { NUMBER_PATTERN } from '../../text/numbers';
import { compareNaturally, foldersIn, stemOf } from '../../text/paths';

/** Where a file's or folder's name puts it among its neighbours. */
export interface Numbering {
  /** -1 for a prologue, 1 for an epilogue. */
  end: number;
  /** The word before the figures, in the singular and in full: "chapter", "part", "scene". */
  unit: string;
  /** `ch05_s02` has 5 and 2; the `b` of `05b` and the `.5` of `05.5` are fractions. */
  figures: readonly number[];
  /** What the name says after its figures. */
  rest: string;
}

const UNITS: Record<string, RegExp> = {
  chapter: /^(c|ch|chp|chap|chapter|cap|capitulo|chapitre|kapitel|ep|episode|第|제)$/,
  scene: /^(s|sc|scene)$/,
  part: /^(p|pt|part|act|arc|section|movement|phase)$/,
  book: /^(b|bk|book|vol|volume|season)$/,
  draft: /^(v|draft|version|rev|revision|pass)$/,
};
const SPELT = new RegExp(
  `\\b(chapter|ch|part|act|book|volume|scene|draft)[ _-]+((?:${NUMBER_PATTERN.replace('[- ]', '[-_ ]')})|[ivxl]{1,7})(?![a-z\\d])`,
  'g',
);
const FIGURES =
  /^(?:(\D*?)[ _.-]*)(\d+)(\.5|[a-f](?![a-z\d]))?(?:(?:[ _.-]*(?:scene|sc|s|chapter|ch|c|part|pt)[ _.-]*|[._-])(\d{1,3})(?![a-z\d]))?(?:[._-](\d{1,2})(?![a-z\d]))?(.*)$/;

export function numberingOf(name: string): Numbering {
  const text = name
    .toLowerCase()
    .replaceAll('_', '-')
    .replace(
      /^(?:book|bk|b|vol|part|pt|act)[ -]?\d+[ .-]+(?=ch(?:apter)?[ -]?\d|prologue|epilogue)/,
      '',
    )
    .replace(SPELT, (whole, unit: string, figure: string) =>
      /^\d/.test(figure) ? whole : `${unit} ${figureFrom(figure) ?? figure}`,
    );
  const end =
    /(?<![a-z])(prologue|prolog|prelude|preface|foreword|序章|楔子|프롤로그)(?![a-z])/.test(text)
      ? -1
      : Number(/(?<![a-z])(epilogue|epilog|coda|afterword|尾声|에필로그)(?![a-z])/.test(text));
  const [, prefix = '', first, inserted = '', second, third, rest = text] =
    FIGURES.exec(text) ?? [];
  const word = prefix.split(/[ .-]+/).at(-1) ?? '';
  const unit = Object.keys(UNITS).find((key) => UNITS[key]?.test(word)) ?? word;
  const fraction = inserted === '.5' ? 0.5 : inserted ? (inserted.charCodeAt(0) - 96) / 10 : 0;
  const figures = [Number(first) + fraction, Number(second), Number(third)].filter(
    (figure) => !Number.isNaN(figure),
  );
  return { end, unit, figures, rest: rest.replace(/^[\s章장话話.:—–-]+/, '') };
}

/** Which book of a series a path is in, if it says. */
export function bookNumberIn(path: string): number | undefined {
  return path
    .split('/')
    .map(numberingOf)
    .find(({ unit }) => unit === 'book')?.figures[0];
}

function compareNames(a: string, b: string): number {
  const [first, second] = [numberingOf(a), numberingOf(b)];
  const isPlaced = ({ figures, unit }: Numbering) =>
    figures.length > 0 && !/^(i|int|interlude|epilogue|prologue|appendix)$/.test(unit);
  const rank = (numbering: Numbering) => (isPlaced(numbering) ? 0 : numbering.end * 2 || 1);
  const differing = first.figures.findIndex((figure, index) => figure !== second.figures[index]);
  const byFigure =
    differing < 0
      ? first.figures.length - second.figures.length
      : (first.figures[differing] ?? 0) - (second.figures[differing] ?? -1);
  return rank(first) - rank(second) || byFigure || first.end - second.end || compareNaturally(a, b);
}

/** Reading order by name: prologue, part one to part five, chapter 2 before 10, epilogue. */
export function comparePaths(a: string, b: string): number {
  const [first = [], second = []] = [a, b].map((path) => [...foldersIn(path), stemOf(path)]);
  const differing = first.findIndex((name, index) => name !== second[index]);
  return differing < 0
    ? compareNaturally(a, b)
    : compareNames(first[differing] ?? '', second[differing] ?? '');
}
