import { groupedBy } from '../../text/grouping';
import { kinWord } from '../lexicon/lexicon';
import type { KinTerm } from './kin-terms';
import { type Member, surnameOf } from './members';
import type { Note, Noted } from './note';
import type { NotedTie } from './note-ties';
import type { Bond, FamilyTree } from './relatives';

/** "The eldest.", "Only daughter.": one of the children of a family that the entry does not name. */
export interface Birthplace extends Noted {
  child: Member;
  seniority: KinTerm['seniority'];
}

const ORDER = /^(?:eldest|oldest|youngest|elder|younger|middle|first|second|third|fourth|only)$/;
const CHILD = /^(?:child|son|daughter|boy|girl|born|one)$/;
const YOUNGEST_PARENT = 16;

export function birthplacesIn(note: Note): Birthplace[] {
  return note.passage.tokens.flatMap(({ word }, index) => {
    if (!ORDER.test(word)) return [];
    const to = index + (CHILD.test(note.word(index + 1)) ? 2 : 1);
    const isOwn = note.opensItem(index) || /^(?:is|was)$/.test(note.word(note.before(index)));
    const isOfSome = /^of (?:the )?(?:two|three|four|five|six|children|family)\b/.test(
      [0, 1, 2].map((gap) => note.word(to + gap)).join(' '),
    );
    const isWhole =
      (to > index + 1 || word.endsWith('est')) &&
      (/^(?:[.,;]|and|)$/.test(note.word(to)) || isOfSome);
    if (
      !isOwn ||
      !isWhole ||
      `${word} ${note.word(index + 1)}` === 'only child' ||
      note.nameFrom(to + 1)
    )
      return [];
    const seniority = /^(?:eldest|oldest|first)$/.test(word)
      ? 'older'
      : word === 'youngest'
        ? 'younger'
        : undefined;
    return { ...note.at(index, to), child: note.self, seniority };
  });
}

/** The one married pair of the children's name who are old enough to be their parents. */
function parentsOf(
  brood: readonly Birthplace[],
  cast: readonly Member[],
  tree: FamilyTree<Bond>,
): Member[] {
  const children = brood.map(({ child }) => child);
  const eldest = Math.max(...children.map(({ age }) => age ?? Infinity));
  const elders = cast.filter(
    (one) =>
      children.some((child) => surnameOf(child) === surnameOf(one)) &&
      !kinWord(one.name.toLowerCase()) &&
      (one.age ?? 0) >= eldest + YOUNGEST_PARENT,
  );
  const wed = elders.filter((one) =>
    elders.some((other) => tree.relativesOf(one.name).get(other.name)?.relations[0]?.path === 'S'),
  );
  return wed.length === 2 ? wed : [];
}

/** Whoever has the surname and is aged between the eldest and the youngest is one of them. */
function withThoseBetween(
  brood: readonly Birthplace[],
  cast: readonly Member[],
  tree: FamilyTree<Bond>,
): Birthplace[] {
  const eldest = brood.find(({ seniority }) => seniority === 'older');
  const youngest = brood.find(({ seniority }) => seniority === 'younger');
  const surname = eldest && surnameOf(eldest.child);
  if (!eldest || !youngest || !surname) return [...brood];
  const between = cast.filter(
    (one) =>
      surnameOf(one) === surname &&
      (one.age ?? 0) > (youngest.child.age ?? Infinity) &&
      (one.age ?? 0) < (eldest.child.age ?? 0) &&
      brood.every(({ child }) => child !== one) &&
      tree.relativesOf(one.name).size === 0,
  );
  return [...brood, ...between.map((child) => ({ ...eldest, child, seniority: undefined }))];
}

/** Those of one surname whose entries give their order of birth are brothers and sisters. */
export function tiesOfBroods(
  places: readonly Birthplace[],
  cast: readonly Member[],
  tree: FamilyTree<Bond>,
): NotedTie[] {
  const firsts = places.filter(
    ({ child }, index) => places.findIndex((other) => other.child === child) === index,
  );
  return [...groupedBy(firsts, ({ child }) => surnameOf(child)).values()].flatMap((ranked) => {
    const brood = withThoseBetween(ranked, cast, tree);
    // Two eldest children are of two families.
    if (brood.filter(({ seniority }) => seniority === 'older').length > 1) return [];
    const isNews = ({ relative, of }: NotedTie) => !tree.relativesOf(of.name).has(relative.name);
    const parents = parentsOf(brood, cast, tree);
    return brood
      .flatMap(({ child, seniority, ...noted }, index): NotedTie[] => [
        ...brood.slice(index + 1).map((other): NotedTie => {
          const rank =
            seniority ?? (other.seniority && (other.seniority === 'older' ? 'younger' : 'older'));
          return {
            ...noted,
            relative: child,
            of: other.child,
            term: { path: 'B', sex: child.sex, seniority: rank },
          };
        }),
        ...parents.map((of) => ({
          ...noted,
          relative: child,
          of,
          term: { path: 'D', sex: child.sex },
        })),
      ])
      .filter(isNews);
  });
}
