import { POSSESSIVES } from '../lexicon/lexicon';
import words from '../lexicon/words.json';
import type { Passage, Phrase, Token } from '../reading';

const ADVERBIAL_NOUNS = new Set(words.adverbialNouns);
const NAME_PARTICLES = new Set(words.nameParticles);
const DEGREES = /^(?:very|most|more|rather|quite|too|so|once|almost|still|now|\w+ly)$/;
const LONGEST_PHRASE = 16;

function isNoun(token: Token | undefined): boolean {
  return token?.tag === 'PROPN' || (token?.tag === 'NOUN' && !ADVERBIAL_NOUNS.has(token.word));
}

export function isVerb(token: Token | undefined): boolean {
  return token?.tag === 'VERB' || token?.tag === 'AUX';
}

/** The `'s` of "Odile's", or the apostrophe of "the twins'". */
export function isGenitive(token: Token | undefined): boolean {
  return token?.tag === 'PART' && token.lemma === "'s";
}

export function isParticiple(token: Token | undefined): boolean {
  return (
    token?.tag === 'VERB' && /(?:ing|ed|en|[rw]n)$/.test(token.word) && token.word !== token.lemma
  );
}

function isHyphen(tokens: readonly Token[], at: number): boolean {
  return tokens[at]?.word === '-' && tokens[at - 1]?.end === tokens[at]?.start;
}

function isDeterminer(token: Token | undefined): boolean {
  return (
    token !== undefined &&
    (token.tag === 'DET' ||
      POSSESSIVES.has(token.word) ||
      token.word === 'whose' ||
      token.word === 'this')
  );
}

/** Whether the token can stand between a determiner and its noun, other than as a noun. */
function isModifier(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at];
  if (!token) return false;
  if (token.tag === 'ADJ' || token.tag === 'NUM') return true;
  if (isHyphen(tokens, at) || isHyphen(tokens, at + 1) || isHyphen(tokens, at - 1)) return true;
  const before = tokens[at - 1];
  const after = tokens[at + 1];
  if (token.word === ',' || token.word === 'and') {
    const describes =
      before?.tag === 'ADJ' ||
      isHyphen(tokens, at - 2) ||
      (isParticiple(before) && isDeterminer(tokens[at - 2]));
    if (!describes) return false;
    const next = after?.tag === 'ADV' && DEGREES.test(after.word) ? at + 2 : at + 1;
    const participle = token.word === ',' && isParticiple(tokens[next]) && isNoun(tokens[next + 1]);
    return tokens[next]?.tag === 'ADJ' || isHyphen(tokens, next + 1) || participle;
  }
  if (token.tag === 'ADV')
    return (
      token.word === 'very' ||
      (DEGREES.test(token.word) && (after?.tag === 'ADJ' || isParticiple(after)))
    );
  if (NAME_PARTICLES.has(token.word)) return before?.tag === 'PROPN' && after?.tag === 'PROPN';
  if (!isParticiple(token)) return false;
  const lead = before?.word === ',' || before?.tag === 'ADV' ? at - 2 : at - 1;
  const opener = tokens[lead]?.word === ',' ? tokens[lead - 1] : tokens[lead];
  const opened =
    isDeterminer(opener) || isGenitive(opener) || opener?.tag === 'ADJ' || opener?.word === 'with';
  return (
    opened &&
    (isNoun(after) ||
      after?.tag === 'ADJ' ||
      (after?.word === ',' && isDeterminer(before) && before?.word !== 'her'))
  );
}

/** The last noun of the run of modifiers and nouns that starts at `from`. */
function headFrom(tokens: readonly Token[], from: number): number | undefined {
  const sentence = tokens[from]?.sentence;
  let head: number | undefined;
  for (let at = from; at < from + LONGEST_PHRASE && tokens[at]?.sentence === sentence; at++) {
    const token = tokens[at];
    const joined = isHyphen(tokens, at) || isHyphen(tokens, at - 1) || isHyphen(tokens, at + 1);
    if (isNoun(token)) head = at;
    else if (!isModifier(tokens, at)) break;
    else if (head !== undefined && !joined && !NAME_PARTICLES.has(token?.word ?? '')) break;
  }
  return head;
}

/** Whether "her" or "his" has a noun to own. */
export function ownsNext({ tokens }: Passage, at: number): boolean {
  const word = tokens[at]?.word ?? '';
  if (!POSSESSIVES.has(word) || tokens[at + 1]?.sentence !== tokens[at]?.sentence) return false;
  if (word !== 'her') return tokens[at + 1]?.tag !== 'PUNCT';
  return tokens[at + 1]?.word === 'own' || headFrom(tokens, at + 1) !== undefined;
}

/** The noun phrase whose main word is at `head`, with its determiner or possessor. */
export function phraseHeadedAt(passage: Passage, head: number): Phrase {
  const { tokens } = passage;
  const sentence = tokens[head]?.sentence;
  let from = head;
  if (tokens[head]?.tag === 'PRON') return { from, to: head + 1, head };
  let described = false;
  while (head - from < LONGEST_PHRASE && tokens[from - 1]?.sentence === sentence) {
    const before = tokens[from - 1];
    if (isDeterminer(before)) {
      from--;
      break;
    }
    if (isGenitive(before)) described = false;
    else if (isModifier(tokens, from - 1)) described = tokens[from - 1]?.tag === 'ADJ';
    else if (!isNoun(before) || described) break;
    // In "that evening Odile left", the name starts a phrase of its own.
    else if (before?.tag === 'NOUN' && tokens[from]?.tag === 'PROPN' && from === head) break;
    from--;
  }
  return { from, to: head + 1, head };
}

/** The noun phrase that starts at a token. In "her brother's coat" that is the coat. */
export function phraseFrom(passage: Passage, from: number): Phrase | undefined {
  const { tokens } = passage;
  const first = tokens[from];
  if (!first) return undefined;
  const determined = POSSESSIVES.has(first.word)
    ? ownsNext(passage, from)
    : isDeterminer(first) && headFrom(tokens, from + 1) !== undefined;
  if (first.tag === 'PRON' && !determined) return { from, to: from + 1, head: from };
  let head = headFrom(tokens, determined ? from + 1 : from);
  while (head !== undefined && head - from < LONGEST_PHRASE && isGenitive(tokens[head + 1])) {
    const owned = headFrom(tokens, head + 2);
    if (owned === undefined) break;
    head = owned;
  }
  return head === undefined ? undefined : { from, to: head + 1, head };
}

/** The noun phrase that ends just before a token, in its sentence. */
export function phraseBefore(passage: Passage, to: number): Phrase | undefined {
  const last = passage.tokens[to - 1];
  if (!last || last.sentence !== (passage.tokens[to] ?? last).sentence) return undefined;
  const nominal =
    isNoun(last) ||
    last.tag === 'PRON' ||
    last.word === 'latter' ||
    last.word === 'former' ||
    isHyphen(passage.tokens, to - 2);
  return nominal ? phraseHeadedAt(passage, to - 1) : undefined;
}

/** The smallest noun phrase that a token is part of. */
export function phraseAround(passage: Passage, index: number): Phrase | undefined {
  const { tokens } = passage;
  if (tokens[index]?.tag === 'PRON' && !ownsNext(passage, index)) {
    return phraseHeadedAt(passage, index);
  }
  const opens = isDeterminer(tokens[index]) || isGenitive(tokens[index]);
  const head = headFrom(tokens, opens ? index + 1 : index);
  return head === undefined ? undefined : phraseHeadedAt(passage, head);
}
