import type { CanonLine, Character, Relationship, Topic } from '../../project/canon';
import { kinWord } from '../lexicon/lexicon';
import type { Passage } from '../reading';
import { parseName } from '../who/names';
import { type Profile, profileOf } from '../who/profile';
import { type Birthplace, birthplacesIn, tiesOfBroods } from './broods';
import { generationOf } from './kin-paths';
import { KinPhrases } from './kin-phrases';
import { type KinTerm, kinTermIn, singularKin } from './kin-terms';
import { labelled } from './labelled';
import { type Member, Members, suits } from './members';
import { Note } from './note';
import { deathsIn, type NotedDeath } from './note-deaths';
import { countsIn, type NotedCount, type NotedTie, sided, tiesIn } from './note-ties';
import { FamilyTree } from './relatives';

/** A row of the table of relationships. */
export interface ListedTie {
  relative: Member;
  of: Member;
  term: KinTerm | undefined;
  row: Relationship;
}

export type FamilyTie = NotedTie | ListedTie;

/** All that canon says of who is whose relative, and of who is dead. */
export interface Family {
  entries: readonly { character: Character; profile: Profile }[];
  members: readonly Member[];
  lead: Member | undefined;
  ties: readonly FamilyTie[];
  tree: FamilyTree<FamilyTie>;
  counts: readonly NotedCount[];
  deaths: readonly NotedDeath[];
}

export interface FamilySources {
  characters: readonly Character[];
  relationships: readonly Relationship[];
  castLines?: readonly CanonLine[];
  passageOf: (text: string) => Passage;
  /** A line as it is typed, so that what is found in it can be pointed at. */
  passageOfLine?: (line: CanonLine) => Passage;
}

/** These tell of hopes, fears and manner, where "dying" or "a mother" is no fact. */
export const INWARD: readonly Topic[] = [
  'aliases',
  'want',
  'need',
  'fear',
  'lie',
  'truth',
  'speech',
];

function listedTie(members: Members, row: Relationship): ListedTie[] {
  // "Parents: father a pilot" has a label, and no name.
  if (singularKin(row.from.toLowerCase()) !== row.from.toLowerCase()) return [];
  const term = sided(kinTermIn(row.kind), `${row.kind} ${row.notes}`);
  const [first, second] = [members.called(row.from), members.called(row.to)];
  if (!first || !second) return [];
  // "Tom | mother | Ann" can only be read the other way round.
  const [relative, of] = suits(first, term?.sex) ? [first, second] : [second, first];
  relative.sex ??= term?.sex;
  return [{ relative, of, term, row }];
}

/** An entry that is headed "Mum" is the lead's mother. */
function tieByName(members: Members, character: Character): ListedTie[] {
  const { name, span } = character;
  const to = members.lead?.name ?? '';
  const isElder = /^(?:grand)?parent$/.test(kinWord(name.toLowerCase())?.kin ?? '');
  return isElder ? listedTie(members, { from: name, kind: name, to, notes: '', span }) : [];
}

/** Of two ties that cannot both hold, the later has taken a namesake for somebody. */
function isGainsaid({ relative, of, term }: FamilyTie, earlier: readonly FamilyTie[]): boolean {
  return earlier.some((other) => {
    const way =
      other.relative === relative && other.of === of
        ? 1
        : other.relative === of && other.of === relative
          ? -1
          : 0;
    if (!way || !term || !other.term) return false;
    return (
      Math.sign(generationOf(term.path)) !== way * Math.sign(generationOf(other.term.path)) &&
      term.path === 'D'
    );
  });
}

/** A child may be named after somebody in the cast, who is too old to be that child. */
function isPossible({ relative, of, term }: FamilyTie): boolean {
  if (relative === of) return false;
  if (relative.age === undefined || of.age === undefined || !/^[UD]+$/.test(term?.path ?? ''))
    return true;
  const isTheChild = term?.path.startsWith('D');
  return !isTheChild || !!term?.bond || of.age > relative.age;
}

/** "Her mother" in one place is the mother whom another names. */
function namesakeIn(tree: FamilyTree<FamilyTie>, member: Member): Member {
  if (!member.place) return member;
  const { term, of } = member.place;
  const named = [...tree.relativesOf(namesakeIn(tree, of).name).values()].filter(
    ({ person, relations }) =>
      person.named &&
      suits(person, term.sex) &&
      relations.some(
        ({ path, bond, ties }) =>
          path === term.path &&
          bond === term.bond &&
          (path !== 'S' || ties.length === 1 || !term.bond),
      ),
  );
  return named.length === 1 && named[0] ? named[0].person : member;
}

function readNote(note: Note, previous: readonly Member[]) {
  const others = labelled(note);
  if (!others) {
    const phrases = new KinPhrases(note, previous);
    const ties = tiesIn(phrases);
    const lost = deathsIn(phrases);
    return {
      ties: [...ties, ...lost.ties],
      counts: countsIn(phrases),
      deaths: lost.deaths,
      births: birthplacesIn(note),
    };
  }
  const { about, ties, counts } = others;
  const isOfAll = about.length === 1 || /\b(?:both|all)\b|^(?:dead|deceased)/i.test(note.line.text);
  const deaths = about.slice(0, 1).flatMap((first) => {
    const told = deathsIn(
      new KinPhrases(new Note(note.line, note.passage, first, note.members), []),
      true,
    ).deaths;
    return told.flatMap((death) =>
      isOfAll && about.includes(death.who)
        ? about.map((who) => ({ ...death, who }))
        : death.who === first
          ? []
          : death,
    );
  });
  return { ties, counts, deaths, births: [] };
}

