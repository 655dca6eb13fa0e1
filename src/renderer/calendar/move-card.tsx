import { useLayoutEffect, useRef } from 'react';
import type { Almanac } from '../../core/story/almanac';
import type { StoryScene } from '../../core/story/story';
import { clamped } from '../../core/text/numbers';
import { Forecast, useForecast } from './forecast';
import styles from './move.module.css';

const GAP = 8;

/** Floats by the day that a scene is held over, and says what putting it there would do. */
export function MoveCard({
  almanac,
  scene,
  day,
}: {
  almanac: Almanac;
  scene: StoryScene;
  day: number;
}) {
  const ref = useRef<HTMLDivElement>(null);
  const forecast = useForecast({ sceneId: scene.id, day, shiftLater: false });
  useLayoutEffect(() => {
    const cell = document.querySelector(`[data-day="${day}"]`)?.getBoundingClientRect();
    if (!cell || !ref.current) return;
    const { offsetWidth, offsetHeight, style } = ref.current;
    const left = cell.left + (cell.width - offsetWidth) / 2;
    const above = cell.top - offsetHeight - GAP;
    style.left = `${clamped(left, GAP, innerWidth - offsetWidth - GAP)}px`;
    style.top = `${above >= GAP ? above : cell.bottom + GAP}px`;
  });
  return (
    <div ref={ref} className={styles.card} role="status" aria-label="What the move would do">
      <strong>
        Move “{scene.title}” to {almanac.calendar.format(day, 'full')}
      </strong>
      <Forecast {...forecast} limit={2} />
    </div>
  );
}
