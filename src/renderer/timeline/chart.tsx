import {
  type KeyboardEvent,
  type MouseEvent,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { StoryScene } from '../../core/story/story';
import { axisBand } from '../../core/story/timeline/axis-band';
import { durationsBand, foldsBand } from '../../core/story/timeline/durations-band';
import { type Band, type Frame, MARGIN_WIDTH } from '../../core/story/timeline/frame';
import { type Grouping, lanesOf } from '../../core/story/timeline/lanes';
import { LANE_HEIGHTS, lanesBand } from '../../core/story/timeline/lanes-band';
import { orderBand } from '../../core/story/timeline/order-band';
import { type Spot, spotAt } from '../../core/story/timeline/sketch';
import { go, select, useSelection } from '../app';
import { type Hover, HoverCard } from './hover-card';
import { Picture } from './picture';
import styles from './timeline.module.css';
import type { Steering } from './use-viewport';

interface ChartProps {
  frame: Frame;
  height: number;
  grouping: Grouping;
  steering: Steering;
  onMove: (scene: StoryScene) => void;
}

export const ZOOM_STEP = 2;
const ORDER_HEIGHTS = { least: 104, most: 320, share: 0.3 };
const ROOMY_HEIGHT = 560;
/** A scene this near the edge counts as out of sight. */
const EDGE = 4;

const clamped = (value: number, { least, most }: { least: number; most: number }) =>
  Math.floor(Math.min(most, Math.max(least, value)));

function BandRow({
  band,
  frame,
  onHover,
}: {
  band: Band;
  frame: Frame;
  onHover: (hover?: Hover) => void;
}) {
  const spotOf = ({ currentTarget, clientX, clientY }: MouseEvent): Spot | undefined => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    return x < MARGIN_WIDTH
      ? spotAt(band.margin, { x, y })
      : spotAt(band.plot, { x: x - MARGIN_WIDTH, y });
  };
  const onClick = (event: MouseEvent) => {
    const ids = spotOf(event)?.sceneIds ?? [];
    const scene = ids[(ids.indexOf(frame.selected?.id ?? '') + 1) % ids.length];
    if (scene) select({ scene });
  };
  const onPointerMove = (event: MouseEvent) => {
    const spot = event.buttons ? undefined : spotOf(event);
    onHover(spot && { spot, x: event.clientX, y: event.clientY });
  };
  if (band.height === 0) return null;
  return (
    <div
      className={styles.band}
      onClick={onClick}
      onPointerMove={onPointerMove}
      onPointerLeave={() => onHover()}
    >
      <Picture drawing={band.margin} width={MARGIN_WIDTH} height={band.height} />
      <Picture drawing={band.plot} width={frame.width} height={band.height} />
    </div>
  );
}

function stepped(scenes: readonly StoryScene[], from: StoryScene | undefined, step: number) {
  const index = from ? scenes.indexOf(from) : -1;
  return index < 0 ? scenes[0] : scenes[index + step];
}

export function Chart({ frame, height, grouping, steering, onMove }: ChartProps) {
  const { ruler, selected } = frame;
  const [hover, setHover] = useState<Hover>();
  const scroller = useRef<HTMLDivElement>(null);
  const { person } = useSelection();
  const lanes = useMemo(() => lanesOf(ruler, grouping, person), [ruler, grouping, person]);
  const bands = useMemo(() => {
    const [axis, durations, folds] = [
      axisBand(frame, height < ROOMY_HEIGHT ? 2 : 3),
      durationsBand(frame),
      foldsBand(frame),
    ];
    const free = height - axis.height - durations.height - folds.height - 14;
    const wanted = ruler.byReading ? 0 : clamped(height * ORDER_HEIGHTS.share, ORDER_HEIGHTS);
    const left = free - lanes.length * LANE_HEIGHTS.least;
    // The threads give way a little, if that spares the lanes from scrolling.
    const yielded =
      left >= Math.max(ORDER_HEIGHTS.least, wanted * 0.7) ? Math.min(wanted, left) : wanted;
    const laneHeight = clamped((free - yielded) / lanes.length, LANE_HEIGHTS);
    const order = orderBand(
      frame,
      clamped(Math.max(yielded, free - laneHeight * lanes.length), ORDER_HEIGHTS),
    );
    return {
      axis,
      lanes: lanesBand(frame, lanes, laneHeight),
      durations,
      folds,
      order,
      laneHeight,
    };
  }, [frame, ruler, height, lanes]);

  const reveal = useEffectEvent(() => {
    const x = (frame.xOf(selected) ?? NaN) - frame.scroll;
    if (x < EDGE || x > frame.width - EDGE) steering.panBy(x - frame.width / 2);
    const top =
      lanes.findIndex(({ scenes }) => selected && scenes.includes(selected)) * bands.laneHeight;
    const view = scroller.current;
    if (!view || top < 0) return;
    view.scrollTop = Math.min(
      top,
      Math.max(view.scrollTop, top + bands.laneHeight + 12 - view.clientHeight),
    );
  });
  useEffect(() => reveal(), [selected?.id, grouping]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const choose = (scene: StoryScene | undefined) => scene && select({ scene: scene.id });
    const across = (step: number) =>
      event.shiftKey
        ? steering.panBy((step * frame.width) / 4)
        : choose(stepped(ruler.scenes, selected, step));
    const x = (frame.xOf(selected) ?? NaN) - frame.scroll;
    const zoomBy = (factor: number) =>
      steering.zoomBy(factor, x >= 0 && x <= frame.width ? x : undefined);
    const actions: Record<string, () => unknown> = {
      ArrowLeft: () => across(-1),
      ArrowRight: () => across(1),
      ArrowUp: () => choose(stepped(ruler.almanac.story.scenes, selected, -1)),
      ArrowDown: () => choose(stepped(ruler.almanac.story.scenes, selected, 1)),
      Home: () => choose(ruler.scenes[0]),
      End: () => choose(ruler.scenes.at(-1)),
      '+': () => zoomBy(ZOOM_STEP),
      '=': () => zoomBy(ZOOM_STEP),
      '-': () => zoomBy(1 / ZOOM_STEP),
      '0': () => steering.fit(),
      m: () => selected && onMove(selected),
      Enter: () => selected && go('editor', { scene: selected.id, span: undefined }),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  };

  const row = (band: Band) => <BandRow band={band} frame={frame} onHover={setHover} />;
  return (
    <div
      className={styles.chart}
      role="application"
      aria-label="Timeline"
      aria-describedby="timeline-keys"
      data-pointing={hover?.spot.sceneIds.length ? '' : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onWheelCapture={() => setHover(undefined)}
    >
      <div className={styles.axis}>{row(bands.axis)}</div>
      <div
        ref={scroller}
        className={styles.lanes}
        role="group"
        aria-label="Lanes"
        tabIndex={0}
        data-scrolls
      >
        {row(bands.lanes)}
        {row(bands.durations)}
      </div>
      {row(bands.folds)}
      {row(bands.order)}
      {hover && <HoverCard hover={hover} almanac={ruler.almanac} />}
    </div>
  );
}
