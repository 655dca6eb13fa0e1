import type { Finding, Severity } from '../core/checks/finding';
import type { ProjectFormat, Role } from '../core/project/project';
import type { Scene, SceneDate } from '../core/project/scene';
import type { Excerpt } from '../core/text/excerpt';
import type { Notice } from '../core/text/source';
import type { CalendarSpec } from '../core/time/calendar';

export interface SceneSummary extends Pick<
  Scene,
  | 'id'
  | 'order'
  | 'span'
  | 'planned'
  | 'chapter'
  | 'number'
  | 'title'
  | 'location'
  | 'words'
  | 'strand'
  | 'flashback'
  | 'telling'
> {
  /** The name of one of `Summary.viewpoints`. */
  pov: string | undefined;
  date: Omit<SceneDate, 'span' | 'reasons'> | undefined;
}

export interface ChapterSummary {
  /** Undefined for a run of scenes that are in no chapter. */
  number: number | undefined;
  title: string | undefined;
  /** The title of the act or part that the outline puts it in. */
  act: string | undefined;
  sceneIds: readonly string[];
}

export interface Viewpoint {
  /** Canon's name for the person, or else the name as typed. */
  name: string;
  /** The shortest name that tells them from the other viewpoints. */
  short: string;
  initial: string;
  /** 1 to 5 for the five with most scenes; 0 for the others. */
  slot: number;
}

export interface FindingSummary extends Pick<
  Finding,
  | 'id'
  | 'rule'
  | 'checker'
  | 'type'
  | 'severity'
  | 'sceneId'
  | 'description'
  | 'span'
  | 'characters'
  | 'basis'
  | 'evidence'
> {
  excerpt: Excerpt;
}

export interface DismissedSummary extends FindingSummary {
  verdict: 'intentional' | 'misread';
  reason: string | undefined;
}

export type SeverityTally = Record<Severity, number>;

/** What every view needs of a novel. The worker sends a new one for each revision. */
export interface Summary {
  revision: number;
  /** Only dates and structure have been checked so far: the prose is still being read. */
  isPartial: boolean;
  title: string;
  /** Set if the folder holds no novel at all: what was looked for. */
  noNovel: string | undefined;
  /** The folder holds rival drafts or several books, of which one was chosen. */
  hasAlternatives: boolean;
  format: ProjectFormat;
  calendar: CalendarSpec;
  words: number;
  /** Drafted and planned, in reading order. */
  scenes: readonly SceneSummary[];
  chapters: readonly ChapterSummary[];
  cast: readonly { name: string; aliases: readonly string[] }[];
  /** Those with most scenes first. */
  viewpoints: readonly Viewpoint[];
  /** The files other than the manuscript that play a part in the book. */
  notes: readonly { file: string; role: Role }[];
  /** In reading order. */
  findings: readonly FindingSummary[];
  dismissed: readonly DismissedSummary[];
  notices: readonly Notice[];
  undoLabel: string | undefined;
  redoLabel: string | undefined;
}

export function tallyOf(findings: readonly { severity: Severity }[]): SeverityTally {
  const tally = { CRITICAL: 0, MAJOR: 0, MINOR: 0 };
  for (const { severity } of findings) tally[severity]++;
  return tally;
}
