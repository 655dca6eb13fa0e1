import { clsx } from 'clsx';
import { useState } from 'react';
import { counted } from '../../core/text/wording';
import type { FilePreview, ProofPiece } from '../../core/edits/proof';
import type { Preview } from '../../ipc/preview';
import { TextLink } from './controls';
import styles from './passage.module.css';

const TAGS = { kept: 'span', removed: 'del', added: 'ins' } as const;
const SHOWN_AT_FIRST = 20;

export function ProofText({ pieces, code }: { pieces: readonly ProofPiece[]; code?: boolean }) {
  return (
    <p className={clsx(styles.proof, code && styles.code)}>
      {pieces.map(({ kind, text }, index) => {
        const Tag = TAGS[kind];
        return <Tag key={index}>{text}</Tag>;
      })}
    </p>
  );
}

function whatHappens({ kind, proofs }: FilePreview): string {
  if (kind !== 'edited') return kind === 'created' ? 'A new file' : 'Removed';
  return proofs.length === 1 ? `Line ${proofs[0]?.line}` : counted(proofs.length, 'place');
}

/** Every place that a change touches, as proof marks. */
export function ChangePreview({ preview: { files } }: { preview: Preview }) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? files : files.slice(0, SHOWN_AT_FIRST);
  if (files.length === 0) return <p>This would change nothing.</p>;
  return (
    <div className={styles.files}>
      {shown.map((file) => (
        <div key={file.file}>
          <p className={styles.fileHead}>
            <strong>{file.file}</strong>
            <span>{whatHappens(file)}</span>
          </p>
          <div className={styles.proofs}>
            {file.proofs.map(({ start, pieces }) => (
              <ProofText key={start} pieces={pieces} code={file.file.endsWith('.json')} />
            ))}
          </div>
        </div>
      ))}
      {shown.length < files.length && (
        <TextLink onPress={() => setShowsAll(true)}>
          Show {counted(files.length - shown.length, 'more file')}
        </TextLink>
      )}
    </div>
  );
}