/** Of an entry for "Ann and Tom Marsh", only what it says that both are to somebody: "Odile's parents". */
function tiesOfCouple(
  members: Members,
  line: CanonLine,
  passageOf: (line: CanonLine) => Passage,
): NotedTie[] {
  const [, first, second, surname = ''] =
    /^(\p{Lu}\S+) (?:and|&) (\p{Lu}\S+)( \p{Lu}\S+)?/u.exec(line.headings.at(-1) ?? '') ?? [];
  return [first, second].flatMap((given) => {
    const self = given ? members.of({ name: given + surname }) : undefined;
    const told = self
      ? tiesIn(new KinPhrases(new Note(line, passageOf(line), self, members), []))
      : [];
    return told.filter(({ relative }) => relative === self);
  });
}

/** The subject of a line that stands in no entry, wherever the line names none. */
const nobody = (): Member => ({ name: '', sex: undefined, inCanon: false, named: false });

const isSomebody = ({ name, place }: Member): boolean => (place ? isSomebody(place.of) : !!name);

/** Outside the entries, only what is said of people by name: "Ada is Tom's sister." */
function readLooseLine(members: Members, line: CanonLine, passage: Passage) {
  const [named, another] = members.isLabel(line.label) ? members.known(parseName(line.label)) : [];
  const said = readNote(new Note(line, passage, named && !another ? named : nobody(), members), []);
  return {
    ties: said.ties.filter(
      ({ relative, of }) =>
        isSomebody(relative) && isSomebody(of) && (relative.inCanon || of.inCanon),
    ),
    counts: said.counts.filter(({ of }) => of.inCanon),
    deaths: said.deaths.filter(({ who }) => isSomebody(who)),
  };
}

const opensWithTheir = ({ lines }: Character) => /^their\b/i.test(lines[0]?.text ?? '');

function read(sources: FamilySources): Family {
  const { passageOf, passageOfLine = ({ text }) => passageOf(text) } = sources;
  const entries = sources.characters.map((character) => ({
    character,
    profile: profileOf(character, passageOf),
  }));
  const members = new Members(entries);
  const ties: FamilyTie[] = [
    ...sources.relationships.flatMap((row) => listedTie(members, row)),
    ...sources.characters.flatMap((character) => tieByName(members, character)),
  ];
  const counts: NotedCount[] = [];
  const deaths: NotedDeath[] = [];
  const births: Birthplace[] = [];
  for (const [index, character] of sources.characters.entries()) {
    const self = members.of(character);
    // "Their father", after "Their mother", is of the same children.
    const previous = sources.characters
      .slice(0, index)
      .filter((one) => !opensWithTheir(character) || !opensWithTheir(one))
      .slice(-2)
      .flatMap((one) => members.of(one) ?? []);
    for (const line of character.lines) {
      if (!self || INWARD.includes(line.topic)) continue;
      const note = new Note(line, passageOfLine(line), self, members);
      const said = readNote(note, previous);
      ties.push(...said.ties);
      counts.push(...said.counts);
      deaths.push(...said.deaths);
      births.push(...said.births);
    }
  }
  for (const line of sources.castLines ?? []) {
    const said = readLooseLine(members, line, passageOfLine(line));
    ties.push(...tiesOfCouple(members, line, passageOfLine), ...said.ties);
    counts.push(...said.counts);
    deaths.push(...said.deaths);
  }
  const possible = ties.filter(
    (tie, index) => isPossible(tie) && !isGainsaid(tie, ties.slice(0, index)),
  );
  possible.push(...tiesOfBroods(births, members.all, new FamilyTree(possible)));
  const draft = new FamilyTree(possible);
  const same = (member: Member) => namesakeIn(draft, member);
  const joined = possible
    .filter(({ relative, of }) => !(relative.place?.of === of && same(relative) !== relative))
    .map((tie) => ({ ...tie, relative: same(tie.relative), of: same(tie.of) }))
    .filter(({ relative, of }) => relative !== of);
  const dead = deaths.map((death) => {
    // A widow may have married again, and a dead son may have a living brother.
    const path = death.who.place?.term.path;
    const isSame = path === 'U' || (path === 'S' && !same(death.who).inCanon);
    return isSame ? { ...death, who: same(death.who) } : death;
  });
  const spokenOf = new Set([
    ...joined.flatMap(({ relative, of }) => [relative, of]),
    ...dead.map(({ who }) => who),
  ]);
  return {
    entries,
    members: members.all.filter((member) => member.inCanon || spokenOf.has(member)),
    lead: members.lead,
    ties: joined,
    tree: new FamilyTree(joined),
    counts: counts.map((count) => ({ ...count, of: same(count.of) })),
    deaths: dead,
  };
}

const families = new WeakMap<readonly Character[], Family>();

/** Read once for as long as the cast's notes stay the same. */
export function familyIn(sources: FamilySources): Family {
  const family = families.get(sources.characters) ?? read(sources);
  families.set(sources.characters, family);
  return family;
}
