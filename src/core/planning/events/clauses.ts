import { type Passage, passageOf, type Token, type TokenRange } from '../../prose';
import type { Span } from '../../text/source';
import { capitalised } from '../../text/wording';
import grammar from './grammar.json';
import { type Kind, kindNamed, kindOfNouns, verbAt } from './kinds';
import { type Named, peopleIn } from './names';
import { perText } from './per-text';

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

const is = (words: readonly string[], token: Token | undefined) =>
  token !== undefined && words.includes(token.word);

const isStop = (token: Token | undefined) => token?.tag === 'PUNCT' && /^[.,;:!]$/.test(token.text);

/** Cuts one sentence of a reading. */
class Sentence {
  private readonly tokens: readonly Token[];
  private readonly nameEnds: ReadonlySet<number>;

  constructor(
    private readonly reading: Passage,
    private readonly names: readonly Named[],
  ) {
    this.tokens = reading.tokens;
    this.nameEnds = new Set(names.flatMap(({ to, possessive }) => (possessive ? [] : to)));
  }

  private pastAdverbs(index: number): number {
    while (this.tokens[index]?.tag === 'ADV' || this.tokens[index]?.word === 'first') index++;
    return index;
  }

  /** Past "at dawn" too, where a verb comes straight after it. */
  private pastLeadUp(from: number): number {
    const index = this.pastAdverbs(from);
    const next = this.tokens[index + 2];
    const isShortPhrase =
      this.tokens[index]?.tag === 'ADP' && next?.word.endsWith('s') && verbAt([next]);
    return isShortPhrase ? index + 2 : index;
  }

