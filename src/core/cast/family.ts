import type { Character } from '../project/canon';
import type { Project } from '../project/project';
import { personNamed, sentenceOf } from '../prose';

import { type KinTerm, kinTermIn } from '../prose/claims/people/kin-terms';
import type { Person } from '../prose/reading';
import { memoised } from '../text/memo';
import { composed, reversed, shortened } from './kin-paths';
import { type Citation, citing, notesOn, perCharacter, type ReadNote } from './notes';
import { surePerson } from './sightings';

/** Canon's word that `relative` is something to `of`. */
export interface Tie extends Citation {
  relative: Person;
  of: Person;
  /** Undefined for a friend, a rival or an employer. */
  term: KinTerm | undefined;
}

/** What somebody is to another, by canon's word or by what follows from it. */
export interface Relation extends KinTerm {
  /** The ties that it rests on, from the one whose relative it is. */
  ties: readonly Tie[];
}

function personCalled(project: Project, name: string): Person {
  return personNamed(project, name) ?? { name, inCanon: false, named: true, sex: undefined };
}

const protagonistOf = ({ canon }: Project) =>
  canon.characters.find(({ rank }) => rank === 'protagonist') ?? canon.characters[0];

function sideIn(text: string): Person['sex'] {
  if (/\b(paternal|father['’]s (side|sister|brother|mother|father))\b/i.test(text)) return 'male';
  return /\b(maternal|mother['’]s (side|sister|brother|mother|father))\b/i.test(text)
    ? 'female'
    : undefined;
}

function listedTies(project: Project): Tie[] {
  return project.canon.relationships.map(({ from, kind, to, notes, span }) => {
    const typed = project.folder.files.get(span.file)?.text.slice(span.start, span.end) ?? '';
    const at = typed.indexOf(kind);
    const stated = kinTermIn(kind);
    const term = stated && { ...stated, side: sideIn(`${kind} ${notes}`) };
    const [first, second] = [personCalled(project, from), personCalled(project, to)];
    // "Tom | mother | Ann" can only be read the other way round.
    const isBackwards = !!term?.sex && !!first.sex && term.sex !== first.sex;
    const [relative, of] = isBackwards ? [second, first] : [first, second];
    return {
      relative,
      of,
      term,
      words: kind,
      span: at < 0 ? span : { ...span, start: span.start + at, end: span.start + at + kind.length },
      line: {
        span,
        text: `${from}, ${kind}, ${to}`,
        label: '',
        headings: ['Character Relationships'],
      },
    };
  });
}

/** The people whom an entry names in a sentence that makes them no kin: "Odile's tutor". */
function acquaintancesIn(project: Project, character: Character, note: ReadNote): Tie[] {
  const { reading, line, kin } = note;
  const relative = personCalled(project, character.name);
  const protagonist = protagonistOf(project);
  if (/ to protagonist/i.test(line.label) && protagonist && kin.length === 0) {
    const words = /^[^,;.(]*/.exec(reading.text)?.[0].trimEnd() ?? '';
    const of = personCalled(project, protagonist.name);
    return [{ ...citing(note, { start: 0, end: words.length }), relative, of, term: undefined }];
  }
  return reading.mentions.flatMap((mention) => {
    const of =
      mention.form === 'name' && mention.possessive ? surePerson(mention.links) : undefined;
    const sentence = sentenceOf(reading, mention.head);
    const hasKin = kin.some(
      ({ tokens }) => tokens.from >= sentence.from && tokens.to <= sentence.to,
    );
    const role = reading.mentions.find(
      ({ from, head }) => from === mention.from && head > mention.head,
    );
    const [before, noun] = [reading.tokens[mention.from - 1], reading.tokens[role?.head ?? -1]];
    const opensItem = !before || before.tag === 'PUNCT';
    if (!of || !noun || hasKin || !opensItem || of.name === character.name) return [];
    return [{ ...citing(note, noun), relative, of, term: undefined }];
  });
}

function tiesInEntry(project: Project, character: Character): Tie[] {
  const protagonist = protagonistOf(project);
  return notesOn(project, character).flatMap((note) => [
    ...note.kin.flatMap(({ subject, value: { of: owners, ...term }, range, mood }) => {
      const relative = surePerson(subject);
      const of =
        owners.length > 0
          ? surePerson(owners)
          : protagonist && personCalled(project, protagonist.name);
      const path = shortened(term.path);
      const isFitting = !term.sex || !relative?.sex || term.sex === relative.sex;
      if (!relative || !of || !path || !isFitting || mood === 'negated' || mood === 'imagined')
        return [];
      const side = term.side ?? sideIn(note.line.text);
      return [{ ...citing(note, range), relative, of, term: { ...term, path, side } }];
    }),
    ...acquaintancesIn(project, character, note),
  ]);
}

/** Every tie that canon gives, in its table or in an entry's own words. */
export const tiesOf = memoised((project: Project): Tie[] =>
  [
    ...listedTies(project),
    ...project.canon.characters.flatMap((character) => tiesInEntry(project, character)),
  ].filter(({ relative, of }) => relative.name !== of.name),
);

interface Step {
  to: Person;
  term: KinTerm | undefined;
  tie: Tie;
}

const stepsFrom = memoised((project: Project) => {
  const steps = new Map<string, Step[]>();
  const add = ({ name }: Person, step: Step) => steps.set(name, [...(steps.get(name) ?? []), step]);
  for (const tie of tiesOf(project)) {
    const { relative, of, term } = tie;
    add(tie.of, { to: relative, term: term && { ...term, sex: term.sex ?? relative.sex }, tie });
    const seniority: KinTerm['seniority'] =
      term?.seniority && (term.seniority === 'older' ? 'younger' : 'older');
    const back = term && { path: reversed(term.path), sex: of.sex, bond: term.bond, seniority };
    add(relative, { to: of, term: back, tie });
  }
  return steps;
});

/** Canon's ties between two people, of any kind. */
export function tiesBetween(project: Project, a: string, b: string): Tie[] {
  return (stepsFrom(project).get(a) ?? []).filter(({ to }) => to.name === b).map(({ tie }) => tie);
}

/** A cousin is three ties away. */
const MOST_TIES = 3;

const relativesCache = memoised((project: Project) => {
  const cache = new Map<string, Map<string, { person: Person; relations: Relation[] }>>();
  return { steps: stepsFrom(project), cache };
});

/** All of somebody's relatives by name, each with what they are to them, the most direct first. */
export function relativesOf(project: Project, name: string) {
  const { steps, cache } = relativesCache(project);
  const known = cache.get(name);
  if (known) return known;
  const relatives = new Map<string, { person: Person; relations: Relation[] }>();
  let reached: { name: string; relation: Relation }[] = [
    { name, relation: { path: '', sex: undefined, ties: [] } },
  ];
  for (let depth = 0; depth < MOST_TIES; depth++) {
    reached = reached.flatMap(({ name: from, relation: sofar }) =>
      (steps.get(from) ?? []).flatMap(({ to, term, tie }) => {
        const path = term && composed(sofar.path, term.path);
        // Partners bring no in-laws.
        const isUnwed = depth > 0 && (term?.bond === 'unwed' || sofar.bond === 'unwed');
        if (!term || !path || isUnwed || to.name === name) return [];
        const side = depth === 0 ? term.side : sofar.path === 'U' ? sofar.sex : sofar.side;
        const own = depth === 0 ? term : { sex: term.sex };
        const relation: Relation = {
          ...own,
          path,
          side: path.startsWith('U') && path.length > 1 ? side : undefined,
          ties: [...sofar.ties, tie],
        };
        const entry = relatives.get(to.name) ?? { person: to, relations: [] };
        const isNews = !entry.relations.some(
          (other) =>
            other.path === path &&
            other.side === relation.side &&
            (depth > 0 || (other.bond === relation.bond && other.seniority === relation.seniority)),
        );
        const isOverruled = entry.relations.some(
          (other) => other.ties.length <= depth && other.path !== path,
        );
        if (!isNews || (isOverruled && !entry.relations.some((other) => other.path === path)))
          return [];
        entry.relations.push(relation);
        relatives.set(to.name, entry);
        return [{ name: to.name, relation }];
      }),
    );
  }
  cache.set(name, relatives);
  return relatives;
}

/** The kin that canon says somebody has none of. */
export const kinRuledOut = perCharacter((project, character) =>
  notesOn(project, character).flatMap((note) =>
    // "No mother" means that she is gone, not that there never was one.
    note.noKin
      .filter(({ value }) => !value.path.startsWith('U'))
      .map(({ value, range }) => ({ ...citing(note, range), ...value })),
  ),
);
