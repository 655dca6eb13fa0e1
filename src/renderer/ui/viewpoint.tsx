import type { CSSProperties } from 'react';
import { useBook } from '../app/store';
import styles from './marks.module.css';

/** A point of view's hue: `viewpointColour(book.viewpoint(name)?.hue)`. */
export const viewpointColour = (hue = 0) => `var(--pov-${hue})`;

/** Gives an element's styles a colour to use as `--hue`. */
export const hueStyle = (colour: string) => ({ '--hue': colour }) as CSSProperties;

/** A dot in a person's hue. Put their name beside it. */
export function ViewpointMark({ name }: { name: string | undefined }) {
  const hue = useBook().viewpoint(name)?.hue;
  return <span aria-hidden className={styles.dot} style={{ background: viewpointColour(hue) }} />;
}
