import { sumOf } from '../../text/grouping';
import type { KinTerm } from './kin-terms';
import type { Person } from '../reading';
import names from './kin-names.json';

const NAMES: Readonly<Record<string, string[] | undefined>> = names;
const BETROTHED = ['fiancée', 'fiancé', 'betrothed'];

/** Detours through a family tree, and the short way: a parent's child is a brother or sister. */
const SHORT_CUTS: readonly [string, string][] = [
  ['BB', 'B'],
  ['BU', 'U'],
  ['DB', 'D'],
  ['UD', 'B'],
  ['DU', 'S'],
  ['US', 'U'],
  ['SD', 'D'],
  ['UBS', 'UB'],
  ['SBD', 'BD'],
];

/** The usual path for a relative; undefined for one so distant that there is no word. */
export function shortened(path: string): string | undefined {
  const cut = SHORT_CUTS.find(([detour]) => path.includes(detour));
  if (cut) return shortened(path.replace(...cut));
  const usual = path === 'BS' ? 'SB' : path;
  return NAMES[usual] ? usual : undefined;
}

/** The way back: an aunt's path becomes a niece's. */
export function reversed(path: string): string {
  return [...path]
    .reverse()
    .map((step) => ({ U: 'D', D: 'U' })[step] ?? step)
    .join('');
}

/** A great-aunt is called an aunt, and a great-grandson a grandson. */
export function isCalled(path: string, said: string): boolean {
  const isGreat = said.startsWith('U') ? path === `U${said}` : path === `${said}D`;
  return path === said || (isGreat && /^(?:UU|UB|DD|BD)$/.test(said));
}

/** Negative for elders. */
export function generationOf(path: string): number {
  return sumOf(path, (step) => (step === 'D' ? 1 : step === 'U' ? -1 : 0));
}

/** "is unmarried", "has no brother". */
export function lackOf({ path, sex }: Pick<KinTerm, 'path' | 'sex'>): string {
  if (path === 'S') return 'is unmarried';
  const any = { B: 'brother or sister', D: 'children' }[path];
  return `has no ${any && !sex ? any : kinName({ path }, sex)}`;
}

/** "aunt", "stepbrother", "partner". */
export function kinName(
  { path, bond, isEngaged }: Pick<KinTerm, 'path' | 'bond' | 'isEngaged'>,
  sex: Person['sex'],
): string {
  if (bond === 'unwed' && path === 'S' && !isEngaged) return 'partner';
  const names = isEngaged ? BETROTHED : NAMES[path];
  const name = names?.[sex === 'female' ? 0 : sex === 'male' ? 1 : 2] ?? 'relative';
  if (bond === 'former') return `former ${name}`;
  return bond === 'step' && path.length === 1
    ? `${path === 'B' ? 'half- or step' : 'step'}${name}`
    : name;
}

/**
 * What the relative of a relative is, if that is certain. A grandmother's daughter may be a mother
 * or an aunt, and an aunt's niece a sister or a cousin: a long way up and down again settles nothing.
 */
export function composed(first: string, second: string): string | undefined {
  const [before, after] = [/[UD](?=[BS]*$)/.exec(first)?.[0], /[UD]/.exec(second)?.[0]];
  const turnsBack = before && after && before !== after;
  const isCertain =
    !turnsBack ||
    first.length + second.length === 2 ||
    (first === 'UB' && second === 'D') ||
    (first === 'U' && second === 'BD');
  return isCertain ? shortened(first + second) : undefined;
}
