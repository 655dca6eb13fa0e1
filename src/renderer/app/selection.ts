import type { Span } from '../../core/text/source';
import type { Book } from './book';

/** The one selection that all views share. */
export interface Selection {
  /** A scene's id. */
  scene?: string;
  /** A finding's id. */
  finding?: string;
  /** A person's name in canon. */
  person?: string;
  /** A day number. */
  day?: number;
  /** Where the editor is. */
  span?: Span;
}

function sceneHolding(book: Book, { file, start }: Span) {
  const inFile = book.scenes.filter(({ span }) => span.file === file);
  return inFile.findLast(({ span }) => span.start <= start) ?? inFile[0];
}

/**
 * A choice brings what follows from it (a finding its scene, a scene its day) and drops what no
 * longer agrees with it. The person stays until another is chosen.
 */
export function selectionAfter(book: Book, current: Selection, choice: Selection): Selection {
  const finding = book.finding(choice.finding);
  const scene =
    book.scene(choice.scene ?? finding?.sceneId) ??
    (choice.span && sceneHolding(book, choice.span));
  const next = { ...current, ...choice };
  if (scene) {
    const moved = scene.id !== current.scene;
    const stays = book.finding(next.finding)?.sceneId === scene.id;
    return {
      person: next.person,
      scene: scene.id,
      day: choice.day ?? scene.date?.first,
      finding: stays ? next.finding : undefined,
      span: choice.span ?? finding?.span ?? (moved || 'span' in choice ? undefined : current.span),
    };
  }
  const date = book.scene(next.scene)?.date;
  const leavesScene =
    choice.day !== undefined && !(date && date.first <= choice.day && choice.day <= date.last);
  return leavesScene ? { person: next.person, day: choice.day } : next;
}
