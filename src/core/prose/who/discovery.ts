import { GIVEN_NAMES, personNoun } from '../lexicon/lexicon';
import words from '../lexicon/words.json';
import { isCommonWord, isRealName } from '../lexicon/dictionary';
import { sexByTitle, sexOf, signOf, type Bearer, type NameIndex } from './name-index';
import type { NameUsage } from './name-usage';
import type { Name } from './names';

const NOT_NAMES = new Set(words.notNames);
const PLACE_WORDS = new Set(words.placeWords);
const MOST_SIGNS_FROM_PROSE = 6;

const isOrdinary = (part: string) => isCommonWord(part) && !GIVEN_NAMES.has(part);

function looksLikePerson(usage: NameUsage): boolean {
  const { name, text, capitalised, count, personSigns, sureSigns, placeSigns } = usage;
  const { parts, titles } = name;
  const [first = ''] = parts;
  if (parts.every((part) => part.length < 2 || personNoun(part))) {
    return titles.length > 0 && parts.length > 0;
  }
  if (text === text.toUpperCase() && sureSigns < 2) return false;
  // "The General Strike" has no general in it.
  if (titles.length > 0 && isOrdinary(first) && placeSigns >= count) return false;
  if (/^(?:april|may|june|august)$/.test(name.key) && personSigns < 1.5) return false;
  if (titles.length > 0) return parts.length === 1 || !PLACE_WORDS.has(parts.at(-1) ?? '');
  if (parts.some((part) => NOT_NAMES.has(part)) && sureSigns < Math.max(2, count / 4)) return false;
  const given = GIVEN_NAMES.has(first);

  const soundsLikePlace = first === 'st' || parts.some((part) => PLACE_WORDS.has(part));
  // "Silence" and "Mission Control" are people only if they plainly act as people.
  if (
    soundsLikePlace ||
    (!given && isRealName(first) && placeSigns > 0) ||
    isOrdinary(first) ||
    (!given && first.endsWith('s') && parts.length === 1)
  ) {
    if (sureSigns < Math.max(capitalised > 0 ? 1 : 2, count / 20)) return false;
  } else if (capitalised === 0) return sureSigns > 0 || (given && count <= 2 && personSigns > 0);
  return personSigns + (given ? 1 : 0) > placeSigns + count / 10;
}

/** "Odile Marsh" is a person if "Odile" is, however little its one use shows. */
function extendsPerson(
  { name, personSigns, placeSigns }: NameUsage,
  usages: ReadonlyMap<string, NameUsage>,
) {
  const { parts } = name;
  if (parts.length !== 2 || placeSigns >= 1) return false;
  if (parts.some((part) => NOT_NAMES.has(part) || PLACE_WORDS.has(part))) return false;
  const [first = '', last = ''] = parts;
  if (isOrdinary(first) || (isOrdinary(last) && (personSigns === 0 || /(?:ed|ing)$/.test(last))))
    return false;
  return parts.some((part) => {
    const usage = usages.get(part);
    return usage !== undefined && usage.sureSigns > 0 && looksLikePerson(usage);
  });
}

/** Full names found people; first names then show their sex, and only then are titles tried. */
function precedence({ name }: NameUsage, firstNames: ReadonlySet<string>): number {
  if (name.parts.length > 1) return 2 + name.parts.length;
  if (name.titles.length > 0) return 1;
  return firstNames.has(name.key) ? 2 : 0;
}

/**
 * Adds to the index those whom only the prose names, and gives everyone the prose's signs of their
 * sex. `isPerson` overrules the prose where the writer's notes know better. Returns all who are named.
 */
export function addFromProse(
  index: NameIndex,
  usages: ReadonlyMap<string, NameUsage>,
  isPerson: (name: Name) => boolean | undefined,
): Bearer[] {
  const all = [...usages.values()];
  const firstNames = new Set(
    all.flatMap(({ name }) => (name.parts.length > 1 ? name.parts.slice(0, 1) : [])),
  );
  all.sort((a, b) => precedence(b, firstNames) - precedence(a, firstNames) || b.count - a.count);
  const signs = new Map<Bearer, number>();
  for (const usage of all) {
    const { name } = usage;
    const fits = index.fits(name);
    let bearer = fits.length === 1 ? fits[0]?.bearer : undefined;
    if (
      fits.length === 0 &&
      (isPerson(name) ?? (looksLikePerson(usage) || extendsPerson(usage, usages)))
    ) {
      const given = name.parts.length > 1 || name.titles.length === 0;
      const femaleSigns = 4 * signOf(given ? GIVEN_NAMES.get(name.parts[0] ?? '') : undefined);
      bearer = { name: usage.text, inCanon: false, forms: [], femaleSigns };
    }
    if (!bearer || (!bearer.inCanon && NOT_NAMES.has(name.key))) continue;
    if (!bearer.inCanon) index.add(bearer, name);
    if (!bearer.inCanon || !sexOf(bearer)) bearer.femaleSigns += 20 * signOf(sexByTitle(name));
    const before = signs.get(bearer) ?? 0;
    const after = Math.max(
      -MOST_SIGNS_FROM_PROSE,
      Math.min(MOST_SIGNS_FROM_PROSE, before + usage.femaleSigns),
    );
    signs.set(bearer, after);
    bearer.femaleSigns += after - before;
  }
  return [...signs.keys()];
}
