import { useState } from 'react';
import { baseName } from '../../core/text/paths';
import { keepingBoth } from '../../core/edits/keep-both';
import { proofsBetween } from '../../core/edits/proof';
import { Banner, Button, Dialog, ProofText } from '../ui';
import { setDraft } from '../app/drafts';
import styles from './editor.module.css';

function Changes({ title, from, to }: { title: string; from: string; to: string }) {
  return (
    <section>
      <h3 className={styles.side}>{title}</h3>
      <div className={styles.proofs}>
        {proofsBetween(from, to).map(({ start, pieces }) => (
          <ProofText key={start} pieces={pieces} />
        ))}
      </div>
    </section>
  );
}

interface ConflictProps {
  file: string;
  base: string;
  mine: string;
  theirs: string;
}

/** Both versions stay until the writer chooses, and no choice writes to the disk. */
export function Conflict({ file, base, mine, theirs }: ConflictProps) {
  const [isChoosing, setIsChoosing] = useState(false);
  const keep = (text: string) => setDraft(file, { text, base: theirs });
  return (
    <>
      <Banner buttons={<Button onPress={() => setIsChoosing(true)}>Compare and choose…</Button>}>
        {baseName(file)} was changed elsewhere while you had unsaved words here. Both versions are
        safe.
      </Banner>
      {isChoosing && (
        <Dialog
          title={`Two versions of ${baseName(file)}`}
          onClose={() => setIsChoosing(false)}
          buttons={
            <>
              <Button onPress={() => keep(theirs)}>Keep the other</Button>
              <Button onPress={() => keep(mine)}>Keep mine</Button>
              <Button look="primary" onPress={() => keep(keepingBoth(base, mine, theirs))}>
                Keep both
              </Button>
            </>
          }
        >
          <Changes title="What you changed here" from={base} to={mine} />
          <Changes title="What was changed elsewhere" from={base} to={theirs} />
          <p>
            Keep both makes both sets of changes; a line that both altered will stand twice. Nothing
            is written until you save.
          </p>
        </Dialog>
      )}
    </>
  );
}
