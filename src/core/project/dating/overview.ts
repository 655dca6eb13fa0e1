import type { Understood } from '../../coverage/understood';
import { groupedBy, sumOf } from '../../text/grouping';
import type { Span } from '../../text/source';
import { counted, listed } from '../../text/wording';
import type { Calendar } from '../../time/calendar';
import { describeDate } from '../../time/describe-date';
import { isOneDay } from '../../time/story-date';
import type { Project } from '../project';
import type { Scene, SceneDate } from '../scene';
import { CalendarFault } from './calendar-items';
import { calendarDescribedIn } from './described-calendar';
import { storyTimeSettings } from './story-time-settings';
import { describeOffer, strandOfferOf } from './strands';

export interface WorkedOut {
  sceneId: string;
  /** The date in words. */
  when: string;
  /** `day` and `span` follow from the book; `provisional` is only somewhere to draw the scene. */
  kind: 'day' | 'span' | 'provisional';
  reasons: readonly string[];
}

/** How a book keeps time, as plain data for the window. */
export interface StoryTime {
  calendar: string;
  /** Where canon describes the calendar, and what is wrong with it there. */
  described: { span: Span; fault: string | undefined } | undefined;
  formsThatWork: string;
  /** Present for a book that counts its days. `pinned` is undefined until the writer pins it. */
  dayOne: { pinned: string | undefined } | undefined;
  strands: readonly { name: string; scenes: number }[];
  strandOffer: string | undefined;
  /** The writer's answer to the offer is kept in `throughline.json`. */
  hasStrandChoice: boolean;
  workedOut: readonly WorkedOut[];
  stated: number;
  undated: number;
}

/** The date that was worked out for a scene, and that the writer has not yet made their own. */
export function workedOutDate({ date, reckoned }: Scene): SceneDate | undefined {
  return date ? (date.source === 'inferred' ? date : undefined) : reckoned;
}

export function workedOutFor({ calendar }: Project, scene: Scene): WorkedOut | undefined {
  const date = workedOutDate(scene);
  if (!date) return undefined;
  const kind = date === scene.reckoned ? 'provisional' : isOneDay(date) ? 'day' : 'span';
  return {
    sceneId: scene.id,
    when: describeDate(calendar, date),
    kind,
    reasons: date.reasons ?? [],
  };
}

/** One sentence on a calendar, for the writer to see that it was read as meant. */
export function describeCalendar({ spec, weekdayNames }: Calendar): string {
  if (spec.kind === 'gregorian') return 'Our own calendar.';
  if (spec.kind === 'counted') return 'Days are counted from Day 1, with no months or weekdays.';
  if (spec.kind === 'yearless')
    return `Our own months, in a year that the book does not name${spec.hasWeekdays ? '' : ', so with no weekdays'}.`;
  const months = spec.months.filter(({ festival }) => !festival);
  const outside = sumOf(spec.months, ({ festival, days }) => (festival ? days : 0));
  const [cycle] = spec.leapRule;
  const features = [
    counted(months.length, 'month'),
    outside > 0 && `${counted(outside, 'day')} outside them`,
    weekdayNames.length > 0 ? `a week of ${weekdayNames.length} days` : 'no weekdays',
    cycle !== undefined && `a leap year every ${cycle} years`,
    spec.eras.length > 0 && counted(spec.eras.length, 'era'),
  ];
  return `A year of ${sumOf(spec.months, ({ days }) => days)} days, with ${listed(features.filter((each) => each !== false))}.`;
}

function calendarInNotes({ documents }: Project) {
  return documents
    .filter(({ role }) => role === 'world' || role === 'timeline')
    .map(({ file }) => calendarDescribedIn(file))
    .find(Boolean);
}

/** The lines of canon that the book's calendar was read from. */
export function calendarLines(project: Project): Understood[] {
  const found = calendarInNotes(project);
  const spans = found instanceof CalendarFault ? [] : (found?.spans ?? []);
  return spans.map((span) => ({ span, meaning: 'Dates follow this calendar' }));
}

function describedIn(project: Project): StoryTime['described'] {
  const found = calendarInNotes(project);
  if (found instanceof CalendarFault) return { span: found.span, fault: found.message };
  return found?.spans[0] && { span: found.spans[0], fault: undefined };
}

export function storyTimeOf(project: Project): StoryTime {
  const { calendar, storyScenes, dates, settings } = project;
  const { dayOne: pin, strands: choice } = storyTimeSettings.read(settings);
  const pinned = pin === undefined ? undefined : dates.read(pin).date;
  const countsDays =
    calendar.spec.kind === 'counted' ||
    storyScenes.some(({ fields }) => /^(?:day|week) /i.test(fields.get('date')?.text ?? ''));
  const offer = strandOfferOf(project);
  const workedOut = storyScenes.flatMap((scene) => workedOutFor(project, scene) ?? []);
  const stated = storyScenes.filter(({ date }) => date && date.source !== 'inferred').length;
  return {
    calendar: describeCalendar(calendar),
    described: describedIn(project),
    formsThatWork: dates.formsThatWork,
    dayOne:
      (pinned ?? countsDays)
        ? { pinned: pinned && calendar.format(pinned.first, 'full') }
        : undefined,
    strands: Array.from(
      groupedBy(storyScenes, ({ strand }) => strand),
      ([name, scenes]) => ({ name, scenes: scenes.length }),
    ),
    strandOffer: offer && describeOffer(offer),
    hasStrandChoice: choice !== undefined,
    workedOut,
    stated,
    undated: storyScenes.length - stated - workedOut.length,
  };
}
