import { millisecondsInDay, millisecondsInMinute } from 'date-fns/constants';
import ical, { type ICalEventData, ICalEventStatus, ICalEventTransparency } from 'ical-generator';
import { Refusal } from '../../edits/change-set';
import { type Almanac, almanacOf } from '../../story/almanac';
import type { PlacedScene, Story } from '../../story/story';
import { fingerprint } from '../../text/fingerprint';
import { listed } from '../../text/wording';
import { gregorian } from '../../time/gregorian';
import { isOneDay, type StoryDate } from '../../time/story-date';

const dayOf = (year: number, month: number, day: number) =>
  gregorian.dayOf({ year, month, day }) ?? 0;
const [EARLIEST, LATEST] = [dayOf(1, 1, 1), dayOf(9999, 12, 30)];
/** Where a story opens if its own dates cannot be written: a Monday and a New Year's Day. */
const STAND_IN_OPENING = dayOf(2001, 1, 1);

/** The format knows only the Gregorian years 1 to 9999. Any other story is moved there whole. */
function shiftFor(
  { story, openingDay = 0 }: Almanac,
  dates: readonly StoryDate[],
): number | undefined {
  const fits = (shift: number) =>
    dates.every(({ first, last }) => first + shift >= EARLIEST && last + shift <= LATEST);
  if (story.calendar.kind === 'gregorian' && fits(0)) return undefined;
  if (fits(STAND_IN_OPENING - openingDay)) return STAND_IN_OPENING - openingDay;
  throw new Refusal(
    'The story spans more years than a calendar file can hold. Export it as csv or html instead.',
  );
}

function timing(date: StoryDate, shift: number, through = date.last): ICalEventData {
  const at = (day: number, minute = 0) =>
    new Date((day + shift) * millisecondsInDay + minute * millisecondsInMinute);
  // A floating time reads the same in every time zone.
  return date.minute !== undefined && date.first === through
    ? { start: at(date.first, date.minute), floating: true }
    : { start: at(date.first), end: at(through + 1), allDay: true };
}

function notesOn(scene: PlacedScene): string {
  return [
    `${scene.name}${scene.planned ? ' (planned)' : ''}${scene.flashback ? ' (flashback)' : ''}`,
    scene.reasons ? `${scene.when} (inferred: ${scene.reasons.join(' ')})` : scene.when,
    scene.viewpoint && `Viewpoint: ${scene.viewpoint.name}`,
    scene.people.length > 0 && `With: ${listed(scene.people)}`,
    scene.opening,
  ]
    .filter(Boolean)
    .join('\n');
}

/** The dated scenes and canon's events as iCalendar. Importing it again updates them in place. */
export function icsOf(story: Story, now: Date): string {
  const almanac = almanacOf(story);
  const dates = [...almanac.placed, ...story.events].map(({ date }) => date);
  if (story.events.length === 0 && almanac.placed.every(({ reasons }) => reasons)) {
    throw new Refusal(
      'No scene or event has a date, so there is no calendar to export. Give a scene a “date:” first.',
    );
  }
  const shift = shiftFor(almanac, dates);
  const opening = almanac.calendar.format(almanac.openingDay ?? 0, 'long');
  const calendar = ical({
    prodId: { company: 'Throughline', product: 'Throughline', language: 'EN' },
    // The library writes these two as they are given, unescaped.
    name: story.title.replace(/\s+/g, ' '),
    description: shift === undefined ? undefined : `1 January 2001 stands for ${opening}.`,
  });

  const uses = new Map<string, number>();
  const add = (key: string, data: ICalEventData) => {
    const use = uses.get(key) ?? 0;
    uses.set(key, use + 1);
    const id = `${fingerprint(story.title, key, String(use))}@throughline`;
    calendar.createEvent({
      ...data,
      id,
      stamp: now,
      transparency: ICalEventTransparency.TRANSPARENT,
    });
  };
  for (const scene of almanac.placed) {
    const settled = !scene.planned && !scene.reasons && isOneDay(scene.date);
    add(scene.id, {
      ...timing(scene.date, shift ?? 0, scene.through),
      summary: `${scene.figure} ${scene.title}`,
      description: notesOn(scene),
      location: scene.place,
      categories: [{ name: scene.viewpoint?.name ?? 'Scene' }],
      status: settled ? ICalEventStatus.CONFIRMED : ICalEventStatus.TENTATIVE,
    });
  }
  for (const { kind, text, date, when } of story.events) {
    add(`${kind} ${text}`, {
      ...timing(date, shift ?? 0),
      summary: text,
      description: when,
      categories: [{ name: kind === 'anchor' ? 'Anchor' : 'Event' }],
    });
  }
  // The library does not pad a year before 1000 to the four figures that the format requires.
  const text = calendar
    .toString()
    .replace(
      /^(DT(?:START|END)[^:\r\n]*:)(\d+)/gm,
      (_, name: string, figures: string) => name + figures.padStart(8, '0'),
    );
  return `${text}\r\n`;
}
