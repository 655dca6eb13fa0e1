import type { FindingSummary } from '../../ipc/summary';
import { copy, propose, run } from '../app/changes';
import { useQuery } from '../app/use-query';
import { Button } from './controls';
import { FindingLink } from './links';
import styles from './passage.module.css';
import { SeverityMark } from './severity';

export function FindingCard({ finding }: { finding: FindingSummary }) {
  return (
    <div className={styles.card}>
      <SeverityMark severity={finding.severity} word />
      <p>
        {finding.basis === 'model' && 'Local model: '}
        {finding.description}
      </p>
      <span className={styles.small}>
        <FindingLink id={finding.id} />
      </span>
    </div>
  );
}

/** A button for each of a finding's fixes, which shows its change first, and Intentional. */
export function FindingButtons({ id }: { id: string }) {
  const { data } = useQuery('finding', { id });
  const { fixes = [], correction = undefined } = data?.id === id ? data : {};
  return (
    <>
      {correction && (
        <Button onPress={() => void copy(correction.text)}>Copy the correction</Button>
      )}
      {fixes.map(({ label }) => (
        <Button key={label} onPress={() => void propose('fixFinding', { id, label })}>
          {label}
        </Button>
      ))}
      <Button onPress={() => void run('dismissFinding', { id, verdict: 'intentional' })}>
        Intentional
      </Button>
    </>
  );
}
