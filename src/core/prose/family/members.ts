import type { Character } from '../../project/canon';
import { isCommonWord } from '../lexicon/dictionary';
import { GIVEN_NAMES, kinWord, personNoun, type Sex, TITLES } from '../lexicon/lexicon';
import type { Person } from '../reading';
import { type Bearer, NameIndex, sexByTitle, sexOf } from '../who/name-index';
import { type Name, parseName, rankOf } from '../who/names';
import { enrolled, type Profile } from '../who/profile';
import { kinName } from './kin-paths';
import type { KinTerm } from './kin-terms';

/** Somebody of whom canon speaks: with an entry, named in another's, or only as "her mother". */
export interface Member extends Person {
  /** Whose entry speaks of one who has none. */
  host?: Member;
  age?: number | undefined;
  /** What a member without a name is, and to whom. */
  place?: { term: KinTerm; of: Member };
}

const NO_NAME = /^(?:\w+(?:ish|ese|ian|uary|ember|day)|july|october|march|catholic|pov|ch\d.*)$/;
const LEADS =
  /(?:^|[.;,] )(?:the |our )?(?:narrator|protagonist|diarist|heroine|hero|main character)\b(?!['’])/i;

export const suits = ({ sex }: Person, wanted: Sex) => !sex || !wanted || sex === wanted;

export function surnameOf({ name }: Person): string {
  return name.includes(' ') ? (name.split(' ').at(-1) ?? '') : '';
}

/** The people of canon, which grow in number as the entries are read. */
export class Members {
  readonly #index = new NameIndex();
  readonly #byName = new Map<string, Member>();
  readonly #byRole = new Map<string, Member[]>();
  /** Whom "her brother" or "Mum" is measured from, where an entry does not say. */
  readonly lead: Member | undefined;

  constructor(entries: readonly { character: Character; profile: Profile }[]) {
    for (const { character, profile } of entries) {
      const bearer = enrolled(this.#index, character, profile);
      const { name } = character;
      const member = { name, sex: sexOf(bearer), inCanon: true, named: true, age: profile.age };
      this.#byName.set(name, member);
      const rank = rankOf(parseName(name));
      for (const role of new Set([...profile.roles, ...(rank ? [rank] : [])]))
        this.#byRole.set(role, [...(this.#byRole.get(role) ?? []), member]);
    }
    const characters = entries.map(({ character }) => character);
    const lead =
      characters.find(({ rank }) => rank === 'protagonist') ??
      characters.find(({ lines }) =>
        lines.some(({ text }) => LEADS.test(text) || /\b(?:MAIN|MC)\b/.test(text)),
      ) ??
      characters[0];
    this.lead = lead && this.#byName.get(lead.name);
  }

  get all(): Member[] {
    return [...this.#byName.values()];
  }

  of({ name }: Pick<Character, 'name'>): Member | undefined {
    return this.#byName.get(name);
  }

  /** Everybody known so far whom a name may mean. Among namesakes, the host's own family come first. */
  known(name: Name, host?: Member, sex?: Sex): Member[] {
    const [title = ''] = name.titles;
    const fits = this.#index.fits(name).flatMap(({ bearer, weight }) => {
      // In Annie Lee's own entry, "Mrs. Lee" is her mother.
      const isGuess = bearer.name === host?.name && weight < 1 && !/^(?:|miss|ms|dr)$/.test(title);
      // Notes that have an entry for "Mr. Lee" do not also call him "Uncle Lee".
      const isOther = /^(?:uncle|aunt)$/.test(title) && /^Mrs?\.? \S+$/.test(bearer.name);
      return isGuess || isOther ? [] : (this.#byName.get(bearer.name) ?? []);
    });
    const all =
      fits.length > 0
        ? fits
        : name.key.length === 1
          ? this.#withInitial(name.key)
          : name.parts.length === 0
            ? this.withRole(rankOf(name) ?? title)
            : [];
    // A bare surname is not a way to speak of a Mrs. or a Lady.
    const isUnfit = (member: Member) =>
      member === host ||
      (!title &&
        /\b(?:Mrs|Miss|Lady)\b/.test(member.name) &&
        all.some((one) => one.sex === 'male'));
    const others = all.filter(
      (member) => suits(member, sex) && (all.length < 2 || !isUnfit(member)),
    );
    const surname = host?.name.split(' ').at(-1);
    const own = others.filter((member) => member.name.endsWith(` ${surname}`));
    return own.length === 1 ? own : others;
  }

  /** Notes may cut the name of somebody in the cast to its first letter. */
  #withInitial(letter: string): Member[] {
    return this.all.filter(({ name, inCanon }) => inCanon && name.toLowerCase().startsWith(letter));
  }

  withRole(noun: string): Member[] {
    return this.#byRole.get(noun) ?? [];
  }

  /** The one whom a name means, who is added if they are new. */
  called(text: string, host?: Member, sex?: Sex): Member | undefined {
    const name = parseName(text);
    const known = this.known(name, host, sex);
    const [first = ''] = name.parts;
    if (known.length > 0) {
      if (known[0] && known.length === 1) known[0].sex ??= sex;
      return known.length === 1 ? known[0] : undefined;
    }
    // "Earl" may be a first name, but "the Earl" and "Mother" are not.
    const isNoun = name.key
      .split(' ')
      .every((part) => (personNoun(part) ?? TITLES.has(part)) && !GIVEN_NAMES.has(part));
    const isDoing =
      name.parts.length === 1 &&
      name.titles.length === 0 &&
      first.endsWith('ing') &&
      isCommonWord(first);
    const isOther =
      (isDoing || (NO_NAME.test(first) && name.titles.length === 0)) && !GIVEN_NAMES.has(first);
    const [shorter] = name.parts.length === 2 ? this.known(parseName(first), host, sex) : [];
    if (shorter && !shorter.inCanon && shorter.host === host && !shorter.name.includes(' '))
      return shorter;
    if (isNoun || isOther || name.key.length < 2 || this.#byName.has(text)) return undefined;
    const member: Member = {
      name: text,
      sex: sex ?? sexByTitle(name) ?? GIVEN_NAMES.get(first),
      inCanon: false,
      named: true,
      host,
    };
    const bearer: Bearer = { name: text, inCanon: false, forms: [], femaleSigns: 0 };
    this.#index.add(bearer, name);
    this.#byName.set(text, member);
    return member;
  }

  /** Whether a sentence's first word is a name, and has its capital for that reason. */
  isName(name: Name): boolean {
    const [first = ''] = name.parts;
    if (this.known(name).length > 0) return true;
    return (
      !kinWord(first) && name.parts.length > 0 && (GIVEN_NAMES.has(first) || !isCommonWord(first))
    );
  }

  /** Whether a line's label is somebody's name, and not that of a field. */
  isLabel(label: string): boolean {
    return (
      /^\p{Lu}/u.test(label) &&
      !/relation|protagonist/i.test(label) &&
      this.isName(parseName(label))
    );
  }

  nameless(term: KinTerm, of: Member): Member {
    const name = `${of.name}’s ${kinName(term, term.sex)}`;
    const member = this.#byName.get(name) ?? {
      name,
      sex: term.sex,
      inCanon: false,
      named: false,
      place: { term, of },
    };
    this.#byName.set(name, member);
    return member;
  }
}
