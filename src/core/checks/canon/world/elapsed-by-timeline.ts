import { gapBetween } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import { isDated } from '../../../project/scene';
import { type ElapsedClaim, elapsedIn } from '../../../prose/claims/time/elapsed';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { describeGap } from '../../timeline/prose/amount-wording';
import { likeness } from '../../timeline/prose/same-event';
import { notedEvents } from '../../timeline/prose/story-events';
import { againstCanon, plainScenes, type ReadScene, wordsOf } from './support/sightings';
import { type Window, windowOf } from './support/timeline-window';

/** A chapter may run on for some days past the date that the timeline gives it. */
const DAYS_OF_GRACE = 7;

function problemOf(project: Project, read: ReadScene, claim: ElapsedClaim, now: Window): Problem[] {
  const { value: amount, subject, range, property } = claim;
  if (property !== 'since' || amount.form !== 'count') return [];
  const matches = notedEvents(project).flatMap((event) => {
    const like = event.basis === 'canon' && likeness(subject, event);
    const gap = gapBetween(event.days, now);
    return like && gap.most >= 0 ? { event, like, gap } : [];
  });
  const fits = matches.some(
    ({ gap }) =>
      gap.least - DAYS_OF_GRACE <= amount.most && amount.least <= gap.most + DAYS_OF_GRACE,
  );
  const found = matches.find(({ like }) => like === 'sure');
  if (fits || !found) return [];
  const { event, gap } = found;
  const sighting = { ...read, range };
  const grounds = againstCanon(
    sighting,
    { span: event.span, quote: event.text, source: event.span.file },
    'Timeline',
  );
  const allowed = describeGap({ least: Math.max(0, gap.least), most: gap.most });
  return [
    {
      ...grounds,
      related: [...grounds.related, { span: now.span, label: 'When this chapter is' }],
      type: 'elapsed_mismatch',
      severity: 'MINOR',
      basis: 'inference',
      description: `This says “${wordsOf(sighting)}”, but by the timeline the scene is ${allowed} after “${event.text}”.`,
      suggestion: `Change “${wordsOf(sighting)}” to fit ${allowed}, or correct the timeline.`,
    },
  ];
}

export const elapsedByTimeline: Rule = {
  id: 'elapsed-by-timeline',
  checker: 'timeline',
  description: '“Ten years since the fire” in an undated scene, against the dates in the timeline.',
  readsProse: true,
  check: (project) =>
    plainScenes(project).flatMap((read) => {
      const claims = isDated(read.scene) ? [] : elapsedIn(read.reading);
      const now = claims.length > 0 && windowOf(project, read.scene);
      return now ? claims.flatMap((claim) => problemOf(project, read, claim, now)) : [];
    }),
};
