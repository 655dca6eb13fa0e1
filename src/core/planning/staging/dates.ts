import { tiedTimeline } from '../../events/tied-timeline';
import type { Anchor, DurationRule } from '../../project/canon';
import { labelled } from '../../project/outline';
import type { Project } from '../../project/project';
import { memoised } from '../../text/memo';
import type { Span } from '../../text/source';
import { isOneDay, type StoryDate } from '../../time/story-date';
import { type PlannedScene, typedIn } from '../plan/plan';
import { sheetFile, type Source } from '../sheet/sheet';

export interface Dating {
  date: StoryDate;
  source: Source;
  basis: Span;
}

export const WHEN_LABEL = /^(date|when|time(line|frame)?|day|period)$/i;

const indexedDates = memoised(
  ({ state }: Project) => new Map(state.sceneIndex.map(({ id, date }) => [id, date])),
);

/** The date that the writer gives a scene, wherever they gave it. */
export function statedDate(project: Project, scene: PlannedScene): Dating | undefined {
  const { draft, sheet, entry, fields, formerId, id } = scene;
  if (draft?.date && draft.date.source !== 'inferred') {
    return { date: draft.date, source: 'draft', basis: draft.date.span };
  }
  const read = (source: Source, text: string | undefined, basis: Span | undefined) => {
    const date = text === undefined ? undefined : project.dates.read(text).date;
    return date && basis && { date, source, basis };
  };
  const outlined = labelled(fields, WHEN_LABEL);
  const indexed = indexedDates(project).get(formerId ?? id);
  return (
    read('writer', typedIn(sheet, 'date'), {
      file: sheetFile(sheet?.id ?? id),
      start: 0,
      end: 0,
    }) ??
    read('outline', outlined?.text, outlined?.span) ??
    (entry?.date && { date: entry.date.value, source: 'outline', basis: entry.date.span }) ??
    read('canon', indexed?.value, indexed?.span)
  );
}

export function anchoredDate(anchors: readonly Anchor[]): Dating | undefined {
  const anchor = anchors.find(({ date }) => isOneDay(date.value)) ?? anchors[0];
  return anchor && { date: anchor.date.value, source: 'canon', basis: anchor.span };
}

/** The days within which an undated scene must fall, if the book is told in order. */
export interface Window {
  from?: { day: number; id: string };
  until?: { day: number; id: string };
  /** The rule that narrows it. */
  rule?: DurationRule;
}

interface Dated {
  scene: PlannedScene;
  date: StoryDate | undefined;
  flashback: boolean;
}

export function windowsOf(project: Project, scenes: readonly Dated[]): (Window | undefined)[] {
  const nearest = (order: readonly Dated[]) => {
    let last: Dated | undefined;
    return order.map((each) => {
      const before = last;
      if (each.date && !each.flashback) last = each;
      return before;
    });
  };
  const [earlier, later] = [nearest(scenes), nearest(scenes.toReversed()).reverse()];
  const { durations } = tiedTimeline(project);
  return scenes.map((each, index) => {
    if (each.date || each.flashback) return undefined;
    const [before, after] = [earlier[index], later[index]];
    let from = before?.date && { day: before.date.first, id: before.scene.id };
    let until = after?.date && { day: after.date.last, id: after.scene.id };
    const { rule, start: begun } = durations.find(({ end }) => end.scene?.order === index) ?? {};
    const start = scenes[begun?.scene?.order ?? -1];
    if (rule && start?.date) {
      const { id } = start.scene;
      const least = start.date.first + Math.ceil(rule.minimum?.days ?? 0);
      const most = start.date.last + Math.ceil(rule.maximum?.days ?? Infinity);
      if (least > (from?.day ?? -Infinity)) from = { day: least, id };
      if (most < (until?.day ?? Infinity)) until = { day: most, id };
    }
    const isInOrder = (from?.day ?? -Infinity) <= (until?.day ?? Infinity);
    return (from ?? until) && isInOrder ? { from, until, rule: start?.date && rule } : undefined;
  });
}
