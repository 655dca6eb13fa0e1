import { propose, run, useBook } from '../app';
import { Button } from '../ui';
import styles from './story-time.module.css';

export function StrandOffer({ offer }: { offer: string }) {
  return (
    <div className={styles.line}>
      <p>{offer}</p>
      <Button look="quiet" onPress={() => void run('keepOneStrand', {})}>
        Keep one strand
      </Button>
      <Button onPress={() => void propose('makeStrands', {})}>Make strands…</Button>
    </div>
  );
}

/** The offer to make strands, for the top of a view. Nothing unless there is one. */
export function StoryTimeBar() {
  const offer = useBook().strandOffer;
  return offer ? (
    <div className={styles.bar}>
      <StrandOffer offer={offer} />
    </div>
  ) : null;
}
