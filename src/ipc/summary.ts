import type { Finding, Severity } from '../core/checks/finding';
import type { Role } from '../core/project/project';
import type { Scene, SceneDate } from '../core/project/scene';
import type { Viewpoint } from '../core/story/story';
import type { Excerpt } from '../core/text/excerpt';
import type { Notice } from '../core/text/source';
import type { CalendarSpec } from '../core/time/calendar';

export const SCENE_FIELDS = [
  'id',
  'order',
  'span',
  'planned',
  'chapter',
  'number',
  'title',
  'location',
  'words',
  'strand',
  'flashback',
  'telling',
] as const;
export const DATE_FIELDS = ['first', 'last', 'precision', 'minute', 'source'] as const;

export interface SceneSummary extends Pick<Scene, (typeof SCENE_FIELDS)[number]> {
  /** The name of one of `Summary.viewpoints`. */
  pov: string | undefined;
  date: Pick<SceneDate, (typeof DATE_FIELDS)[number]> | undefined;
}

export interface ChapterSummary {
  /** Undefined for a run of scenes that are in no chapter. */
  number: number | undefined;
  title: string | undefined;
  /** The title of the act or part that the outline puts it in. */
  act: string | undefined;
  sceneIds: readonly string[];
}

export const FINDING_FIELDS = [
  'id',
  'rule',
  'checker',
  'type',
  'severity',
  'sceneId',
  'description',
  'span',
  'characters',
  'basis',
  'evidence',
] as const;

export interface FindingSummary extends Pick<Finding, (typeof FINDING_FIELDS)[number]> {
  excerpt: Excerpt;
}

export interface DismissedSummary extends FindingSummary {
  verdict: 'intentional' | 'misread';
  reason: string | undefined;
}

export type SeverityTally = Record<Severity, number>;

/** What every view needs of a novel. */
export interface Summary {
  /** Kept from when the novel was last open, without its findings. The folder is being read. */
  isLastSeen: boolean;
  /** Only dates and structure have been checked so far: the prose is still being read. */
  isPartial: boolean;
  title: string;
  /** Set if the folder holds no novel at all: what was looked for. */
  noNovel: string | undefined;
  /** The folder holds rival drafts or several books, of which one was chosen. */
  hasAlternatives: boolean;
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
  /** Why the book seems to run in several strands, until the writer has answered. */
  strandOffer: string | undefined;
  undoLabel: string | undefined;
  redoLabel: string | undefined;
}

export function tallyOf(findings: readonly { severity: Severity }[]): SeverityTally {
  const tally = { CRITICAL: 0, MAJOR: 0, MINOR: 0 };
  for (const { severity } of findings) tally[severity]++;
  return tally;
}
