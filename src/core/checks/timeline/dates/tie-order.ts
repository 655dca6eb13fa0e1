import type { Tie } from '../../../events/tie';
import type { Project } from '../../../project/project';
import { type Scene, sceneNameInline } from '../../../project/scene';
import type { Span } from '../../../text/source';
import { isBefore, isOneDay, shareADay } from '../../../time/story-date';
import type { Problem } from '../../finding';
import { asEvidence, basisOf, dateSpanOf, inFull, relatedScene } from './date-evidence';
import { scenesOutOfLine } from './date-order';

/** `broken-by-place`: no date says so, but the later event's scene comes first in the book. */
export type Verdict = 'kept' | 'broken' | 'broken-by-place' | 'unknown';

/** Whether `first` happens before `second`. On one day, time decides, then reading order. */
export function orderOf(first: Tie, second: Tie): Verdict {
  const [a, b] = [first.scene, second.scene];
  if (a && a === b) return 'kept';
  if (first.date && second.date) {
    if (isBefore(first.date, second.date)) return 'kept';
    if (isBefore(second.date, first.date)) return 'broken';
  }
  const isOneDaysWork =
    first.date &&
    second.date &&
    isOneDay(first.date) &&
    isOneDay(second.date) &&
    shareADay(first.date, second.date);
  if (!a || !b || a.flashback || b.flashback || a.strand !== b.strand)
    return isOneDaysWork ? 'kept' : 'unknown';
  if (a.order < b.order) return 'kept';
  return isOneDaysWork ? 'broken' : 'broken-by-place';
}

/** The later event's scene, unless the earlier's is the one whose date is out of line. */
function sceneToBlame(project: Project, first: Tie, second: Tie): Scene | undefined {
  const outOfLine = (scene: Scene | undefined) =>
    scenesOutOfLine(project).some((entry) => entry.scene === scene);
  return outOfLine(first.scene) && !outOfLine(second.scene)
    ? first.scene
    : (second.scene ?? first.scene);
}

interface Constraint {
  /** The rule as a sentence, without its full stop. */
  rule: string;
  heading: string;
  reason: string;
  span: Span;
}

/** The finding for a `second` that does not wait for `first`; none if no scene holds either. */
export function brokenOrder(
  project: Project,
  first: Tie,
  second: Tie,
  { rule, heading, reason, span }: Constraint,
): Problem[] {
  const verdict = orderOf(first, second);
  const scene = sceneToBlame(project, first, second);
  if (!scene || !verdict.startsWith('broken')) return [];
  const other = scene === first.scene ? second.scene : first.scene;
  const byDate = first.date && second.date && isBefore(second.date, first.date);
  const when = (tie: Tie) =>
    byDate && tie.date
      ? `on ${inFull(project, tie.date)}`
      : tie.scene
        ? `in ${sceneNameInline(tie.scene)}`
        : '';
  const shown = ({ event, date, scene }: Tie) =>
    [`“${event.text}”`, scene && `in ${scene.id}`, date && `on ${asEvidence(project, date)}`]
      .filter(Boolean)
      .join(' ');
  const isEvent = first.event.text !== first.event.sceneId && (first.scene ?? first.by !== 'id');
  const awaited = isEvent
    ? `“${first.event.text}”`
    : first.scene
      ? sceneNameInline(first.scene)
      : first.event.text;
  return [
    {
      type: 'constraint_violation',
      severity: 'CRITICAL',
      sceneId: scene.id,
      description: `“${second.event.text}” happens ${when(second)}, but canon has it wait for ${awaited}${isEvent || (byDate && first.scene) ? `, ${when(first)}` : ''}.`,
      evidence: {
        expected: rule,
        found: `${shown(first)}; ${shown(second)}`,
        source: [span.file, heading, reason].filter(Boolean).join(' > '),
      },
      suggestion: `${byDate ? 'Re-date one of the two' : 'Swap the two scenes, or give them dates and times'}, or change canon.${reason ? ` Its reason: ${reason.replace(/\.$/, '')}.` : ''}`,
      span: dateSpanOf(scene),
      related: [{ span, label: 'Canon' }, ...(other ? [relatedScene(other)] : [])],
      subject: rule,
      basis: verdict === 'broken-by-place' ? 'inference' : basisOf(first.scene, second.scene),
    },
  ];
}
