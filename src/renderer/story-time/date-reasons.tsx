import { type Answer, run, useQuery } from '../app';
import { Button } from '../ui';
import styles from './story-time.module.css';

export type WorkedOut = Answer<'storyTime'>['workedOut'][number];

export function Reasons({ date }: { date: WorkedOut }) {
  return (
    <ol className={styles.reasons} aria-label="Reasons">
      {date.reasons.map((reason) => (
        <li key={reason}>{reason}</li>
      ))}
    </ol>
  );
}

export function AcceptButton({ date: { sceneId, when } }: { date: WorkedOut }) {
  return (
    <Button
      aria-label={`Accept ${when}`}
      onPress={() => void run('acceptDates', { sceneIds: [sceneId] })}
    >
      Accept
    </Button>
  );
}

/** Why a scene was given its date, and the button that makes the date the writer's own. */
export function DateReasons({ sceneId }: { sceneId: string }) {
  const date = useQuery('workedOutDate', { sceneId }).data?.found;
  if (date?.sceneId !== sceneId) return null;
  return (
    <div className={styles.inferred}>
      <div className={styles.line}>
        <span>
          {date.kind === 'provisional' ? 'Provisional' : 'Inferred'}: {date.when}
        </span>
        <AcceptButton date={date} />
      </div>
      <Reasons date={date} />
    </div>
  );
}
