import { clsx } from 'clsx';
import { CircleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ProgressBar } from 'react-aria-components';
import type { Asked } from '../app/use-query';
import styles from './layout.module.css';

interface StateProps {
  title: string;
  /** Why it is so, and the cure. */
  children?: ReactNode;
  actions?: ReactNode;
}

export function Empty({
  icon: Icon,
  title,
  children,
  actions,
}: StateProps & { icon?: LucideIcon }) {
  return (
    <div className={styles.state}>
      {Icon && <Icon />}
      <h2>{title}</h2>
      {children && <div>{children}</div>}
      {actions && <div className={styles.stateActions}>{actions}</div>}
    </div>
  );
}

export function Failed({
  title = 'This could not be shown',
  children,
  actions,
}: Partial<StateProps>) {
  return (
    <Empty icon={CircleAlert} title={title} actions={actions}>
      <p role="alert">{children}</p>
    </Empty>
  );
}

export function Loading({ label = 'Reading…', fraction }: { label?: string; fraction?: number }) {
  const isUnknown = fraction === undefined;
  return (
    <ProgressBar
      aria-label={label}
      className={clsx(styles.state, styles.loading)}
      isIndeterminate={isUnknown}
      value={fraction}
      maxValue={1}
    >
      {label}
      <div className={styles.bar}>
        <div
          className={clsx(styles.fill, isUnknown && styles.sweep)}
          style={isUnknown ? undefined : { width: `${fraction * 100}%` }}
        />
      </div>
    </ProgressBar>
  );
}

/** Draws a query's answer, or its loading or error state. */
export function Answered<Data>({
  query: { data, error, isCurrent },
  children,
}: {
  query: Asked<Data>;
  children: (data: NonNullable<Data>) => ReactNode;
}) {
  if (error !== undefined) return <Failed>{error}</Failed>;
  if (data === undefined || data === null) return isCurrent ? null : <Loading />;
  return children(data);
}

/** A strip across the top of a view, for something that the writer must settle. */
export function Banner({ buttons, children }: { buttons?: ReactNode; children: ReactNode }) {
  return (
    <div role="alert" className={styles.banner}>
      <CircleAlert />
      <p>{children}</p>
      {buttons}
    </div>
  );
}
