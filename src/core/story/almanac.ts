import { type Severity, worstOf } from '../checks/finding';
import { groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import { type Calendar, calendarOf } from '../time/calendar';
import { type Days, isOneDay, MINUTES_A_DAY, onDay, shareADay } from '../time/story-date';
import { holds } from './months';
import {
  isPlaced,
  type PlacedScene,
  type SeasonBand,
  type Story,
  type StoryEvent,
  type StoryScene,
} from './story';

/** A story, arranged for looking up by day. */
export interface Almanac {
  story: Story;
  calendar: Calendar;
  /** The dated scenes, in story order. */
  placed: readonly PlacedScene[];
  undated: readonly StoryScene[];
  /** In order: the days on which a scene or an event stands. */
  busyDays: readonly number[];
  /** The day of the first scene that is not a flashback. */
  openingDay: number | undefined;
  scene: (id: string | undefined) => StoryScene | undefined;
  /** The scenes known to be on that very day, in story order. */
  scenesOn: (day: number) => readonly PlacedScene[];
  /** The scenes with no exact day that could fall in the period. */
  scenesSometimeIn: (period: Days) => PlacedScene[];
  eventsOn: (day: number) => readonly StoryEvent[];
  eventsSometimeIn: (period: Days) => StoryEvent[];
  seasonOn: (day: number) => SeasonBand | undefined;
  /** Where a dated scene stands on the line, with the fraction of its day. */
  momentOf: (scene: PlacedScene) => number;
}

/** The day that stands for a date: itself, or the middle of the days that it could be. */
export function middleOf({ first, last }: Days): number {
  return Math.floor((first + last) / 2);
}

export function gravestIn(scenes: readonly StoryScene[]): Severity | undefined {
  return worstOf(scenes.flatMap(({ problems }) => problems[0] ?? []));
}

/**
 * The scenes of one day, each with a fraction of it. One with no time is spaced evenly between the
 * timed scenes around it in reading order.
 */
function fractionsOf(scenes: readonly PlacedScene[]): number[] {
  const fractions: number[] = [];
  let [from, waiting] = [0, 0];
  const spreadUpTo = (to: number) => {
    const room = (to > from ? to : 1) - from;
    for (let step = 1; step <= waiting; step++)
      fractions.push(from + (room * step) / (waiting + 1));
    [from, waiting] = [to, 0];
  };
  for (const { date } of scenes) {
    if (date.minute === undefined) waiting++;
    else {
      spreadUpTo(date.minute / MINUTES_A_DAY);
      fractions.push(from);
    }
  }
  spreadUpTo(1);
  return fractions;
}

function birthdayFinder(story: Story, calendar: Calendar): (day: number) => StoryEvent[] {
  const byDay = groupedBy(story.birthdays, ({ month, day }) => `${month}/${day}`);
  return (today) => {
    if (byDay.size === 0) return [];
    const parts = calendar.partsOf(today);
    return (byDay.get(`${parts.month}/${parts.day}`) ?? []).flatMap(
      ({ name, year, died, span }) => {
        const age = year === undefined ? undefined : parts.year - year;
        if ((age ?? 0) < 0 || today > (died ?? Infinity)) return [];
        const news = age === undefined ? '’s birthday' : age ? ` turns ${age}` : ' is born';
        const [date, when] = [onDay(today), calendar.format(today, 'long')];
        return { kind: 'birthday', text: name + news, date, when, sceneId: undefined, span };
      },
    );
  };
}

export const almanacOf = memoised((story: Story): Almanac => {
  const calendar = calendarOf(story.calendar);
  const dated = story.scenes.filter(isPlaced);
  const moments = new Map<StoryScene, number>();
  for (const [day, scenes] of groupedBy(dated, ({ date }) => middleOf(date))) {
    const fractions = fractionsOf(scenes);
    scenes.forEach((scene, index) => moments.set(scene, day + (fractions[index] ?? 0)));
  }
  const momentOf = (scene: PlacedScene) => moments.get(scene) ?? scene.date.first;
  const placed = dated.toSorted((a, b) => momentOf(a) - momentOf(b));

  const byDay = <Item extends PlacedScene | StoryEvent>(items: readonly Item[]) =>
    groupedBy(items, ({ date }) => (isOneDay(date) ? date.first : 'vague'));
  const [scenes, events] = [byDay(placed), byDay(story.events)];
  const meets = (period: Days) => (item: PlacedScene | StoryEvent) => shareADay(item.date, period);
  const birthdaysOn = birthdayFinder(story, calendar);
  const byId = new Map(story.scenes.map((scene) => [scene.id, scene]));
  const busyDays = new Set([...placed, ...story.events].map(({ date }) => middleOf(date)));
  const opening = dated.find((scene) => !scene.flashback) ?? dated[0] ?? story.events[0];

  return {
    story,
    calendar,
    placed,
    undated: story.scenes.filter((scene) => !scene.date),
    busyDays: [...busyDays].sort((a, b) => a - b),
    openingDay: opening && middleOf(opening.date),
    scene: (id) => byId.get(id ?? ''),
    scenesOn: (day) => scenes.get(day) ?? [],
    scenesSometimeIn: (period) => (scenes.get('vague') ?? []).filter(meets(period)),
    eventsOn: (day) => [...(events.get(day) ?? []), ...birthdaysOn(day)],
    eventsSometimeIn: (period) => (events.get('vague') ?? []).filter(meets(period)),
    seasonOn: (day) => story.seasons.find((band) => holds(band, day)),
    momentOf,
  };
});

/** "March 1835 to March 1848"; empty for a book with no dates. */
export function extentOf({ calendar, placed }: Almanac): string {
  const style = calendar.spec.kind === 'counted' ? 'long' : 'month';
  const ends = [placed[0], placed.at(-1)].flatMap((scene) =>
    scene ? calendar.format(middleOf(scene.date), style) : [],
  );
  return [...new Set(ends)].join(' to ');
}

/** For a book that says nothing of time: each chapter, or scene outside one, on a day of its own. */
export const withChaptersAsDays = memoised((story: Story): Story => {
  let day = 0;
  const scenes = story.scenes.map((scene, order) => {
    if (scene.chapter === undefined || scene.chapter !== story.scenes[order - 1]?.chapter) day++;
    return { ...scene, date: onDay(day) };
  });
  return { ...story, calendar: { kind: 'counted' }, scenes };
});

/** The story with its provisional days taken for dates. Only the calendar draws those. */
export const withReckonings = memoised((story: Story): Story =>
  story.scenes.some(({ reckoned }) => reckoned)
    ? {
        ...story,
        scenes: story.scenes.map((scene) => (scene.date ? scene : { ...scene, ...scene.reckoned })),
      }
    : story,
);
