import type { Sourced, Span } from '../text/source';
import type { StoryDate } from '../time/story-date';
import type { CanonLine } from './canon';

interface OutlinePart {
  title: string;
  /** Where the title is. */
  span: Span;
  /** Its labelled statements, such as `Chapter Goal` or `Characters`; `labelled` finds one. */
  fields: readonly CanonLine[];
  /** What happens in it: unlabelled bullets and paragraphs, and its Key Events. */
  events: readonly CanonLine[];
  targetWords: number | undefined;
}

export interface OutlineScene extends OutlinePart {
  /** The id that a scene at this place has: `ch03_s02`. */
  id: string;
  number: number;
}

export interface OutlineChapter extends OutlinePart {
  number: number;
  /** An index into `Outline.acts`. */
  act: number | undefined;
  /** Empty where the outline does not list them. */
  scenes: readonly OutlineScene[];
}

/** An act or a part. In an outline without chapters, its events are all there is. */
export type OutlineAct = OutlinePart;

export interface Outline {
  file: string;
  title: string | undefined;
  /** Statements outside every act and chapter. */
  fields: readonly CanonLine[];
  acts: readonly OutlineAct[];
  chapters: readonly OutlineChapter[];
}

export interface DiaryEntry {
  number: number;
  date: Sourced<StoryDate> | undefined;
  /** An index into the calendar's weekdays, where the plan names one. */
  weekday: Sourced<number> | undefined;
  season: string | undefined;
  chapter: number | undefined;
  summary: string;
  /** From the plan's table of milestones. */
  milestone?: string;
  impact?: string;
  span: Span;
}

export function labelled(fields: readonly CanonLine[], label: RegExp): CanonLine | undefined {
  return fields.find((field) => label.test(field.label));
}
