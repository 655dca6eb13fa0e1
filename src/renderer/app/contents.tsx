import { clsx } from 'clsx';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { memo, useMemo, useState } from 'react';
import { SeverityMark, VirtualList } from '../ui';
import { type ContentsRow, contentsRows } from './contents-rows';
import styles from './sidebar.module.css';
import { go, select, useBook, useSelection } from './store';

export const Contents = memo(function Contents({ withNotes }: { withNotes: boolean }) {
  const book = useBook();
  const { scene, span } = useSelection();
  const rows = useMemo(() => contentsRows(book, scene, withNotes), [book, scene, withNotes]);
  // A chapter's row selects its first scene, yet the arrow keys must be able to rest on it.
  const [pointed, setPointed] = useState<ContentsRow>();
  if (rows.length === 0) return null;

  const noteKey = rows.find(({ key }) => key === `note ${span?.file}`)?.key;
  const currentKey = noteKey ?? `scene ${scene}`;
  const isOnFold = !noteKey && scene !== undefined && pointed?.choice.scene === scene;
  return (
    <VirtualList
      label="Contents"
      rows={rows}
      rowHeight={27}
      selectedKey={isOnFold ? pointed.key : currentKey}
      onSelect={(row) => {
        setPointed(row);
        select(row.choice);
      }}
      onOpen={({ choice }) => go('editor', choice)}
    >
      {({ key, kind, title, number, isOpen, isPlanned, worst }) => (
        <div
          className={clsx(
            styles.row,
            styles[kind],
            isPlanned && styles.planned,
            key === currentKey && styles.current,
          )}
          title={isPlanned ? `${title} (planned)` : title}
        >
          {kind !== 'heading' && (
            <span className={styles.number}>
              {kind === 'act' ? isOpen ? <ChevronDown /> : <ChevronRight /> : number}
            </span>
          )}
          <span className={styles.title}>{title}</span>
          <SeverityMark severity={worst} />
        </div>
      )}
    </VirtualList>
  );
});
