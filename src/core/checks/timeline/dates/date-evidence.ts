import { Refusal } from '../../../edits/change-set';
import { isTied, type Tie } from '../../../events/tie';
import type { Project } from '../../../project/project';
import { type Scene, sceneName } from '../../../project/scene';
import { noticeAt, type Notify, type Span } from '../../../text/source';
import { describeDate } from '../../../time/describe-date';
import { clockTime, isOneDay, type StoryDate } from '../../../time/story-date';
import type { Fix, Problem, Related } from '../../finding';

/** "Friday 15 March 2024, 21:30": a date problem shows both of its dates in full. */
export function inFull({ calendar }: Project, date: StoryDate): string {
  if (!isOneDay(date)) return describeDate(calendar, date);
  const day = calendar.format(date.first, 'full');
  return date.minute === undefined ? day : `${day}, ${clockTime(date.minute)}`;
}

/** `inFull`, with the form that frontmatter has, for programs and for searching. */
export function asEvidence(project: Project, date: StoryDate): string {
  if (!isOneDay(date) || project.calendar.spec.kind !== 'gregorian') return inFull(project, date);
  return `${project.calendar.format(date.first, 'iso')} (${inFull(project, date)})`;
}

/** Where to point at a scene's date; at its start, if it is dated elsewhere or not at all. */
export function dateSpanOf({ date, span, fields, body, prose }: Scene): Span {
  if (date?.span.file === span.file) return date.span;
  const start = body.start + Math.max(0, prose.search(/\S/));
  const opening = /^\S+(?: \S+){0,5}/.exec(prose.trimStart())?.[0] ?? '';
  return fields.get('scene_id')?.span ?? { ...body, start, end: start + opening.length };
}

export function relatedScene(scene: Scene): Related {
  return { span: dateSpanOf(scene), label: sceneName(scene) };
}

export function basisOf(...scenes: (Scene | undefined)[]): Problem['basis'] {
  return scenes.some((scene) => scene?.date?.source === 'inferred') ? 'inference' : 'rule';
}

/** A fix that the files will not take is left out, and the finding stands without it. */
export function offered(
  kind: Fix['kind'],
  change: () => Omit<Fix, 'kind' | 'edits'> & Partial<Fix>,
): Fix[] {
  try {
    return [{ edits: [], ...change(), kind }];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Says of each untied event what was not checked for want of it. True if all are tied. */
export function areTied(
  ties: readonly Tie[],
  unchecked: string,
  notify: Notify,
  level: 'WARNING' | 'INFO' = 'WARNING',
): boolean {
  const untied = ties.filter((tie) => !isTied(tie));
  for (const { event, key, reason, by } of untied) {
    const cure =
      by === 'id'
        ? ''
        : ' Choose its scene in the window, or put the scene’s id beside it, as in “(ch03_s02)”.';
    const name = event.text.includes('“') ? event.text : `“${event.text}”`;
    const message = `${name} is tied to no scene, so ${unchecked} was not checked. ${reason}${cure}`;
    notify({ ...noticeAt(by === 'id' ? 'INFO' : level, event.span, message), event: key });
  }
  return untied.length === 0;
}
