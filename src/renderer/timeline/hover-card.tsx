import type { Almanac } from '../../core/story/almanac';
import type { Spot } from '../../core/story/timeline/sketch';
import { SeverityMark } from '../ui';
import styles from './timeline.module.css';

/** A spot, and where in the window the pointer is on it. */
export interface Hover {
  spot: Spot;
  x: number;
  y: number;
}

const MOST_LISTED = 5;
const OFFSET = 14;

export function HoverCard({ hover: { spot, x, y }, almanac }: { hover: Hover; almanac: Almanac }) {
  const scenes = spot.hint ? [] : spot.sceneIds.flatMap((id) => almanac.scene(id) ?? []);
  const hints = spot.hint?.split('\n') ?? [];
  const hidden = scenes.length + hints.length - MOST_LISTED;
  // It opens towards the middle of the window, where there is room.
  const place = {
    ...(x < innerWidth * 0.6 ? { left: x + OFFSET } : { right: innerWidth - x + OFFSET }),
    ...(y < innerHeight / 2 ? { top: y + OFFSET } : { bottom: innerHeight - y + OFFSET }),
  };
  return (
    <div className={styles.hover} style={place} role="tooltip">
      {hints.slice(0, MOST_LISTED).map((hint, index) => (
        <p key={index}>{hint}</p>
      ))}
      {scenes
        .slice(0, MOST_LISTED)
        .map(({ id, title, name, when, reasons, problems, viewpoint }) => (
          <div key={id}>
            <p className={styles.hoverTitle}>
              {title} <SeverityMark severity={problems[0]?.severity} />
            </p>
            <p className={styles.quiet}>
              {name} · {when || 'undated'}
              {reasons && ' (inferred)'}
              {viewpoint && ` · ${viewpoint.shortName}`}
            </p>
          </div>
        ))}
      {hidden > 0 && <p className={styles.quiet}>and {hidden} more: double-click to zoom in</p>}
    </div>
  );
}
