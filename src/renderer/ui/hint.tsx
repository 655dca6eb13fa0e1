import type { ReactNode } from 'react';
import { Tooltip, TooltipTrigger } from 'react-aria-components';
import styles from './overlays.module.css';

/** A tooltip on one of the kit's buttons or links. */
export function Hint({ text, children }: { text: ReactNode; children: ReactNode }) {
  return (
    <TooltipTrigger delay={600} closeDelay={0}>
      {children}
      <Tooltip className={styles.hint} offset={6}>
        {text}
      </Tooltip>
    </TooltipTrigger>
  );
}
