import { BookOpenText } from 'lucide-react';
import { describeProgress } from '../../core/second-reader/progress';
import { Button } from '../ui';
import styles from './second-reader.module.css';
import { useModel } from './use-model';

export function SecondReaderBar() {
  const { status, steer } = useModel();
  if (!status || status.phase === 'off') return null;
  const { phase, fault } = status;
  const read = describeProgress({ ...status, secondsLeft: undefined });
  const says = {
    reading: `The local model is reading: ${describeProgress(status)}.`,
    done: `The local model has read ${read}.`,
    paused: `The local model is paused at ${read}.`,
    cancelled: 'The local model is not reading this book.',
    failed: `The local model has read ${read}. ${fault}`,
  };
  const again = { paused: 'Resume', cancelled: 'Read', failed: 'Try again' }[phase as string];
  return (
    <div className={styles.bar} role="group" aria-label="Local model">
      <BookOpenText />
      <p>{says[phase]}</p>
      {phase !== 'done' && (
        <Button look="quiet" onPress={() => steer(again ? 'start' : 'pause')}>
          {again ?? 'Pause'}
        </Button>
      )}
      {(phase === 'reading' || phase === 'paused') && (
        <Button look="quiet" onPress={() => steer('cancel')}>
          Cancel
        </Button>
      )}
    </div>
  );
}
