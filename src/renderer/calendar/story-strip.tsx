import { type KeyboardEvent, type PointerEvent, useMemo } from 'react';
import type { Almanac } from '../../core/story/almanac';
import { STRIP_HEIGHT, stripOf } from '../../core/story/strip';
import { frameOf, rulerOf } from '../../core/story/timeline/frame';
import { bestOf } from '../../core/text/grouping';
import { clamped } from '../../core/text/numbers';
import type { Days } from '../../core/time/story-date';
import { Picture } from '../timeline/picture';
import { runKey } from '../ui';
import { useSize } from '../ui/use-size';
import styles from './calendar.module.css';

interface StripProps {
  almanac: Almanac;
  shown: Days;
  cursor: number;
  onJump: (day: number) => void;
  onTurn: (direction: 1 | -1) => void;
}

/** A press this near a day with a scene is meant for it. */
const SNAP = 6;
/** In days. The strip is read by months, so it keeps the gaps within them. */
const SHORTEST_FOLD = 40;

/** The whole story, to jump about in. */
export function StoryStrip({
  almanac,
  shown: { first, last },
  cursor,
  onJump,
  onTurn,
}: StripProps) {
  const [{ width }, measure] = useSize();
  const frame = useMemo(
    () =>
      frameOf(rulerOf(almanac, 'folded', SHORTEST_FOLD), {
        width: Math.max(1, width),
        zoom: 1,
        scroll: 0,
      }),
    [almanac, width],
  );
  const drawing = useMemo(() => stripOf(frame, { first, last }), [frame, first, last]);
  const { busyDays, calendar } = almanac;
  const [start = cursor, end = cursor] = [busyDays[0], busyDays.at(-1)];

  const jump = ({ currentTarget, clientX }: PointerEvent) => {
    const x = clamped(clientX - currentTarget.getBoundingClientRect().left, 0, width);
    const distanceTo = (day: number) => Math.abs(frame.scale.x(day + 0.5) - x);
    const nearest = bestOf(busyDays, (day) => -distanceTo(day)) ?? start;
    const inFold = frame.scale.folds.some(({ left, right }) => left < x && x < right);
    onJump(inFold || distanceTo(nearest) <= SNAP ? nearest : Math.floor(frame.scale.momentAt(x)));
  };
  const [back, on] = [() => onTurn(-1), () => onTurn(1)];
  const onKeyDown = (event: KeyboardEvent) =>
    runKey(event, {
      ArrowLeft: back,
      ArrowDown: back,
      ArrowRight: on,
      ArrowUp: on,
      Home: () => onJump(start),
      End: () => onJump(end),
    });
  return (
    <div
      ref={measure}
      className={styles.strip}
      role="slider"
      tabIndex={0}
      aria-label="The whole story"
      aria-valuemin={start}
      aria-valuemax={end}
      aria-valuenow={clamped(cursor, start, end)}
      aria-valuetext={calendar.format(cursor, 'long')}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        jump(event);
      }}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && jump(event)
      }
    >
      {width > 0 && <Picture drawing={drawing} width={width} height={STRIP_HEIGHT} />}
    </div>
  );
}
