import { overrunOf } from '../checks/timeline/dates/duration-rule';
import { orderOf } from '../checks/timeline/dates/tie-order';
import type { Tie } from '../events/tie';
import { tiedTimeline } from '../events/tied-timeline';
import type { Project } from '../project/project';
import { sceneNameInline } from '../project/scene';
import { daysBetween } from '../time/story-date';
import type { Constraint, Process } from './story';

function nameOf({ event, scene }: Tie): string {
  return scene && event.text === event.sceneId ? sceneNameInline(scene) : event.text;
}

/** Canon's orderings, as far as both of their events have a scene. One arc serves each pair. */
export function constraintsOf(project: Project): Constraint[] {
  const { orderings, embargoes } = tiedTimeline(project);
  const pairs = [
    ...orderings.map(({ before, after, ordering }) => ({
      before,
      after,
      step: ordering.kind === 'sequence',
    })),
    ...embargoes.flatMap(({ event, bars }) =>
      bars.map((before) => ({ before, after: event, step: false })),
    ),
  ];
  const constraints = new Map<string, Constraint>();
  for (const { before, after, step } of pairs.sort((a, b) => Number(a.step) - Number(b.step))) {
    const key = `${before.scene?.id}\n${after.scene?.id}`;
    if (!before.scene || !after.scene || before.scene === after.scene || constraints.has(key))
      continue;
    const broken = orderOf(before, after).startsWith('broken');
    constraints.set(key, {
      before: before.scene.id,
      after: after.scene.id,
      prerequisite: nameOf(before),
      text: `“${nameOf(before)}” must come before “${nameOf(after)}”${broken ? ', and does not' : ''}`,
      step,
      broken,
    });
  }
  return [...constraints.values()];
}

/** Canon's duration rules, as far as both of their ends have a dated scene. */
export function processesOf(project: Project): Process[] {
  return tiedTimeline(project).durations.flatMap(({ rule, start, end }) => {
    if (!start.scene || !end.scene || !start.date || !end.date || start.scene === end.scene)
      return [];
    const overrun = overrunOf(rule, start.date, end.date);
    const { least, most } = daysBetween(start.date, end.date);
    return {
      name: rule.process.text,
      from: start.scene.id,
      to: end.scene.id,
      first: start.date.first,
      last: end.date.last,
      // Of the lengths that vague dates allow, the nearest to canon's.
      takes: overrun?.days ?? Math.min(most, Math.max(least, rule.minimum?.days ?? least)),
      least: rule.minimum?.days,
      most: rule.maximum?.days,
      severity: overrun?.severity,
    };
  });
}
