import { pastAdverbs } from '../grammar/clauses';
import { isGenitive } from '../grammar/phrases';
import people from '../lexicon/people.json';
import type { Token, TokenRange } from '../reading';
import { liesDead, type Referent } from './belief';
import type { Candidate } from './candidates';
import type { Discourse } from './discourse';
import type { Spot } from './spot';

const LIFELESS = new Set(people.lifeless);
/** How many mentions back the narration's own subject is looked for. */
const REACH = 12;

/** "The dead man", but not "the dead man's wife". */
export function isLifeless(tokens: readonly Token[], { from, to }: TokenRange): boolean {
  for (let at = to - 1; at >= from && !isGenitive(tokens[at]); at--)
    if (LIFELESS.has(tokens[at]?.word ?? '')) return true;
  return false;
}

const isOnlySpokenOf = ({ narrated, spoken, discussed }: Referent) =>
  discussed > 0 && narrated < 0.5 && spoken < 0.5;

const isPresent = (referent: Referent) =>
  !liesDead(referent) && referent.narrated + referent.spoken >= 0.5;

/** Whom the narration has last named or described, if that was in this paragraph. */
function lastBroughtUp({ history }: Discourse, { paragraph }: Spot): Referent | undefined {
  const last = history
    .slice(-REACH)
    .findLast(
      ({ spot }) =>
        spot.quotation < 0 &&
        (spot.form === 'name' || spot.article) &&
        (spot.role === 'subject' || spot.ownsSubject || spot.lifeless),
    );
  return last?.spot.paragraph === paragraph ? last.belief[0]?.referent : undefined;
}

/** Marks the dead and the absent, who do not take the narration's "he" from somebody who is there. */
export function markAbsent(discourse: Discourse, spot: Spot, candidates: readonly Candidate[]) {
  if (spot.quotation >= 0) return;
  const { tokens } = discourse.passage;
  const verb = pastAdverbs(tokens, spot.to);
  const looksBack = /^(?:had|'d|used)$/.test(tokens[verb]?.word ?? '');
  const hasRival = candidates.some(
    ({ referent }) => isPresent(referent) && referent.sex === spot.sex,
  );
  for (const candidate of candidates) {
    const { referent } = candidate;
    const isDead = liesDead(referent);
    if (!isDead && !isOnlySpokenOf(referent)) continue;
    if (isDead && lastBroughtUp(discourse, spot) === referent) candidate.add('dead-in-view');
    else if (discourse.tagged.has(spot)) candidate.add(isDead ? 'dead-speaks' : 'absent-speaks');
    else if (hasRival && !looksBack)
      candidate.add(isDead ? 'dead-for-living' : 'absent-for-present');
  }
}
