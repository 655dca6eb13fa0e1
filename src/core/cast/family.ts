import type { Character } from '../project/canon';
import type { Project } from '../project/project';
import { fromNotes, kinWord, personNoun, personOf, rangeOf, rosterOf, sentenceOf } from '../prose';
import type { ListedTie } from '../prose/family/family';
import type { KinTerm } from '../prose/family/kin-terms';
import { surnameOf } from '../prose/family/members';
import type { Noted } from '../prose/family/note';
import { FamilyTree, type Relation as RelationBy, type Relative } from '../prose/family/relatives';
import type { Person } from '../prose/reading';
import { groupedBy } from '../text/grouping';
import { type Citation, citing, notesOn, type ReadNote } from './notes';
import { surePerson } from './sightings';

/** Canon's word that `relative` is something to `of`. */
export interface Tie extends Citation {
  relative: Person;
  of: Person;
  /** Undefined for a friend, a rival or an employer. */
  term: KinTerm | undefined;
}

export type Relation = RelationBy<Tie>;
export type Kinsman = Relative<Tie>;

export function citationOf({ line, passage, tokens }: Noted): Citation {
  return citing({ line, reading: passage }, rangeOf(passage, tokens));
}

function citingRow(project: Project, { row }: ListedTie): Citation {
  const { from, kind, to, span } = row;
  const typed = project.folder.files.get(span.file)?.text.slice(span.start, span.end) ?? '';
  const at = typed.indexOf(kind);
  return {
    words: kind,
    span: at < 0 ? span : { ...span, start: span.start + at, end: span.start + at + kind.length },
    line: {
      span,
      text: `${from}, ${kind}, ${to}`,
      label: '',
      headings: ['Character Relationships'],
    },
  };
}

/** The people whom an entry names in a sentence that makes them no kin: "Odile's tutor". */
function acquaintancesIn(project: Project, character: Character, note: ReadNote): Tie[] {
  const { reading, line } = note;
  const relative = personOf(project, character);
  const { lead } = rosterOf(project).family;
  const speaksOfKin = (from: number, to: number) =>
    reading.tokens.slice(from, to).some(({ lemma }) => kinWord(lemma));
  if (/ to protagonist/i.test(line.label) && lead && !speaksOfKin(0, reading.tokens.length)) {
    const words = /^[^,;.(]*/.exec(reading.text)?.[0].trimEnd() ?? '';
    const of = personOf(project, lead);
    return [{ ...citing(note, { start: 0, end: words.length }), relative, of, term: undefined }];
  }
  return reading.mentions.flatMap((mention) => {
    const of =
      mention.form === 'name' && mention.possessive ? surePerson(mention.links) : undefined;
    const sentence = sentenceOf(reading, mention.head);
    const hasKin = speaksOfKin(sentence.from, sentence.to);
    const role = reading.mentions.find(
      ({ from, head }) => from === mention.from && head > mention.head,
    );
    const [before, noun] = [reading.tokens[mention.from - 1], reading.tokens[role?.head ?? -1]];
    const opensItem = !before || before.tag === 'PUNCT';
    if (!of || !noun || hasKin || !opensItem || of.name === character.name) return [];
    return [{ ...citing(note, noun), relative, of, term: undefined }];
  });
}

/** With the ties of those who have no name, such as "her father". */
const allTies = fromNotes((project): Tie[] => {
  const roster = rosterOf(project);
  const stated = roster.family.ties.map((tie) => ({
    ...('row' in tie ? citingRow(project, tie) : citationOf(tie)),
    relative: roster.personFor(tie.relative),
    of: roster.personFor(tie.of),
    term: tie.term,
  }));
  const acquaintances = project.canon.characters.flatMap((character) =>
    notesOn(project, character).flatMap((note) => acquaintancesIn(project, character, note)),
  );
  return [...stated, ...acquaintances].filter(({ relative, of }) => relative.name !== of.name);
});

/** Every tie that canon gives between people with names, in its table or in an entry's own words. */
export const tiesOf = fromNotes((project) =>
  allTies(project).filter(({ relative, of }) => relative.named && of.named),
);

const treeOf = fromNotes((project) => new FamilyTree(allTies(project)));

/** Canon's ties between two people, of any kind. */
export function tiesBetween(project: Project, a: string, b: string): Tie[] {
  return treeOf(project).between(a, b);
}

const DENIES_KIN = /\b(?:no (?:blood )?(?:relation|kin)|not related|unrelated)\b/i;
const MAY_BE_KIN =
  /guardian|ward|god(?:father|mother|son|daughter)|\bheir\b|foster|adopt|family|kin\b|relative|related/i;
/** Relatives are these to one another as often as anybody is. */
const ANYBODY =
  /^(?:ally|enemy|antagonist|killer|murderer|victim|suspect|scapegoat|betrayer|caretaker|carer|girl|boy|lad|lass|eldest|youngest|baby)$/;

/** What a tie without a kin word rules out, if anything: "Bram is Corwen’s friend, not a relative". */
export function noKinBy({ relative, of, words, line }: Tie): string | undefined {
  if (DENIES_KIN.test(line.text)) return `${relative.name} and ${of.name} are not related`;
  const role = words.toLowerCase().replace(/^(?:his|her|their|the|an?) /, '');
  const noun = role.split(' ').at(-1) ?? '';
  const surname = surnameOf(relative);
  if (surname && surname === surnameOf(of)) return undefined;
  if (MAY_BE_KIN.test(line.text) || ANYBODY.test(noun) || !personNoun(noun)) return undefined;
  return /^\S+(?: \S+)?$/.test(role) && !/['’]/.test(role)
    ? `${relative.name} is ${of.name}’s ${role}, not a relative`
    : `${relative.name} and ${of.name} are not related`;
}

/** All of somebody's relatives, those without a name among them. */
export function kinsmenOf(project: Project, name: string): Kinsman[] {
  return [...treeOf(project).relativesOf(name).values()];
}

/** Those of somebody's relatives who have names, by name. */
export function relativesOf(project: Project, name: string): ReadonlyMap<string, Kinsman> {
  return new Map(
    kinsmenOf(project, name).flatMap((one) => (one.person.named ? [[one.person.name, one]] : [])),
  );
}

/** How many of some kin canon says that somebody has. */
export type KinCount = Citation & Pick<KinTerm, 'path' | 'sex'> & { of: string; count: number };

const countsByName = fromNotes((project) => {
  const roster = rosterOf(project);
  const counts = roster.family.counts.map(({ path, sex, count, ...noted }): KinCount => ({
    ...citationOf(noted),
    of: roster.personFor(noted.of).name,
    path,
    sex,
    count,
  }));
  return groupedBy(counts, ({ of }) => of);
});

export function kinCounted(project: Project, name: string): readonly KinCount[] {
  return countsByName(project).get(name) ?? [];
}

/** The kin that canon says somebody has none of. */
export function kinRuledOut(project: Project, { name }: Pick<Character, 'name'>): KinCount[] {
  return kinCounted(project, name).filter(({ count }) => count === 0);
}
