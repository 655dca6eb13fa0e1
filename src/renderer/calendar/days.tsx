import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useRef } from 'react';
import { useDrop } from 'react-aria-components';
import type { Almanac } from '../../core/story/almanac';
import { columnsOf, holds } from '../../core/story/months';
import type { StoryScene } from '../../core/story/story';
import type { Days as Period } from '../../core/time/story-date';
import { openScene, select, useSelection } from '../app';
import { runKey } from '../ui';
import styles from './calendar.module.css';
import { describeEvent } from './event-mark';
import { isHome, SCENE_DRAG_TYPE, setMove, useMoving } from './moving';
import { describeScene } from './scene-chip';

export interface GridProps {
  almanac: Almanac;
  period: Period;
  cursor: number;
  /** The day that a scene is being moved to. */
  target: number | undefined;
  /** The days on which that scene would be in order. */
  room: Period | undefined;
}

/** What makes an element a day of the calendar, for the pointer, the keys and a screen reader. */
export function dayProps({ almanac, cursor, target, room }: GridProps, day: number) {
  const contents = [
    ...almanac.eventsOn(day).map(describeEvent),
    ...almanac.scenesOn(day).map(describeScene),
  ];
  return {
    role: 'gridcell',
    tabIndex: day === cursor ? 0 : -1,
    'aria-selected': day === cursor,
    'aria-label': [almanac.calendar.format(day, 'full'), ...contents].join('. '),
    'data-day': day,
    'data-target': day === target || undefined,
    'data-in-order': (room && holds(room, day)) || undefined,
  };
}

function dataOf(element: EventTarget | null, name: 'day' | 'scene'): string | undefined {
  return element instanceof Element
    ? element.closest<HTMLElement>(`[data-${name}]`)?.dataset[name]
    : undefined;
}

interface DaysProps {
  almanac: Almanac;
  cursor: number;
  /** Turns to the month or year before or after. */
  onTurn: (direction: 1 | -1) => void;
  onMove: (scene: StoryScene) => void;
  takesDrops: boolean;
  children: ReactNode;
}

/** Gives the days inside it their clicks, keys and drops. */
export function Days({ almanac, cursor, onTurn, onMove, takesDrops, children }: DaysProps) {
  const ref = useRef<HTMLDivElement>(null);
  /** The focused day may leave the page when the month turns, taking the focus with it. */
  const followsCursor = useRef(false);
  const { scene: selectedId } = useSelection();
  const carried = useMoving(({ move }) => (move?.stage === 'carried' ? move : undefined));

  const dragTo = (stage: 'dragged' | 'proposed') => (point: { x: number; y: number }) => {
    const { left = 0, top = 0 } = ref.current?.getBoundingClientRect() ?? {};
    const day = Number(dataOf(document.elementFromPoint(left + point.x, top + point.y), 'day'));
    const { dragged, move } = useMoving.getState();
    const scene = almanac.scene(dragged);
    if (!scene || Number.isNaN(day) || isHome(scene, day)) setMove(undefined);
    else if (move?.day !== day || move.stage !== stage) setMove({ sceneId: scene.id, day, stage });
  };
  const { dropProps } = useDrop({
    ref,
    hasDropButton: true,
    getDropOperation: (types) => (takesDrops && types.has(SCENE_DRAG_TYPE) ? 'move' : 'cancel'),
    onDropEnter: dragTo('dragged'),
    onDropMove: dragTo('dragged'),
    onDropExit: () => useMoving.getState().move?.stage === 'dragged' && setMove(undefined),
    onDrop: dragTo('proposed'),
  });

  const isCarrying = carried !== undefined;
  useEffect(() => {
    if (!followsCursor.current && !isCarrying) return;
    followsCursor.current = false;
    ref.current?.querySelector<HTMLElement>('[data-day][tabindex="0"]')?.focus();
  }, [cursor, isCarrying]);

  const onClick = ({ target }: MouseEvent) => {
    const [day, scene] = [Number(dataOf(target, 'day')), dataOf(target, 'scene')];
    if (Number.isNaN(day)) return;
    if (carried) setMove({ ...carried, day, stage: 'proposed' });
    else select({ day, scene });
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (!dataOf(event.target, 'day')) return;
    const columns = columnsOf(almanac.calendar);
    const scenes = almanac.scenesOn(cursor);
    const place = scenes.findIndex(({ id }) => id === selectedId);
    const scene = scenes[Math.max(0, place)];
    const step = (days: number) => () => select({ day: cursor + days });
    const jump = (day: number | undefined) => () => select({ day: day ?? cursor });
    const putDown = carried && (() => setMove({ ...carried, day: cursor, stage: 'proposed' }));
    const actions: Record<string, () => unknown> = {
      ArrowLeft: step(-1),
      ArrowRight: step(1),
      ArrowUp: step(-columns),
      ArrowDown: step(columns),
      PageUp: () => onTurn(-1),
      PageDown: () => onTurn(1),
      Home: jump(almanac.busyDays[0]),
      End: jump(almanac.busyDays.at(-1)),
      ' ':
        putDown ?? (() => select({ day: cursor, scene: scenes[(place + 1) % scenes.length]?.id })),
      Enter: putDown ?? (() => scene && openScene(scene.id)),
      m: () => scene && !carried && onMove(scene),
    };
    if (runKey(event, actions)) followsCursor.current = /^(Arrow|Page|Home|End)/.test(event.key);
  };

  return (
    <div {...dropProps} ref={ref} className={styles.days} onClick={onClick} onKeyDown={onKeyDown}>
      {children}
    </div>
  );
}
