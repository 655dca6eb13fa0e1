import type { Person } from '../reading';
import { composed, reversed } from './kin-paths';
import type { KinTerm } from './kin-terms';

/** `relative` is something to `of`. */
export interface Bond {
  relative: Person;
  of: Person;
  /** Undefined for a friend, a rival or an employer. */
  term?: KinTerm | undefined;
}

/** What somebody is to another, by canon's word or by what follows from it. */
export interface Relation<Tie> extends KinTerm {
  /** The ties that it rests on, from the one whose relative it is. */
  ties: readonly Tie[];
}

export interface Relative<Tie> {
  person: Person;
  /** The most direct first. */
  relations: Relation<Tie>[];
}

interface Step<Tie> {
  to: Person;
  term: KinTerm | undefined;
  tie: Tie;
}

/** A cousin is three ties away. */
const MOST_TIES = 3;

/** Works out who is what to whom from the ties that canon gives. */
export class FamilyTree<Tie extends Bond> {
  readonly #steps = new Map<string, Step<Tie>[]>();
  readonly #relatives = new Map<string, Map<string, Relative<Tie>>>();

  constructor(ties: readonly Tie[]) {
    const add = ({ name }: Person, step: Step<Tie>) =>
      this.#steps.set(name, [...(this.#steps.get(name) ?? []), step]);
    for (const tie of ties) {
      const { relative, of, term } = tie;
      add(of, { to: relative, term: term && { ...term, sex: term.sex ?? relative.sex }, tie });
      const seniority: KinTerm['seniority'] =
        term?.seniority && (term.seniority === 'older' ? 'younger' : 'older');
      const back = term && {
        path: reversed(term.path),
        sex: of.sex,
        bond: term.bond,
        isEngaged: term.isEngaged,
        seniority,
      };
      add(relative, { to: of, term: back, tie });
    }
  }

  /** The ties between two people, of any kind. */
  between(a: string, b: string): Tie[] {
    return (this.#steps.get(a) ?? []).filter(({ to }) => to.name === b).map(({ tie }) => tie);
  }

  /** All of somebody's relatives, by name. */
  relativesOf(name: string): ReadonlyMap<string, Relative<Tie>> {
    const known = this.#relatives.get(name);
    if (known) return known;
    const relatives = new Map<string, Relative<Tie>>();
    let reached: { name: string; relation: Relation<Tie> }[] = [
      { name, relation: { path: '', sex: undefined, ties: [] } },
    ];
    for (let depth = 0; depth < MOST_TIES; depth++) {
      reached = reached.flatMap(({ name: from, relation: sofar }) =>
        (this.#steps.get(from) ?? []).flatMap((step) => {
          const relation = step.to.name === name ? undefined : extended(sofar, step);
          const entry = relatives.get(step.to.name) ?? { person: step.to, relations: [] };
          if (!relation || !isNews(relation, entry.relations)) return [];
          entry.relations.push(relation);
          relatives.set(step.to.name, entry);
          return [{ name: step.to.name, relation }];
        }),
      );
    }
    this.#relatives.set(name, relatives);
    return relatives;
  }
}

function extended<Tie>(sofar: Relation<Tie>, { term, tie }: Step<Tie>): Relation<Tie> | undefined {
  const path = term && composed(sofar.path, term.path);
  const isDirect = sofar.ties.length === 0;
  // Partners and former spouses bring no in-laws.
  const isLoose = [term?.bond, sofar.bond].some((bond) => bond && bond !== 'step');
  if (!term || !path || (!isDirect && isLoose)) return undefined;
  const side = isDirect ? term.side : sofar.path === 'U' ? sofar.sex : sofar.side;
  return {
    ...(isDirect ? term : { sex: term.sex }),
    path,
    side: /^U./.test(path) ? side : undefined,
    ties: [...sofar.ties, tie],
  };
}

/** It adds to what is known, and no shorter way to the same person says otherwise. */
function isNews<Tie>(relation: Relation<Tie>, known: readonly Relation<Tie>[]): boolean {
  const { path, side, bond, seniority, ties } = relation;
  const alike = known.filter((other) => other.path === path);
  if (alike.length === 0) return known.every((other) => other.ties.length >= ties.length);
  return !alike.some(
    (other) =>
      other.side === side &&
      (ties.length > 1 || (other.bond === bond && other.seniority === seniority)),
  );
}
