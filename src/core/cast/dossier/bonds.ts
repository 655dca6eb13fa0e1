import type { Project } from '../../project/project';
import { memoised } from '../../text/memo';
import { relativesOf, tiesOf } from '../family';
import { kinName } from '../../prose/family/kin-paths';
import type { Bond } from './dossier';

const pairOf = ({ from, to }: Bond) => [from, to].sort().join('\n');

/** One bond for each two people whom canon ties: their kinship if they have one. */
export const bondsOf = memoised((project: Project): Bond[] => {
  const bonds = new Map<string, Bond>();
  for (const { relative, of, term, words } of tiesOf(project)) {
    const kind =
      term && !term.bond
        ? kinName(term, term.sex ?? relative.sex)
        : words.toLowerCase().replace(/^(his|her|their) | at .*/g, '');
    const bond = { from: relative.name, to: of.name, kind, isKin: !!term, isDerived: false };
    const known = bonds.get(pairOf(bond));
    if (!known || (bond.isKin && !known.isKin)) bonds.set(pairOf(bond), bond);
  }
  return [...bonds.values()];
});

/** What everybody is to one person, and canon's bonds among those others. */
export function bondsAround(project: Project, name: string): Bond[] {
  const relatives = relativesOf(project, name);
  const kin = [...relatives.values()].flatMap(({ person, relations: [first] }): Bond[] =>
    first
      ? [
          {
            from: person.name,
            to: name,
            kind: kinName(first, first.sex ?? person.sex),
            isKin: true,
            isDerived: first.ties.length > 1,
          },
        ]
      : [],
  );
  const others = bondsOf(project).filter(
    ({ from, to }) =>
      (from === name && !relatives.has(to)) || (to === name && !relatives.has(from)),
  );
  const near = new Set(
    [...kin, ...others].flatMap(({ from, to }) => [from, to]).filter((other) => other !== name),
  );
  return [
    ...kin,
    ...others,
    ...bondsOf(project).filter(({ from, to }) => near.has(from) && near.has(to)),
  ];
}
