import type { Character } from '../../project/canon';
import { isSame } from '../../text/same';
import { type Family, familyIn, type FamilySources } from '../family/family';
import type { Member } from '../family/members';
import { GENERIC_NOUNS, kinWord, personNoun, type Kin, type Sex } from '../lexicon/lexicon';

import type { Link, Passage, Person } from '../reading';
import cues from './cues.json';
import { addFromProse } from './discovery';
import { enrolKindred, kinAmong, longDead } from './kindred';
import { file, NameIndex, sexOf, signOf, type Bearer, type Fit } from './name-index';
import { addUsage, nameUsagesIn, type NameUsage } from './name-usage';
import { parseName, type Name } from './names';
import { enrolled, type Profile } from './profile';

/** Everybody whom the book names, in canon or only in the prose. */
export interface Roster {
  /** Who a name can mean, before any context. Namesakes each have their full confidence. */
  named(name: Name): readonly Link[];
  /** The people of canon who are a doctor, a baronet or the like. */
  withRole(noun: string): readonly Person[];
  /** Whether canon says what somebody is. */
  hasRole(person: Person): boolean;
  /** Whom canon also calls by a description, given without "the": "old gentleman". */
  describedAs(words: string): Person | undefined;
  /** Somebody's parents, children or the like, as far as canon says. */
  kinOf(person: Person, kin: Kin): readonly Person[];
  /** How likely somebody is to be the one meant, among namesakes: less if dead, more if the lead. */
  standingOf(person: Person): number;
  /** From before the story opens. */
  isDead(person: Person): boolean;
  ageOf(person: Person): number | undefined;
  /** By canon's name for them. */
  cast: ReadonlyMap<string, Person>;
  family: Family;
  /** The person of the prose who is this member of canon's family. */
  personFor(member: Member): Person;
  /** Every capitalised name of the prose, a person's or not, by its key. */
  usages: ReadonlyMap<string, NameUsage>;
  /** Changes when roles or kinship do. */
  fingerprint: string;
  /** Whether another has the same people, and gives every answer that this one has given. */
  agreesWith(other: Roster): boolean;
}

export interface RosterSources extends FamilySources {
  /** Names that canon gives to places and things. */
  otherNames: readonly string[];
  /** Names that are people's for certain, such as those of viewpoints. */
  personNames: readonly string[];
  /** Forms that the writer has said are other names for somebody. */
  merged?: readonly { form: string; into: string }[];
  scenes: readonly Passage[];
}

const STANDING = { protagonist: 4, antagonist: 1.5, supporting: 1, minor: 0.7, dead: 0.1 };

const people = new Map<string, Person>();

/** One object for one person, so that readings kept from an earlier revision still agree. */
export function personCalled(name: string, sex: Sex, inCanon = false): Person {
  const key = `${name}|${sex}|${inCanon}`;
  let person = people.get(key);
  if (!person) people.set(key, (person = { name, sex, inCanon, named: true }));
  return person;
}

/** Of a husband and wife, "Marsh" is the one whose pronouns the book gives it. */
function narrowedBySex(fits: Fit[], usage: NameUsage | undefined): Fit[] {
  const signs = usage?.femaleSigns ?? 0;
  if (fits.length < 2 || Math.abs(signs) < Math.max(2, (usage?.count ?? 0) / 25)) return fits;
  const suited = fits.filter(({ bearer }) => signOf(sexOf(bearer)) === Math.sign(signs));
  return suited.length > 0 ? suited : fits;
}

const BROADER_ROLES = Object.entries(cues.broaderRoles).map(
  ([broad, narrow]) => [broad, narrow.split(' ')] as const,
);

/** What their entry and their titles make somebody. */
function rolesOf({ name, aliases }: Character, profile: Profile): string[] {
  const titles = [name, ...aliases, profile.fullerName?.key ?? ''].flatMap((text) => {
    const title = /^(?:the )?(\p{L}+)/iu.exec(text)?.[1]?.toLowerCase() ?? '';
    if (title === 'dr') return 'doctor';
    if (title === 'rev' || title === 'reverend') return 'clergyman';
    return personNoun(title) && !kinWord(title) ? title : [];
  });
  return [...profile.roles, ...titles];
}

/** A vicar is also "the clergyman", unless canon gives that very word to somebody. */
function broaden(roles: Map<string, Set<Bearer>>): void {
  const own = new Map(roles);
  for (const [broad, narrow] of BROADER_ROLES) {
    if (own.has(broad)) continue;
    for (const bearer of narrow.flatMap((one) => [...(own.get(one) ?? [])]))
      file(roles, broad, bearer);
  }
}

/** "The old gentleman" or "The Invisible Man", as the prose would have it in lower case. */
function epithetOf(name: string): string | [] {
  return /^the ([\p{L} -]+)$/iu.exec(name)?.[1]?.toLowerCase() ?? [];
}

