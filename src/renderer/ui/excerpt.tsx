import type { CSSProperties, ReactNode } from 'react';
import type { Severity } from '../../core/checks/finding';
import type { Excerpt } from '../../core/text/excerpt';
import styles from './passage.module.css';
import { severityColour } from './severity';

/** Keeps a closing ellipsis from falling on a line of its own. */
export const unbroken = (text: string) => text.replace(/ …$/, '\u00a0…');

interface MarkProps {
  /** The mark takes the accent colour without one. */
  severity?: Severity;
  /** Highlighted as well as underlined. */
  lit?: boolean;
}

export function Mark({ severity, lit, children }: MarkProps & { children: ReactNode }) {
  const tone = { '--tone': severity ? severityColour(severity) : 'var(--accent)' };
  return (
    <mark className={lit ? styles.lit : styles.mark} style={tone as CSSProperties}>
      {children}
    </mark>
  );
}

/** The writer's words with some marked. `excerptOf` makes one in a query. */
export function ExcerptText({
  excerpt: { before, marked, after },
  ...mark
}: MarkProps & { excerpt: Excerpt }) {
  return (
    <span className={styles.excerpt}>
      {before}
      {marked && <Mark {...mark}>{marked}</Mark>}
      {unbroken(after)}
    </span>
  );
}
