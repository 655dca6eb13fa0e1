import { type Passage, passageOf, type Token, type TokenRange } from '../../prose';
import { type Clause, ClauseReader, isAmong, pastAdverbs } from './clause';
import grammar from './grammar.json';
import { verbAt } from './kinds';
import { type Named, peopleIn } from './names';
import { perText } from './per-text';

const LONGEST_SUBJECT = 5;

const isStop = (token: Token | undefined) => token?.tag === 'PUNCT' && /^[.,;:!]$/.test(token.text);

/** Cuts one sentence of a reading. */
class ClauseCutter {
  private readonly tokens: readonly Token[];
  private readonly nameEnds: ReadonlySet<number>;
  private readonly reader: ClauseReader;

  constructor(
    reading: Passage,
    private readonly names: readonly Named[],
  ) {
    this.tokens = reading.tokens;
    this.reader = new ClauseReader(reading, names);
    this.nameEnds = new Set(names.flatMap(({ to, possessive }) => (possessive ? [] : to)));
  }

  /** Past "at dawn" too, where a verb comes straight after it. */
  private pastLeadUp(from: number): number {
    const index = pastAdverbs(this.tokens, from);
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
    if (isAmong(grammar.auxiliaries, token)) return true;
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
      if (isName || isAmong(grammar.subjects, token)) afterSubject = true;
      else afterSubject &&= pastAdverbs(this.tokens, index) > index;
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
    if (!first || isAmong(grammar.subordinators, first)) return undefined;
    const agrees = first.word.endsWith('s') === verb.word.endsWith('s');
    const isVerb = isBare || first.tag === 'VERB' || verbAt([first]) !== undefined;
    const isPlain = /^\p{Ll}/u.test(first.text) && !/.{3}ing$/.test(first.word);
    if (isAmong(grammar.auxiliaries, first) || (isVerb && agrees && isPlain)) return 'verb';
    const reach = this.tokens.slice(from, Math.min(to, from + LONGEST_SUBJECT + 1));
    const end = reach.findIndex((token) => isStop(token) || isAmong(grammar.subordinators, token));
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
      if (range.to > start) clauses.push(this.reader.read(range, verb, own, subject !== undefined));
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
      isNested ||= isAmong(grammar.subordinators, token);
      const hasComma = token?.text === ',';
      let next = hasComma ? at + 1 : at;
      while (isAmong(grammar.joins, this.tokens[next])) next++;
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
    while (to > from + 1 && pastAdverbs(this.tokens, to - 1) >= to) to--;
    const tokens = this.tokens.slice(from, to);
    const comma = tokens.findLastIndex(({ text }) => text === ',');
    if (comma === tokens.length - 1) {
      return { from, to: from + tokens.findIndex(({ text }) => text === ',') };
    }
    if (comma >= 0) return { from: from + comma + 1, to };
    const leadsUp = ['ADP', 'SCONJ', 'ADV', 'CCONJ'].includes(tokens[0]?.tag ?? '');
    const name = this.names.find((mention) => mention.to === to);
    const last = name?.from ?? (isAmong(grammar.subjects, tokens.at(-1)) ? to - 1 : from);
    return { from: leadsUp ? last : from, to };
  }
}

export const clausesOf = perText((project, text): readonly Clause[] => {
  const reading = passageOf(project, text);
  const cutter = new ClauseCutter(reading, peopleIn(project, text));
  return reading.sentences.flatMap((sentence) => cutter.clauses(sentence));
});
