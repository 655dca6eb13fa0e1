import { type Almanac, middleOf } from '../almanac';
import { isPlaced, type StoryEvent, type StoryScene } from '../story';
import { type Drawing, Sketch } from './sketch';
import { clustersOf, type TimeScale, timeScale } from './time-scale';

/** What runs across: story time with its long gaps folded, story time as it is, or the scenes. */
export type Spacing = 'folded' | 'true' | 'reading';

/** The line that a timeline is drawn along, at any zoom. */
export interface Ruler {
  almanac: Almanac;
  /** It counts scenes in reading order, not days. */
  byReading: boolean;
  /** The scenes that have a place on it, from left to right. */
  scenes: readonly StoryScene[];
  momentOf(scene: StoryScene | undefined): number | undefined;
  momentOfEvent(event: StoryEvent): number | undefined;
  scaleFor(width: number): TimeScale;
}

/** Story time, unless it would leave out most of the book. */
export function usualSpacing({ placed, undated }: Almanac): Spacing {
  return placed.length >= undated.length && placed.some(({ reasons }) => !reasons)
    ? 'folded'
    : 'reading';
}

export function rulerOf(almanac: Almanac, spacing: Spacing, shortestFold?: number): Ruler {
  const { story, placed, busyDays } = almanac;
  const byReading = spacing === 'reading' || placed.length === 0;
  const clusters = byReading
    ? [{ first: 0, last: Math.max(0, story.scenes.length - 1) }]
    : clustersOf(busyDays, spacing === 'folded', shortestFold);
  const momentOf = (scene: StoryScene | undefined) => {
    if (!scene) return undefined;
    if (byReading) return scene.order + 0.5;
    return isPlaced(scene) ? almanac.momentOf(scene) : undefined;
  };
  return {
    almanac,
    byReading,
    scenes: byReading ? story.scenes : placed,
    momentOf,
    momentOfEvent({ sceneId, date }) {
      const moment = momentOf(almanac.scene(sceneId));
      if (byReading) return moment;
      // An anchor stands over its scene if they agree, and on its own date if not.
      const agrees = moment !== undefined && date.first <= moment && moment < date.last + 1;
      return agrees ? moment : middleOf(date) + 0.5;
    },
    scaleFor: (width) => timeScale(clusters, width),
  };
}

/** The part of the chart that is in sight. */
export interface Viewport {
  /** Of the plot, without its margin. */
  width: number;
  /** The whole chart is this many viewports wide. */
  zoom: number;
  /** How far the viewport is from the chart's left edge. */
  scroll: number;
}

/** What every band of the chart is drawn from. */
export interface Frame extends Viewport {
  ruler: Ruler;
  scale: TimeScale;
  /** Of the whole chart. */
  fullWidth: number;
  /** Its scenes cannot all be drawn apart, so only what is wrong or selected is drawn in full. */
  isCrowded: boolean;
  selected: StoryScene | undefined;
  xOf(scene: StoryScene | undefined): number | undefined;
}

const ROOM_FOR_A_SCENE = 14;

export function frameOf(ruler: Ruler, viewport: Viewport, selectedId?: string): Frame {
  const fullWidth = viewport.width * viewport.zoom;
  const scale = ruler.scaleFor(fullWidth);
  return {
    ...viewport,
    ruler,
    scale,
    fullWidth,
    isCrowded: ruler.scenes.length * ROOM_FOR_A_SCENE > fullWidth,
    selected: ruler.almanac.scene(selectedId),
    xOf(scene) {
      const moment = ruler.momentOf(scene);
      return moment === undefined ? undefined : scale.x(moment);
    },
  };
}

/** How far across the viewport the selected scene is; undefined if it is out of sight. */
export function selectedInSight(frame: Frame): number | undefined {
  const x = (frame.xOf(frame.selected) ?? NaN) - frame.scroll;
  return x >= 0 && x <= frame.width ? x : undefined;
}

/** The room on the left for the names of rows. */
export const MARGIN_WIDTH = 108;

/** One horizontal band of the chart. The bands stack. */
export interface Band extends Pick<Viewport, 'scroll' | 'width'> {
  height: number;
  margin: Drawing;
  plot: Drawing;
}

export function band(frame: Frame, draw: (plot: Sketch, margin: Sketch) => number): Band {
  const [plot, margin] = [new Sketch(frame.scroll, frame.width), new Sketch(0, MARGIN_WIDTH)];
  const height = draw(plot, margin);
  return {
    scroll: frame.scroll,
    width: frame.width,
    height,
    margin: margin.done(),
    plot: plot.done(),
  };
}

export function nameRow(margin: Sketch, text: string, y: number): void {
  margin.write({ text, x: 0, y, font: 'note', ink: 'secondary' });
}

const TOOTH = 7;

/** The torn edges of the folds and the selected scene's column, which run through several bands. */
export function drawBackdrop(frame: Frame, plot: Sketch, top: number, bottom: number): void {
  const teeth = Math.max(1, Math.round((bottom - top) / TOOTH));
  for (const { left, right } of frame.scale.folds) {
    if (!plot.shows(left, right)) continue;
    for (const share of [0.33, 0.67]) {
      const x = left + (right - left) * share;
      const points = Array.from({ length: teeth + 1 }, (_, tooth): [number, number] => [
        x + (tooth % 2 ? 2 : -2),
        top + ((bottom - top) * tooth) / teeth,
      ]);
      plot.polyline(points, { stroke: 'line', opacity: 0.5 });
    }
  }
  const x = frame.xOf(frame.selected);
  if (x !== undefined)
    plot.box(x - 9, x + 9, top, bottom - top, 0, { fill: 'selection', layer: -1 });
}
