import { quotationAt, sentenceOf, stancesAt } from '../..';
import { memoised } from '../../../text/memo';
import type { Reading, TokenRange } from '../../reading';
import { phraseLists, wordsIn } from './phrases';
import TIME_CUES from './time-cues.json';

export const CUES = phraseLists(TIME_CUES);

const FAR_AWAY = wordsIn('@faraway');
const OPENING_SENTENCES = 3;
const LOOK_BACK_SENTENCES = 3;
/** A sentence without a full stop may run for pages; only this much of it is near enough to matter. */
const NEARBY_TOKENS = 80;

/** The sentence around a token, cut short if it is endless. */
export function surroundings(reading: Reading, index: number): TokenRange {
  const { from, to } = sentenceOf(reading, index);
  return { from: Math.max(from, index - NEARBY_TOKENS), to: Math.min(to, index + NEARBY_TOKENS) };
}

export function hasWord(reading: Reading, range: TokenRange, words: ReadonlySet<string>): boolean {
  return reading.tokens
    .slice(range.from, range.to)
    .some(({ word, lemma }) => words.has(word) || words.has(lemma));
}

/** The text states it outright; `also` lists other stances that will do, such as `earlier`. */
export function isStated(reading: Reading, index: number, ...also: string[]): boolean {
  return stancesAt(reading, index).every((stance) => stance === 'plain' || also.includes(stance));
}

export function isNarration(reading: Reading, index: number): boolean {
  return quotationAt(reading, index) === undefined;
}

/** A token's sentence and the few before it in its paragraph. */
export function leadUp(reading: Reading, index: number): TokenRange {
  const at = reading.tokens[index]?.sentence ?? 0;
  const paragraph = reading.sentences[at]?.paragraph;
  const first = reading.sentences
    .slice(Math.max(0, at - LOOK_BACK_SENTENCES), at + 1)
    .find((sentence) => sentence.paragraph === paragraph);
  const from = Math.max(first?.from ?? index, index - 2 * NEARBY_TOKENS);
  return { from, to: surroundings(reading, index).to };
}

/** The passage has turned to another time: "two winters back", "she remembered". */
export function isElsewhen(reading: Reading, index: number, upTo = leadUp(reading, index).to) {
  const { from } = leadUp(reading, index);
  const cue = CUES.elsewhen.within(reading, { from, to: upTo });
  // An opening's "that year" is the scene's own, and so is "it snowed, like every winter".
  if (cue && reading.tokens[cue.from]?.word === 'that' && isInOpening(reading, cue.from, 1))
    return false;
  return cue !== undefined && !(cue.from > index && CUES.likened.endingBefore(reading, cue.from));
}

/** The passage is looking at a photograph, or down a telephone line. */
export function isFarAway(reading: Reading, index: number): boolean {
  return hasWord(reading, leadUp(reading, index), FAR_AWAY);
}

/** The sentence opens inside a picture or a story: "In the photograph it was winter". */
export function isPictured(reading: Reading, index: number): boolean {
  return CUES.pictured.startingAt(reading, sentenceOf(reading, index).from) !== undefined;
}

/** The first sentence of the story itself, after any title, dateline or salutation. */
export const firstSentence = memoised((reading: Reading): number => {
  const index = reading.sentences.slice(0, 8).findIndex(({ from, to }) => {
    const tokens = reading.tokens.slice(from, to);
    return tokens.length > 12 || tokens.some(({ tag }) => tag === 'VERB' || tag === 'AUX');
  });
  return Math.max(0, index);
});

export function isInOpening(reading: Reading, index: number, sentences = OPENING_SENTENCES) {
  return (reading.tokens[index]?.sentence ?? 0) < firstSentence(reading) + sentences;
}

/** A diary or a letter is written on its date, and tells of the days before it. */
export const looksBack = memoised((reading: Reading): boolean => {
  const isFirstPerson = reading.mentions.some(
    ({ form, from }) => form === 'first-person' && isNarration(reading, from),
  );
  const spoken = CUES.diaryWords.foundIn(reading);
  return isFirstPerson && spoken.some(({ from }) => isNarration(reading, from));
});

export function opensParagraph(reading: Reading, index: number): boolean {
  const own = sentenceOf(reading, index);
  return index - own.from <= 2 && sentenceOf(reading, own.from - 1).paragraph !== own.paragraph;
}
