import { rangeOf, subjectOf, textOf } from '../..';
import type { Range } from '../../../text/source';
import type { Reading, TokenRange } from '../../reading';
import { gistOf } from '../world/terms';
import { around, indexesIn, isTagged, isWord, skipping, wordAt } from '../world/tokens';
import type { Act } from './acts';
import { cue } from './cues';

/** Something that a line of canon rules out. */
export interface Ban {
  kind: 'act' | 'presence';
  /** The token of whoever may not act, or of what lacks the thing; `entry` if it is understood. */
  who: number | 'entry' | 'anyone';
  act: Act;
  /** Terms that narrow it: the harbour of "never swims in the harbour". */
  context: readonly string[];
  /** Canon's own words for those terms and people. */
  manner: string;
  /** The canon people whom it is done to or with. */
  people: readonly string[];
  /** The place of "no trees in Rye". */
  where: TokenRange | undefined;
  /** Terms for the one place where it does not hold: "except on the hill". */
  exempt: readonly string[];
  /** The words that say when it ends, or `opening` if it holds only as the story opens. */
  until: TokenRange | 'opening' | undefined;
  /** The words that say when it starts. */
  since: TokenRange | undefined;
  /** It did not always hold: "gave up smoking", "has not driven since the crash". */
  acquired: boolean;
  /** It follows from a temperament, which the story may change. */
  byNature: boolean;
  /** It says only what has not been done so far. The story is likely to do what is merely `untried`. */
  record: 'untried' | 'shunned' | false;
  /** It is only a passing "no X", which is a rule only among rules or in an entry. */
  inPassing: boolean;
  /** It stands in a subordinate clause, so it is not what the line lays down. */
  subordinate: boolean;
  /** The tokens of its statement. */
  statement: TokenRange;
  range: Range;
}

/** From a token to the end of its statement. */
export function restFrom(reading: Reading, from: number): TokenRange {
  const { to } = around(reading, from - 1);
  return { from, to: skipping(from, 1, (at) => at < to && wordAt(reading, at) !== ';') };
}

export function statementAround(reading: Reading, index: number): TokenRange {
  const { from } = around(reading, index);
  const start = skipping(index, -1, (at) => at >= from && wordAt(reading, at) !== ';') + 1;
  return { from: start, to: restFrom(reading, index + 1).to };
}

function spanOfTime(
  reading: Reading,
  statement: TokenRange,
  kind: Ban['kind'],
): Pick<Ban, 'until' | 'since'> {
  const after = (...words: string[]) => {
    const at = indexesIn(statement).find((on) => isWord(reading, on, ...words));
    return at === undefined ? undefined : { from: at + 1, to: statement.to };
  };
  const dated = indexesIn(statement).find(
    (at) => wordAt(reading, at) === 'before' && /^ch(?:apter|\d*)$/.test(wordAt(reading, at + 1)),
  );
  const start = cue.opening.firstIn(reading, statement);
  // What is "not yet invented" will not be within the story.
  const isPeriod = kind === 'presence' && start && wordAt(reading, start.from) === 'yet';
  const opening = start && !isPeriod ? 'opening' : undefined;
  return {
    until: after('until', 'till') ?? (dated ? after('before') : opening),
    since: after('after', 'from', 'since'),
  };
}

const NOTHING: Pick<Ban, 'context' | 'manner' | 'people'> = { context: [], manner: '', people: [] };
const STOPS = [
  ',',
  '.',
  ':',
  '(',
  ')',
  '—',
  'until',
  'till',
  'because',
  'since',
  'and',
  'even',
  'so',
];

/** The words that narrow a ban, as far as its reason or its end. Undefined if it has exceptions. */
export function narrowingFrom(reading: Reading, from: number): typeof NOTHING | undefined {
  const rest = restFrom(reading, from);
  const isStop = (at: number) => isWord(reading, at, ...STOPS, 'or', 'nor', 'not', 'though', 'but');
  const to = skipping(from, 1, (at) => at < rest.to && !isStop(at));
  const reach = wordAt(reading, to) === ',' ? to + 2 : to;
  const setting = cue.settings.at(reading, from) ?? cue.anytime.at(reading, from);
  const beyond = { from: setting?.to ?? from, to: Math.min(rest.to, reach) };
  const exception = cue.exceptions.firstIn(reading, beyond);
  if (exception && wordAt(reading, exception.from) !== 'but') return undefined;
  if (setting) return NOTHING;
  if (wordAt(reading, from) === 'of' && isWord(reading, from + 1, 'it', 'them')) return undefined;
  // "Cannot see why" and "never follows through" are other acts.
  const goesOn = cue.subordinating.has(reading.tokens[from]) && !isWord(reading, from, 'because');
  if (from < to && (goesOn || /ly$|^through$/.test(wordAt(reading, from)))) return undefined;
  // "Has not written to her for years" is about somebody whom we cannot name.
  const isAboutAnother =
    isTagged(reading, from, 'ADP', 'PART') &&
    /^(?:him|her|them|it)(?:self|selves)?$/.test(wordAt(reading, from + 1)) &&
    !isTagged(reading, from + 2, 'NOUN', 'ADJ');
  if (isAboutAnother && gistOf(reading, { from, to: from + 2 }).people.length === 0)
    return undefined;
  const words = { from, to: timeIn(reading, { from, to }) ?? to };
  const { terms, people } = gistOf(reading, words);
  if (terms.length + people.length > 0)
    return { context: terms, manner: textOf(reading, words), people };
  // "Never eats out" and "cannot walk far" leave eating and walking free.
  return cue.qualifiers.firstIn(reading, words) ? undefined : NOTHING;
}

