import type { ReactNode } from 'react';
import styles from './page.module.css';

interface PageHeadProps {
  name: string;
  aliases?: readonly string[];
  /** At the far end of the name's line. */
  action?: ReactNode;
  children?: ReactNode;
}

export function PageHead({ name, aliases = [], action, children }: PageHeadProps) {
  return (
    <div className={styles.head}>
      <div className={styles.nameLine}>
        <h2>{name}</h2>
        {aliases.length > 0 && <span className={styles.aliases}>also {aliases.join(', ')}</span>}
        {action && <span className={styles.action}>{action}</span>}
      </div>
      {children && <p className={styles.role}>{children}</p>}
    </div>
  );
}
