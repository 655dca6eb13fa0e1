import { Check, TriangleAlert } from 'lucide-react';
import type { PlanSummary } from '../../core/planning/run/summary';
import { counted } from '../../core/text/wording';
import styles from './steps.module.css';

const MOST_UNFOLDED = 3;

export function Warnings({ messages }: { messages: readonly string[] }) {
  const list = (
    <ul className={styles.notes}>
      {messages.map((message) => (
        <li key={message}>
          <TriangleAlert className={styles.warning} aria-label="Warning" role="img" /> {message}
        </li>
      ))}
    </ul>
  );
  if (messages.length <= MOST_UNFOLDED) return list;
  return (
    <details className={styles.details}>
      <summary className={styles.warning}>{counted(messages.length, 'warning')}</summary>
      {list}
    </details>
  );
}

/** The twelve checks: those that fail in full, the others folded away. */
export function Checks({ checks }: Pick<PlanSummary, 'checks'>) {
  const passed = checks.filter((check) => check.passed);
  return (
    <>
      <details className={styles.details}>
        <summary>
          {passed.length} of {checks.length} checks pass
        </summary>
        <ul className={styles.notes}>
          {passed.map(({ name }) => (
            <li key={name}>
              <Check className={styles.passed} /> {name}
            </li>
          ))}
        </ul>
      </details>
      <Warnings messages={[...new Set(checks.flatMap(({ message }) => message ?? []))]} />
    </>
  );
}

export function Files({ files }: Pick<PlanSummary, 'files'>) {
  const groups = Object.entries({
    made: files.created,
    changed: files.changed,
    removed: files.removed,
  });
  if (groups.every(([, paths]) => paths.length === 0)) return <p>Every file is up to date.</p>;
  return groups.map(
    ([what, paths]) =>
      paths.length > 0 && (
        <details key={what} className={styles.details}>
          <summary>
            {counted(paths.length, 'file')} will be {what}
          </summary>
          <ul className={styles.files}>
            {paths.map((path) => (
              <li key={path}>{path}</li>
            ))}
          </ul>
        </details>
      ),
  );
}
