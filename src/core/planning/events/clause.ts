import type { Passage, Token, TokenRange } from '../../prose';
import type { Span } from '../../text/source';
import { capitalised } from '../../text/wording';
import grammar from './grammar.json';
import { type Kind, kindNamed, kindOfNouns, verbAt } from './kinds';
import type { Named } from './names';

/** One thing that happens, in the outline's words. */
export interface Clause {
  /** Able to stand alone, for which its subject may be repeated. It has no full stop. */
  text: string;
  /** The same for the middle of a sentence; undefined for a phrase without a subject and a verb. */
  inline: string | undefined;
  kind: Kind | undefined;
  /** Canon's names of the people in its subject. */
  actors: readonly string[];
  /** Its subject, if that is "he" or "she". */
  pronoun: 'female' | 'male' | undefined;
  /** The people whom it names after the verb, apart from those only spoken of. */
  objects: readonly string[];
  /** The sex of a "him" or a "her" to whom it is done. */
  unnamed: 'female' | 'male' | undefined;
  passive: boolean;
  /** What the subject is trying to do, to follow "wants to". */
  aim: string | undefined;
  /** What is found out: "that …" without the "that", or "how …". */
  fact: string | undefined;
  question: string | undefined;
  /** Set where it is canon's timeline that says it, not the outline. */
  anchor?: Span;
}

const PHRASE = {
  inline: undefined,
  actors: [],
  pronoun: undefined,
  unnamed: undefined,
  passive: false,
  aim: undefined,
  fact: undefined,
  question: undefined,
};

export const isAmong = (words: readonly string[], token: Token | undefined) =>
  token !== undefined && words.includes(token.word);

export function pastAdverbs(tokens: readonly Token[], index: number): number {
  while (tokens[index]?.tag === 'ADV' || tokens[index]?.word === 'first') index++;
  return index;
}

/** Says what a clause tells, once its bounds, subject and verb are known. */
export class ClauseReader {
  private readonly tokens: readonly Token[];

  constructor(
    private readonly reading: Passage,
    private readonly names: readonly Named[],
  ) {
    this.tokens = reading.tokens;
  }

  private textOf({ from, to }: TokenRange): string {
    return to > from
      ? this.reading.text.slice(this.tokens[from]?.start, this.tokens[to - 1]?.end)
      : '';
  }

  private peopleIn({ from, to }: TokenRange): string[] {
    return this.names
      .filter((mention) => mention.from >= from && mention.to <= to && !mention.possessive)
      .map(({ name }) => name);
  }

  /** "Her" before a noun is only a possessive. */
  private objectPronoun(from: number, to: number): Clause['unnamed'] {
    for (
      let index = from;
      index < to && !isAmong(grammar.subordinators, this.tokens[index]);
      index++
    ) {
      const { word } = this.tokens[index] ?? {};
      const owns =
        index + 1 < to &&
        ['NOUN', 'ADJ', 'PROPN', 'NUM'].includes(this.tokens[index + 1]?.tag ?? '');
      if (word === 'him' || (word === 'her' && !owns)) return word === 'him' ? 'male' : 'female';
    }
    return undefined;
  }

  private aimOf(main: number, to: number): string | undefined {
    const tokens = this.tokens.slice(main, to);
    const rest = (from: number) => {
      const comma = this.tokens.slice(from, to).findIndex(({ text }) => /^[,(]$/.test(text));
      return this.textOf({ from, to: comma < 0 ? to : from + comma });
    };
    const purpose = tokens.slice(0, 3).findIndex(({ word }) => word === 'to');
    const after = tokens[purpose + 1];
    const isInfinitive =
      purpose > 0 &&
      after &&
      (verbAt([after]) ?? (after.tag === 'VERB' && tokens[purpose - 1]?.word !== 'back'));
    const isAttempt =
      tokens[0] && grammar.attempts.includes(verbAt(tokens)?.base ?? tokens[0].lemma);
    if (isInfinitive && isAttempt) return rest(main + purpose + 1);
    const gerund = tokens.findIndex(
      (token, index) =>
        token.word.endsWith('ing') && tokens[index - 2]?.tag === 'PRON' && verbAt([token])?.willed,
    );
    const at = gerund > 0 ? gerund : 0;
    const verb = verbAt(tokens.slice(at));
    return verb?.willed ? `${verb.base} ${rest(main + at + 1)}`.trim() : undefined;
  }

  read(
    range: TokenRange,
    verb: number | undefined,
    subject: TokenRange | undefined,
    isContinued: boolean,
  ): Clause {
    const own = this.textOf(range);
    const tokens = this.tokens.slice(range.from, range.to);
    if (verb === undefined || !subject) {
      const kind = tokens[0]?.word.endsWith('s') ? verbAt(tokens)?.kind : undefined;
      const objects = this.peopleIn(range);
      return { ...PHRASE, text: capitalised(own), kind: kind ?? kindOfNouns(tokens), objects };
    }
    const text = isContinued ? `${this.textOf(subject)} ${own}` : own;
    const first = subject.from;
    const opener = this.tokens[first];
    const bare = isContinued ? text : this.textOf({ from: first, to: range.to });
    const isName = opener?.tag === 'PROPN' || this.names.some(({ from }) => from === first);
    const keepsCase = opener?.text === 'I' || (isName && opener?.word !== 'the');

    let main = verb;
    const isHelper = (token?: Token) =>
      isAmong(grammar.auxiliaries, token) ||
      isAmong(grammar.negations, token) ||
      token?.word === 'been';
    while (main < range.to - 1 && isHelper(this.tokens[main]))
      main = pastAdverbs(this.tokens, main + 1);
    const helpers = this.tokens.slice(subject.to, main);
    const negated = helpers.some(
      (token) => token.start >= (tokens[0]?.start ?? 0) && isAmong(grammar.negations, token),
    );
    const isVerb = main === verb || ['VERB', 'ADJ'].includes(this.tokens[main]?.tag ?? '');
    const passive =
      main > verb &&
      this.tokens.slice(verb, main).some(({ lemma }) => lemma === 'be' || lemma === 'get') &&
      !this.tokens[main]?.word.endsWith('ing');
    const known = isVerb || passive ? verbAt(this.tokens.slice(main, range.to))?.kind : undefined;
    const kind = negated ? kindNamed('refuse') : known;

    const predicate = this.tokens.slice(main, range.to);
    const nested = predicate.findIndex((token) => isAmong(grammar.subordinators, token));
    const told = nested > 0 && nested < 4 && kind?.name === 'learn' ? main + nested : undefined;
    const after = (skip: number) => this.textOf({ from: (told ?? 0) + skip, to: range.to });
    const pronoun = { he: 'male', she: 'female' } as const;
    return {
      text: capitalised(text),
      inline: keepsCase ? bare : bare.charAt(0).toLowerCase() + bare.slice(1),
      kind:
        kind ??
        (main > verb && !passive
          ? undefined
          : kindOfNouns(this.tokens.slice(subject.from, subject.to))),
      actors: this.peopleIn(subject),
      pronoun: pronoun[this.textOf(subject).toLowerCase() as 'he'],
      objects: this.peopleIn({ from: main, to: nested < 0 ? range.to : main + nested }),
      unnamed: this.objectPronoun(main + 1, range.to),
      passive,
      aim: passive || negated ? undefined : this.aimOf(main, range.to),
      fact: told && this.tokens[told]?.word === 'that' ? after(1) : undefined,
      question: told && isAmong(grammar.questions, this.tokens[told]) ? after(0) : undefined,
    };
  }
}
