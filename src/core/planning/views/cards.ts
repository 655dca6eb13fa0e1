import { labelled } from '../../project/outline';
import type { Pacing } from '../events/kinds';
import { pacingIn } from '../lines/feeling';
import type { PlanChapter } from '../plan/card';
import { GOAL_LABEL } from '../plan/outline-cards';
import { openIn, type ShownLines } from './lines';

/** A scene, as its card shows it. */
export interface CardView {
  /** In the wizard, its key in the plan; on the board, its sheet's id. */
  key: string;
  id: string;
  chapter: number;
  number: number;
  title: string;
  summary: string;
  pov: string;
  /** What the outline calls the viewpoint. */
  povShort: string;
  pacing: Pacing | undefined;
  words: number | undefined;
  questions: number;
  /** The id of its draft, if it has one. */
  draft: string | undefined;
}

export interface ChapterView<Card extends CardView = CardView> {
  number: number;
  title: string;
  goal: string | undefined;
  cards: Card[];
}

export function chapterView({
  number,
  title,
  fields,
}: Pick<PlanChapter, 'number' | 'title' | 'fields'>) {
  return { number, title, goal: labelled(fields, GOAL_LABEL)?.text };
}

/** What a card takes from its sheet as it stands, the writer's changes included. */
export function fromSheet(lines: ShownLines): Pick<CardView, 'pacing' | 'words' | 'questions'> {
  const length = /\d[\d,]*/.exec(lines['Estimated Length'][0]?.text ?? '')?.[0];
  return {
    pacing: pacingIn(lines.Pacing[0]?.text ?? ''),
    words: Number(length?.replaceAll(',', '')) || undefined,
    questions: openIn(lines),
  };
}
