import type { Anchor, DurationRule, Embargo, Ordering } from '../project/canon';
import type { Project } from '../project/project';
import { memoised } from '../text/memo';
import { eventKey } from './pins';
import { processEnds } from './process-ends';
import { isOnlyReported } from './tellings';
import { statedTie, type Tie, tieOf } from './tie';

/** Canon's timeline, with each event that it names tied to a scene where one can be. */
export interface TiedTimeline {
  /** `reported`: the scene only tells of the event, so it may be dated later. */
  anchors: readonly { anchor: Anchor; tie: Tie; reported: boolean }[];
  orderings: readonly { ordering: Ordering; before: Tie; after: Tie }[];
  /** `bars` are what the event must wait for: the scene, date or event, and the prerequisite. */
  embargoes: readonly { embargo: Embargo; event: Tie; bars: readonly Tie[] }[];
  durations: readonly { rule: DurationRule; start: Tie; end: Tie }[];
}

function barsOf(project: Project, { until, untilDate, prerequisite }: Embargo): Tie[] {
  const onDate: Tie | undefined = untilDate && {
    event: until,
    key: eventKey(until.text),
    scene: undefined,
    date: untilDate,
    by: 'id',
    reason: 'Canon gives the date.',
  };
  const first = statedTie(project, until) ?? onDate ?? tieOf(project, until);
  return prerequisite ? [first, tieOf(project, prerequisite)] : [first];
}

export const tiedTimeline = memoised((project: Project): TiedTimeline => {
  const { anchors, orderings, embargoes, durations } = project.canon.timeline;
  return {
    anchors: anchors.map((anchor) => {
      const tie = tieOf(project, anchor.event);
      const reported = tie.by !== 'pin' && isOnlyReported(anchor, tie.scene);
      return { anchor, tie, reported };
    }),
    orderings: orderings.map((ordering) => ({
      ordering,
      before: tieOf(project, ordering.before),
      after: tieOf(project, ordering.after),
    })),
    embargoes: embargoes.map((embargo) => ({
      embargo,
      event: tieOf(project, embargo.event),
      bars: barsOf(project, embargo),
    })),
    durations: durations.map((rule) => ({ rule, ...processEnds(project, rule) })),
  };
});

/** Each event that canon names, once, for the writer to see its scene and choose another. */
export function eventTies(project: Project): Tie[] {
  const { anchors, orderings, embargoes, durations } = tiedTimeline(project);
  const ties = [
    ...anchors.map(({ tie }) => tie),
    ...orderings.flatMap(({ before, after }) => [before, after]),
    // A bare scene id or a date is not an event to choose a scene for.
    ...embargoes.flatMap(({ event, bars }) => [
      event,
      ...bars.filter(
        (bar) => bar.event.text !== bar.event.sceneId && (bar.scene ?? bar.by !== 'id'),
      ),
    ]),
    ...durations.flatMap(({ start, end }) => [start, end]),
  ];
  const seen = new Set<string>();
  return ties.filter(({ key }) => !seen.has(key) && seen.add(key));
}
