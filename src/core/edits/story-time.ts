import { CalendarFault, calendarDescribedIn } from '../project/dating/described-calendar';
import { workedOutDate } from '../project/dating/overview';
import { storyTimeSettings } from '../project/dating/story-time-settings';
import { strandOfferOf } from '../project/dating/strands';
import type { Project } from '../project/project';
import { readProject } from '../project/read-project';
import { type Scene, type SceneDate, sceneNameInline } from '../project/scene';
import { counted } from '../text/wording';
import { type Calendar, calendarOf } from '../time/calendar';
import { DateReader } from '../time/date-reader';
import { describeDate } from '../time/describe-date';
import { gregorian } from '../time/gregorian';
import { isOneDay } from '../time/story-date';
import {
  type ChangeSet,
  combined,
  type Edit,
  fileAt,
  folderAfter,
  Refusal,
  replacing,
} from './change-set';
import { settingFields, takesFields } from './scene-fields';

const WORLD_FILE = 'canon/world.md';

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

function withSetting(project: Project, setting: ReturnType<typeof storyTimeSettings.read>) {
  return storyTimeSettings.write(project, {
    ...storyTimeSettings.read(project.settings),
    ...setting,
  });
}

/** Each scene's frontmatter names its strand; where scenes have none, `throughline.json` has the rule. */
export function makingStrands(project: Project): ChangeSet {
  const offer = strandOfferOf(project);
  if (!offer)
    throw new Refusal('The book no longer steps back in a way that strands would explain.');
  const label = `Make a strand for each ${offer.by}`;
  const scenes = [...offer.strands];
  if (!scenes.every(([scene]) => scene.frontmatter && takesFields(project.folder, scene))) {
    return combined(label, withSetting(project, { strands: offer.by }));
  }
  return {
    label,
    edits: scenes.flatMap(([scene, timeline]) =>
      settingFields(project.folder, scene, { timeline }),
    ),
  };
}

export function keepingOneStrand(project: Project): ChangeSet {
  return combined('Keep the book on one strand', withSetting(project, { strands: 'none' }));
}

/** Forgets what the writer chose, so that strands are offered again. */
export function reconsideringStrands(project: Project): ChangeSet {
  return combined('Forget the choice of strands', withSetting(project, { strands: undefined }));
}

/** Sets the date of Day 1 or, with no text, goes back to counting days. */
export function pinningDayOne(project: Project, text: string | undefined): ChangeSet {
  if (text === undefined)
    return combined('Unpin Day 1', withSetting(project, { dayOne: undefined }));
  const isOwn = project.calendar.spec.kind === 'invented';
  const dates = isOwn ? project.dates : new DateReader(gregorian, project.dates.order);
  const { date, fault = 'is more than one day. Name the day.' } = dates.read(text);
  if (!date || !isOneDay(date)) throw new Refusal(`“${text}” ${fault}`);
  const dayOne = dates.calendar.format(date.first, 'iso');
  return combined(
    `Pin Day 1 to ${dates.calendar.format(date.first, 'full')}`,
    withSetting(project, { dayOne }),
  );
}

/** The calendar that a section of notes describes. It refuses one that cannot be, and says why. */
export function calendarFromText(text: string): Calendar {
  const described = calendarDescribedIn({ path: WORLD_FILE, text });
  if (described instanceof CalendarFault)
    throw new Refusal(`This calendar cannot be used: ${described.message}`);
  if (!described)
    throw new Refusal(
      'This describes no calendar of its own. Keep the “Calendar” heading, and list at least two months under it.',
    );
  return calendarOf(described.spec);
}

/** Adds a calendar to the end of the world notes, which are made if there are none. */
export function addingCalendar(project: Project, text: string): ChangeSet {
  calendarFromText(text);
  const label = 'Add the calendar to the world notes';
  const worlds = project.documents.filter(({ role }) => role === 'world').map(({ file }) => file);
  const taken = worlds.find((file) => calendarDescribedIn(file));
  if (taken) throw new Refusal(`${taken.path} already describes a calendar. Change it there.`);
  const file =
    worlds.find(({ path }) => /world[^/]*\.md$/i.test(path)) ??
    worlds.find(({ path }) => path.endsWith('.md'));
  const section = `${text.trim()}\n`;
  if (!file) return { label, creates: [{ file: WORLD_FILE, text: `# World\n\n${section}` }] };
  const end = file.text.length;
  const gap = '\n'.repeat(2 - Math.min(2, end - file.text.replace(/\n+$/, '').length));
  return { label, edits: [replacing(file, { start: end, end }, `${gap}${section}`)] };
}
