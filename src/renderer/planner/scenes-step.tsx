import { Ellipsis, Plus } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import type { Reshaping } from '../../core/planning/choices';
import type { WizardCard } from '../../core/planning/views/wizard';
import { say } from '../app';
import { Button, Menu, type MenuItem } from '../ui';
import { AddChapter } from './add-chapter';
import styles from './cards.module.css';
import { ChapterRows, focusCard } from './chapter-rows';
import { cardName, SceneCard } from './scene-card';
import { SceneDialog, SplitDialog } from './scene-dialogs';
import { movesOf, type Row } from './scene-moves';
import { useCardDrag } from './use-card-drag';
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

function menuOf(
  card: WizardCard,
  chapters: readonly Row[],
  move: (change: Reshaping) => void,
  setAsking: (asking: Asking) => void,
): MenuItem[] {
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
}

export function ScenesStep({ plan: { chapters }, work, selected, onSelect, hueOf }: StepProps) {
  const [asking, setAsking] = useState<Asking>();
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

  const { isDragging, dragOf, dropOn } = useCardDrag(move);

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
              <Plus /> {isDragging ? 'Put it last' : 'Add a scene'}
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
              {...dragOf(card)}
              menu={
                card === selected && (
                  <Menu items={menuOf(card, chapters, move, setAsking)}>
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
