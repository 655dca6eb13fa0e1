import type { CanonLine } from '../../project/canon';
import type { DiaryEntry, OutlineAct } from '../../project/outline';
import type { Scene } from '../../project/scene';
import type { Span } from '../../text/source';

/** A scene of the plan, before it has a number. */
export interface Card {
  /** Stays the same when the scene is renamed, moved or renumbered. */
  key: string;
  chapter: number;
  title: string;
  /** What happens, a sentence each, in the writer's words. */
  events: readonly string[];
  /** The outline's labelled statements, such as `Characters` and `Conflict`. */
  fields: readonly CanonLine[];
  targetWords: number | undefined;
  /** `split` is a guess at where a chapter divides. */
  origin: 'listed' | 'diary' | 'split' | 'draft' | 'added';
  /** Where the outline or the diary plan has it. */
  span: Span | undefined;
  entry?: DiaryEntry;
  /** Events of a diary's chapter that fit no entry for sure, and are nearest to this one. */
  unplaced?: readonly string[];
  draft?: Scene;
}

export interface NumberedCard extends Card {
  id: string;
  /** Its place in the chapter, from 1. */
  number: number;
}

export interface PlanChapter {
  number: number;
  title: string;
  act: OutlineAct | undefined;
  fields: readonly CanonLine[];
  /** What happens in it, where the outline says so apart from its scenes. */
  events: readonly CanonLine[];
  targetWords: number | undefined;
  span: Span | undefined;
}

export function emptyCard(key: string, chapter: number, origin: Card['origin']): Card {
  const span = undefined;
  return { key, chapter, origin, span, title: '', events: [], fields: [], targetWords: undefined };
}

export const summaryOf = (card: Pick<Card, 'events'>) => card.events.join(' ');
