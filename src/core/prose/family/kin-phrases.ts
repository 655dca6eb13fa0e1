import { GIVEN_NAMES, kinWord, personNoun, type Sex, sexOfPossessive } from '../lexicon/lexicon';
import { sentenceOf } from '../lookup';
import type { TokenRange } from '../reading';
import { isHad, KIN_LABEL, type KinNoun, kinNounAt } from './kin-nouns';
import { type Member, suits } from './members';
import { listOf, type Note } from './note';

/** A kin noun, with whose relative it is and who that is. */
export interface KinPhrase extends KinNoun {
  owners: Member[];
  relatives: Member[];
  /** It says what the entry's own person is. */
  isSelf: boolean;
}

const ONE_OF = /^(?:one|(?:eld|old|young)e(?:r|st))$/;
const POSSESSIVE = /^(?:his|her|their|my|our)$/;
const THE_CHILDREN = /^the (?:children|girls|boys|kids|twins|sisters|brothers)'?$/;

/** Reads each kin noun of a note once. One may own another, as in "son of her dead brother". */
export class KinPhrases {
  readonly #read = new Map<number, KinPhrase | undefined>();

  constructor(
    readonly note: Note,
    /** The people of the entries just before, whom an opening "Their" or "His" may mean. */
    private readonly previous: readonly Member[],
  ) {}

  at(index: number): KinPhrase | undefined {
    if (!this.#read.has(index)) {
      this.#read.set(index, undefined);
      const noun = kinNounAt(this.note, index);
      this.#read.set(index, noun && this.#phraseOf(noun));
    }
    return this.#read.get(index);
  }

  /** The people whom the words that end just before a token stand for. */
  endingAt(to: number): Member[] {
    const { note } = this;
    const name = note.nameEndingAt(to);
    const known = name && note.known(name);
    const phrase = known ? undefined : this.at(note.word(to - 1) === 'law' ? to - 5 : to - 1);
    const member = known ?? (phrase ? undefined : name ? note.called(name) : note.withRole(to - 1));
    return member ? [member] : (phrase?.relatives ?? []);
  }

  /** The people of "Tom and Ann", "the squire" or "her sister May", from where that starts. */
  startingAt(from: number, sex?: Sex, most?: number): Member[] {
    const { note } = this;
    const names = note.namesFrom(from, most);
    if (names.length > 0) return names.flatMap((name) => note.called(name, sex) ?? []);
    const name = note.nameFrom(from);
    // "A cousin of Ann's."
    if (name && note.isGenitive(name.to) && note.tag(name.to + 1) === 'PUNCT')
      return listOf(note.called(name));
    const owned = name ? name.to + 1 : POSSESSIVE.test(note.word(from)) ? from + 1 : undefined;
    // "The twins, Ann and Tom".
    if (
      THE_CHILDREN.test(`${note.word(from)} ${note.word(from + 1)}`) &&
      note.word(from + 2) === ','
    )
      return this.startingAt(from + 3, sex, most);
    if (owned === undefined)
      return note.word(from) === 'the' ? listOf(note.withRole(from + 1)) : [];
    const phrase = [0, 1, 2]
      .map((gap) => this.at(owned + gap))
      .find((each) => each?.start === owned);
    return phrase?.relatives ?? [];
  }