export function drawUpRoster(sources: RosterSources): Roster {
  const index = new NameIndex();
  const roles = new Map<string, Set<Bearer>>();
  const facts = new Map<string, { standing: number; age: number | undefined }>();
  const epithets = new Map<string, Set<Bearer>>();
  const only = (name: Name) => {
    const fits = index.fits(name);
    return fits.length === 1 ? fits[0]?.bearer : undefined;
  };
  const family = familyIn(sources);
  const entries = family.entries.map(({ character, profile }) => {
    const bearer = enrolled(index, character, profile);
    const called = [character.name, ...character.aliases].flatMap(epithetOf);
    for (const words of [...called, ...profile.epithets]) file(epithets, words, bearer);
    for (const role of rolesOf(character, profile)) file(roles, role, bearer);
    facts.set(character.name, { standing: STANDING[character.rank], age: profile.age });
    return bearer;
  });
  broaden(roles);
  const employed = new Set(
    [...roles].flatMap(([role, holders]) =>
      GENERIC_NOUNS.has(role) ? [] : [...holders].map(({ name }) => name),
    ),
  );

  const usages = new Map<string, NameUsage>();
  for (const scene of sources.scenes)
    nameUsagesIn(scene).forEach((usage) => addUsage(usages, usage));
  const kindred = enrolKindred(index, family, entries, usages);
  for (const member of longDead(family)) {
    const name = kindred.get(member)?.name;
    if (name) facts.set(name, { standing: STANDING.dead, age: member.age });
  }
  const notPeople = new Set(sources.otherNames.map((text) => parseName(text).key));
  const certain = new Set(sources.personNames.map((text) => parseName(text).key));
  const bearers = addFromProse(
    index,
    usages,
    ({ key }) => certain.has(key) || (notPeople.has(key) ? false : undefined),
  );

  const personOf = (bearer: Bearer) => personCalled(bearer.name, sexOf(bearer), bearer.inCanon);
  const kinship = new Map<string, Set<Person>>();
  const relate = (of: Bearer, kin: Kin, who: Bearer) =>
    file(kinship, `${of.name}|${kin}`, personOf(who));
  for (const { of, kin, who } of kinAmong(family, kindred)) relate(of, kin, who);

  for (const wife of bearers) {
    const surname = wife.forms.find(({ titles }) => titles[0] === 'mrs')?.parts.at(-1);
    const husband =
      surname && usages.has(`mr ${surname}`) ? only(parseName(`Mr ${surname}`)) : undefined;
    if (!husband || [wife, husband].some(({ name }) => kinship.has(`${name}|spouse`))) continue;
    if (wife.inCanon && husband.inCanon) continue;
    relate(husband, 'spouse', wife);
    relate(wife, 'spouse', husband);
  }

  const answers = new Map<Name, Link[]>();
  const merges = new Map(
    sources.merged?.map(({ form, into }) => [parseName(form).key, parseName(into)]),
  );
  const linksFor = (written: Name): Link[] => {
    const name = merges.get(written.key) ?? written;
    const fits = narrowedBySex(index.fits(name), usages.get(name.key));
    const isThing = notPeople.has(name.key) && fits.every(({ weight }) => weight < 1);
    return isThing
      ? []
      : fits.map(({ bearer, weight }) => ({
          person: personOf(bearer),
          confidence: Math.min(0.99, weight + 0.05),
        }));
  };
  const listed = (group: Iterable<Person>) =>
    [...group].map(({ name, sex }) => `${name} ${sex}`).join();
  const roster: Roster = {
    named: (name) => answers.get(name) ?? answers.set(name, linksFor(name)).get(name) ?? [],
    withRole: (noun) => [...(roles.get(noun) ?? [])].map(personOf),
    hasRole: ({ name }) => employed.has(name),
    kinOf: (person, kin) => [...(kinship.get(`${person.name}|${kin}`) ?? [])],
    describedAs: (words) => {
      const [bearer, another] = epithets.get(words) ?? [];
      return bearer && !another ? personOf(bearer) : undefined;
    },
    standingOf: ({ name }) => facts.get(name)?.standing ?? STANDING.minor,
    isDead: ({ name }) => facts.get(name)?.standing === STANDING.dead,
    ageOf: ({ name }) => facts.get(name)?.age,
    cast: new Map(entries.map((bearer) => [bearer.name, personOf(bearer)])),
    family,
    personFor: (member) => {
      const bearer = kindred.get(member);
      return bearer ? personOf(bearer) : member;
    },
    usages,
    fingerprint: [
      JSON.stringify([...facts]),
      ...[...epithets].map(([words, bearers]) => `${words}=${listed([...bearers].map(personOf))}`),
      ...[...roles].map(([role, bearers]) => `${role}:${listed([...bearers].map(personOf))}`),
      ...[...kinship].map(([key, relatives]) => `${key}:${listed(relatives)}`),
    ].join('\n'),
    agreesWith: (other) =>
      other.fingerprint === roster.fingerprint &&
      isSame(other.cast, roster.cast) &&
      [...answers].every(([name, links]) => isSame(other.named(name), links)),
  };
  return roster;
}
