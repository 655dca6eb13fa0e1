import { clsx } from 'clsx';
import { type DragEvent, useState } from 'react';
import type { Reshaping } from '../../core/planning/choices';
import type { WizardCard } from '../../core/planning/views/wizard';
import styles from './cards.module.css';
import { movingBefore, type Row } from './scene-moves';

/** The props that let a card be dragged, and those that let it be dropped. */
export function useCardDrag(move: (change: Reshaping) => void) {
  const [dragged, setDragged] = useState<WizardCard>();
  const [over, setOver] = useState<string>();
  const endDrag = () => {
    setDragged(undefined);
    setOver(undefined);
  };

  /** A card dropped on another takes its place; one dropped on "Add a scene" goes last. */
  const dropOn = (chapter: Row, target?: WizardCard) => {
    const name = target?.key ?? `end ${chapter.number}`;
    const isLater =
      dragged && target?.chapter === dragged.chapter && target.number > dragged.number;
    const before = isLater ? chapter.cards[chapter.cards.indexOf(target) + 1] : target;
    const change = dragged && movingBefore(dragged, chapter, before);
    return {
      className: clsx(over === name && (isLater ? styles.dropAfter : styles.dropBefore)),
      onDragOver: (event: DragEvent) => {
        if (change) event.preventDefault();
        setOver(change && name);
      },
      onDrop: () => {
        if (change) move(change);
        endDrag();
      },
    };
  };

  const dragOf = (card: WizardCard) => ({
    draggable: !card.draft,
    onDragStart: () => setDragged(card),
    onDragEnd: endDrag,
  });

  return { isDragging: dragged !== undefined, dragOf, dropOn };
}
