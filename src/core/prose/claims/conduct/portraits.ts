import { doersOf, mentionAt, mentionsIn, ownersOf } from '../..';
import type { Link, Reading, TokenRange } from '../../reading';
import { around, indexesIn, isTagged, isWord, skipping, wordAt } from '../world/tokens';
import { cue } from './cues';

/** Words that say what somebody is like. */
interface Portrait {
  words: TokenRange;
  doers: () => readonly Link[];
}

/** How many tokens on "as she always did" may stand. */
const HABIT_REACH = 10;

const isPause = (reading: Reading, at: number) =>
  isTagged(reading, at, 'PUNCT') && wordAt(reading, at) !== '-';

/** Whom some words describe: "Tom was always shy", "with his usual tact", "Shy as ever, Tom hid". */
function sitterOf(reading: Reading, { from, to }: TokenRange): readonly Link[] {
  const sentence = around(reading, from);
  const isVerb = (at: number) =>
    isTagged(reading, at, 'VERB', 'AUX') && wordAt(reading, at - 1) !== 'to';
  const own = skipping(from, 1, (at) => at < to && isTagged(reading, at, 'ADV', 'PART'));
  if (isVerb(own) && !wordAt(reading, own).endsWith('ing')) return doersOf(reading, own);
  for (let at = from - 1, isAside = false; at >= sentence.from; at--) {
    const mention = mentionAt(reading, at);
    if (mention?.possessive && !isAside && from - at <= 3) return ownersOf(reading, mention.to);
    if (mention && !mention.possessive && (!isAside || isPause(reading, at + 1)))
      return mention.links;
    if (isVerb(at)) return doersOf(reading, at);
    if (!isAside && isTagged(reading, at, 'NOUN')) return [];
    isAside ||= isPause(reading, at);
  }
  const comma = skipping(to, 1, (at) => at < sentence.to && !isPause(reading, at));
  return mentionsIn(reading, { from: comma + 1, to: comma + 3 })[0]?.links ?? [];
}

/** "A cheerful fire", "kinder than Tom" and "patient with dogs" give nobody a nature. */
function isNarrowed(reading: Reading, { from, to }: TokenRange): boolean {
  const { word, lemma } = reading.tokens[from] ?? {};
  if (word !== lemma && word?.endsWith('er')) return true;
  if (isWord(reading, from - 1, '-') || isWord(reading, to, '-')) return true;
  if (cue.eversince.at(reading, to) ?? !isTagged(reading, to - 1, 'ADJ', 'VERB', 'ADP'))
    return false;
  const isOfThing = isTagged(reading, to, 'NOUN') && !cue.sitters.has(reading.tokens[to]);
  return isOfThing || cue.narrowing.has(reading.tokens[to]);
}

/** Where the words begin that only lead up to a description: "been a very". */
function leadOf(reading: Reading, from: number, stopsAt: (at: number) => boolean): number {
  const leadsUp = (at: number) =>
    isTagged(reading, at, 'AUX', 'ADV', 'DET') || cue.portraying.has(reading.tokens[at]);
  return skipping(from - 1, -1, (at) => at >= from - 6 && !stopsAt(at) && leadsUp(at));
}

function portrait(reading: Reading, head: TokenRange, words = head): Portrait {
  return { words, doers: () => sitterOf(reading, head) };
}

/** Words that need nothing more: "could never keep a secret". */
export function saying(reading: Reading, head: TokenRange): Portrait | undefined {
  return isWord(reading, head.to, 'about', 'with', 'except', 'but')
    ? undefined
    : portrait(reading, head);
}

/** "Had always been reckless", "her usual caution", "modest as ever". */
export function settledWay(reading: Reading, head: TokenRange): Portrait | undefined {
  if (isNarrowed(reading, head)) return undefined;
  const isSettled = (at: number) => cue.settled.has(reading.tokens[at]);
  const lead = leadOf(reading, head.from, isSettled);
  if (isSettled(lead)) return portrait(reading, head, { from: lead, to: head.to });
  const { from, to } = around(reading, head.to - 1, HABIT_REACH + head.to - head.from);
  const foremost = cue.foremost.firstIn(reading, { from, to: head.from });
  if (foremost && wordAt(reading, head.from - 1) === 'to') {
    const words = { from: foremost.from, to: head.to };
    return portrait(reading, words);
  }
  const isAct = isTagged(reading, head.from, 'VERB');
  const next = head.to + Number(wordAt(reading, head.to) === ',');
  const after = isAct
    ? indexesIn({ from: head.to, to }).flatMap((at) => cue.eversince.at(reading, at) ?? [])[0]
    : cue.eversince.at(reading, next);
  return after && portrait(reading, head, { from: head.from, to: after.to });
}

/** "Had never been a patient man", but not "had never been so patient". */
export function neverSo(reading: Reading, head: TokenRange): Portrait | undefined {
  const lead = leadOf(reading, head.from, (at) =>
    isWord(reading, at, 'never', 'so', 'more', 'less', 'as', 'too'),
  );
  const isDenied = wordAt(reading, lead) === 'never' && !isNarrowed(reading, head);
  return isDenied ? portrait(reading, head, { from: lead, to: head.to }) : undefined;
}
