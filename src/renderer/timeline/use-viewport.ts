import { pointer, select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { MARGIN_WIDTH, type Ruler, type Viewport } from '../../core/story/timeline/frame';
import { deepestZoom, keptInBounds, zoomedAbout } from '../../core/story/timeline/viewport';
import { useViewState } from '../app';

export interface Steering {
  zoomBy(factor: number, x?: number): void;
  panBy(distance: number): void;
  fit(): void;
}

/** Where the writer left the chart, in terms that outlast a change of the window's size. */
interface Position {
  zoom: number;
  share: number;
}

const KEEP_AFTER = 400;
const WHEEL_ZOOM = 0.003;
const PINCH_ZOOM = 0.01;

function scrollsUnder({ target }: Event): boolean {
  const lanes = target instanceof Element ? target.closest('[data-scrolls]') : null;
  return lanes !== null && lanes.scrollHeight > lanes.clientHeight;
}

/** Pans and zooms `surface`, whose plot is `width` wide, by drag, wheel, pinch and command. */
export function useViewport(
  surface: HTMLElement | null,
  ruler: Ruler,
  width: number,
): [Viewport, Steering] {
  const [kept, keep] = useViewState<Position>('timeline.position', { zoom: 1, share: 0 });
  const [position, setPosition] = useState(kept);
  const viewport = useMemo(() => {
    const level = Math.min(position.zoom, deepestZoom(ruler, width));
    return keptInBounds({ width, zoom: level, scroll: position.share * width * level });
  }, [position, ruler, width]);

  const steering = useMemo(() => {
    const transformOf = ({ zoom: level, scroll }: Viewport) =>
      zoomIdentity.translate(MARGIN_WIDTH * (1 - level) - scroll, 0).scale(level);
    const viewportOf = ({ k, x }: { k: number; x: number }) => ({
      width,
      zoom: k,
      scroll: MARGIN_WIDTH * (1 - k) - x,
    });
    const positionOf = ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => ({
      zoom: transform.k,
      share: viewportOf(transform).scroll / (width * transform.k),
    });
    const behaviour = zoom<HTMLElement, unknown>()
      .scaleExtent([1, deepestZoom(ruler, width)])
      .clickDistance(4)
      // Folds keep their width at every zoom, so the moment under the pointer is held by hand.
      .constrain((wanted) => {
        const from = viewportOf(surface ? zoomTransform(surface) : zoomIdentity);
        return transformOf(zoomedAbout(ruler, from, viewportOf(wanted)));
      })
      .on('zoom', (event: D3ZoomEvent<HTMLElement, unknown>) => setPosition(positionOf(event)));
    const target = surface && select(surface);
    return {
      behaviour,
      place: (at: Viewport) => target?.property('__zoom', transformOf(at)),
      zoomBy: (factor: number, x = width / 2) =>
        target && behaviour.scaleBy(target, factor, [x + MARGIN_WIDTH, 0]),
      panBy: (distance: number) =>
        target && behaviour.translateBy(target, -distance / zoomTransform(surface).k, 0),
      fit: () => target && behaviour.transform(target, zoomIdentity),
    };
  }, [surface, ruler, width]);

  const keepPosition = useEffectEvent(() => keep(position));
  useEffect(() => {
    const timer = setTimeout(keepPosition, KEEP_AFTER);
    return () => clearTimeout(timer);
  }, [position]);
  useEffect(() => () => keepPosition(), []);

  // A new size or a new story moves the viewport without d3's knowing.
  useEffect(() => void steering.place(viewport), [steering, viewport]);

  useEffect(() => {
    if (!surface) return;
    const onWheel = (event: WheelEvent) => {
      const { deltaX, deltaY, ctrlKey, metaKey, shiftKey } = event;
      const zooms = ctrlKey || metaKey;
      if (!zooms && (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)))
        steering.panBy(deltaX || deltaY);
      else if (!zooms && scrollsUnder(event)) return;
      else {
        const power = -deltaY * (zooms && Math.abs(deltaY) < 50 ? PINCH_ZOOM : WHEEL_ZOOM);
        steering.zoomBy(Math.exp(power), Math.max(0, pointer(event, surface)[0] - MARGIN_WIDTH));
      }
      event.preventDefault();
    };
    const target = select(surface)
      .call(steering.behaviour)
      .on('wheel.zoom', onWheel, { passive: false })
      .on('dblclick.zoom', (event: MouseEvent) =>
        steering.zoomBy(3, pointer(event, surface)[0] - MARGIN_WIDTH),
      );
    return () => void target.on('.zoom', null);
  }, [surface, steering]);

  return [viewport, steering];
}
