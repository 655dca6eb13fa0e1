import { pastAdverbs } from '../grammar/clauses';
import { isVerb } from '../grammar/phrases';
import { subjectPhrase } from '../grammar/roles';
import { isSpeechVerb, kinWord, type KinWord } from '../lexicon/lexicon';
import { countWhile, sentenceOf } from '../lookup';
import { findQuotations } from '../passage/quotations';
import type { Passage, TokenRange } from '../reading';
import type { Spot } from './spot';

/** A quotation, and the words around it that say who speaks and to whom. */
export interface Speech extends TokenRange {
  paragraph: number;
  lastParagraph: number;
  /** The subject of "she said". */
  tag: Spot | undefined;
  /** Its tag names no one person: "said a voice", "they cried". */
  anonymous: boolean;
  /** The "him" of "she told him". */
  hearer: Spot | undefined;
  /** The subjects of the narration just before and just after it, in its paragraph. */
  beatBefore: Spot | undefined;
  beatAfter: Spot | undefined;
  /** Its own spots. */
  inside: readonly Spot[];
  vocative: Spot | undefined;
  /** The "Ma" or "Uncle" that it calls somebody. */
  kinCall: KinWord | undefined;
  /** Speech that it quotes in turn, whose "I" is somebody else. */
  nested: readonly TokenRange[];
}

const REACH_OF_TAG = 14;
const ELDER = /parent$|^pibling$/;

function spotsIn(spots: readonly Spot[], from: number, to: number): Spot[] {
  return spots.slice(
    countWhile(spots, ({ head }) => head < from),
    countWhile(spots, ({ head }) => head < to),
  );
}

/** The verb of a tag that follows the quotation, in its last sentence. */
function verbAfter(passage: Passage, quotation: TokenRange, limit: number): number | undefined {
  const { tokens } = passage;
  const end = Math.min(
    limit,
    sentenceOf(passage, quotation.to - 1).to,
    quotation.to + REACH_OF_TAG,
  );
  for (let at = quotation.to; at < end; at++) {
    if (isVerb(tokens[at]) || (isSpeechVerb(tokens[at]) && tokens[at]?.word.endsWith('ed')))
      return at;
  }
  return undefined;
}

/** The verb of a tag that leads into the quotation, in its first sentence. */
function verbBefore(passage: Passage, quotation: TokenRange, limit: number): number | undefined {
  const { tokens } = passage;
  // "She said:" may end the paragraph before.
  const introduced = /^[:,—]$/.test(tokens[quotation.from - 1]?.word ?? '');
  const sentence = sentenceOf(passage, quotation.from - (introduced ? 1 : 0));
  let nearest: number | undefined;
  for (let at = quotation.from - 1; at >= Math.max(limit, sentence.from); at--) {
    if (tokens[at]?.tag !== 'VERB') continue;
    if (isSpeechVerb(tokens[at])) return at;
    nearest ??= at;
  }
  return introduced ? nearest : undefined;
}

function tagOf(passage: Passage, verb: number | undefined, narration: readonly Spot[]) {
  if (verb === undefined) return undefined;
  const subject = subjectPhrase(passage, verb);
  if (!subject) return undefined;
  const exact = narration.find(({ head }) => head === subject.head);
  // "Came Odile's voice".
  const voiced = /^(?:voice|reply|answer|words?|tone)$/.test(
    passage.tokens[subject.head]?.word ?? '',
  );
  return (
    exact ??
    (voiced
      ? narration.findLast(({ head }) => head >= subject.from && head < subject.head)
      : undefined)
  );
}

function hearerOf({ tokens }: Passage, verb: number, tag: Spot, narration: readonly Spot[]) {
  const after = pastAdverbs(tokens, Math.max(verb + 1, tag.to));
  const start = /^(?:to|at)$/.test(tokens[after]?.word ?? '') ? after + 1 : after;
  if (!isSpeechVerb(tokens[verb])) return undefined;
  return narration.find(
    (spot) => spot.from === start && spot.role !== 'possessor' && !spot.reflexive,
  );
}

export function findSpeeches(passage: Passage, spots: readonly Spot[]): Speech[] {
  const { tokens, quotations } = passage;
  return quotations.map((quotation, index) => {
    const { from, to } = quotation;
    const previousEnd = quotations[index - 1]?.to ?? 0;
    const nextStart = quotations[index + 1]?.from ?? tokens.length;
    const { paragraph } = sentenceOf(passage, from);
    const lastParagraph = sentenceOf(passage, to - 1).paragraph;
    const before = spotsIn(spots, previousEnd, from);
    const after = spotsIn(spots, to, nextStart).filter((spot) => spot.paragraph === lastParagraph);
    const inside = spotsIn(spots, from, to);

    let verb = verbAfter(passage, quotation, nextStart);
    let tag = tagOf(passage, verb, after);
    const anonymous =
      !tag &&
      verb !== undefined &&
      verb - to < 4 &&
      isSpeechVerb(tokens[verb]) &&
      subjectPhrase(passage, verb) !== undefined;
    if (!tag && !anonymous)
      tag = tagOf(passage, (verb = verbBefore(passage, quotation, previousEnd)), before);
    // In `“Oh,” said Ann, as he finished, “I…”`, the first tag holds.
    if (tag?.subordinate && tokens[previousEnd - 1]?.sentence === tag.sentence) tag = undefined;

    const subjects = before.filter(
      (spot) => spot.paragraph === paragraph && (spot.role === 'subject' || spot.ownsSubject),
    );
    const actors = subjects.filter(({ sentence }) => sentence === subjects.at(-1)?.sentence);
    const nested = findQuotations(tokens, [{ from: from + 1, to: to - 1 }]).filter(
      (inner) => tokens[inner.from]?.word !== tokens[from]?.word,
    );
    const isOwn = (spot: Spot) =>
      !nested.some((inner) => inner.from < spot.head && spot.head < inner.to);
    const calls = inside.filter((spot) => spot.role === 'vocative' && isOwn(spot));
    return {
      from,
      to,
      paragraph,
      lastParagraph,
      tag,
      anonymous,
      hearer:
        tag && verb !== undefined ? hearerOf(passage, verb, tag, [...before, ...after]) : undefined,
      beatBefore: actors.find((spot) => !spot.subordinate) ?? actors[0],
      beatAfter: after.find((spot) => spot.role === 'subject' || spot.role === 'possessor'),
      inside,
      vocative: calls.find(({ bearers }) => bearers?.length),
      kinCall: calls.map(({ word }) => kinWord(word)).find((word) => ELDER.test(word?.kin ?? '')),
      nested,
    };
  });
}
