import cues from '../lexicon/stances.json';
import { quotationAt, sentenceOf, textOf } from '../lookup';
import { either, lemma, matchIn, optional, seq, tag, word } from '../patterns';
import type { TokenRange } from '../reading';
import { CueList } from './cue-list';
import { isPastPerfect, NEGATION, pastAdverbsBack, type Place } from './stance-place';

const DREAM = new CueList(cues.dream);
const DREAMING = new CueList(cues.dreaming);
const WAKING = new CueList(cues.waking);
const MEMORY = new CueList(cues.memory);

const WHEN_YOUNG = seq(
  'when',
  tag('PRON', 'PROPN'),
  either('had been', word('was', 'were')),
  optional(word('a', 'still', 'very', 'only', 'just')),
  either(tag('NUM'), lemma(...cues.youth)),
);
/** “I was twenty, and I had…” sets the rest of its sentence at that age. */
const AT_AN_AGE = /\bI was (?:only |just )?(?:\d\d?|\w+teen|\w+ty(?:-\w+)?)(?: then)?,/;
/** How many sentences a dream or a memory is followed for, within its paragraph. */
const LONGEST_REVERIE = 6;

/** The sentences before this one in its paragraph, nearest first. */
function leadUp({ passage, tokens, index }: Place): TokenRange[] {
  const own = tokens[index]?.sentence ?? 0;
  const { paragraph } = sentenceOf(passage, index);
  return passage.sentences
    .slice(Math.max(0, own - LONGEST_REVERIE), own)
    .filter((sentence) => sentence.paragraph === paragraph)
    .reverse();
}

export function isDreamt(place: Place): boolean {
  const { tokens, far, whole, index } = place;
  const affirmed = (at: number) => !NEGATION.some(tokens, { from: Math.max(0, at - 3), to: at });
  const opensDream = (at: number) =>
    affirmed(at) &&
    (tokens[at]?.tag === 'VERB' ||
      tokens.slice(Math.max(0, at - 5), at).some(({ lemma }) => lemma === 'have') ||
      tokens[at - 2]?.word === 'in' ||
      tokens[at + 1]?.tag === 'AUX');
  if (DREAM.some(tokens, far, (at) => tokens[at]?.tag !== 'ADJ' && tokens[at - 2]?.word !== 'like'))
    return true;
  if (DREAMING.some(tokens, whole, (at) => at !== index && tokens[at - 2]?.word === 'in'))
    return true;
  if (WAKING.some(tokens, { from: whole.from, to: index + 1 })) return false;
  for (const sentence of leadUp(place)) {
    if (WAKING.some(tokens, sentence)) return false;
    if (DREAMING.some(tokens, sentence, opensDream)) return true;
  }
  return false;
}

function followsOwnAge({ passage, index, clause }: Place): boolean {
  const { from } = sentenceOf(passage, index);
  if (clause.from <= from || !quotationAt(passage, index)) return false;
  const isPast = passage.tokens
    .slice(clause.from, clause.to)
    .some(({ word }) => /^(?:was|were|had)$/.test(word));
  return isPast && AT_AN_AGE.test(textOf(passage, { from, to: clause.from }));
}

export function isRemembered(place: Place): boolean {
  const { passage, tokens, far, clause, whole } = place;
  const recalls = (at: number) =>
    // To play "from memory" is not to look back.
    (tokens[at + 1]?.word !== 'to' &&
      !(tokens[at]?.word === 'memory' && tokens[at - 1]?.word === 'from')) ||
    (tokens[at]?.word === 'used' &&
      !/^(?:be|get|grow)$/.test(tokens[pastAdverbsBack(tokens, at - 1)]?.lemma ?? ''));
  const opensMemory = (range: TokenRange) =>
    MEMORY.some(tokens, range, recalls) || matchIn(passage, range, WHEN_YOUNG) !== undefined;
  const dates = (at: number) => at < far.to || tokens[at]?.tag !== 'VERB';
  if (MEMORY.some(tokens, { from: far.from, to: clause.to }, (at) => recalls(at) && dates(at)))
    return true;
  if (matchIn(passage, { from: far.from, to: Math.min(whole.to, clause.to + 6) }, WHEN_YOUNG))
    return true;
  if (followsOwnAge(place)) return true;
  if (!isPastPerfect(tokens, whole)) return false;
  for (const sentence of leadUp(place)) {
    if (opensMemory(sentence)) return true;
    if (!isPastPerfect(tokens, sentence)) return false;
  }
  return false;
}
