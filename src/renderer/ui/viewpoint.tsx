import type { CSSProperties } from 'react';
import { useBook } from '../app/store';
import styles from './marks.module.css';

/** A point of view's hue: `viewpointColour(book.viewpoint(name)?.hue)`. */
export const viewpointColour = (hue = 0) => `var(--pov-${hue})`;

/** Gives an element's styles a colour to use as `--hue`. */
export const hueStyle = (colour: string) => ({ '--hue': colour }) as CSSProperties;

/** A dot, or a disc with the initial, in a person's hue. Put their name beside it. */
export function ViewpointMark({ name, initial }: { name: string | undefined; initial?: boolean }) {
  const viewpoint = useBook().viewpoint(name);
  return (
    <span
      aria-hidden
      className={initial ? styles.badge : styles.dot}
      style={{ background: viewpointColour(viewpoint?.hue) }}
    >
      {initial && (viewpoint?.initial ?? name?.charAt(0))}
    </span>
  );
}
