import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './layout.module.css';

interface ViewLayoutProps {
  title: ReactNode;
  /** Straight after the title. */
  beside?: ReactNode;
  /** At the far end of the title's line. */
  controls?: ReactNode;
  /** A bar under the content. */
  foot?: ReactNode;
  /** A `DetailPane`. */
  detail?: ReactNode;
  /** The content reaches the edges and looks after its own scrolling. */
  bleed?: boolean;
  children: ReactNode;
}

export function ViewLayout({
  title,
  beside,
  controls,
  foot,
  detail,
  bleed,
  children,
}: ViewLayoutProps) {
  return (
    <div className={styles.view}>
      <div className={styles.column}>
        <div className={styles.head}>
          <h1 className={styles.title}>{title}</h1>
          {beside}
          {controls && <div className={styles.controls}>{controls}</div>}
        </div>
        <div
          className={clsx(styles.content, !bleed && styles.padded)}
          tabIndex={bleed ? undefined : 0}
        >
          {children}
        </div>
        {foot && <FootBar>{foot}</FootBar>}
      </div>
      {detail}
    </div>
  );
}

export function FootBar({ children }: { children: ReactNode }) {
  return <div className={styles.foot}>{children}</div>;
}

interface DetailPaneProps {
  label: string;
  /** A wide pane has no padding of its own. */
  width?: 'narrow' | 'medium' | 'wide';
  children: ReactNode;
}

export function DetailPane({ label, width = 'narrow', children }: DetailPaneProps) {
  return (
    <aside
      aria-label={label}
      className={clsx(styles.pane, styles[width])}
      tabIndex={width === 'wide' ? undefined : 0}
    >
      {children}
    </aside>
  );
}

/** A serif heading over a hairline, with `note` at its far end. */
export function Section({
  title,
  note,
  children,
}: {
  title: string;
  note?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className={styles.section}>
      <div className={styles.sectionHead}>
        <h2>{title}</h2>
        {note}
      </div>
      {children}
    </section>
  );
}
