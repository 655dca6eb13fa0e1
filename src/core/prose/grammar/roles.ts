import { isSpeechVerb, SUBJECT_PRONOUNS } from '../lexicon/lexicon';
import { quotationAt, sentenceOf } from '../lookup';
import type { Passage, Phrase, Token } from '../reading';
import { isHardBreak, isRelative, pastAdverbs } from './clauses';
import { isParticiple, isVerb, phraseBefore, phraseFrom } from './phrases';

const VERB_PARTICLES = new Set(['up', 'down', 'out', 'off', 'back', 'away', 'over', 'aside']);
const OPENS_CLAUSE_OR_PHRASE =
  /^(?:as|after|before|since|until|till|than|because|for|while|if|that)$/;
const LONGEST_CHAIN = 8;

/** The first token of the auxiliaries and adverbs that lead up to a verb. */
function groupStart(tokens: readonly Token[], verb: number, limit: number): number {
  let start = verb;
  for (; start > limit; start--) {
    const before = tokens[start - 1];
    if (before?.tag !== 'AUX' && before?.tag !== 'ADV' && before?.lemma !== 'not') {
      if (!/^(?:him|her|my)self$|^(?:all|both)$/.test(before?.word ?? '')) break;
      if (isVerb(tokens[start - 2])) break;
    }
  }
  return start;
}

/** From the last phrase of "the man in the grey coat" up to the man. */
function outermost(passage: Passage, phrase: Phrase): Phrase {
  const { tokens } = passage;
  let outer = phrase;
  while (!SUBJECT_PRONOUNS.has(tokens[outer.head]?.word ?? '')) {
    const link = tokens[outer.from - 1];
    if (link?.tag !== 'ADP' || OPENS_CLAUSE_OR_PHRASE.test(link.word)) break;
    const host = phraseBefore(passage, outer.from - 1);
    if (!host) break;
    outer = host;
  }
  return outer;
}

/** The nearest verb before `from` in the same sentence and voice, outside relative clauses. */
function earlierVerb(passage: Passage, from: number, limit: number): number | undefined {
  const { tokens } = passage;
  const voice = quotationAt(passage, from);
  let fallback: number | undefined;
  for (let at = from - 1; at >= limit; at--) {
    if (!isVerb(tokens[at]) || quotationAt(passage, at) !== voice) continue;
    if (tokens[at]?.tag === 'VERB' && tokens[at - 1]?.word === '-') continue;
    const start = groupStart(tokens, at, limit);
    const lead = tokens[(phraseBefore(passage, start)?.from ?? start) - 1];
    const embedded =
      isRelative(tokens[start - 1]) ||
      isRelative(lead) ||
      lead?.tag === 'SCONJ' ||
      lead?.tag === 'NOUN' ||
      lead?.tag === 'DET' ||
      (start === at && tokens[at]?.word.endsWith('ing')) ||
      tokens[start - 1]?.word === 'to';
    if (!embedded) return at;
    fallback ??= at;
  }
  return fallback;
}

/** The subject of "Odile, who had not slept, rose": the phrase before a pair of commas. */
function beforeAside(passage: Passage, comma: number, limit: number): Phrase | undefined {
  const { tokens } = passage;
  for (let at = limit; at < comma; at++) {
    if (isVerb(tokens[at]) && !isParticiple(tokens[at])) return undefined;
    if (tokens[at]?.word !== ',') continue;
    const phrase = phraseBefore(passage, at);
    const subject = phrase && outermost(passage, phrase);
    if (subject && tokens[subject.from - 1]?.tag !== 'ADP') {
      return isVerb(tokens[subject.from - 1]) ? undefined : subject;
    }
    if (isVerb(tokens[at - 1])) return undefined;
  }
  return undefined;
}

/** The subject that follows "Turning from the window,". */
function afterOpening(passage: Passage, verb: number, limit: number): Phrase | undefined {
  for (let at = verb + 1; at < limit; at++) {
    if (passage.tokens[at]?.word !== ',') continue;
    const subject = phraseFrom(passage, at + 1);
    if (subject && isVerb(passage.tokens[pastAdverbs(passage.tokens, subject.to)])) return subject;
  }
  return undefined;
}

function afterVerb(passage: Passage, verb: number): Phrase | undefined {
  const at = pastAdverbs(passage.tokens, verb + 1);
  return at < sentenceOf(passage, verb).to ? phraseFrom(passage, at) : undefined;
}

/** Who or what does the verb, following "and", participles, relative clauses and "said Odile". */
export function subjectPhrase(passage: Passage, verb: number, depth = 0): Phrase | undefined {
  if (depth > LONGEST_CHAIN) return undefined;
  const { tokens } = passage;
  const sentence = sentenceOf(passage, verb);
  const start = groupStart(tokens, verb, sentence.from);
  const before = start > sentence.from ? tokens[start - 1] : undefined;
  const afterSpeech = !quotationAt(passage, start) && quotationAt(passage, start - 1);
  if (afterSpeech && before && (isSpeechVerb(tokens[verb]) || start === verb)) {
    return afterVerb(passage, verb);
  }
  const existential = tokens[start]?.word === 'there' || before?.word === 'there';
  if (existential && !tokens[verb]?.word.endsWith('ing')) return afterVerb(passage, verb);
  if (before && isRelative(before)) {
    const comma = tokens[start - 2]?.word === ',' ? 1 : 0;
    const antecedent = phraseBefore(passage, start - 1 - comma);
    if (antecedent) return antecedent;
  }
  const adjacent = before && !existential && phraseBefore(passage, start);
  const dangling = start === verb && tokens[verb]?.word.endsWith('ing');
  if (adjacent) {
    const subject = outermost(passage, adjacent);
    if (!dangling || tokens[subject.from - 1]?.tag !== 'ADP') return subject;
  }
  if (before?.word === 'to') {
    const object = phraseBefore(passage, start - 1);
    const person =
      object && tokens[object.head]?.tag !== 'NOUN' && tokens[object.head]?.word !== 'it';
    if (person && isVerb(tokens[object.from - 1])) return object;
  }
  if (before?.word === ',' && !dangling) {
    let limit = start - 1;
    while (limit > sentence.from && !isHardBreak(tokens[limit - 1])) limit--;
    const subject = beforeAside(passage, start - 1, limit);
    if (subject) return subject;
  }
  const earlier = earlierVerb(passage, start, sentence.from);
  if (earlier !== undefined) return subjectPhrase(passage, earlier, depth + 1);
  if (before?.word === ',') return phraseBefore(passage, start - 1);
  if (tokens[verb]?.tag === 'AUX') return afterVerb(passage, verb);
  return isParticiple(tokens[verb]) ? afterOpening(passage, verb, sentence.to) : undefined;
}

/** What the verb is done to; after "to be", what its subject is said to be. */
export function objectPhrase(passage: Passage, verb: number): Phrase | undefined {
  const { tokens } = passage;
  let at = verb + 1;
  if (VERB_PARTICLES.has(tokens[at]?.word ?? '')) at++;
  if (at >= sentenceOf(passage, verb).to) return undefined;
  const object = phraseFrom(passage, at) ?? afterVerb(passage, at - 1);
  if (!object || SUBJECT_PRONOUNS.has(tokens[object.head]?.word ?? '')) return undefined;
  return subjectPhrase(passage, verb)?.head === object.head ? undefined : object;
}
