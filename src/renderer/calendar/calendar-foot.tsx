import { Button } from '../ui';
import styles from './calendar.module.css';
import type { GridProps } from './days';
import { Legend } from './legend';
import { setMove, useMoving } from './moving';

/** The key or, while a scene is being moved, what to do with it. */
export function CalendarFoot({ almanac, cursor, room, tip }: GridProps & { tip: string }) {
  const move = useMoving((state) => state.move);
  if (move?.stage === 'dragged' && room) {
    return (
      <span className={styles.hint}>
        On the ticked days it is in order with the scenes around it.
      </span>
    );
  }
  if (move?.stage === 'carried') {
    return (
      <>
        <span className={styles.hint}>
          Choose a day for “{almanac.scene(move.sceneId)?.title}”: click it, or use the arrows and
          Enter.
          {room && ' Ticked days keep it in order.'}
        </span>
        <Button look="quiet" onPress={() => setMove({ ...move, day: cursor, stage: 'proposed' })}>
          Type a date…
        </Button>
        <Button look="quiet" onPress={() => setMove(undefined)}>
          Cancel
        </Button>
      </>
    );
  }
  return (
    <>
      <Legend story={almanac.story} />
      <span className={styles.tip}>{tip}</span>
      <span id="calendar-keys" className={styles.keys}>
        Arrows choose a day, Space a scene. M moves it and Enter opens it. Page Up and Page Down
        turn the page.
      </span>
    </>
  );
}
