import { quotationAt, stancesAt, subjectOf, textOf } from '../..';
import { memoised } from '../../../text/memo';
import type { Reading, TokenRange } from '../../reading';
import { carriesMeaning, termIn } from '../world/terms';
import {
  around,
  indexesIn,
  isTagged,
  isWord,
  paragraphAround,
  skipping,
  wordAt,
} from '../world/tokens';
import { once } from '../world/vocabulary';
import { cue } from './cues';
import { type Notion, notionAt, positionsOfNotion, tableOf } from './facts';
import { Words } from './signs';
import { statementAround } from './statements';
import TABLE from './words/echoes.json';

/** "Every spell needs spoken words", "the ford is passable only at low tide". */
export interface Requirement {
  /** As the writer put it. */
  text: string;
  /** The term of what needs something. */
  subject: string;
  /** The words by which prose speaks of it. */
  topic: readonly Notion[];
  /** How many tokens from a waiver they must stand. */
  reach: number;
  needs: readonly string[];
  /** Words that say that it went without: "silently", "at high tide". */
  waivers: readonly Words[];
  words: TokenRange;
}

const waiversOf = once(() => tableOf(TABLE.waivers));

/** The most tokens in a statement that still reads as a rule. */
const LONGEST = 24;
const REACH = { topic: 30, day: 7 };
const SHOWN = new Set(['negation', 'habit', 'earlier']);

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];

/** The days of "closed on Sundays", or all but those of "only on Fridays". */
function weekdaysBarred(reading: Reading, words: readonly number[], isClosed: boolean): Words[] {
  const named = WEEKDAYS.filter((day) => words.some((at) => wordAt(reading, at).startsWith(day)));
  const barred = WEEKDAYS.filter((day) => named.includes(day) === isClosed);
  return named.length > 0 ? [new Words(barred.join('|'))] : [];
}

export const requirementsIn = memoised((reading: Reading): readonly Requirement[] =>
  cue.requiring.allIn(reading).flatMap(({ from: joint, to }) => {
    const statement = statementAround(reading, joint);
    const before = { from: statement.from, to: joint };
    if (statement.to - statement.from > LONGEST || cue.subordinating.firstIn(reading, before))
      return [];
    // "Cannot … without" requires; "does not need" and "travels without" do not.
    const isDenied = cue.negators.firstIn(reading, before) ?? cue.nobody.firstIn(reading, before);
    if (!!isDenied !== isWord(reading, joint, 'without', 'unless')) return [];
    // The noun of "what is the cost?" requires nothing.
    if (
      isWord(reading, joint, 'cost', 'need') &&
      (isTagged(reading, joint - 1, 'DET', 'ADJ') || isTagged(reading, to, 'PUNCT'))
    )
      return [];
    const isShut = isWord(reading, joint, 'closed', 'shut');
    const isLimit = isWord(reading, joint, 'only');
    if (
      isWord(reading, to, 'no', 'not', 'never') ||
      (isLimit && isWord(reading, joint - 1, 'the', "'s"))
    )
      return [];
    const meant = (range: TokenRange) =>
      indexesIn(range).filter((at) => carriesMeaning(reading, at));
    const [named, needed] = [
      meant(before),
      meant({
        from: to,
        to: skipping(
          to,
          1,
          (at) => at < statement.to && !isWord(reading, at, ',', '—', ':', 'whether', 'because'),
        ),
      }),
    ];
    const head = subjectOf(reading, joint)?.head ?? -1;
    const subject = named.includes(head) ? head : named[0];
    const days = isLimit || isShut ? weekdaysBarred(reading, needed, isShut) : [];
    const waivers = [...[joint, ...needed].flatMap((at) => waiversOf()(reading, at)), ...days];
    // "Must" and "only" say much else, so they are taken only where we know how they are broken.
    const isLoose = isLimit || isShut || isWord(reading, joint, 'must', 'cost');
    if (subject === undefined || (isLoose ? waivers : needed).length === 0) return [];
    return {
      text: textOf(reading, statement).replace(/\.$/, ''),
      subject: notionAt(reading, subject).term,
      reach: days.length > 0 ? REACH.day : REACH.topic,
      topic: (days.length > 0 ? [subject] : named)
        .map((at) => notionAt(reading, at))
        .filter(({ commonplace }) => !commonplace),
      needs: needed.map((at) => notionAt(reading, at).term),
      waivers,
      words: statement,
    };
  }),
);

/** "Without a pilot", "had no need of the words". */
function lacksIn(reading: Reading, { needs }: Requirement): TokenRange[] {
  return cue.lacking.allIn(reading).flatMap(({ from, to }) => {
    const end =
      skipping(to, 1, (at) => at < to + 3 && isTagged(reading, at, 'DET', 'ADJ', 'PRON', 'NUM')) +
      1;
    const missing = needs.map((term) => termIn(reading, { from: to, to: end }, term)).find(Boolean);
    return missing ? { from, to: missing + 1 } : [];
  });
}

/** The first words by which the narration says that a requirement was done without. */
export function waiverIn(reading: Reading, requirement: Requirement): TokenRange | undefined {
  const topics = requirement.topic.flatMap((notion) => positionsOfNotion(notion)(reading));
  if (topics.length === 0) return undefined;
  const isOfIt = (words: TokenRange) => {
    const sentence = around(reading, words.from, requirement.reach);
    const isShown = (at: number) =>
      !quotationAt(reading, at) && stancesAt(reading, at).every((stance) => SHOWN.has(stance));
    const lead = { from: sentence.from, to: words.from };
    return (
      topics.some(
        (at) =>
          at >= sentence.from &&
          at < sentence.to &&
          (at < words.from || at >= words.to) &&
          isShown(at),
      ) &&
      isShown(words.from) &&
      !cue.negators.firstIn(reading, lead) &&
      !cue.failing.firstIn(reading, paragraphAround(reading, words.from, REACH.topic))
    );
  };
  return [
    ...requirement.waivers.flatMap((words) => words.allIn(reading)),
    ...lacksIn(reading, requirement),
  ].find(isOfIt);
}
