import { SEVERITIES, type Severity } from '../../core/checks/finding';
import { capitalised } from '../../core/text/wording';
import type { SeverityTally } from '../../ipc/summary';
import styles from './marks.module.css';

/** Centred on the origin, ten units across. Fill them with the even-odd rule. */
export const SEVERITY_PATHS: Record<Severity, string> = {
  CRITICAL: 'M0-5.2 5.2 0 0 5.2-5.2 0Z',
  MAJOR: 'M0-4.8 5.2 4.4H-5.2Z',
  MINOR:
    'M0-4.3a4.3 4.3 0 1 0 0 8.6a4.3 4.3 0 1 0 0-8.6ZM0-2.8a2.8 2.8 0 1 0 0 5.6a2.8 2.8 0 1 0 0-5.6Z',
};

export const severityWord = (severity: Severity) => capitalised(severity.toLowerCase());
export const severityColour = (severity: Severity) => `var(--${severity.toLowerCase()})`;

function Shape({ severity, label }: { severity: Severity; label?: string }) {
  return (
    <svg
      className={styles.shape}
      viewBox="-5 -5 10 10"
      width="10"
      height="10"
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <path d={SEVERITY_PATHS[severity]} fill={severityColour(severity)} fillRule="evenodd" />
    </svg>
  );
}

/** Draws nothing for no severity, so that it can take `worstOf`. */
export function SeverityMark({ severity, word }: { severity?: Severity; word?: boolean }) {
  if (!severity) return null;
  if (!word) return <Shape severity={severity} label={`${severityWord(severity)} problem`} />;
  return (
    <span className={styles.severity} style={{ color: severityColour(severity) }}>
      <Shape severity={severity} />
      {severityWord(severity)}
    </span>
  );
}

export function SeverityCounts({ tally }: { tally: SeverityTally }) {
  return (
    <span className={styles.tally}>
      {SEVERITIES.filter((severity) => tally[severity] > 0).map((severity) => (
        <span key={severity} className={styles.severity}>
          <Shape severity={severity} />
          {tally[severity].toLocaleString('en')} {severity.toLowerCase()}
        </span>
      ))}
    </span>
  );
}
