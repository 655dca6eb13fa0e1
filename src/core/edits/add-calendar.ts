import { CalendarFault } from '../project/dating/calendar-items';
import { calendarDescribedIn } from '../project/dating/described-calendar';
import { filesWithRole, type Project } from '../project/project';
import { type Calendar, calendarOf } from '../time/calendar';
import { type ChangeSet, Refusal, replacing } from './change-set';

const WORLD_FILE = 'canon/world.md';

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
  const worlds = filesWithRole(project.documents, 'world');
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
