import { clsx } from 'clsx';
import { type FindingSummary, go, select, useBook } from '../app';
import { ExcerptText, Mark, SeverityMark, VirtualList } from '../ui';
import styles from './problems.module.css';
import { addsADate, headline, type ProblemRow, withoutIsoDates } from './rows';

/** The writer's own words or, for a date, both dates in full. */
function Evidence({ finding }: { finding: FindingSummary }) {
  const { excerpt, evidence, severity } = finding;
  return (
    <p className={styles.excerpt}>
      {addsADate(finding) ? (
        <>
          <Mark severity={severity}>{withoutIsoDates(evidence.found)}</Mark>; expected{' '}
          {withoutIsoDates(evidence.expected)}
        </>
      ) : (
        <ExcerptText excerpt={excerpt} severity={severity} />
      )}
    </p>
  );
}

export function ProblemList({
  rows,
  selectedId,
}: {
  rows: readonly ProblemRow[];
  selectedId: string | undefined;
}) {
  const book = useBook();
  return (
    <VirtualList
      label="Problems"
      rows={rows}
      rowHeight={56}
      selectedKey={selectedId}
      onSelect={({ key }) => select({ finding: key })}
      onOpen={({ key }) => go('editor', { finding: key })}
    >
      {(row, isSelected) =>
        row.isHeading ? (
          <p className={clsx(styles.heading, row === rows[0] && styles.first)}>
            {row.lead && <span>{row.lead}</span>} {row.title}
          </p>
        ) : (
          <div className={clsx(styles.row, isSelected && styles.selected)}>
            <SeverityMark severity={row.finding.severity} word />
            <p className={styles.description}>{headline(book, row.finding)}</p>
            <span className={styles.place}>{row.place}</span>
            <Evidence finding={row.finding} />
          </div>
        )
      }
    </VirtualList>
  );
}
