import { useMemo } from 'react';
import { axisBand } from '../../core/story/timeline/axis-band';
import { durationsBand, foldsBand } from '../../core/story/timeline/durations-band';
import { eventsBand } from '../../core/story/timeline/events-band';
import { type Frame, frameOf } from '../../core/story/timeline/frame';
import type { Lane } from '../../core/story/timeline/lanes';
import { LANE_HEIGHTS, lanesBand } from '../../core/story/timeline/lanes-band';
import { orderBand } from '../../core/story/timeline/order-band';
import { clamped } from '../../core/text/numbers';

const ORDER_HEIGHTS = { least: 104, most: 320, share: 0.3 };
const ROOMY_HEIGHT = 560;
/** The hairlines between bands, and the lanes' own padding. */
const TRIM = 14;

const wholePixels = (value: number, { least, most }: { least: number; most: number }) =>
  Math.floor(clamped(value, least, most));

/** Shares what the other bands leave of the height between the lanes and the threads. */
function heightsFor(free: number, height: number, lanes: number, hasThreads: boolean) {
  const wanted = hasThreads ? wholePixels(height * ORDER_HEIGHTS.share, ORDER_HEIGHTS) : 0;
  const left = free - lanes * LANE_HEIGHTS.least;
  // The threads give way a little, if that spares the lanes from scrolling.
  const least =
    left >= Math.max(ORDER_HEIGHTS.least, wanted * 0.7) ? Math.min(wanted, left) : wanted;
  const laneHeight = wholePixels((free - least) / lanes, LANE_HEIGHTS);
  return {
    laneHeight,
    orderHeight: wholePixels(Math.max(least, free - laneHeight * lanes), ORDER_HEIGHTS),
  };
}

/**
 * The chart's bands, fitted to a height. Those that panning only slides are drawn half a view wider
 * than is seen, and drawn again only when the view reaches their edge.
 */
export function useBands(frame: Frame, lanes: readonly Lane[], height: number) {
  const { ruler, width, zoom, selected } = frame;
  const spare = Math.ceil(width / 2);
  const scroll = Math.floor(frame.scroll / spare) * spare;
  const wide = useMemo(
    () => ({ ...frameOf(ruler, { width, zoom, scroll }, selected?.id), width: width + spare }),
    [ruler, width, zoom, scroll, spare, selected],
  );
  const eventLines = height < ROOMY_HEIGHT ? 2 : 3;
  const events = useMemo(() => eventsBand(wide, eventLines), [wide, eventLines]);
  const folds = useMemo(() => foldsBand(wide), [wide]);
  const axis = useMemo(() => axisBand(frame), [frame]);
  const durations = useMemo(() => durationsBand(frame), [frame]);

  const free = height - axis.height - events.height - durations.height - folds.height - TRIM;
  const { laneHeight, orderHeight } = heightsFor(free, height, lanes.length, !ruler.byReading);
  return {
    axis,
    events,
    lanes: useMemo(() => lanesBand(wide, lanes, laneHeight), [wide, lanes, laneHeight]),
    durations,
    folds,
    order: useMemo(() => orderBand(frame, orderHeight), [frame, orderHeight]),
    laneHeight,
  };
}
