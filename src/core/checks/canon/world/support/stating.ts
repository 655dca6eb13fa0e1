import { stancesAt } from '../../../../prose';
import { cue } from '../../../../prose/claims/conduct/cues';
import type { Fact } from '../../../../prose/claims/conduct/facts';
import {
  around,
  isCapitalised,
  isWord,
  skipping,
  wordAt,
} from '../../../../prose/claims/world/tokens';
import type { Reading, TokenRange } from '../../../../prose/reading';
import { isWithheld } from './voices';

export const DOUBT_REACH = 14;
const UNREAL = new Set(['simile', 'question', 'wish', 'dream']);
const HEDGED = new Set(['condition', 'pretence']);

/** "Now that he has gone", "Why did he go?", "did not care that he had gone": it is so, whatever surrounds it. */
function isGranted(reading: Reading, crux: number): boolean {
  const { from } = around(reading, crux, DOUBT_REACH);
  const isThanked =
    isWord(reading, crux - 1, 'for') &&
    wordAt(reading, crux).endsWith('ing') &&
    cue.thanking.firstIn(reading, { from, to: crux });
  const opening = cue.granting.firstIn(reading, { from, to: crux });
  if (!opening) return !!isThanked;
  const rest = { from: opening.to, to: crux };
  const isSameClause = reading.tokens.slice(rest.from, crux).every(({ tag }) => tag !== 'PUNCT');
  return (
    isSameClause &&
    !cue.negators.firstIn(reading, rest) &&
    !cue.doubting.firstIn(reading, rest) &&
    !stancesAt(reading, crux).some((stance) => stance === 'dream' || stance === 'simile')
  );
}

/** Whether some words give a fact as true, and not as a doubt, a question or a wish. */
export function isStated(
  reading: Reading,
  { from, to }: TokenRange,
  crux: number,
  fact: Fact,
): boolean {
  if (!fact.denied && (isWithheld(reading, crux) || isGranted(reading, crux))) return true;
  const { from: start } = around(reading, from, DOUBT_REACH);
  const turn = skipping(from, -1, (at) => at > start && !cue.turning.has(reading.tokens[at]));
  const doubt = cue.doubting.firstIn(reading, { from: turn, to: to - 1 });
  // "Could not read" is how the past tense says "cannot read".
  const isInability = fact.denied && isWord(reading, crux - 2, 'can', 'could', 'ca');
  if (doubt && !fact.hedged && !(isInability && doubt.from === crux - 2)) return false;
  // In "Is Tom her husband?" the "her" takes nothing for granted.
  const stances = stancesAt(
    reading,
    isWord(reading, from - 1, 'is', 'was') && isCapitalised(reading, from - 1) ? from - 1 : crux,
  );
  const isUnreal = stances.some(
    (stance) => UNREAL.has(stance) || (HEDGED.has(stance) && !fact.hedged && !isInability),
  );
  return !isUnreal && stances.includes('negation') === fact.denied;
}
