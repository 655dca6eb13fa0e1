import { type Days, isOneDay } from '../time/story-date';
import type { Almanac } from './almanac';
import { holds } from './months';
import {
  isPlaced,
  type PlacedScene,
  type Process,
  type StoryEvent,
  type StoryScene,
} from './story';

/** The people of a day's scenes by place, in the order of the day. */
export function whoIsWhere(scenes: readonly StoryScene[]): { where: string; people: string[] }[] {
  const places = new Map<string, Set<string>>();
  for (const { place, title, people } of scenes) {
    const where = place ?? `In “${title}”`;
    if (people.length > 0) places.set(where, new Set([...(places.get(where) ?? []), ...people]));
  }
  return Array.from(places, ([where, people]) => ({ where, people: [...people] }));
}

function lengthOf({ least, most, takes }: Process): string {
  const days = [least ?? most ?? takes, most ?? least ?? takes].map((length) =>
    Math.max(1, Math.round(length)),
  );
  return [...new Set(days)].join('–');
}

/** The journeys and recoveries that canon times, and the longer scenes, that run through a day. */
export function underWayOn({ story, placed }: Almanac, day: number) {
  const processes = story.processes
    .filter((process) =>
      holds(
        { ...process, last: Math.max(process.last, process.first + (process.least ?? 0)) },
        day,
      ),
    )
    .filter(({ first }) => first < day)
    .map((process) => ({
      name: process.name,
      sceneId: process.from,
      progress: `day ${day - process.first} of ${lengthOf(process)}`,
    }));
  const scenes = placed.flatMap(({ id, title, date, through = -Infinity }) =>
    date.last < day && day <= through
      ? {
          name: title,
          sceneId: id,
          progress: `day ${day - date.first + 1} of ${through - date.first + 1}`,
        }
      : [],
  );
  return [...processes, ...scenes];
}

const NEIGHBOURS = 2;

/** The nearest events on each side of a day. */
export function eventsAround({ story }: Almanac, day: number): StoryEvent[] {
  const events = story.events
    .filter(({ date }) => isOneDay(date))
    .sort((a, b) => a.date.first - b.date.first);
  return [
    ...events.filter(({ date }) => date.first < day).slice(-NEIGHBOURS),
    ...events.filter(({ date }) => date.first > day).slice(0, NEIGHBOURS),
  ];
}

/** The days on which a scene would keep its place in the book's order. An open end is infinite. */
export interface Room extends Days {
  previous: PlacedScene | undefined;
  next: PlacedScene | undefined;
}

/** Undefined for a flashback, which may go anywhere, and for a scene with no dated neighbour. */
export function roomFor({ story }: Almanac, scene: StoryScene): Room | undefined {
  const inLine = story.scenes
    .filter(isPlaced)
    .filter(
      ({ strand, flashback, outOfOrder, reasons }) =>
        strand === scene.strand && !flashback && !outOfOrder && !reasons,
    );
  const previous = inLine.findLast(({ order }) => order < scene.order);
  const next = inLine.find(({ order }) => order > scene.order);
  const [first, last] = [previous?.date.first ?? -Infinity, next?.date.last ?? Infinity];
  return scene.flashback || !(previous ?? next) || last < first
    ? undefined
    : { first, last, previous, next };
}
