import { kinWord, type Kin, type Sex } from '../lexicon/lexicon';

/**
 * A relative, as the steps that lead to them through a family tree: Up to a parent, Down to a
 * child, across to a Brother or sister, or to a Spouse. An aunt is `UB`.
 */
export interface KinTerm {
  path: string;
  sex: Sex;
  /** `step` covers half and foster kin too; `unwed` is a partner or a fiancé; `former` is divorced. */
  bond?: 'step' | 'unwed' | 'former';
  /** An `unwed` pair have promised to marry. */
  isEngaged?: boolean;
  seniority?: 'older' | 'younger';
  /** The sex of the parent that the path goes through: "her mother's sister". */
  side?: Sex;
  /** The two terms of "his wife's sister". */
  steps?: readonly [KinTerm, KinTerm];
}

const PATHS: Partial<Record<Kin, string>> = {
  parent: 'U',
  child: 'D',
  sibling: 'B',
  spouse: 'S',
  betrothed: 'S',
  partner: 'S',
  grandparent: 'UU',
  grandchild: 'DD',
  pibling: 'UB',
  nibling: 'BD',
  cousin: 'UBD',
};
const IN_LAW: Record<string, string> = { U: 'SU', D: 'DS', B: 'SB' };
const STEP = /^(step|half|foster|adopt(ed|ive))$/;

const IRREGULAR = new Map([
  ['wives', 'wife'],
  ['kids', 'child'],
]);

/** "sister" for "sisters"; any other word as it is. */
export function singularKin(word: string): string {
  if (kinWord(word)) return word;
  const singular = IRREGULAR.get(word) ?? word.replace(/(?<=child)ren$|(?<=[a-z]{3})s$/, '');
  return kinWord(singular) ? singular : word;
}

/** The kind of kin that a term is, if one word says it. */
export function kinOfTerm({ path, bond }: KinTerm): Kin | undefined {
  if (path === 'S') return bond === 'former' ? undefined : bond ? 'partner' : 'spouse';
  return (Object.keys(PATHS) as Kin[]).find((kin) => PATHS[kin] === path);
}

/** The kin word at `index` of some lower-case words, with the words around it that change it. */
export function kinTermAt(
  wordAt: (index: number) => string,
  index: number,
): (KinTerm & { from: number; to: number }) | undefined {
  const word = wordAt(index);
  const known = kinWord(word);
  let path = known && PATHS[known.kin];
  if (!known || !path || wordAt(index - 2) === 'in') return undefined;
  let [from, to] = [index, index + 1];
  let bond: KinTerm['bond'] = word.startsWith('step') ? 'step' : undefined;
  if (known.kin === 'betrothed' || known.kin === 'partner') bond = 'unwed';
  const suffix = [1, 2, 3, 4].map((offset) => wordAt(index + offset));
  if (suffix.join('') === '-in-law' || suffix.slice(0, 2).join(' ') === 'in law') {
    [path, to] = [IN_LAW[path] ?? path, index + (suffix[0] === '-' ? 5 : 3)];
  }
  for (;;) {
    const at = wordAt(from - 1) === '-' ? from - 2 : from - 1;
    if (/^(great|grand)$/.test(wordAt(at)) && path.length > 1) {
      path = path.startsWith('U') ? `U${path}` : `${path}D`;
    } else if (STEP.test(wordAt(at))) bond = 'step';
    else if (path === 'S' && /^(ex|former|first)$/.test(wordAt(at))) bond ??= 'former';
    else break;
    from = at;
  }
  const rank = wordAt(from - (wordAt(from - 1) === 'twin' ? 2 : 1));
  const isOlder = /^(old|eld)e(r|st)$|^big$/.test(rank);
  const isYounger = /^younge(r|st)$|^(little|baby|kid)$/.test(rank);
  const seniority =
    path !== 'B' ? undefined : isOlder ? 'older' : isYounger ? 'younger' : undefined;
  const promise = known.kin === 'betrothed' && { isEngaged: true };
  return { from, to, path, sex: known.sex, bond, seniority, ...promise };
}

/** The first kin term of a few words, such as a cell of the table of relationships. */
export function kinTermIn(text: string): KinTerm | undefined {
  const words = text.toLowerCase().match(/[\p{L}']+|-/gu) ?? [];
  const wordAt = (index: number) =>
    singularKin(
      (words[index] ?? '').replace(/^married$/, 'spouse').replace(/^engaged$/, 'betrothed'),
    );
  const isFigurative = words.some((word) =>
    /^(like|figure|surrogate|not|no|business|almost)$/.test(word),
  );
  if (isFigurative || words.some((word) => word.endsWith("'s"))) return undefined;
  return words.map((_, index) => kinTermAt(wordAt, index)).find(Boolean);
}