  /** Whether "the children's" or "the girls'" has come before: the lead is taken to be one of them. */
  #isOfChildren(index: number): boolean {
    const { note } = this;
    return note.passage.tokens
      .slice(0, index)
      .some(({ word }, at) => THE_CHILDREN.test(`${note.word(at - 1)} ${word}`));
  }

  /** In "Blames Ann for the death of her husband", the entry's own person has become the subject. */
  #followsVerb(index: number): boolean {
    const { passage } = this.note;
    const lead = passage.tokens.slice(sentenceOf(passage, index).from, index);
    return lead.some(({ tag }) => tag === 'VERB');
  }

  /** The owners in "Ann and Tom's" and "her", and where the phrase starts with them. */
  #possessors({
    start,
  }: KinNoun): { owners: Member[]; from: number; isPronoun?: true } | undefined {
    const { note } = this;
    if (POSSESSIVE.test(note.word(start - 1))) {
      // In "Ann's nephew, the son of her sister", the sister is not the nephew's.
      const isNested =
        (/\bto protagonist/i.test(note.line.label) && !this.#followsVerb(start)) ||
        (note.word(start - 2) === 'of' &&
          /^[DB]/.test(kinNounAt(note, start - 3)?.term?.path ?? ''));
      const isMine =
        (note.word(start - 1) === 'their' && this.#isOfChildren(start)) ||
        /^(?:my|our)$/.test(note.word(start - 1));
      const owner = isMine ? note.members.lead : note.pronounAt(start - 1, isNested);
      return { owners: owner ? [owner] : [], from: start - 1, isPronoun: true };
    }
    if (!note.isGenitive(start - 1)) return undefined;
    if (THE_CHILDREN.test(`${note.word(start - 3)} ${note.word(start - 2)}`))
      return { owners: listOf(note.members.lead), from: start - 3 };
    // "A farmer's son" is not the son of the farmer in the cast.
    const isAnybody =
      (note.opensSentence(start - 2) || /^an?$/.test(note.word(start - 3))) &&
      !!personNoun(note.word(start - 2)) &&
      !kinWord(note.word(start - 2)) &&
      !GIVEN_NAMES.has(note.word(start - 2)) &&
      !note.members.all.some(({ name }) => name.toLowerCase().endsWith(note.word(start - 2)));
    const owners = isAnybody ? [] : this.endingAt(start - 1);
    const name = note.nameEndingAt(start - 1);
    const inner = name ? undefined : kinNounAt(note, start - 2);
    const from = inner ? (this.#possessors(inner)?.from ?? inner.start) : (name?.from ?? start - 2);
    const fellow = /^(?:and|&)$/.test(note.word(from - 1)) && note.nameEndingAt(from - 1);
    return fellow && note.opensItem(fellow.from) && !kinNounAt(note, fellow.from - 1)
      ? { owners: [...this.endingAt(fellow.to), ...owners], from: fellow.from }
      : { owners, from };
  }

  /** The names in "her brother Tom", "two children: Ann and Tom", "wife was Pearl". */
  #namesAfter({ to, isPlural, count }: KinNoun): TokenRange[] {
    const { note } = this;
    if (note.opensSentence(to) || note.word(to - 1).startsWith('widow')) return [];
    let from = to;
    if (/^(?:[,:(—–]|is|was|are|were)$/.test(note.word(from))) from++;
    if (/^(?:called|named)$/.test(note.word(from))) from++;
    if (note.word(from) === 'the') return [];
    const owning = from === to && !isPlural ? note.nameFrom(from) : undefined;
    if (owning && note.isGenitive(owning.to)) return [owning];
    const names = note.namesFrom(from, isPlural ? count : 1);
    // "Ann's daughter, Tom left her": the name opens a statement of its own.
    const isSubject = from > to && /^(?:VERB|AUX)$/.test(note.tag(names[0]?.to ?? -1));
    return isSubject && note.word(to) === ',' ? [] : names;
  }

  /** Whom a phrase that starts at `from` is said to be: "Tom, her brother", "Tom is her brother". */
  #subjectOf(noun: KinNoun, from: number): Member[] | undefined {
    const { note } = this;
    const isOneOf = note.word(from - 1) === 'of' && ONE_OF.test(note.word(from - 2));
    const at = note.before(isOneOf ? from - 2 : from);
    const isCopula = /^(?:is|was|are|were|'s|becomes?|being)$/.test(note.word(at));
    if (!isCopula && !note.opensItem(at + 1)) return undefined;
    const hasVerb = /^(?:VERB|AUX)$/.test(note.tag(noun.to)) && !note.opensSentence(noun.to);
    // An entry may open "Tom's little sister is nine".
    const opensEntry =
      from === 0 && !note.line.label && !!note.nameFrom(0) && note.word(noun.to) === 'is';
    if (!isCopula && hasVerb && !opensEntry) return undefined;
    let end = at;
    if (isCopula && note.word(end - 1) === 'who') end--;
    if (isCopula && note.word(end - 1) === ',') end--;
    if (isCopula && /^s?he$/.test(note.word(end - 1))) return listOf(note.pronounAt(end - 1));
    const name = isCopula || /^[,(:—–]$/.test(note.word(at)) ? note.nameEndingAt(end) : undefined;
    // "Frees the slaves, the guards, Tom's own father" goes on with a list of others.
    const isListed =
      note.word(at) === ',' && note.word(noun.from - 1) === 'own' && this.#followsVerb(at);
    if (!name) return isListed || (isCopula && !note.opensItem(end)) ? undefined : [note.self];
    // After "daughter of Tom," or an opening "Sophia,", the entry goes on about its own person.
    const isOwner = /^(?:of|to|in|at|from)$/.test(note.word(name.from - 1));
    if (isCopula && isOwner) return undefined;
    const isOwnName = name.from === 0 && !note.known(name) && !KIN_LABEL.test(note.line.label);
    const isStill = !isCopula && note.word(at) === ',' && (isOwner || isOwnName);
    if (isStill && suits(note.self, noun.sex)) return [note.self];
    return listOf(note.called(name, noun.sex));
  }

  /** Whose the "brother" of a bare "Her brother." or "Brother." is, if the note's own person is he. */
  #unspokenOwners(noun: KinNoun, from: number, pronoun: string): Member[] {
    const { note, previous } = this;
    const { lead } = note.members;
    const label = /\b(?:relation\w*) (?:to|with) (.+)/i.exec(note.line.label)?.[1];
    if (label && !/protagonist|lead|hero|narrator|mc/i.test(label))
      return listOf(note.members.called(label));
    const isAlone = /^[.,;(·•|]?$/.test(note.word(noun.to));
    const opening = note.before(from);
    const followsName = note.word(opening) === ',' && !!pronoun && opening <= 2;
    const isFirst = followsName || (note.opensSentence(opening + 1) && from < 12);
    const isPlain =
      !noun.isPlural && noun.count === undefined && !/^an?$/.test(note.word(from - 1));
    const isStatus = /^(?:widow(?:er)?|twin|parent|lover|(?:step)?(?:child|son|daughter))$/.test(
      note.word(noun.to - 1),
    );
    const isOnly = note.word(noun.from - 1) === 'only' && !pronoun;
    const isOwnKin = KIN_LABEL.test(note.line.label) || note.self === lead;
    const isSaid = label
      ? from < 4 || note.word(from - 1) === 'then'
      : isFirst && isAlone && !isOwnKin;
    if (!isSaid || !isPlain || isOnly || (isStatus && !pronoun) || !suits(note.self, noun.sex))
      return [];
    // "The father" may be of a family that the lead only visits.
    const surname = note.self.name.split(' ').at(-1);
    const isApart = note.self.name.includes(' ') && !lead?.name.endsWith(` ${surname}`);
    if (!label && note.word(from - 1) === 'the' && isApart) return [];
    if (pronoun === 'their') return previous.length === 2 ? [...previous] : [];
    const sex = sexOfPossessive(pronoun);
    const isOfLast = isApart && previous.at(-1)?.name.endsWith(` ${surname}`) && !!pronoun;
    const owner = (isOfLast ? [previous.at(-1), lead] : [lead, previous.at(-1)]).find(
      (one) => one && suits(one, sex),
    );
    return owner ? [owner] : [];
  }

  /** Whose relative a name is said to be where nobody owns the noun: "Tom (brother)", "Ann and Tom are cousins". */
  #fellowsOf({ start, isPlural }: KinNoun): Member[] {
    const { note } = this;
    if (/^an?$/.test(note.word(start - 1))) return [];
    const name = isPlural ? note.nameEndingAt(note.before(start)) : undefined;
    const fellow = name && note.word(name.from - 1) === 'and' && note.nameEndingAt(name.from - 1);
    return fellow ? this.endingAt(fellow.to) : [note.self];
  }

  #phraseOf(noun: KinNoun): KinPhrase | undefined {
    const { note } = this;
    const { self } = note;
    const possessed = this.#possessors(noun);
    const from = possessed?.from ?? noun.start;
    if (/^(?:no|like|not|or|nor|without)$/.test(note.word(note.before(from)))) return undefined;
    const hasComplement =
      !possessed && noun.count === undefined && /^(?:of|to)$/.test(note.word(noun.to));
    const hasOwner = hasComplement || (possessed && !possessed.isPronoun);
    const owners = hasComplement ? this.startingAt(noun.to + 1) : (possessed?.owners ?? [self]);
    const phrase = (relatives: Member[], of = owners): KinPhrase => ({
      ...noun,
      owners: of,
      relatives: relatives.filter((one) => suits(one, noun.sex) && !of.includes(one)),
      isSelf: relatives.includes(self),
    });
    const isOwning = note.isGenitive(noun.to);
    const title = note.nameEndingAt(noun.to);
    if (isOwning && ((title && note.known(title)) ?? note.word(noun.to - 1) === 'children'))
      return undefined;
    const subject = isOwning ? undefined : this.#subjectOf(noun, from);
    const names =
      isOwning || (!possessed && note.word(from - 1) === 'the' && noun.isPlural)
        ? []
        : this.#namesAfter(noun);
    const isOfSelf = !!subject?.includes(self) && suits(self, noun.sex);
    const isInverse =
      note.word(noun.to) === ',' && hasOwner && isOfSelf && self.named && !owners.includes(self);
    // "Ann's mother, Lise, died young" brings Lise in.
    const closed = names[0]?.to ?? -1;
    const isApposed = note.word(closed) === ',' && /^(?:VERB|AUX)$/.test(note.tag(closed + 1));
    if (names.length > 0 && (isApposed || !isInverse)) {
      const all = names.flatMap((name) => note.called(name, noun.sex) ?? []);
      const named = phrase(
        all.filter(({ name }) => noun.kin !== 'child' || !name.startsWith('Old ')),
      );
      if (named.relatives.length > 0) return named;
    }
    if (subject?.length && !subject.includes(self)) {
      const fellows = possessed || hasOwner ? owners : this.#fellowsOf(noun);
      if (fellows.length > 0) return phrase(subject, fellows);
    }
    // "Engaged to Tom; later his wife."
    const isAnothers =
      !!possessed?.isPronoun &&
      !owners.includes(self) &&
      /^(?:later|then|now|really|actually|secretly)$/.test(note.word(from - 1));
    if (isOfSelf && (hasOwner === true || isAnothers) && !owners.includes(self))
      return phrase([self]);
    const pronoun = possessed?.isPronoun ? note.word(from) : '';
    const unspoken = isOfSelf && !hasOwner ? this.#unspokenOwners(noun, from, pronoun) : [];
    if (unspoken.length > 0) return phrase([self], unspoken);
    const isOwn = possessed ?? (!hasComplement && isHad(note, noun));
    const { term } = noun;
    if (!term || !isOwn) return undefined;
    const sexes: Sex[] = noun.kin === 'parent' && noun.isPlural ? ['female', 'male'] : [noun.sex];
    return phrase(
      owners
        .slice(0, 1)
        .flatMap((of) => sexes.map((sex) => note.members.nameless({ ...term, sex }, of))),
    );
  }
}
