import { clamped } from '../../text/numbers';
import type { Ruler, Viewport } from './frame';

/** At the deepest zoom an hour is about a hundred pixels wide. */
const MOST_PIXELS = { aDay: 2400, aScene: 220 };

export function deepestZoom(ruler: Ruler, width: number): number {
  const most = ruler.byReading ? MOST_PIXELS.aScene : MOST_PIXELS.aDay;
  return Math.max(1, most / ruler.scaleFor(Math.max(1, width)).pixelsADay);
}

export function keptInBounds({ width, zoom, scroll }: Viewport): Viewport {
  return { width, zoom, scroll: clamped(scroll, 0, width * (zoom - 1)) };
}

/**
 * `wanted` is `from` stretched evenly about some point. This is the viewport at that zoom in which
 * the same moment is still at that point.
 */
export function zoomedAbout(ruler: Ruler, from: Viewport, wanted: Viewport): Viewport {
  const factor = wanted.zoom / from.zoom;
  if (Math.abs(factor - 1) < 1e-9) return keptInBounds(wanted);
  const x = (wanted.scroll - factor * from.scroll) / (factor - 1);
  const moment = ruler.scaleFor(from.width * from.zoom).momentAt(from.scroll + x);
  const scroll = ruler.scaleFor(wanted.width * wanted.zoom).x(moment) - x;
  return keptInBounds({ ...wanted, scroll });
}
