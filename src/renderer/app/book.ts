import type { Viewpoint } from '../../core/story/story';
import { groupedBy } from '../../core/text/grouping';
import { calendarOf, type Calendar } from '../../core/time/calendar';
import type { FindingSummary, SceneSummary, Summary } from '../../ipc/summary';

/** A summary, with the look-ups that views need. */
export interface Book extends Omit<Summary, 'calendar'> {
  calendar: Calendar;
  scene: (id: string | undefined) => SceneSummary | undefined;
  /** Finds dismissed ones too. */
  finding: (id: string | undefined) => FindingSummary | undefined;
  /** A scene's open findings. */
  findingsIn: (sceneId: string) => readonly FindingSummary[];
  viewpoint: (name: string | undefined) => Viewpoint | undefined;
}

function lookUp<Item>(items: readonly Item[], keyOf: (item: Item) => string) {
  const byKey = new Map<string | undefined, Item>(items.map((item) => [keyOf(item), item]));
  return (key: string | undefined) => byKey.get(key);
}

export function bookOf(summary: Summary): Book {
  const findingsByScene = groupedBy(summary.findings, (finding) => finding.sceneId);
  return {
    ...summary,
    calendar: calendarOf(summary.calendar),
    scene: lookUp(summary.scenes, (scene) => scene.id),
    finding: lookUp([...summary.findings, ...summary.dismissed], (finding) => finding.id),
    findingsIn: (sceneId) => findingsByScene.get(sceneId) ?? [],
    viewpoint: lookUp(summary.viewpoints, (viewpoint) => viewpoint.name),
  };
}
