import { tiedTimeline } from '../../../events/tied-timeline';
import { type DurationRule, sourceOfRule } from '../../../project/canon';
import { sceneName } from '../../../project/scene';
import { noticeAt } from '../../../text/source';
import { describeDays, type Duration } from '../../../time/duration';
import { daysBetween, type StoryDate } from '../../../time/story-date';
import type { Severity } from '../../finding';
import type { Rule } from '../../rule';
import { areTied, asEvidence, basisOf, dateSpanOf, inFull, relatedScene } from './date-evidence';

type Range = Pick<DurationRule, 'minimum' | 'maximum'>;

export interface Overrun {
  severity: Severity;
  is: 'short' | 'long';
  /** The length that is kindest to the writer. */
  days: number;
}

/** How the time from one date to another breaks canon's range, if it does under every reading. */
export function overrunOf(
  { minimum, maximum }: Range,
  from: StoryDate,
  to: StoryDate,
): Overrun | undefined {
  const { least, most } = daysBetween(from, to);
  const isTimed = from.minute !== undefined && to.minute !== undefined;
  // A limit has a day's grace, unless it is in hours and both scenes give their hour.
  const graceOf = ({ unit }: Duration) =>
    isTimed && (unit === 'hour' || unit === 'minute') ? 0 : 1;
  if (most < 0) return undefined;
  if (minimum && most + graceOf(minimum) < minimum.days)
    return { severity: most < minimum.days / 2 ? 'MAJOR' : 'MINOR', is: 'short', days: most };
  return maximum && least - graceOf(maximum) > maximum.days
    ? { severity: 'MINOR', is: 'long', days: least }
    : undefined;
}

function describeRange({ minimum, maximum }: Range): string {
  if (minimum && maximum)
    return minimum.text === maximum.text ? minimum.text : `${minimum.text} to ${maximum.text}`;
  return minimum ? `at least ${minimum.text}` : `at most ${maximum?.text}`;
}

export const durationRule: Rule = {
  id: 'duration-rule',
  checker: 'timeline',
  description:
    'The scenes that start and end a process are as far apart as its Duration Rule allows.',
  readsProse: false,
  *check(project, notify) {
    for (const { rule, start, end } of tiedTimeline(project).durations) {
      const { process, span, minimum, maximum } = rule;
      if (!start.scene && !end.scene && !start.date) {
        const message = `The duration rule “${process.text}” is tied to no scenes, so it was not checked against their dates. Choose its start and end in the window, or put the two scenes’ ids in its Notes.`;
        notify({ ...noticeAt('INFO', span, message), event: start.key });
        continue;
      }
      if (!areTied([start, end], 'how long it takes', notify, 'INFO') || start.scene === end.scene)
        continue;
      if (!start.date || !end.date || !end.scene) {
        notify({
          ...noticeAt(
            'INFO',
            span,
            `The duration rule “${process.text}” was not checked: the scenes that start and end it both need dates.`,
          ),
          skipped: true,
        });
        continue;
      }
      const overrun = overrunOf(rule, start.date, end.date);
      if (!overrun) continue;
      const limit = overrun.is === 'short' ? minimum : maximum;
      const taken = overrun.days === 0 ? 'less than a day' : describeDays(overrun.days);
      const dueDay = start.date.first + Math.round(limit?.days ?? 0);
      const due =
        (limit?.days ?? 0) < 1
          ? `${limit?.text} after the start`
          : project.calendar.format(dueDay, 'long');
      yield {
        type: 'unrealistic_span',
        severity: overrun.severity,
        sceneId: end.scene.id,
        description: `“${process.text}” takes ${taken}, from ${inFull(project, start.date)} to ${inFull(project, end.date)}, but canon gives it ${describeRange(rule)}.`,
        evidence: {
          expected: describeRange(rule),
          found: `${taken}: from ${asEvidence(project, start.date)}${start.scene ? ` in ${start.scene.id}` : ''} to ${asEvidence(project, end.date)} in ${end.scene.id}`,
          source: sourceOfRule(rule),
        },
        suggestion: `Date this scene no ${overrun.is === 'short' ? 'earlier' : 'later'} than ${due}, move the start, or say in the story why it was so ${overrun.is === 'short' ? 'quick' : 'slow'}.`,
        span: dateSpanOf(end.scene),
        related: [{ span, label: 'Canon' }, ...(start.scene ? [relatedScene(start.scene)] : [])],
        subject: process.text,
        basis: basisOf(start.scene, end.scene),
      };
    }
  },
  understands: (project) =>
    tiedTimeline(project).durations.flatMap(({ rule, start, end }) =>
      start.scene?.date && end.scene?.date
        ? [
            {
              span: rule.span,
              meaning: `${sceneName(end.scene)} comes ${describeRange(rule)} after ${start.scene.id}`,
            },
          ]
        : [],
    ),
};
