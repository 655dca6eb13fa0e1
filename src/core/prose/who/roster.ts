import type { Character, Relationship } from '../../project/canon';
import {
  GENERIC_NOUNS,
  GIVEN_NAMES,
  kinWord,
  personNoun,
  type Kin,
  type Sex,
} from '../lexicon/lexicon';
import words from '../lexicon/words.json';
import type { Link, Passage, Person } from '../reading';
import { NameIndex, sexByTitle, sexOf, signOf, type Bearer } from './name-index';
import { addUsage, nameUsagesIn, type NameUsage } from './name-usage';
import { parseName, type Name } from './names';
import { profileOf, type StatedTie } from './profile';

/** Everybody whom the book names, in canon or only in the prose. */
export interface Roster {
  /** Who a name can mean, before any context. Namesakes each have their full confidence. */
  named(name: Name): readonly Link[];
  /** The people of canon who are a doctor, a baronet or the like. */
  withRole(noun: string): readonly Person[];
  /** Somebody's parents, children or the like, as far as canon says. */
  kinOf(person: Person, kin: Kin): readonly Person[];
  /** By canon's name for them. */
  cast: ReadonlyMap<string, Person>;
  /** Every capitalised name of the prose, a person's or not, by its key. */
  usages: ReadonlyMap<string, NameUsage>;
  /** Changes when roles or kinship do. */
  fingerprint: string;
}

export interface RosterSources {
  characters: readonly Character[];
  relationships: readonly Relationship[];
  /** Names that canon gives to places and things. */
  otherNames: readonly string[];
  /** Names that are people's for certain, such as those of viewpoints. */
  personNames: readonly string[];
  scenes: readonly Passage[];
  passageOf: (text: string) => Passage;
}

const NOT_NAMES = new Set(words.notNames);
const PLACE_WORDS = new Set(words.placeWords);
const MOST_SIGNS_FROM_PROSE = 6;
const INVERSES: Partial<Record<Kin, Kin>> = {
  parent: 'child',
  child: 'parent',
  grandparent: 'grandchild',
  grandchild: 'grandparent',
  pibling: 'nibling',
  nibling: 'pibling',
  godparent: 'godchild',
  godchild: 'godparent',
  guardian: 'ward',
  ward: 'guardian',
};

const people = new Map<string, Person>();

/** One object for one person, so that readings kept from an earlier revision still agree. */
export function personCalled(name: string, sex: Sex, inCanon = false): Person {
  const key = `${name}|${sex}|${inCanon}`;
  let person = people.get(key);
  if (!person) people.set(key, (person = { name, sex, inCanon, named: true }));
  return person;
}

function looksLikePerson({ name, capitalised, count, personSigns, placeSigns }: NameUsage) {
  const { parts, titles } = name;
  const [first = ''] = parts;
  if (parts.length === 0 || parts.every((part) => part.length < 2 || personNoun(part))) {
    return titles.length > 0 && parts.length > 0;
  }
  if (titles.length > 0) return parts.length === 1 || !PLACE_WORDS.has(parts.at(-1) ?? '');
  if (parts.every((part) => NOT_NAMES.has(part)) || first === 'st') return false;
  const given = GIVEN_NAMES.has(first);
  if (parts.some((part) => PLACE_WORDS.has(part)) && personSigns < (given ? 0.5 : 2)) return false;
  if (capitalised === 0)
    return given ? personSigns > 0 : personSigns >= 2 && personSigns >= count / 2;
  return personSigns + (given ? 1 : 0) > placeSigns + count / 10;
}

/** Adds those whom only the prose names, and gives everyone the prose's signs of their sex. */
function addFromProse(
  index: NameIndex,
  usages: NameUsage[],
  isPerson: (usage: NameUsage) => boolean,
) {
  const fullness = ({ name }: NameUsage) => 2 * name.parts.length + Math.min(1, name.titles.length);
  const signs = new Map<Bearer, number>();
  for (const usage of usages.toSorted((a, b) => fullness(b) - fullness(a) || b.count - a.count)) {
    const { name } = usage;
    const fits = index.fits(name);
    let bearer = fits.length === 1 ? fits[0]?.bearer : undefined;
    if (fits.length === 0 && isPerson(usage)) {
      const given = name.parts.length > 1 || name.titles.length === 0;
      const femaleSigns = 4 * signOf(given ? GIVEN_NAMES.get(name.parts[0] ?? '') : undefined);
      bearer = { name: usage.text, inCanon: false, forms: [], femaleSigns };
    }
    if (!bearer) continue;
    if (!bearer.inCanon) index.add(bearer, name);
    if (!bearer.inCanon || !sexOf(bearer)) bearer.femaleSigns += 20 * signOf(sexByTitle(name));
    signs.set(bearer, (signs.get(bearer) ?? 0) + usage.femaleSigns);
  }
  for (const [bearer, total] of signs) {
    bearer.femaleSigns += Math.max(-MOST_SIGNS_FROM_PROSE, Math.min(MOST_SIGNS_FROM_PROSE, total));
  }
}

