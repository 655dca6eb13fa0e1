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
import {
  type Band,
  type Frame,
  MARGIN_WIDTH,
  selectedInSight,
} from '../../core/story/timeline/frame';
import { type Grouping, lanesOf } from '../../core/story/timeline/lanes';
import { type Spot, spotAt } from '../../core/story/timeline/sketch';
import { openScene, select, useSelection } from '../app';
import { askForDate } from '../calendar/date-scene-dialog';
import { runKey } from '../ui';
import { type Hover, HoverCard } from './hover-card';
import { Picture } from './picture';
import styles from './timeline.module.css';
import { useBands } from './use-bands';
import type { Steering } from './use-viewport';

interface ChartProps {
  frame: Frame;
  height: number;
  grouping: Grouping;
  steering: Steering;
}

export const ZOOM_STEP = 2;
/** A scene this near the edge counts as out of sight. */
const EDGE = 4;

function BandRow({
  band,
  frame,
  onHover,
}: {
  band: Band;
  frame: Frame;
  onHover: (hover?: Hover) => void;
}) {
  const shift = Math.round(band.scroll - frame.scroll);
  const slides = band.width > frame.width;
  const spotOf = ({ currentTarget, clientX, clientY }: MouseEvent): Spot | undefined => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    return x < MARGIN_WIDTH
      ? spotAt(band.margin, { x, y })
      : spotAt(band.plot, { x: x - MARGIN_WIDTH - shift, y });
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
      <div
        className={styles.plot}
        data-more-before={(slides && frame.scroll > 1) || undefined}
        data-more-after={(slides && frame.scroll + frame.width < frame.fullWidth - 1) || undefined}
        style={{ width: frame.width, height: band.height }}
      >
        <div style={{ translate: shift }}>
          <Picture drawing={band.plot} width={band.width} height={band.height} />
        </div>
      </div>
    </div>
  );
}

function stepped(scenes: readonly StoryScene[], from: StoryScene | undefined, step: number) {
  const index = from ? scenes.indexOf(from) : -1;
  return index < 0 ? scenes[0] : scenes[index + step];
}

export function Chart({ frame, height, grouping, steering }: ChartProps) {
  const { ruler, selected } = frame;
  const [hover, setHover] = useState<Hover>();
  const scroller = useRef<HTMLDivElement>(null);
  const { person } = useSelection();
  const lanes = useMemo(() => lanesOf(ruler, grouping, person), [ruler, grouping, person]);
  const bands = useBands(frame, lanes, height);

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
    const choose = (scene: StoryScene | undefined) => scene && select({ scene: scene.id });
    const across = (step: number) =>
      event.shiftKey
        ? steering.panBy((step * frame.width) / 4)
        : choose(stepped(ruler.scenes, selected, step));
    const zoomBy = (factor: number) => steering.zoomBy(factor, selectedInSight(frame));
    runKey(event, {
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
      m: () => askForDate(selected?.id),
      Enter: () => selected && openScene(selected.id),
    });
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
      <div className={styles.axis}>
        {row(bands.axis)}
        {row(bands.events)}
      </div>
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
