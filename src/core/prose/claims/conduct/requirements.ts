import { rangeOf, subjectOf } from '../..';
import { memoised } from '../../../text/memo';
import type { Range } from '../../../text/source';
import type { Reading, TokenRange } from '../../reading';
import { carriesMeaning, gistOf, termAt, termIn } from '../world/terms';
import { around, indexesIn, isTagged, isWord, skipping, wordAt } from '../world/tokens';
import { cue } from '../world/vocabulary';

/** "Every spell needs spoken words": one thing cannot be without another. */
export interface Requirement {
  /** The term of what needs something, and canon's word for it. */
  subject: { term: string; word: string };
  needs: readonly string[];
  /** What is needed is speech, so that "silently" goes without it. */
  spoken: boolean;
  range: Range;
}

export const requirementsIn = memoised((reading: Reading): readonly Requirement[] =>
  cue.requiring.allIn(reading).flatMap(({ from: verb }) => {
    const sentence = around(reading, verb);
    const subject = subjectOf(reading, verb)?.head ?? verb - 1;
    const rest = { from: verb + 1, to: sentence.to };
    const isDenied = cue.negators.firstIn(reading, sentence) ?? isWord(reading, verb + 1, 'no');
    if (isDenied || !carriesMeaning(reading, subject)) return [];
    const spoken = cue.spoken.firstIn(reading, rest) !== undefined;
    const needs = gistOf(reading, rest).terms;
    // "Must" speaks of duty as often as of need, so it is taken only where it asks for words.
    if (needs.length === 0 || (wordAt(reading, verb) === 'must' && !spoken)) return [];
    const what = { term: termAt(reading, subject), word: wordAt(reading, subject) };
    return { subject: what, needs, spoken, range: rangeOf(reading, sentence) };
  }),
);

/** The words by which the sentence at `index` says that a requirement was done without. */
export function waiverAround(reading: Reading, index: number, { needs, spoken }: Requirement) {
  const sentence = around(reading, index, 20);
  const silent = spoken ? cue.wordless.firstIn(reading, sentence) : undefined;
  if (silent) return silent;
  for (const at of indexesIn(sentence)) {
    const isNeedless =
      wordAt(reading, at) === 'no' && isWord(reading, at + 2, 'need', 'require', 'necessary');
    const lack = isNeedless ? { from: at, to: at + 1 } : cue.lacking.at(reading, at);
    if (!lack) continue;
    const to = skipping(lack.to, 1, (on) => on < lack.to + 4 && !isTagged(reading, on, 'PUNCT'));
    const missing = needs.map((term) => termIn(reading, { from: lack.to, to }, term)).find(Boolean);
    if (missing) return { from: at, to: missing + 1 } satisfies TokenRange;
  }
  return undefined;
}
