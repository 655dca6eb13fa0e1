import { GIVEN_NAMES, kinWord, TITLES, type Sex } from '../lexicon/lexicon';
import shortNames from '../lexicon/short-names.json';
import { isCommonWord } from '../lexicon/dictionary';
import type { Name } from './names';

/** Somebody whom the book names, while the roster is being drawn up. */
export interface Bearer {
  name: string;
  inCanon: boolean;
  /** The full name first. */
  forms: Name[];
  /** Positive for a woman, negative for a man. */
  femaleSigns: number;
  age?: number | undefined;
  married?: boolean;
}

export interface Fit {
  bearer: Bearer;
  /** 1 for a form that they are known by; less for a guess from its parts. */
  weight: number;
}

const SHORT_NAMES = new Map(Object.entries(shortNames));
const SIGNS_FOR_SEX = 1.5;
const COURTESY_TITLES = new Set(['mr', 'mrs', 'miss', 'ms', 'master']);
const SHORTEST_CLIPPING = 3;
const YOUNGEST_ADULT = 17;
const LIKELY_MARRIED = 35;
/** More bearers of one word than this, and it tells nobody apart. */
const MOST_NAMESAKES = 40;

export function sexOf({ femaleSigns }: Pick<Bearer, 'femaleSigns'>): Sex {
  if (Math.abs(femaleSigns) < SIGNS_FOR_SEX) return undefined;
  return femaleSigns > 0 ? 'female' : 'male';
}

export function signOf(sex: Sex): number {
  return sex === undefined ? 0 : sex === 'female' ? 1 : -1;
}

export function sexByTitle({ titles }: Name): Sex {
  return titles.map((title) => TITLES.get(title)).find(Boolean);
}

/** How well a title suits somebody: Mrs. Marsh is not Miss Marsh, nor a girl of ten. */
function titleFit(bearer: Bearer, name: Name, bySurnameAlone: boolean): number {
  const [title] = name.titles;
  if (title === undefined) return 1;
  const sex = sexByTitle(name);
  if (sex && signOf(sex) === -signOf(sexOf(bearer))) return 0;
  const held = bearer.forms.flatMap(({ titles }) => titles);
  if (held.includes(title) || !bySurnameAlone) return 1;
  if (kinWord(title) && !bearer.inCanon) return 0;
  const isChild = (bearer.age ?? YOUNGEST_ADULT) < YOUNGEST_ADULT;
  if (title === 'miss') return held.includes('mrs') || bearer.married ? 0 : 0.9;
  if (isChild) return title === 'master' ? 0.9 : 0;
  if (title === 'mrs') {
    if (held.includes('miss')) return 0;
    if (bearer.married) return 0.95;
    // Otherwise she may as well be the bearer's mother.
    return (bearer.age ?? (bearer.inCanon ? Infinity : 0)) >= LIKELY_MARRIED ? 0.8 : 0;
  }
  return COURTESY_TITLES.has(title) || held.length === 0 ? 0.9 : 0.8;
}

function isShortFor(short: string, given: string): boolean {
  if (SHORT_NAMES.get(given)?.includes(short)) return true;
  const clipped =
    short.length >= SHORTEST_CLIPPING &&
    given.length >= short.length + 2 &&
    given.startsWith(short);
  return clipped && !GIVEN_NAMES.has(short) && !isCommonWord(short);
}

function partsFit(bearer: Bearer, name: Name): number {
  const [first = ''] = name.parts;
  const known = (part: string, at: number) =>
    bearer.forms.some(
      ({ parts }) =>
        parts.includes(part) || (part.length === 1 && (at > 0 || parts[0]?.startsWith(part))),
    );
  const givenNames = bearer.forms
    .filter(({ parts, titles }) => parts.length > 1 || titles.length === 0)
    .map(({ parts }) => parts[0] ?? '');
  if (!name.parts.every(known)) {
    const rest = name.parts.every((part, at) => at === 0 || known(part, at));
    const isVariant = (given: string) =>
      isShortFor(first, given) || (name.parts.length > 1 && isShortFor(given, first));
    if (rest && name.titles.length === 0 && givenNames.some(isVariant)) return 0.8;
    // Canon may give a first name only, where the prose adds a surname.
    const onlyName = bearer.inCanon && bearer.forms.every(({ parts }) => parts.length <= 1);
    return onlyName && name.parts.length === 2 && givenNames.includes(first) ? 0.8 : 0;
  }
  const bySurnameAlone = !givenNames.includes(first);
  const bare = bySurnameAlone && name.titles.length === 0;
  // A bare surname yields to somebody's first name.
  return (bare ? 0.9 : 1) * titleFit(bearer, name, bySurnameAlone);
}

export function file<Item>(index: Map<string, Set<Item>>, key: string, item: Item): void {
  index.set(key, (index.get(key) ?? new Set<Item>()).add(item));
}

/** Finds the people whom a name can mean. */
export class NameIndex {
  readonly #byKey = new Map<string, Set<Bearer>>();
  readonly #byPart = new Map<string, Set<Bearer>>();

  /** An `exact` form, such as "Odile of the Marsh", is not taken apart. */
  add(bearer: Bearer, name: Name, exact = false): void {
    file(this.#byKey, name.key, bearer);
    if (exact) return;
    bearer.forms.push(name);
    const [first = ''] = name.parts;
    const clippings = [0, 1, 2].map((more) => first.slice(0, SHORTEST_CLIPPING + more));
    for (const part of [...name.parts, ...clippings, ...(SHORT_NAMES.get(first) ?? [])])
      file(this.#byPart, part, bearer);
  }

  /** The best fit first. */
  fits(name: Name): Fit[] {
    const exact = this.#byKey.get(name.key);
    if (exact) return [...exact].map((bearer) => ({ bearer, weight: 1 }));
    const [fewest] = name.parts
      .filter((part) => part.length > 1)
      .flatMap((part) => this.#byPart.get(part) ?? [])
      .sort((a, b) => a.size - b.size);
    if (!fewest || fewest.size > MOST_NAMESAKES) return [];
    const fits = [...fewest]
      .map((bearer) => ({ bearer, weight: partsFit(bearer, name) }))
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight);
    const best = fits.filter(({ weight }) => weight >= (fits[0]?.weight ?? 0) - 0.04);
    const inCanon = best.filter(({ bearer }) => bearer.inCanon);
    if (inCanon.length > 0) return inCanon;
    // That the prose once gives a title to somebody else does not take it from one of the cast.
    const alike = name.titles.length > 0 ? fits.filter(({ weight }) => weight >= 0.9) : [];
    return [...best, ...alike.filter(({ bearer }) => bearer.inCanon)];
  }
}
