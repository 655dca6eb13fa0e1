import { clsx } from 'clsx';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Severity } from '../../core/checks/finding';
import type { Extract } from '../../core/text/extract';
import { Mark, unbroken } from '../ui';
import { useIsNarrow } from '../ui/use-size';
import styles from './detail.module.css';

export function Paragraphs({ texts }: { texts: readonly string[] }) {
  return texts.map((text, index) => <p key={index}>{unbroken(text)}</p>);
}

interface PassageViewProps {
  passage: Extract;
  severity: Severity;
  /** The marked words are a field or a date header, not prose. */
  isLabel: boolean;
  /** Set in the margin, level with the marked words, or in a narrow window underneath. */
  children: ReactNode;
}

export function PassageView({
  passage: { before, focus, after },
  severity,
  isLabel,
  children,
}: PassageViewProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const margin = useRef<HTMLDivElement>(null);
  const isNarrow = useIsNarrow();
  useLayoutEffect(() => {
    const [box, notes] = [scroller.current, margin.current];
    const mark = box?.querySelector('mark');
    if (!box || !mark) return;
    const layOut = () => {
      const lineHeight = parseFloat(getComputedStyle(box).lineHeight);
      if (notes)
        notes.style.paddingTop = `${Math.max(0, mark.offsetTop - notes.offsetTop - lineHeight)}px`;
      const isInSight = mark.offsetTop < box.clientHeight / 2;
      box.scrollTop = isInSight
        ? 0
        : mark.offsetTop - Math.max(lineHeight * 1.5, box.clientHeight / 4);
    };
    const sizes = new ResizeObserver(layOut);
    sizes.observe(box);
    return () => sizes.disconnect();
  }, [focus.before, focus.marked, isNarrow]);

  return (
    <>
      <div
        ref={scroller}
        className={styles.scroller}
        tabIndex={0}
        role="group"
        aria-label="The passage"
      >
        <div className={styles.spread}>
          <div className={styles.before}>
            <Paragraphs texts={before} />
          </div>
          <div className={styles.focus}>
            <p
              className={clsx(
                styles.marked,
                isLabel && styles.label,
                before.length > 0 && styles.indented,
              )}
            >
              {focus.before}
              <Mark severity={severity} lit>
                {focus.marked}
              </Mark>
              {unbroken(focus.after)}
            </p>
          </div>
          {!isNarrow && (
            <div ref={margin} className={styles.margin}>
              {children}
            </div>
          )}
          <div className={clsx(styles.after, !isLabel && styles.continued)}>
            <Paragraphs texts={after} />
          </div>
        </div>
      </div>
      {isNarrow && (
        <div className={styles.under} tabIndex={0} role="group" aria-label="The evidence">
          {children}
        </div>
      )}
    </>
  );
}
