import type { Sourced, Span } from '../text/source';
import type { Duration } from '../time/duration';
import type { Hemisphere, Season } from '../time/season';
import type { StoryDate } from '../time/story-date';

/** What a canon line's label says that it is about. */
export type Topic =
  | 'name'
  | 'aliases'
  | 'age'
  | 'born'
  | 'sex'
  | 'role'
  | 'physical'
  | 'personality'
  | 'speech'
  | 'want'
  | 'need'
  | 'fear'
  | 'wound'
  | 'lie'
  | 'truth'
  | 'arc'
  | 'turning-points'
  | 'relationship'
  | 'setting'
  | 'period'
  | 'climate'
  | 'rule'
  | 'genre'
  | 'logline'
  | 'theme'
  | 'fixed-fact'
  | 'must-include'
  | 'must-avoid'
  | 'other';

/** One statement of the writer's notes: a field's value, a bullet, a paragraph or a table's row. */
export interface CanonLine {
  /** Without markup, label or template text, on one line. */
  text: string;
  /** The statement as typed, without its label. */
  span: Span;
  /** The bold label that it stands after or under; empty if none. */
  label: string;
  topic: Topic;
  /** The headings above it, outermost first, without the file's title. */
  headings: readonly string[];
}

/** A person, place, object or term that canon has an entry for. */
export interface Entry {
  /** Unique among its kind. */
  name: string;
  /** Other names that canon gives in so many words. Parts of `name` are not repeated here. */
  aliases: readonly string[];
  /** Where the name is written. */
  span: Span;
  /** The whole entry; new facts go at its end. */
  extent: Span;
  lines: readonly CanonLine[];
}

export interface Character extends Entry {
  rank: 'protagonist' | 'antagonist' | 'supporting' | 'minor';
}

/** "`from` is the `kind` of `to`", in the writer's words. The names may be outside the cast. */
export interface Relationship {
  from: string;
  kind: string;
  to: string;
  /** Its status and notes. */
  notes: string;
  span: Span;
}

export interface World {
  /** Every statement that is not in an entry below. */
  lines: readonly CanonLine[];
  places: readonly Entry[];
  objects: readonly Entry[];
  terms: readonly Entry[];
  /** `none` for the tropics and for a world with seasons of its own. Undefined if not given. */
  hemisphere: Sourced<Hemisphere | 'none'> | undefined;
}

/** Something that happens, as canon names it in free words. */
export interface CanonEvent {
  text: string;
  span: Span;
  /** The scene id given with it, which need not exist. */
  sceneId: string | undefined;
}

export interface Anchor {
  event: CanonEvent;
  date: Sourced<StoryDate>;
  notes: string;
  /** The whole row. */
  span: Span;
}

/** Two events in a fixed order. */
export interface Ordering {
  kind: 'must-precede' | 'sequence';
  before: CanonEvent;
  after: CanonEvent;
  reason: string;
  span: Span;
}

/** An event that may not happen until a scene, a date or another event. */
export interface Embargo {
  event: CanonEvent;
  until: CanonEvent;
  /** Set where `until` is a date. */
  untilDate: StoryDate | undefined;
  prerequisite: CanonEvent | undefined;
  reason: string;
  span: Span;
}

export interface DurationRule {
  process: CanonEvent;
  minimum: Duration | undefined;
  maximum: Duration | undefined;
  notes: string;
  /** The scene ids in the row, in the order written. */
  sceneIds: readonly string[];
  span: Span;
}

export interface SeasonMarker {
  /** As written; `season` is undefined for one that is not among our four. */
  name: string;
  season: Season | undefined;
  /** Its days in one year or, if `yearly`, in a specimen year, where `last` may be before `first`. */
  first: number;
  last: number;
  yearly: boolean;
  weather: string;
  span: Span;
}

export interface DatedEvent {
  event: CanonEvent;
  date: StoryDate | undefined;
  /** The state's word for it, such as `milestone` or `deadline`. */
  type: string | undefined;
}

export interface CanonTimeline {
  anchors: readonly Anchor[];
  /** Dated entries that the writer does not call fixed. */
  events: readonly DatedEvent[];
  orderings: readonly Ordering[];
  embargoes: readonly Embargo[];
  durations: readonly DurationRule[];
  seasons: readonly SeasonMarker[];
  gaps: readonly { from: StoryDate; to: StoryDate; summary: string; span: Span }[];
  /** Every statement that is none of the above. */
  lines: readonly CanonLine[];
}

export interface Canon {
  characters: readonly Character[];
  /** Statements of the cast's file that belong to nobody, such as "Ages are as of 1893". */
  castLines: readonly CanonLine[];
  relationships: readonly Relationship[];
  world: World;
  premise: readonly CanonLine[];
  constraints: readonly CanonLine[];
  timeline: CanonTimeline;
}

export function linesOn(lines: readonly CanonLine[], topic: Topic): CanonLine[] {
  return lines.filter((line) => line.topic === topic);
}

/** "canon/characters.md > Protagonist > Physical", for a finding's evidence. */
export function sourceOf(line: CanonLine): string {
  return [line.span.file, ...line.headings, line.label].filter(Boolean).join(' > ');
}

/** `sourceOf` for a row of the Duration Rules. */
export function sourceOfRule({ span, process }: DurationRule): string {
  return `${span.file} > Duration Rules > ${process.text}`;
}

/** "6 weeks to 8 weeks", or the one limit that a Duration Rule gives. */
export function limitsOf({ minimum, maximum }: DurationRule): string {
  return [minimum?.text, maximum?.text].filter(Boolean).join(' to ');
}
