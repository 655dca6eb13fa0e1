import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { rangeOf, sentenceOf } from '../prose';
import { Vocabulary, wordAt, wordSet } from '../prose/claims/people/vocabulary';
import type { Reading, TokenRange } from '../prose/reading';

import { contains } from '../text/source';
import { type Moment, momentsIn, placeOf, type WrittenMoment } from './moments';
import words from './words.json';

/** The stretch of the story over which a fact of canon holds. */
export interface Timing {
  from?: Moment;
  until?: Moment;
  /** It holds at some time that canon does not pin down: "as a child", "by the end". */
  loose: boolean;
  /** It was so before the story: "once black". */
  bygone: boolean;
  /** Canon says that it stays so: "from then on". */
  lasting: boolean;
}

const LOOSE = new Vocabulary({ loose: words.looseTimes });
const BYGONE = new Vocabulary({ bygone: words.bygoneTimes });
const CHANGES = wordSet(words.changes);
const ENDS =
  /\b(until|till|before|up to|(gone|out|healed|comes off|mended) (by|in|on|at))\b[^,;()]*$/i;
const LASTS = /\b(then on|thereafter|afterwards?|ever after|for good|permanently|rest of)\b/i;
/** How far from a fact, in tokens, a word can be that says when it holds. */
const REACH = 7;
const BREAKS = wordSet(', ; ( ) —');

/** The stretch between commas that holds a token, with an aside of dates after it. */
function itemAround(reading: Reading, index: number): TokenRange {
  const sentence = sentenceOf(reading, index);
  let [from, to] = [index, index];
  while (from > sentence.from && !BREAKS.has(wordAt(reading, from - 1))) from--;
  while (to < sentence.to && !BREAKS.has(wordAt(reading, to))) to++;
  return { from, to };
}

/** Notes tell what happens in the story in the present tense; "has lost" is done before it opens. */
const foretells = ({ tokens }: Reading, { from, to }: TokenRange) =>
  tokens.slice(from, to).some(({ word }) => CHANGES.has(word));

/** When the fact at a token of a canon line holds. `isChange` is for what is done: dyed, broken. */
export function timingAt(
  project: Project,
  reading: Reading,
  index: number,
  isChange: boolean,
): Timing {
  const item = itemAround(reading, index);
  const moments = momentsIn(project, reading.text);
  const own = rangeOf(reading, item);
  const sentence = rangeOf(reading, sentenceOf(reading, index));
  const isOwn = ({ start }: WrittenMoment) =>
    start >= own.start &&
    (start < own.end || /^\s*\((?:from |until |after )?$/.test(reading.text.slice(own.end, start)));
  // In "until he shaves in chapter 2" the moment ends the beard, and starts the shave.
  const offset = reading.tokens[index]?.start ?? 0;
  const ends = ({ start }: WrittenMoment) =>
    ENDS.test(reading.text.slice(isChange && start > offset ? offset : sentence.start, start));
  const changes = isChange || foretells(reading, item);
  const lasting = LASTS.test(reading.text.slice(own.start));
  const inSentence = moments.filter((moment) => contains(sentence, moment));

  const starts = (changes ? inSentence : moments.filter(isOwn)).filter((moment) => !ends(moment));
  const before = LASTS.test(reading.text.slice(own.start, own.end))
    ? moments.findLast(({ end }) => end <= own.start)
    : undefined;
  const from =
    starts.find((moment) => isOwn(moment) && moment.start > offset) ??
    starts.find(isOwn) ??
    starts[0] ??
    before;
  const until = inSentence.find(
    (moment) => ends(moment) && (isOwn(moment) || (from && moment.start > from.start)),
  );
  // "Grey hair that was red in her youth" dates what follows "that was", not what goes before it.
  const relative = reading.tokens
    .slice(index, item.to)
    .findIndex(({ word }) => word === 'that' || word === 'which');
  const scope = {
    from: Math.max(item.from, index - REACH),
    to: Math.min(relative < 0 ? item.to : index + relative, index + REACH),
  };
  const isAtAnAge = reading.tokens
    .slice(scope.from, scope.to)
    .some(({ word }, at) => word === 'at' && reading.tokens[scope.from + at + 1]?.tag === 'NUM');
  const isVague =
    isAtAnAge ||
    LOOSE.in(reading, scope).length > 0 ||
    foretells(reading, { from: scope.from, to: index + 1 });
  const bygone = !from && !until && BYGONE.in(reading, scope).length > 0;
  return { from, until, lasting, bygone, loose: !from && !until && isVague };
}

/** `maybe` in the scene of the change itself, and wherever the scene cannot be placed. */
export function holdsIn(timing: Timing, scene: Scene): 'yes' | 'no' | 'maybe' {
  const since = timing.from ? placeOf(scene, timing.from) : 'after';
  const until = timing.until ? placeOf(scene, timing.until) : 'before';
  if (since === 'before' || until === 'after') return 'no';
  return since === 'after' && until === 'before' && !timing.loose ? 'yes' : 'maybe';
}
