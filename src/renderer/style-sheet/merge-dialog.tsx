import { clsx } from 'clsx';
import { useMemo, useState } from 'react';
import { slipsBetween } from '../../core/style/likeness';
import type { SheetEntry } from '../../core/style/sheet';
import { counted, folded } from '../../core/text/wording';
import { run } from '../app';
import { Button, Dialog, SearchInput, VirtualList } from '../ui';
import { matches } from './rows';
import styles from './style-sheet.module.css';

interface MergeDialogProps {
  entry: SheetEntry;
  entries: readonly SheetEntry[];
  onClose: () => void;
}

export function MergeDialog({ entry, entries, onClose }: MergeDialogProps) {
  const [search, setSearch] = useState('');
  const [chosenKey, setChosenKey] = useState<string>();
  const nearestFirst = useMemo(() => {
    const distanceTo = ({ name, forms }: SheetEntry) =>
      Math.min(
        ...[name, ...forms.map(({ text }) => text)].map((text) =>
          slipsBetween(folded(text), folded(entry.name)),
        ),
      );
    return entries
      .filter(({ key }) => key !== entry.key)
      .map((other) => ({ ...other, distance: distanceTo(other) }))
      .sort((a, b) => a.distance - b.distance);
  }, [entry, entries]);
  const rows = nearestFirst.filter((other) => matches(other, search));
  const chosen = rows.find(({ key }) => key === chosenKey) ?? rows[0];
  const merge = (into: SheetEntry | undefined) => {
    if (!into) return;
    onClose();
    void run('mergeForms', { forms: entry.forms.map(({ text }) => text), into: into.name });
  };
  return (
    <Dialog
      title={`Merge “${entry.name}” into another entry`}
      onClose={onClose}
      buttons={
        <Button look="primary" isDisabled={!chosen} onPress={() => merge(chosen)}>
          Merge
        </Button>
      }
    >
      <div className={styles.fields}>
        <p className={styles.note}>The two are listed as one. Your manuscript is not changed.</p>
        <SearchInput
          label="Find the entry"
          autoFocus
          value={search}
          onChange={setSearch}
          onSubmit={() => merge(chosen)}
        />
        <div className={styles.choices}>
          <VirtualList
            label="Entries"
            rows={rows}
            rowHeight={38}
            selectedKey={chosen?.key}
            onSelect={({ key }) => setChosenKey(key)}
            onOpen={merge}
          >
            {({ name, kind, count }, isSelected) => (
              <p className={clsx(styles.row, styles.words, isSelected && styles.selected)}>
                <span className={styles.name}>{name}</span>
                <span className={styles.figure}>{kind}</span>
                <span className={styles.figure}>{counted(count, 'use')}</span>
              </p>
            )}
          </VirtualList>
        </div>
      </div>
    </Dialog>
  );
}