  /** The tagger takes many a verb after a name for a noun, so position decides. */
  private isFinite(index: number, afterSubject: boolean): boolean {
    const [before, token] = [this.tokens[index - 1], this.tokens[index]];
    if (!token || /^\p{Lu}/u.test(token.text) || before?.word === 'to') return false;
    if (before?.text === '-' || this.tokens[index + 1]?.text === '-') return false;
    if (is(grammar.auxiliaries, token)) return true;
    if (token.word.endsWith('ing') && token.word !== token.lemma) return false;
    if (before?.tag === 'DET' || before?.word === "'s" || before?.tag === 'ADP') return false;
    const isKnown = verbAt(this.tokens.slice(index, index + 3)) !== undefined;
    if (/[^su']s$|sses$/.test(token.word)) {
      const isVerbLike = token.tag === 'VERB' || (isKnown && before?.tag !== 'ADJ');
      return isVerbLike || (afterSubject && token.tag === 'NOUN');
    }
    const afterPlural =
      before?.tag !== 'VERB' && /s$|^(men|women|children)$/.test(before?.word ?? '');
    const afterPair =
      afterSubject && this.tokens[index - 2]?.word === 'and' && token.tag === 'NOUN';
    return afterPair || ((token.tag === 'VERB' || isKnown) && (afterSubject || afterPlural));
  }

  /** The main verb of a stretch, if it has one. */
  private verbIn({ from, to }: TokenRange): number | undefined {
    const [first, second] = this.tokens.slice(from, from + 2);
    // "Learns the truth" has lost its subject, and is never given one.
    const isHeadless =
      first?.word.endsWith('s') &&
      verbAt([first]) &&
      second?.tag !== 'AUX' &&
      second?.tag !== 'VERB';
    if (isHeadless && !this.nameEnds.has(from + 1)) return undefined;
    let afterSubject = false;
    for (let index = from; index < to; index++) {
      if (index > from && this.isFinite(index, afterSubject)) return index;
      const token = this.tokens[index];
      const isName = this.nameEnds.has(index + 1) || (token?.tag === 'PROPN' && index > from);
      if (isName || is(grammar.subjects, token)) afterSubject = true;
      else afterSubject &&= this.pastAdverbs(index) > index;
    }
    return undefined;
  }

  /**
   * What follows a joining word: more about the same subject, a new clause, or neither. After a
   * bare verb there is no noun for a noun to be joined to.
   */
  private opening(
    from: number,
    to: number,
    verb: Token,
    isBare: boolean,
  ): 'verb' | 'clause' | undefined {
    const first = this.tokens[this.pastLeadUp(from)];
    if (!first || is(grammar.subordinators, first)) return undefined;
    const agrees = first.word.endsWith('s') === verb.word.endsWith('s');
    const isVerb = isBare || first.tag === 'VERB' || verbAt([first]) !== undefined;
    const isPlain = /^\p{Ll}/u.test(first.text) && !/.{3}ing$/.test(first.word);
    if (is(grammar.auxiliaries, first) || (isVerb && agrees && isPlain)) return 'verb';
    const reach = this.tokens.slice(from, Math.min(to, from + LONGEST_SUBJECT + 1));
    const end = reach.findIndex((token) => isStop(token) || is(grammar.subordinators, token));
    const hasSubject = first.tag !== 'ADP' && first.tag !== 'VERB';
    const next = this.verbIn({ from, to: from + (end < 0 ? reach.length : end) });
    // "The log is burnt and Brekke arrested" leaves out its second "is".
    const isElliptical =
      verb.lemma === 'be' && verb.word !== 'was' && this.tokens[next ?? -1]?.word.endsWith('ed');
    return hasSubject && next !== undefined && !isElliptical ? 'clause' : undefined;
  }

  clauses({ from, to }: TokenRange): Clause[] {
    while (to > from && isStop(this.tokens[to - 1])) to--;
    const clauses: Clause[] = [];
    let [start, subject] = [from, undefined as TokenRange | undefined];
    while (start < to) {
      let end = start;
      while (end < to && this.tokens[end]?.text !== ';') end++;
      const verb = subject ? this.pastLeadUp(start) : this.verbIn({ from: start, to: end });
      const cut = verb === undefined ? undefined : this.cutAfter(verb, end);
      const own = subject ?? (verb === undefined ? undefined : this.subjectOf(start, verb));
      const range = { from: start, to: cut?.at ?? end };
      if (range.to > start) clauses.push(this.clause(range, verb, own, subject !== undefined));
      subject = cut?.opens === 'verb' ? own : undefined;
      start = cut?.next ?? end + 1;
    }
    return clauses;
  }

  /** Inside "that …", only a comma before the joining word ends the clause. */
  private cutAfter(verb: number, to: number) {
    const head = this.tokens[verb];
    let isNested = false;
    let depth = 0;
    for (let at = verb + 1; at < to && head; at++) {
      const token = this.tokens[at];
      depth += Number(token?.text === '(') - Number(token?.text === ')');
      isNested ||= is(grammar.subordinators, token);
      const hasComma = token?.text === ',';
      let next = hasComma ? at + 1 : at;
      while (is(grammar.joins, this.tokens[next])) next++;
      const hasJoin = next > at + Number(hasComma);
      if (next === at || depth > 0 || (isNested && !(hasComma && hasJoin))) continue;
      const opens = this.opening(next, to, head, at === verb + 1 && head.word.endsWith('s'));
      if (opens === 'verb' || (opens && hasJoin)) return { at, next, opens };
    }
    return undefined;
  }

  /** Without what leads up to it, as in "After the gale Marit …". */
  private subjectOf(from: number, verb: number): TokenRange {
    let to = verb;
    while (to > from + 1 && this.pastAdverbs(to - 1) >= to) to--;
    const tokens = this.tokens.slice(from, to);
    const comma = tokens.findLastIndex(({ text }) => text === ',');
    if (comma === tokens.length - 1) {
      return { from, to: from + tokens.findIndex(({ text }) => text === ',') };
    }
    if (comma >= 0) return { from: from + comma + 1, to };
    const leadsUp = ['ADP', 'SCONJ', 'ADV', 'CCONJ'].includes(tokens[0]?.tag ?? '');
    const name = this.names.find((mention) => mention.to === to);
    const last = name?.from ?? (is(grammar.subjects, tokens.at(-1)) ? to - 1 : from);
    return { from: leadsUp ? last : from, to };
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
    for (let index = from; index < to && !is(grammar.subordinators, this.tokens[index]); index++) {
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

  private clause(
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
      is(grammar.auxiliaries, token) || is(grammar.negations, token) || token?.word === 'been';
    while (main < range.to - 1 && isHelper(this.tokens[main])) main = this.pastAdverbs(main + 1);
    const helpers = this.tokens.slice(subject.to, main);
    const negated = helpers.some(
      (token) => token.start >= (tokens[0]?.start ?? 0) && is(grammar.negations, token),
    );
    const isVerb = main === verb || ['VERB', 'ADJ'].includes(this.tokens[main]?.tag ?? '');
    const passive =
      main > verb &&
      this.tokens.slice(verb, main).some(({ lemma }) => lemma === 'be' || lemma === 'get') &&
      !this.tokens[main]?.word.endsWith('ing');
    const known = isVerb || passive ? verbAt(this.tokens.slice(main, range.to))?.kind : undefined;
    const kind = negated ? kindNamed('refuse') : known;

    const predicate = this.tokens.slice(main, range.to);
    const nested = predicate.findIndex((token) => is(grammar.subordinators, token));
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
      question: told && is(grammar.questions, this.tokens[told]) ? after(0) : undefined,
    };
  }
}

const LONGEST_SUBJECT = 5;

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

export const clausesOf = perText((project, text): readonly Clause[] => {
  const reading = passageOf(project, text);
  const cutter = new Sentence(reading, peopleIn(project, text));
  return reading.sentences.flatMap((sentence) => cutter.clauses(sentence));
});

/** Each with its own full stop, so that they can be joined again in any order. */
export const sentencesOf = perText((project, text): readonly string[] => {
  const { tokens, sentences } = passageOf(project, text);
  return sentences.map(({ from, to }) =>
    stopped(text.slice(tokens[from]?.start, tokens[to - 1]?.end)),
  );
});

export const stopped = (text: string) => (/[.!?…。]["'”’)]?$/.test(text) ? text : `${text}.`);

export const unstopped = (text: string) => text.replace(/(?<!\.)[.;,]$/, '');
