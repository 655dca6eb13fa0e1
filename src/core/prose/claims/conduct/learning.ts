import { mentionsIn, sentenceOf, subjectOf, textOf } from '../..';
import { memoised } from '../../../text/memo';
import type { Reading, TokenRange } from '../../reading';
import { around, indexesIn, isTagged, isWord, skipping, wordAt } from '../world/tokens';
import { cue } from './cues';
import { canonPersonAt } from './facts';
import { statementAround } from './statements';

/** A statement in the notes that somebody comes to know something. */
export interface Learning {
  /** Canon's names; none if the notes say only that it comes out, or that "they" learn it. */
  learners: string[];
  /** Who tells it, and so knew already. */
  teller?: string;
  /** The notes name the learner, and have a plain word for finding out or being told. */
  isExplicit: boolean;
  fact: TokenRange;
  /** `that` states the fact; `about` only names its topic: "the cave", "who set the fire". */
  form: 'that' | 'about';
  /** The words that say when; undefined if the line's place in the outline says so. */
  when: TokenRange | undefined;
}

const OPENS_NEWS = /^(?:that|about|the|:|everything|his|her|he|she)$/;
const DATING =
  /^(?:at (?:noon|dawn|dusk|midnight) )?(?:on (?:\d+\w* \p{Lu}\w+|\p{Lu}\w+ \d+|(?:\p{Lu}\w+ )?\p{Lu}\w+day))(?: \(|\.?$)/u;
const SCENE_WORD = /^(?:ch\d*$|chapter|entry|scene|act$)/;

function peopleIn(reading: Reading, range: TokenRange): string[] {
  return mentionsIn(reading, range).flatMap(
    ({ head, possessive }) => (!possessive && canonPersonAt(reading, head)?.name) || [],
  );
}

/** "Odile", "Odile and Tom", or the entry's own person where the notes drop the subject. */
function subjectsOf(reading: Reading, verb: number): string[] {
  const subject = subjectOf(reading, verb);
  if (!subject || subject.head > verb) return reading.viewpoint ? [reading.viewpoint.name] : [];
  const isListed = (at: number) =>
    isTagged(reading, at, 'PROPN', 'NOUN', 'DET') || isWord(reading, at, 'and', ',');
  const { from: start } = sentenceOf(reading, verb);
  const first = skipping(subject.from - 1, -1, (at) => at >= start && isListed(at)) + 1;
  const from = first === start ? first : subject.from;
  // "Ann and the whole town learn…".
  const isPair = from < subject.from && wordAt(reading, subject.from - 1) === 'and';
  return subject.mention || isPair ? peopleIn(reading, { from, to: subject.to }) : [];
}

/** "…on 9 May (ch05_s02)": what stands just before a scene's id says when, and is no part of the fact. */
function isDating(reading: Reading, at: number): boolean {
  if (!isWord(reading, at, 'on', 'at')) return false;
  const { to } = around(reading, at);
  return DATING.test(textOf(reading, { from: at, to }));
}

function factFrom(
  reading: Reading,
  index: number,
): Pick<Learning, 'fact' | 'form' | 'when'> | undefined {
  const { to: end } = around(reading, index - 1);
  const isWhen = (at: number) =>
    (isWord(reading, at, 'until', 'till') && !isTagged(reading, at - 1, 'DET')) ||
    (wordAt(reading, at) === 'only' &&
      isWord(reading, at + 1, 'when', 'on', 'in', 'at', 'after')) ||
    (isWord(reading, at, 'in', '(') && SCENE_WORD.test(wordAt(reading, at + 1)));
  const stop = skipping(index, 1, (at) => at < end && wordAt(reading, at) !== ';');
  const when = skipping(index, 1, (at) => at < stop && !isWhen(at));
  // "learns from Tom that …", "learns only in chapter 4 that …".
  const that = skipping(index, 1, (at) => at < stop && !isWord(reading, at, 'that', ':'));
  // "learns the truth about the wreck: …".
  const isAnnounced =
    (wordAt(reading, that) === ':' || wordAt(reading, that - 1) === ',') &&
    !reading.tokens.slice(index, that).some(({ tag }) => tag === 'VERB' || tag === 'AUX');
  const statesIt =
    that < stop &&
    (that === index ||
      isAnnounced ||
      when < that ||
      isWord(reading, index, 'from', 'at', 'for', 'only', ','));
  const from = statesIt ? that + 1 : isWord(reading, index, 'about', 'of') ? index + 1 : index;
  // "… that the lodger is Ann Reed, a retired nurse".
  const isAside = (comma: number) =>
    statesIt && isWord(reading, comma + 1, 'a', 'an', 'the', 'his', 'her');
  const isPair = (at: number) =>
    wordAt(reading, at) === 'and' &&
    isTagged(reading, at - 1, 'PROPN') &&
    isTagged(reading, at + 1, 'PROPN');
  const isEnd = (at: number) =>
    isWhen(at) ||
    isDating(reading, at) ||
    isWord(reading, at, '(', ':', '—', '.', 'but', 'because', 'when', 'while') ||
    (wordAt(reading, at) === ',' && wordAt(reading, at + 2) !== 'that' && !isAside(at)) ||
    (wordAt(reading, at) === 'and' &&
      /[^s]s$/.test(wordAt(reading, at + 1)) &&
      isTagged(reading, at + 1, 'VERB')) ||
    (!statesIt && isWord(reading, at, 'from', 'and') && !isPair(at));
  const to = skipping(from, 1, (at) => at < stop && !isEnd(at));
  // "What she finds is grim" and "how does she learn it?" give no fact.
  const isAsked = wordAt(reading, to - 1) === '?';
  if (
    to === from ||
    isAsked ||
    isWord(reading, from, 'to', 'be', 'as', 'between', 'himself', 'herself')
  )
    return undefined;
  const isQuestion = isWord(reading, from, 'who', 'what', 'where', 'why', 'how', 'which', 'whose');
  const hasVerb = reading.tokens
    .slice(from + 1, to)
    .some(
      ({ tag, word }) =>
        tag === 'AUX' ||
        word === 'as' ||
        (tag === 'VERB' && (!word.endsWith('ing') || isTagged(reading, from, 'PROPN'))),
    );
  return {
    fact: { from, to },
    form: statesIt || (hasVerb && !isQuestion) ? 'that' : 'about',
    when: when < stop ? { from: when + 1, to: when < from ? from - 1 : stop } : undefined,
  };
}

function learnt(reading: Reading, verb: TokenRange): Learning[] {
  const found = factFrom(reading, verb.to);
  const lead = {
    from: Math.max(sentenceOf(reading, verb.from).from, verb.from - 3),
    to: verb.from,
  };
  const isDenied =
    cue.negators.firstIn(reading, lead) ??
    isWord(reading, verb.to - 1, 'unaware', 'nothing', 'idea');
  const isIntended = wordAt(reading, verb.from - 1) === 'to';
  if (isIntended) return [];
  if (isDenied || isWord(reading, verb.from, 'know')) {
    const ends = [(found?.when?.from ?? 0) - 1, sentenceOf(reading, verb.from).from].some((at) =>
      isWord(reading, at, 'until', 'till'),
    );
    if (!isDenied || !ends) return [];
  }
  // What is found or overheard is a secret only if the notes say something of it.
  const isSeen = cue.witnessing.has(reading.tokens[verb.from]) && verb.to === verb.from + 1;
  const isTold = indexesIn(found?.fact ?? verb).some(
    (at) => at > verb.from && isTagged(reading, at, 'VERB', 'AUX'),
  );
  const isNews =
    isWord(reading, verb.to, 'of', 'about', 'that') && isWord(reading, verb.from, 'hear');
  // Who "is found hurt" learns nothing by it.
  const isSuffered =
    !isWord(reading, verb.from, 'be', 'unaware') &&
    isWord(reading, verb.from - 1, 'be') &&
    !wordAt(reading, verb.from).endsWith('ing');
  if (!found || isSuffered || (isSeen && !isTold && !isNews)) return [];
  // "The will is forged. Odile does not know this until chapter 9."
  const { from } = statementAround(reading, verb.from);
  const looksBack =
    from > 1 &&
    found.fact.to === found.fact.from + 1 &&
    isWord(reading, found.fact.from, 'this', 'it');
  const earlier = looksBack && { fact: statementAround(reading, from - 2), form: 'that' as const };
  if (!earlier && found.form === 'about' && isWord(reading, found.fact.from, 'it')) return [];
  const learners = subjectsOf(reading, verb.from);
  const subject = subjectOf(reading, verb.from);
  const isShared = cue.everybody.has(reading.tokens[subject?.head ?? -1]);
  const isUnsaid = !subject && found.form === 'that';
  const isExplicit =
    !!cue.findingOut.at(reading, verb.from) && !isTagged(reading, subject?.head ?? -1, 'PRON');
  return learners.length > 0 || isShared || isUnsaid
    ? [{ learners, isExplicit, ...found, ...earlier }]
    : [];
}

/** "Tom tells Odile that …", "Tom confesses to Odile that …". */
function told(reading: Reading, verb: TokenRange): Learning[] {
  const isHearer = (at: number) =>
    isTagged(reading, at, 'PROPN') || isWord(reading, at, 'to', 'and', 'her', 'him', 'them');
  const to = skipping(verb.to, 1, isHearer);
  const found = OPENS_NEWS.test(wordAt(reading, to)) ? factFrom(reading, to) : undefined;
  const isDenied = cue.negators.firstIn(reading, { from: verb.from - 3, to: verb.from });
  if (!found || isDenied || (found.form === 'about' && !isWord(reading, to, 'about'))) return [];
  const teller = subjectsOf(reading, verb.from)[0];
  const learners = peopleIn(reading, { from: verb.to, to }).filter((name) => name !== teller);
  const isToAll = to === verb.to || isWord(reading, verb.to, 'her', 'him', 'them');
  return learners.length > 0 || (isToAll && found.form === 'that')
    ? [{ learners, teller, isExplicit: !isToAll, ...found }]
    : [];
}

/** "It turns out that …". */
function emerged(reading: Reading, words: TokenRange): Learning[] {
  const found = factFrom(reading, words.to - Number(isWord(reading, words.to - 1, 'that', ':')));
  return found?.form === 'that' ? [{ learners: [], isExplicit: false, ...found }] : [];
}

/** "…that the will is forged, and tells Ann". */
function passedOn(reading: Reading, learning: Learning): Learning {
  const and = learning.fact.to + Number(wordAt(reading, learning.fact.to) === ',');
  const isTold = wordAt(reading, and) === 'and' && isWord(reading, and + 1, 'tell');
  const end = skipping(and + 2, 1, (at) => isTagged(reading, at, 'PROPN'));
  const hearers =
    isTold && (isWord(reading, end, '.', ';') || !reading.tokens[end])
      ? peopleIn(reading, { from: and + 2, to: end })
      : [];
  return { ...learning, learners: [...learning.learners, ...hearers] };
}

export const learningsIn = memoised((reading: Reading): readonly Learning[] => [
  ...cue.learning
    .allIn(reading)
    .flatMap((verb) => learnt(reading, verb))
    .map((learning) => passedOn(reading, learning)),
  ...cue.telling.allIn(reading).flatMap((verb) => told(reading, verb)),
  ...cue.emerging.allIn(reading).flatMap((words) => emerged(reading, words)),
]);

/** It has a word of finding out or of telling. */
export function announces(reading: Reading): boolean {
  return [cue.learning, cue.telling, cue.emerging].some((words) => words.allIn(reading).length > 0);
}
