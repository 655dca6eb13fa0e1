import { clamped } from '../../text/numbers';
import { SURE } from '../reading';
import type { Belief, Referent } from './belief';
import type { Discourse } from './discourse';
import { isToldApart } from './plausibility';
import type { Spot } from './spot';

/** How much surer than its description a pronoun may be: the person may be meant after all. */
const LEEWAY = 0.1;
/** In paragraphs. */
const REACH = 1;

/**
 * A run of pronouns grows surer with each one, though all may hang on a guess at who "the man" is.
 * This gives each mention's belief, with such pronouns held near the confidence of that guess.
 */
export function anchoredBeliefs(discourse: Discourse): Map<Spot, Belief> {
  const { history, viewpoint } = discourse;
  const anchors = new Map<Referent, { spot: Spot; confidence: number }>();
  const beliefs = new Map<Spot, Belief>();
  for (const { spot, belief } of history) {
    const [first, ...rest] = belief;
    beliefs.set(spot, belief);
    if (!first?.referent.person.named || first.referent === viewpoint || spot.quotation >= 0)
      continue;
    if (spot.form !== 'pronoun') {
      anchors.set(first.referent, { spot, confidence: first.confidence });
      continue;
    }
    const anchor = anchors.get(first.referent);
    if (anchor?.spot.form !== 'description' || anchor.confidence >= SURE) continue;
    if (spot.sameAs || spot.paragraph - anchor.spot.paragraph > REACH) continue;
    // If the guess at "the man with the book" is wrong, he is a newcomer, and the pronouns are his.
    const leeway = isToldApart(discourse, anchor.spot) ? -LEEWAY : LEEWAY;
    const confidence = clamped(anchor.confidence + leeway, 0, first.confidence);
    beliefs.set(spot, [{ ...first, confidence }, ...rest]);
  }
  return beliefs;
}
