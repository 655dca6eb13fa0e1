import type { Folder, Notice, SourceFile } from '../text/source';
import type { Calendar } from '../time/calendar';
import type { DateReader } from '../time/date-reader';
import type { Canon } from './canon';
import type { DiaryEntry, Outline } from './outline';
import type { Scene } from './scene';
import type { Settings } from './settings';
import type { State } from './state';

export const ROLES = [
  'manuscript',
  'bible',
  'characters',
  'world',
  'premise',
  'timeline',
  'constraints',
  'outline',
  'diary-plan',
  'sheet',
  'state',
  'ignored',
] as const;

export type Role = (typeof ROLES)[number];

/** A file, and the part that it plays in the book. */
export interface Document {
  file: SourceFile;
  role: Role;
  /** Why it has that role, in a writer's words. */
  reason: string;
  /** Its name in the tool that keeps it, where the file's own name says nothing. */
  title?: string;
  /** The chapter that it is one scene or more of, where the layout groups files into chapters. */
  chapter?: { key: string; title: string };
}

/** Drafts or books, of which the writer chooses one to read. */
export interface Alternatives {
  /** `book` for the whole manuscript; otherwise the chapter that has rival files. */
  key: string;
  options: readonly { path: string; words: number }[];
  chosen: string;
}

export type ProjectFormat = 'chapter' | 'diary' | 'short_story' | 'serial';

/** A novel as understood, the same for every layout. Never changed in place. */
export interface Project {
  folder: Folder;
  /** The name of the layout that the folder is in. */
  layout: string;
  /** Set if the folder holds no novel at all: what was looked for. */
  noNovel?: string;
  /** The manuscript's documents are in reading order. */
  documents: readonly Document[];
  alternatives: readonly Alternatives[];
  title: string;
  format: ProjectFormat;
  settings: Settings;
  calendar: Calendar;
  /** Reads a date the way this book writes them. */
  dates: DateReader;
  /** The drafted scenes, in reading order. */
  scenes: readonly Scene[];
  /** The drafted scenes and those that have only a beat sheet, in reading order. */
  storyScenes: readonly Scene[];
  canon: Canon;
  outline: Outline | undefined;
  diaryPlan: readonly DiaryEntry[];
  state: State;
  /** What reading the folder had to say. */
  notices: readonly Notice[];
}

export function filesWithRole(documents: readonly Document[], role: Role): SourceFile[] {
  return documents.filter((entry) => entry.role === role).map(({ file }) => file);
}
