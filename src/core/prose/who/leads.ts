import type { Belief } from './belief';
import { mark, type Candidate } from './candidates';
import type { Discourse } from './discourse';
import { sexesAgree, type Spot } from './spot';

/** The mention that a subject or possessive pronoun most naturally carries on from, if any. */
function leadOf({ history, conversation, passage }: Discourse, spot: Spot): Belief | undefined {
  if (spot.quotation >= 0 || (spot.role !== 'subject' && spot.role !== 'possessor'))
    return undefined;
  const turn = conversation.at(-1);
  if (turn?.speech.to === spot.from && turn.speech.lastParagraph === spot.paragraph)
    return turn.speaker;
  const last = history
    .slice(-6)
    .findLast((each) => each.spot.role === 'subject' && each.spot.quotation < 0);
  const isStranger =
    last?.spot.article !== undefined || last?.belief[0]?.referent.origin !== undefined;
  const isFresh =
    isStranger &&
    last !== undefined &&
    sexesAgree(last.spot.sex, spot.sex) &&
    last.spot.paragraph === spot.paragraph;
  const isMain = last && last.spot.from - (passage.sentences[last.spot.sentence]?.from ?? 0) < 3;
  return isFresh && isMain && spot.sentence - last.spot.sentence < 2 ? last.belief : undefined;
}

/** Marks the speaker whom a pronoun follows, or a stranger who has just been made the subject. */
export function markLead(discourse: Discourse, spot: Spot, candidates: readonly Candidate[]): void {
  const lead = leadOf(discourse, spot);
  mark(candidates, 'leads', lead);
  // "The surveyor" has no sex until the first pronoun gives one.
  const first = lead?.[0]?.referent;
  if (first?.origin && !first.sex && first.pronouns < 0.5) mark(candidates, 'leads-unsexed', lead);
}

/** "He was a small man", "she had grey eyes": a portrait is mostly of somebody who has just come in. */
export function markSitter({ passage }: Discourse, spot: Spot, candidates: readonly Candidate[]) {
  const [verb, next] = [passage.tokens[spot.to], passage.tokens[spot.to + 1]];
  const isPortrait =
    spot.role === 'subject' &&
    /^(?:be|have|wear|look)$/.test(verb?.lemma ?? '') &&
    (/^(?:ADJ|NUM)$/.test(next?.tag ?? '') || /^(?:an?|about)$/.test(next?.word ?? ''));
  if (!isPortrait) return;
  for (const each of candidates) {
    const { narrated, discussed, origin } = each.referent;
    const isNew = narrated + discussed < 3;
    each.add(
      isNew ? (origin ? 'sits-as-stranger' : 'sits-as-new') : 'sits-as-known',
      Math.min(1, 2 * each.near),
    );
  }
}
