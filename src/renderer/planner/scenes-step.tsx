import { clsx } from 'clsx';
import { Ellipsis, Plus } from 'lucide-react';
import { type DragEvent, type KeyboardEvent, useEffect, useRef, useState } from 'react';
import type { Reshaping } from '../../core/planning/choices';
import type { WizardCard } from '../../core/planning/views/wizard';
import { say } from '../app';
import { Button, Menu, type MenuItem } from '../ui';
import { AddChapter } from './add-chapter';
import styles from './cards.module.css';
import { cardName, ChapterRows, focusCard, SceneCard } from './scene-card';
import { SceneDialog, SplitDialog } from './scene-dialogs';
import { movesOf, movingBefore, type Row } from './scene-moves';
import { newSceneKey } from './use-choices';
import type { StepProps } from './wizard';

type Asking = { for: 'name' | 'split'; card: WizardCard } | { for: 'scene'; chapter: number };

const KEYS = {
  ArrowLeft: 'earlier',
  ArrowRight: 'later',
  ArrowUp: 'up',
  ArrowDown: 'down',
} as const;
const FIXED =
  'A drafted scene keeps its number, so it cannot be moved and nothing can go before it.';

export function ScenesStep({ plan: { chapters }, work, selected, onSelect, hueOf }: StepProps) {
  const [asking, setAsking] = useState<Asking>();
  const [dragged, setDragged] = useState<WizardCard>();
  const [over, setOver] = useState<string>();
  const moved = useRef<string>(undefined);
  // A card that changes chapter is drawn afresh, and would lose the keyboard.
  useEffect(() => {
    focusCard(moved.current);
    moved.current = undefined;
  }, [chapters]);

  const move = (change: Reshaping) => {
    moved.current = change.scene;
    work.reshape(change);
  };
  const split = (card: WizardCard, at: number) =>
    move({ do: 'split', scene: card.key, at, into: newSceneKey() });

  const menuOf = (card: WizardCard): MenuItem[] => {
    const moves = movesOf(chapters, card);
    const item = (label: string, change: Reshaping | undefined) => ({
      label,
      isDisabled: !change,
      run: () => change && move(change),
    });
    const isFixed = card.draft !== undefined;
    return [
      { label: 'Rename…', run: () => setAsking({ for: 'name', card }) },
      {
        label: 'Split…',
        isDisabled: isFixed || card.pieces.length < 2,
        run: () => setAsking({ for: 'split', card }),
      },
      item('Merge with the next', moves.merge),
      item('Move earlier', moves.earlier),
      item('Move later', moves.later),
      item('Move to the previous chapter', moves.up),
      item('Move to the next chapter', moves.down),
      item('Remove from the plan', isFixed ? undefined : { do: 'remove', scene: card.key }),
    ];
  };

  const onKey = (card: WizardCard) => (event: KeyboardEvent) => {
    const way =
      event.altKey && event.key in KEYS ? KEYS[event.key as keyof typeof KEYS] : undefined;
    if (event.key === 'F2') setAsking({ for: 'name', card });
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    const change = movesOf(chapters, card)[way];
    if (change) move(change);
    else if (chapters.some(({ cards }) => cards.some(({ draft }) => draft)))
      say({ message: FIXED });
  };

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

  const close = () => setAsking(undefined);
  return (
    <>
      <ChapterRows
        chapters={chapters}
        aside={(chapter) => (
          <div {...dropOn(chapter)} data-adds>
            <Button
              look="quiet"
              aria-label={`Add a scene to chapter ${chapter.number}`}
              onPress={() => setAsking({ for: 'scene', chapter: chapter.number })}
            >
              <Plus /> {dragged ? 'Put it last' : 'Add a scene'}
            </Button>
          </div>
        )}
      >
        {(chapter) =>
          chapter.cards.map((card) => (
            <SceneCard
              key={card.key}
              {...dropOn(chapter, card)}
              card={card}
              hue={hueOf(card.pov)}
              isSelected={card === selected}
              onSelect={() => onSelect(card)}
              onKeyDown={onKey(card)}
              onDoubleClick={() => setAsking({ for: 'name', card })}
              draggable={!card.draft}
              onDragStart={() => setDragged(card)}
              onDragEnd={endDrag}
              menu={
                card === selected && (
                  <Menu items={menuOf(card)}>
                    <Button look="quiet" aria-label={`Change ${cardName(card)}`}>
                      <Ellipsis />
                    </Button>
                  </Menu>
                )
              }
            />
          ))
        }
      </ChapterRows>
      <div className={styles.hint}>
        <AddChapter />
        <p>
          Drag a card, or hold Alt and use the arrow keys. F2 renames. Drafted scenes keep their
          places.
        </p>
      </div>
      {asking?.for === 'name' && (
        <SceneDialog
          card={asking.card}
          onClose={close}
          onSave={(choice) => work.choose(asking.card.key, choice)}
        />
      )}
      {asking?.for === 'split' && (
        <SplitDialog card={asking.card} onClose={close} onSplit={(at) => split(asking.card, at)} />
      )}
      {asking?.for === 'scene' && (
        <SceneDialog
          onClose={close}
          onSave={(choice) => {
            moved.current = newSceneKey();
            work.reshape({ do: 'add', scene: moved.current, chapter: asking.chapter }, choice);
          }}
        />
      )}
    </>
  );
}