/** Where the words that say since when, or for how long, begin: "to Tom ⟨for ten years⟩". */
function timeIn(reading: Reading, words: TokenRange): number | undefined {
  const { from } = words;
  const isStart =
    wordAt(reading, from) === 'from' &&
    (cue.starts.firstIn(reading, words) ??
      cue.times.firstIn(reading, words) ??
      /\d/.test(textOf(reading, words)));
  if (isStart || wordAt(reading, from) === 'after') return from;
  const time = cue.opening.firstIn(reading, words) ?? cue.lifetimes.firstIn(reading, words);
  return (
    time &&
    Math.max(
      from,
      skipping(time.from, -1, (at) => at >= from && !isTagged(reading, at, 'ADP')),
    )
  );
}

export function whoDoes(reading: Reading, verb: number): Ban['who'] {
  const subject = subjectOf(reading, verb);
  const { from } = statementAround(reading, verb);
  // A note that opens on a verb has left its subject out.
  const isTerse = isWord(reading, from, 'have', 'be');
  // Asked at a "never", the grammar misses the subject of "Her husband never drinks".
  const isAdjacent = wordAt(reading, verb) === 'never' && verb > from + 1 && !isTerse;
  if (isAdjacent && isWord(reading, verb - 1, 'he', 'she')) return verb - 1;
  if (isAdjacent && isWord(reading, from, 'his', 'her') && isTagged(reading, verb - 1, 'NOUN'))
    return verb - 1;
  return subject && !isTerse && subject.head < verb && subject.head >= from
    ? subject.head
    : 'entry';
}

/** A clause that hangs on another with no word to join them: "a doubt she cannot voice", "thinks he is rash". */
function isAppended(reading: Reading, at: number, doer: Ban['who'], { from }: TokenRange): boolean {
  const who = typeof doer === 'number' ? doer : subjectOf(reading, at)?.head;
  if (who === undefined || who <= from || who > at) return false;
  return (
    cue.believing.has(reading.tokens[who - 1]) ||
    isWord(reading, who - 1, 'something', 'anything') ||
    (isWord(reading, who, 'he', 'she') &&
      isTagged(reading, who - 1, 'NOUN') &&
      !isTagged(reading, from, 'ADP', 'SCONJ'))
  );
}

/** The ban that the statement around a token lays down. */
export function banAt(
  reading: Reading,
  at: number,
  ban: Pick<Ban, 'kind' | 'who' | 'act'> & Partial<Ban>,
): Ban {
  const statement = statementAround(reading, at);
  const joint = indexesIn({ from: statement.from, to: at }).findLast((on) =>
    isWord(reading, on, ',', ':', '—'),
  );
  const opener = cue.subordinating.firstIn(reading, { from: joint ?? statement.from, to: at });
  // "A Methodist who has not touched a drop" is the entry's own person.
  const isPortrait =
    opener &&
    wordAt(reading, opener.from) === 'who' &&
    isWord(reading, statement.from, 'a', 'an') &&
    indexesIn({ from: statement.from, to: opener.from }).every(
      (on) => !/^(?:VERB|ADP|AUX)$/.test(reading.tokens[on]?.tag ?? ''),
    );
  return {
    ...NOTHING,
    where: undefined,
    exempt: [],
    inPassing: false,
    byNature: false,
    record: false,
    acquired: cue.acquiring.firstIn(reading, statement) !== undefined,
    subordinate:
      (opener !== undefined && !isPortrait) || isAppended(reading, at, ban.who, statement),
    statement,
    range: rangeOf(reading, statement),
    ...spanOfTime(reading, statement, ban.kind),
    ...ban,
    ...(isPortrait && { who: 'entry' }),
  };
}
