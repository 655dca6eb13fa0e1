import { useVirtualizer } from '@tanstack/react-virtual';
import type { LucideIcon } from 'lucide-react';
import { type KeyboardEvent, useEffect, useId, useRef } from 'react';
import type { StoryScene } from '../../core/story/story';
import { openScene, useSelection } from '../app';
import { runKey } from '../ui';
import styles from './calendar.module.css';
import { describeScene, SceneChip } from './scene-chip';

interface TrayProps {
  icon: LucideIcon;
  label: string;
  scenes: readonly StoryScene[];
  onChoose: (scene: StoryScene) => void;
  onMove: (scene: StoryScene) => void;
}

const CHIP_WIDTH = 176;

/** A row of scenes that have no day of their own, to be dragged to one. */
export function Tray({ icon: Icon, label, scenes, onChoose, onMove }: TrayProps) {
  const id = useId();
  const ref = useRef<HTMLDivElement>(null);
  const { scene: selectedId } = useSelection();
  const selected = scenes.findIndex((scene) => scene.id === selectedId);
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoised
  const list = useVirtualizer({
    horizontal: true,
    count: scenes.length,
    getScrollElement: () => ref.current,
    estimateSize: () => CHIP_WIDTH,
    gap: 6,
    paddingStart: 2,
    paddingEnd: 2,
  });
  useEffect(() => {
    if (selected >= 0) list.scrollToIndex(selected);
  }, [list, selected]);

  const at = (place: number, act: (scene: StoryScene) => void) => {
    const scene = scenes[Math.max(0, place)];
    return scene && (() => act(scene));
  };
  const onKeyDown = (event: KeyboardEvent) =>
    runKey(event, {
      ArrowLeft: at(selected - 1, onChoose),
      ArrowRight: at(selected + 1, onChoose),
      Home: at(0, onChoose),
      End: at(scenes.length - 1, onChoose),
      ' ': at(selected, onChoose),
      m: at(selected, onMove),
      Enter: at(selected, (scene) => openScene(scene.id)),
    });
  if (scenes.length === 0) return null;
  const items = list.getVirtualItems();
  return (
    <div className={styles.tray}>
      <span className={styles.trayLabel}>
        <Icon /> <strong>{label}</strong> {scenes.length.toLocaleString('en')}
      </span>
      <div
        ref={ref}
        className={styles.trayList}
        role="listbox"
        tabIndex={0}
        aria-label={label}
        aria-orientation="horizontal"
        aria-activedescendant={
          items.some(({ index }) => index === selected) ? `${id}-${selected}` : undefined
        }
        onKeyDown={onKeyDown}
        onWheel={({ currentTarget, deltaY }) => currentTarget.scrollBy(deltaY, 0)}
      >
        <div style={{ width: list.getTotalSize(), height: 1 }} />
        {items.map(({ index, start }) => {
          const scene = scenes[index];
          return (
            scene && (
              <SceneChip
                key={scene.id}
                id={`${id}-${index}`}
                role="option"
                aria-label={describeScene(scene)}
                aria-selected={index === selected}
                aria-posinset={index + 1}
                aria-setsize={scenes.length}
                style={{ position: 'absolute', top: 7, left: start, width: CHIP_WIDTH }}
                scene={scene}
                isSelected={index === selected}
                withFigure
                onClick={() => onChoose(scene)}
              />
            )
          );
        })}
      </div>
    </div>
  );
}
