import { clsx } from 'clsx';
import { Download, SpellCheck } from 'lucide-react';
import { useDeferredValue, useMemo } from 'react';
import type { SheetEntry, SheetNumber } from '../../core/style/sheet';
import { ask, saveAs, useBook, useQuery, useViewState } from '../app';
import {
  Answered,
  DetailPane,
  Empty,
  IconButton,
  Loading,
  sceneNumber,
  SearchInput,
  Segmented,
  ViewLayout,
  VirtualList,
} from '../ui';
import { EntryDetail } from './entry-detail';
import { Passages } from './passages';
import { isEntry, PARTS, rowsOf, type Part } from './rows';
import styles from './style-sheet.module.css';

export const exportStyleSheet = () => saveAs(ask('exportStyleSheet', {}));

const NOTHING_YET: Record<Part, string> = {
  person: 'Everybody whom the manuscript names is listed here, in canon or not.',
  place: 'Every place that the manuscript names is listed here.',
  term: 'Invented words, and the things that canon names, are listed here.',
  name: 'A name is listed here when the prose does not show what it is a name for.',
  alike: 'No two names in this book are easily confused.',
  number: 'Years and counts are listed here once they recur.',
};

function ItemRow({ item, isSelected }: { item: SheetEntry | SheetNumber; isSelected: boolean }) {
  const book = useBook();
  const scenes = [...new Set([item.first, item.last])].flatMap((id) =>
    id === undefined ? [] : (book.scene(id) ?? []),
  );
  const others = isEntry(item)
    ? item.forms.filter(({ text }) => text !== item.name && `The ${text}` !== item.name)
    : [];
  return (
    <div className={clsx(styles.row, isSelected && styles.selected)}>
      <p className={styles.words}>
        <span className={styles.name}>{isEntry(item) ? item.name : item.text}</span>{' '}
        <span className={styles.forms}>{others.map(({ text }) => text).join(' · ')}</span>
      </p>
      <span className={styles.figure}>{item.count.toLocaleString('en')}</span>
      <span className={styles.figure}>{scenes.map(sceneNumber).join(' – ') || 'not yet'}</span>
    </div>
  );
}

export function StyleSheetView() {
  const { isPartial } = useBook();
  const query = useQuery('styleSheet', isPartial ? null : {});
  const [part, setPart] = useViewState<Part>('style-sheet.part', 'person');
  const [search, setSearch] = useViewState('style-sheet.search', '');
  const [chosenKey, setChosenKey] = useViewState('style-sheet.chosen', '');
  const sought = useDeferredValue(search);
  const sheet = query.data;
  const rows = useMemo(() => (sheet ? rowsOf(sheet, part, sought) : []), [sheet, part, sought]);
  const choices = rows.filter((row) => !row.isHeading);
  const chosen = choices.find(({ key }) => key === chosenKey) ?? choices[0];

  const list = () => {
    if (rows.length === 0) {
      return sought ? (
        <Empty title="Nothing matches">Try another spelling.</Empty>
      ) : (
        <Empty icon={SpellCheck} title="Nothing here yet">
          {NOTHING_YET[part]}
        </Empty>
      );
    }
    return (
      <>
        <div className={clsx(styles.row, styles.columns)} aria-hidden>
          <span>{part === 'number' && !sought ? 'Number' : 'Name, and how it is written'}</span>
          <span className={styles.figure}>Uses</span>
          <span className={styles.figure}>Scenes</span>
        </div>
        <VirtualList
          label="Style sheet"
          rows={rows}
          rowHeight={38}
          selectedKey={chosen?.key}
          onSelect={({ key }) => setChosenKey(key)}
        >
          {(row, isSelected) =>
            row.isHeading ? (
              <p className={styles.heading}>{row.title}</p>
            ) : (
              <ItemRow item={row.item} isSelected={isSelected} />
            )
          }
        </VirtualList>
      </>
    );
  };

  return (
    <ViewLayout
      title="Style sheet"
      bleed
      controls={
        <>
          <SearchInput label="Find a name" value={search} onChange={setSearch} />
          <IconButton
            icon={Download}
            label="Export as Markdown"
            onPress={() => void exportStyleSheet()}
          />
        </>
      }
      detail={
        sheet &&
        chosen && (
          <DetailPane label="Selected entry" width="medium">
            {isEntry(chosen.item) ? (
              <EntryDetail key={chosen.item.key} entry={chosen.item} entries={sheet.entries} />
            ) : (
              <div className={styles.detail}>
                <h2 className={styles.title}>{chosen.item.text}</h2>
                <Passages key={chosen.key} entryKey={chosen.item.key} />
              </div>
            )}
          </DetailPane>
        )
      }
    >
      <div className={styles.page}>
        <div className={styles.parts}>
          <Segmented
            label="Part of the style sheet"
            options={PARTS}
            value={sought ? undefined : part}
            onChange={(id) => {
              setPart(id);
              setSearch('');
            }}
          />
        </div>
        {isPartial ? <Loading /> : <Answered query={query}>{list}</Answered>}
      </div>
    </ViewLayout>
  );
}
