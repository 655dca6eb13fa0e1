import { workedOutDate } from '../project/dating/overview';
import type { Project } from '../project/project';
import { readProject } from '../project/read-project';
import { type Scene, type SceneDate, sceneNameInline } from '../project/scene';
import { counted } from '../text/wording';
import { describeDate } from '../time/describe-date';
import { isOneDay } from '../time/story-date';
import { type ChangeSet, type Edit, fileAt, folderAfter, Refusal, replacing } from './change-set';
import { settingFields, takesFields } from './scene-fields';

function asTyped({ calendar }: Project, date: SceneDate): string {
  const ends = [date.first, date.last].map((day) => calendar.format(day, 'iso'));
  return isOneDay(date) ? (ends[0] ?? '') : ends.join(' to ');
}

/** A scene with no frontmatter of its own is dated by its dateline, or else given one. */
function stating(project: Project, scene: Scene, date: SceneDate): Edit[] {
  const { folder, calendar } = project;
  if (takesFields(folder, scene))
    return settingFields(folder, scene, { date: asTyped(project, date) });
  const file = fileAt(folder, scene.span.file);
  if (scene.dateline) {
    const { day, month } = scene.dateline;
    const end = Math.max(day.end, month.end);
    const suffix = /^(?:st|nd|rd|th)/.exec(file.text.slice(end, end + 2))?.[0].length ?? 0;
    const year = `${day.end > month.end ? ',' : ''} ${calendar.format(date.first, 'year')}`;
    return [replacing(file, { start: end + suffix, end: end + suffix }, year)];
  }
  const start = scene.body.start + Math.max(0, scene.prose.search(/\S/));
  const lineStart = Math.max(scene.body.start, file.text.lastIndexOf('\n', start) + 1);
  return [
    replacing(file, { start: lineStart, end: lineStart }, `*${describeDate(calendar, date)}*\n\n`),
  ];
}

/** Writes worked-out dates into their scenes. The result is read back, so each is sure to hold. */
export function acceptingDates(project: Project, scenes: readonly Scene[]): ChangeSet {
  const accepted = scenes.flatMap((scene) => {
    const date = workedOutDate(scene);
    return date ? [{ scene, date }] : [];
  });
  const [first, second] = accepted;
  if (!first) throw new Refusal('There is no worked-out date to accept there.');
  const label = second
    ? `Accept the dates of ${counted(accepted.length, 'scene')}`
    : `Date ${sceneNameInline(first.scene)} ${describeDate(project.calendar, first.date)}`;
  const change = {
    label,
    edits: accepted.flatMap(({ scene, date }) => stating(project, scene, date)),
  };
  const after = readProject(folderAfter(project.folder, change), { prose: false });
  for (const { scene, date } of accepted) {
    const read = after.storyScenes[scene.order]?.date;
    if (read?.first === date.first && read.last === date.last && read.source !== 'inferred')
      continue;
    throw new Refusal(
      `${scene.span.file} was not changed: ${describeDate(project.calendar, date)} cannot be written there as a date. Give the scene one day in the Calendar instead.`,
    );
  }
  return change;
}
