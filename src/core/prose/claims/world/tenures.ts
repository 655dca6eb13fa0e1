import { claimAt, clauseAround, doersOf, mentionsIn, objectOf, ownerOf, whoIs } from '../..';
import { memoised } from '../../../text/memo';
import type { Link, Reading } from '../../reading';
import type { Claim } from '../claim';
import { type Count, countsIn } from './figures';
import { gistOf } from './terms';
import { indexesIn, isTagged, isWord, skipping, wordAt } from './tokens';
import { cue } from './vocabulary';

/** How many years somebody has been married, at work, or anything else. */
export interface Tenure extends Claim<Link, 'marriage' | 'service' | 'life', number> {
  rough: boolean;
  /** The terms of what they have been, or been doing. */
  terms: readonly string[];
}

/** "her thirty years at sea", "his wife of thirty years", "after thirty years of marriage, she …". */
function holderOfPhrase(reading: Reading, { number, noun }: Count): Link | undefined {
  const before = number.from - 1;
  if (wordAt(reading, before) === 'of') return ownerOf(reading, before - 1);
  if (isWord(reading, before, 'his', 'her', 'my', "'s"))
    return whoIs(mentionsIn(reading, { from: before - 1, to: before + 1 }).at(-1));
  const comma = skipping(noun, 1, (at) => at < noun + 8 && !isWord(reading, at, ',', '.'));
  if (isWord(reading, before, 'after', 'in')) {
    return whoIs(
      mentionsIn(reading, { from: noun + 3, to: comma + 3 }).find(({ possessive }) => !possessive),
    );
  }
  const verb = skipping(before, -1, (at) => isTagged(reading, at, 'ADV'));
  return isWord(reading, verb, 'have', 'spend', 'serve', 'do', 'give')
    ? doersOf(reading, verb)[0]
    : undefined;
}

function tenureOf(reading: Reading, count: Count): Tenure[] {
  const { number, noun, value, rough } = count;
  const clause = clauseAround(reading, number.from);
  const opener = skipping(
    number.from - 1,
    -1,
    (at) =>
      cue.hedges.has(reading.tokens[at]) ||
      isWord(reading, at, 'more', 'the', 'past', 'last', 'these'),
  );
  const verbs = indexesIn(clause).filter((at) => isTagged(reading, at, 'VERB', 'AUX'));
  const isMarriage = cue.wedlock.firstIn(reading, {
    from: Math.max(clause.from, number.from - 5),
    to: noun + 3,
  });
  const isService = cue.working.firstIn(reading, clause) ?? isWord(reading, noun + 1, 'as');
  const isLasting =
    isWord(reading, opener, 'for', 'married') || isWord(reading, opener, 'here', 'there');
  const isNamed =
    isWord(reading, noun + 1, 'of', 'as', 'in', 'on', 'at', 'with', "'", "'s") ||
    wordAt(reading, opener) === 'of' ||
    noun === number.to + 1;
  if (
    isWord(
      reading,
      noun + 1,
      'ago',
      'old',
      'older',
      'younger',
      'later',
      'earlier',
      'before',
      'after',
      '-',
    )
  )
    return [];
  const lasted = isLasting ? doersOf(reading, verbs[0] ?? clause.from)[0] : undefined;
  const subject =
    lasted ?? (isNamed && (isMarriage ?? isService) ? holderOfPhrase(reading, count) : undefined);
  if (
    !subject ||
    indexesIn(clause).some((at) => isWord(reading, at, 'dead', 'gone', 'they', 'we') && !isMarriage)
  )
    return [];
  // "Has been mending nets for thirty years" is a trade, unless it is something that a child does too.
  const isTrade = verbs.some(
    (at) =>
      isWord(reading, at - 1, 'been') &&
      wordAt(reading, at).endsWith('ing') &&
      objectOf(reading, at) &&
      !cue.vague.has(reading.tokens[at]) &&
      !cue.pastimes.has(reading.tokens[at]),
  );
  const isAtWork =
    isTrade ||
    isService ||
    verbs.some(
      (at) =>
        isWord(reading, at, 'be') &&
        isWord(reading, at + 1, 'a', 'an') &&
        cue.working.has(reading.tokens[at + 2]),
    );
  const property = isMarriage ? 'marriage' : isAtWork ? 'service' : 'life';
  const own = gistOf(reading, { from: number.from, to: noun + 1 }).terms;
  const terms = gistOf(reading, clause).terms.filter((term) => !own.includes(term));
  return [{ ...claimAt(reading, number, { subject, property, value }), rough, terms }];
}

export const tenuresIn = memoised((reading: Reading): readonly Tenure[] =>
  countsIn(reading).flatMap((count) => (count.subject === 'year' ? tenureOf(reading, count) : [])),
);