function tieOf({ from, kind, to }: Relationship): StatedTie[] {
  const kin = kinWord(
    /^(?:(?:elder|older|younger|twin|only) )?(\p{L}+)(?: of| to)?$/iu
      .exec(kind)?.[1]
      ?.toLowerCase() ?? '',
  );
  return kin ? [{ ...kin, who: parseName(from), of: parseName(to) }] : [];
}

/** A form that is all name, and so can be taken apart; "Odile of the Marsh" cannot. */
function isPlainName(text: string): boolean {
  return /^(?:(?:\p{Lu}\S*|van|von|de|der|du|la|le)(?: |$))+$/u.test(text);
}

export function drawUpRoster(sources: RosterSources): Roster {
  const index = new NameIndex();
  const roles = new Map<string, Set<Bearer>>();
  const only = (name: Name) => {
    const fits = index.fits(name);
    return fits.length === 1 ? fits[0]?.bearer : undefined;
  };
  const entries = sources.characters.map((character) => {
    const profile = profileOf(character, sources.passageOf);
    const { femaleSigns, age } = profile;
    const bearer: Bearer = { name: character.name, inCanon: true, forms: [], femaleSigns, age };
    bearer.married = profile.ties.some(({ kin }) => kin === 'spouse');
    index.add(bearer, parseName(character.name));
    for (const alias of character.aliases) index.add(bearer, parseName(alias), !isPlainName(alias));
    for (const name of profile.petNames) index.add(bearer, name, true);
    const described = [character.name, ...character.aliases].flatMap((text) => {
      const title = /^(?:the )?(\p{L}+)/iu.exec(text)?.[1]?.toLowerCase() ?? '';
      return title === 'dr' ? ['doctor'] : personNoun(title) && !kinWord(title) ? [title] : [];
    });
    for (const role of [...profile.roles, ...described]) {
      if (!GENERIC_NOUNS.has(role)) roles.set(role, (roles.get(role) ?? new Set()).add(bearer));
    }
    return { bearer, ties: profile.ties };
  });

  const resolved = (ties: StatedTie[], owner?: Bearer) =>
    ties.flatMap((tie) => {
      const [who, of] = [tie.who, tie.of].map((name) => (name ? only(name) : owner));
      return who && of && who !== of ? [{ ...tie, who, of }] : [];
    });
  const tabled = sources.relationships.flatMap(tieOf);
  for (const { who, of, kin, sex } of resolved(tabled)) {
    who.femaleSigns += 3 * signOf(sex);
    if (kin === 'spouse') who.married = of.married = true;
  }

  const usages = new Map<string, NameUsage>();
  for (const scene of sources.scenes)
    nameUsagesIn(scene).forEach((usage) => addUsage(usages, usage));
  const notPeople = new Set(sources.otherNames.map((text) => parseName(text).key));
  const certain = new Set(sources.personNames.map((text) => parseName(text).key));
  addFromProse(
    index,
    [...usages.values()],
    (usage) =>
      certain.has(usage.name.key) || (!notPeople.has(usage.name.key) && looksLikePerson(usage)),
  );

  const personOf = (bearer: Bearer) => personCalled(bearer.name, sexOf(bearer), bearer.inCanon);
  const kinship = new Map<string, Set<Person>>();
  const relate = (of: Bearer, kin: Kin, who: Bearer) =>
    kinship.set(
      `${of.name}|${kin}`,
      (kinship.get(`${of.name}|${kin}`) ?? new Set()).add(personOf(who)),
    );
  const ties = [
    ...resolved(tabled),
    ...entries.flatMap(({ bearer, ties }) => resolved(ties, bearer)),
  ];
  for (const { who, of, kin } of ties) {
    relate(of, kin, who);
    relate(who, INVERSES[kin] ?? kin, of);
  }

  const links = new Map<string, Link[]>();
  const linksFor = (name: Name): Link[] => {
    const fits = index.fits(name);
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
  return {
    named: (name) => links.get(name.key) ?? links.set(name.key, linksFor(name)).get(name.key) ?? [],
    withRole: (noun) => [...(roles.get(noun) ?? [])].map(personOf),
    kinOf: (person, kin) => [...(kinship.get(`${person.name}|${kin}`) ?? [])],
    cast: new Map(entries.map(({ bearer }) => [bearer.name, personOf(bearer)])),
    usages,
    fingerprint: [
      ...[...roles].map(([role, bearers]) => `${role}:${listed([...bearers].map(personOf))}`),
      ...[...kinship].map(([key, relatives]) => `${key}:${listed(relatives)}`),
    ].join('\n'),
  };
}
