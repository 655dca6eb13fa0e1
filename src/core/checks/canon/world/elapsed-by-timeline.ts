import { skipsYearsBy } from '../../../cast/ages';
import type { Project } from '../../../project/project';
import { isDated, type Scene } from '../../../project/scene';
import { readingOfText } from '../../../prose';
import { type ElapsedClaim, elapsedIn } from '../../../prose/claims/time/elapsed';
import { summaryOf } from '../../../prose/claims/time/happenings';
import { memoised } from '../../../text/memo';
import { type Days, gapBetween } from '../../../time/story-date';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { describeGap } from '../../timeline/prose/amount-wording';
import { likeness } from '../../timeline/prose/same-event';
import { notedEvents, type StoryEvent } from '../../timeline/prose/story-events';
import { againstCanon, plainScenes, type ReadScene, wordsOf } from './support/sightings';
import { daysOfYear, type Window, windowOf } from './support/timeline-window';
import { yearRowsOf } from './support/year-rows';

/** A chapter may run on for some days past the date that the timeline gives it. */
const DAYS_OF_GRACE = 7;

const yearEvents = memoised((project: Project) =>
  yearRowsOf(project).map(({ line, text, year, isRelative }) => ({
    text,
    summary: summaryOf(readingOfText(project, text)),
    days: daysOfYear(project, year, isRelative),
    scene: undefined,
    basis: 'canon' as const,
    label: 'Timeline',
    span: line.span,
    isRelative,
  })),
);

/** The timeline's events, each with the days from which a scene looks back at it. */
function eventsFor(project: Project, scene: Scene): { event: StoryEvent; now: Days | Window }[] {
  // A dated scene is held to dated events by a rule of its own.
  const window = scene.date ?? windowOf(project, scene);
  const dated = isDated(scene) ? [] : notedEvents(project).filter(({ basis }) => basis === 'canon');
  const opening =
    scene.flashback || skipsYearsBy(project, scene) ? undefined : daysOfYear(project, 0, true);
  return [
    ...dated.map((event) => ({ event, now: window })),
    ...yearEvents(project).map((event) => ({ event, now: event.isRelative ? opening : window })),
  ].flatMap(({ event, now }) => (now ? { event, now } : []));
}

function problemOf(project: Project, read: ReadScene, claim: ElapsedClaim): Problem[] {
  const { value: amount, subject, range, property } = claim;
  if (property !== 'since' || amount.form !== 'count') return [];
  const matches = eventsFor(project, read.scene).flatMap(({ event, now }) => {
    const like = likeness(subject, event);
    const gap = gapBetween(event.days, now);
    return like && gap.most >= 0 ? { event, like, gap, now } : [];
  });
  const fits = matches.some(
    ({ gap }) =>
      gap.least - DAYS_OF_GRACE <= amount.most && amount.least <= gap.most + DAYS_OF_GRACE,
  );
  const found = matches.find(({ like }) => like === 'sure');
  if (fits || !found) return [];
  const { event, gap, now } = found;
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
      related: [
        ...grounds.related,
        ...('span' in now ? [{ span: now.span, label: 'When this chapter is' }] : []),
      ],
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
    plainScenes(project)
      .filter(({ scene }) => !isDated(scene) || yearRowsOf(project).length > 0)
      .flatMap((read) =>
        elapsedIn(read.reading).flatMap((claim) => problemOf(project, read, claim)),
      ),
};
