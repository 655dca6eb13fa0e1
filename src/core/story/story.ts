import type { Severity } from '../checks/finding';
import type { Span } from '../text/source';
import type { CalendarSpec } from '../time/calendar';
import type { Season } from '../time/season';
import type { Days, StoryDate } from '../time/story-date';

/** Which of the five viewpoint colours something has; 0 is the colour of all the others. */
export type Hue = 0 | 1 | 2 | 3 | 4 | 5;

export interface Viewpoint {
  name: string;
  /** As short as still tells it from the others. */
  shortName: string;
  initial: string;
  hue: Hue;
}

export interface StoryProblem {
  id: string;
  severity: Severity;
  description: string;
}

export interface StoryScene {
  id: string;
  /** Its place in `Story.scenes`. */
  order: number;
  chapter: number | undefined;
  chapterTitle: string | undefined;
  /** "Chapter 3, scene 2". */
  name: string;
  /** "3.2", or its place in the book where there are no chapters. */
  figure: string;
  /** The writer's title, else the outline's, else its first words. */
  title: string;
  /** False if `title` is only its first words. */
  titled: boolean;
  /** Its first lines or, for a planned scene, what the outline says. */
  opening: string;
  viewpoint: Viewpoint | undefined;
  place: string | undefined;
  /** Who is there, not merely mentioned. */
  people: readonly string[];
  strand: string;
  planned: boolean;
  flashback: boolean;
  date: StoryDate | undefined;
  /** The last day of a scene that runs over several. */
  through: number | undefined;
  /** The date in words, as exact as it is known; empty if there is none. */
  when: string;
  /** Present if the date was worked out, not written. */
  reasons: readonly string[] | undefined;
  /** In a book with no dates at all, a provisional day on which the calendar can show it. */
  reckoned: Pick<StoryScene, 'date' | 'when' | 'reasons'> | undefined;
  /** A finding says that its date is out of line with its neighbours'. */
  outOfOrder: boolean;
  /** The gravest first. */
  problems: readonly StoryProblem[];
}

export type PlacedScene = StoryScene & { date: StoryDate };

export interface StoryEvent {
  /** An `entry` is one that the diary plan has, and no scene yet. */
  kind: 'anchor' | 'event' | 'birthday' | 'death' | 'entry';
  text: string;
  date: StoryDate;
  /** The date in words. */
  when: string;
  sceneId: string | undefined;
  /** It is an anchor, and its scene is dated otherwise. */
  missed?: boolean;
  /** Where the writer's notes have it. */
  span: Span;
}

export interface Birthday {
  name: string;
  month: number;
  day: number;
  year: number | undefined;
  /** The day after which it is no longer kept. */
  died: number | undefined;
  span: Span;
}

/** Canon says that one scene must come before another. */
export interface Constraint {
  before: string;
  after: string;
  /** "“The mill burns” must come before “the sale”". */
  text: string;
  /** The event that must come first. */
  prerequisite: string;
  /** One step of a known sequence, as opposed to a rule of its own. */
  step: boolean;
  broken: boolean;
}

/** A duration rule, between the scenes that start and end it. */
export interface Process extends Days {
  name: string;
  from: string;
  to: string;
  /** How long the story gives it, in days. */
  takes: number;
  least: number | undefined;
  most: number | undefined;
  /** Of the finding, where the story breaks the rule. */
  severity: Severity | undefined;
}

export interface SeasonBand extends Days {
  name: string;
  /** Another world's seasons borrow the colours of ours in turn. */
  colour: Season;
}

/** All that the calendar, the timeline and the exports draw, as plain data. */
export interface Story {
  title: string;
  calendar: CalendarSpec;
  /** Drafted and planned, in reading order. */
  scenes: readonly StoryScene[];
  /** In the order of their colours, then the rest, the busiest first. */
  viewpoints: readonly Viewpoint[];
  events: readonly StoryEvent[];
  birthdays: readonly Birthday[];
  constraints: readonly Constraint[];
  processes: readonly Process[];
  /** In order, for the years in which anything happens. */
  seasons: readonly SeasonBand[];
}

export function isPlaced(scene: StoryScene): scene is PlacedScene {
  return scene.date !== undefined;
}

export function hueOf(scene: StoryScene): Hue {
  return scene.viewpoint?.hue ?? 0;
}
