import type { CanonLine } from '../../project/canon';
import { GIVEN_NAMES, PRONOUNS, type Sex } from '../lexicon/lexicon';
import { quotationAt, sentenceOf, textOf } from '../lookup';
import type { Passage, TokenRange } from '../reading';
import { type NameRun, nameRunsIn, parseName } from '../who/names';
import { type Member, type Members, suits } from './members';

/** Words of canon that something is taken from. */
export interface Noted {
  line: CanonLine;
  /** Its offsets count from the line's span. */
  passage: Passage;
  tokens: TokenRange;
}

const OPENS_ITEM = /^(?:[,;:.(—–/·•|]|-|and|but|then|later|now|so|also|as|years|months)$/;
const MONTH = /^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/;
const ARTICLE = /^(?:the|an?)$/;
const LONGEST_EPITHET = 5;
const LONGEST_ASIDE = 12;

export const listOf = (member: Member | undefined): Member[] => (member ? [member] : []);

/** A line of somebody's entry, in the clipped English of notes, and the names in it. */
export class Note {
  readonly #runs: readonly NameRun[];

  constructor(
    readonly line: CanonLine,
    readonly passage: Passage,
    /** Whose entry it is. */
    readonly self: Member,
    readonly members: Members,
  ) {
    const runs = nameRunsIn(passage)
      .filter(({ opening, name }) => !opening || members.isName(name))
      // "m. Ann Oct 1953".
      .map((run) => {
        if (
          run.to - run.from < 2 ||
          !MONTH.test(this.word(run.to - 1)) ||
          this.tag(run.to) !== 'NUM'
        )
          return run;
        const shorter = { ...run, to: run.to - 1 };
        return { ...shorter, name: parseName(textOf(passage, shorter)) };
      });
    // In so few words, the tagger takes "(May)" and the "H" of "H's wife" for anything.
    const missed = passage.tokens.flatMap(({ text, word }, from): NameRun[] => {
      const isGiven =
        (GIVEN_NAMES.has(word) || this.word(from + 1) === ')') &&
        /^(?:[,:(]|and)$/.test(this.word(from - 1)) &&
        this.tag(from + 1) === 'PUNCT';
      const isInitial = word.length === 1 && this.isGenitive(from + 1);
      const isMissed =
        /^\p{Lu}/u.test(text) &&
        (isGiven || isInitial) &&
        !runs.some((run) => run.from <= from && from < run.to);
      return isMissed ? [{ from, to: from + 1, name: parseName(text), opening: false }] : [];
    });
    this.#runs = [...runs, ...missed];
  }

  word(index: number): string {
    return this.passage.tokens[index]?.word ?? '';
  }

  tag(index: number): string {
    return this.passage.tokens[index]?.tag ?? 'PUNCT';
  }

  at(from: number, to = from + 1): Noted {
    return { line: this.line, passage: this.passage, tokens: { from, to } };
  }

  /** A line of dialogue in a note is somebody's own word, in which "my wife" is anybody's. */
  isQuoted(index: number): boolean {
    const quotation = quotationAt(this.passage, index);
    return !!quotation && quotation.to - quotation.from > LONGEST_EPITHET;
  }

  isGenitive(index: number): boolean {
    return /^'s?$/.test(this.word(index));
  }

  opensSentence(index: number): boolean {
    return sentenceOf(this.passage, index).from === index || /^[.;·•|]$/.test(this.word(index - 1));
  }

  /** The index of the word before a phrase, past its article and any adverbs. */
  before(start: number): number {
    let at = start - 1;
    while (
      ARTICLE.test(this.word(at)) ||
      (this.tag(at) === 'ADV' && !OPENS_ITEM.test(this.word(at)))
    )
      at--;
    return at;
  }

  opensItem(start: number): boolean {
    const at = this.before(start);
    return this.opensSentence(at + 1) || OPENS_ITEM.test(this.word(at));
  }

  /** Past a bracket or an age: "Tess (22)", "Tess, 22". */
  pastAside(index: number): number {
    if (
      this.word(index) === ',' &&
      this.tag(index + 1) === 'NUM' &&
      this.tag(index + 2) === 'PUNCT'
    )
      return index + 2;
    if (this.word(index) !== '(') return index;
    const close = this.passage.tokens
      .slice(index, index + LONGEST_ASIDE)
      .findIndex(({ word }) => word === ')');
    return close < 0 ? index : index + close + 1;
  }

  /** The name that starts at a token or, as in "old Mrs. Lee", just after. */
  nameFrom(index: number): TokenRange | undefined {
    let from = index;
    while (/^(?:the|old|young|little|poor|late|dead)$/.test(this.word(from))) from++;
    if (this.tag(from) === 'ADJ' && !this.#runAt(from)) from++;
    const run = this.#runAt(from);
    return run && { from, to: run.to };
  }

  nameEndingAt(to: number): TokenRange | undefined {
    return this.#runs.find((run) => run.to === to);
  }

  #runAt(index: number): NameRun | undefined {
    return this.#runs.find(({ from, to }) => from <= index && index < to);
  }

  /** "Tom, Ann and Dora". A name that owns something is not in the list. */
  namesFrom(index: number, most = Infinity): TokenRange[] {
    const names: TokenRange[] = [];
    for (let name = this.nameFrom(index); name && names.length < most;) {
      const isAdjective = this.tag(name.to) === 'NOUN' && !this.opensSentence(name.to);
      if (this.isGenitive(name.to) || isAdjective) break;
      names.push(name);
      const end = this.pastAside(name.to);
      let next = this.word(end) === ',' ? end + 1 : end;
      if (/^(?:and|&)$/.test(this.word(next)))
        next += /^(?:to|of)$/.test(this.word(next + 1)) ? 2 : 1;
      name = next > end ? this.nameFrom(next) : undefined;
      // What follows may be a new statement, or a title: "niece of Ann, Head of the school".
      if (name && (/^(?:VERB|AUX)$/.test(this.tag(name.to)) || this.word(name.to) === 'of')) break;
    }
    return names;
  }

  called(name: TokenRange, sex?: Sex): Member | undefined {
    // "The Marshes" are a family, and "the closing Note" is nobody.
    const article = name.from - (/^(?:ADJ|VERB|NOUN)$/.test(this.tag(name.from - 1)) ? 2 : 1);
    const isCommon =
      this.word(article) === 'the' &&
      name.to === name.from + 1 &&
      !GIVEN_NAMES.has(this.word(name.from));
    if (isCommon) return this.known(name);
    return this.members.called(textOf(this.passage, name), this.self, sex);
  }

  /** Who is known by a name already; nobody is added. */
  known(name: TokenRange): Member | undefined {
    const run = this.#runAt(name.from);
    const known = run ? this.members.known(run.name, this.self) : [];
    return known.length === 1 ? known[0] : undefined;
  }

  /** "The squire", where the cast has one. */
  withRole(index: number): Member | undefined {
    const word = this.word(index);
    const holders = this.members.withRole(word);
    return holders.length === 1 ? holders[0] : undefined;
  }

  /** The last of the cast to be named before a token, other than the entry's own person. */
  lastNamed(index: number, sex: Sex): Member | undefined {
    return this.passage.tokens
      .slice(0, index)
      .flatMap((_, at) => {
        const name = this.nameEndingAt(at + 1);
        return (
          (name ? this.known(name) : this.word(at - 1) === 'the' ? this.withRole(at) : undefined) ??
          []
        );
      })
      .findLast((member) => member !== this.self && suits(member, sex));
  }

  /** Whom "she" or "his" means: the entry's own person if it can, or else whom the note last named. */
  pronounAt(index: number, isAnother = false): Member | undefined {
    const sex = PRONOUNS.get(this.word(index))?.sex;
    if (!isAnother && suits(this.self, sex)) return this.self;
    const { lead } = this.members;
    const isLead = lead && lead !== this.self && suits(lead, sex);
    return this.lastNamed(index, sex) ?? (isLead ? lead : undefined);
  }
}
