import { useEffect, useMemo, useRef, useState } from 'react';
import { skippedOf } from '../../core/text/source';
import { type FindingSummary, select, useBook, useSelection, useViewState } from '../app';
import { FEATURES } from '../app/features';
import { DetailPane, Segmented, ViewLayout } from '../ui';
import { EventTies } from './event-ties';
import { Filters } from './filters';
import { FindingDetail } from './finding-detail';
import { NotCheckedLine, Notices } from './notices';
import { ProblemList } from './problem-list';
import styles from './problems.module.css';
import { filtered, NO_FILTER, type Order, rowsOf } from './rows';
import { SceneDetail } from './scene-detail';
import { type Tab, TAB_KEY } from './tabs';
import { NothingToList } from './nothing-to-list';

/** The selected problem if it is listed; else the selected scene's first; else the first of all. */
function useCurrent(listed: readonly FindingSummary[]): number {
  const { finding, scene } = useSelection();
  const [lastIndex, setLastIndex] = useState(0);
  const selected = listed.findIndex(({ id }) => id === finding);
  if (selected >= 0 && selected !== lastIndex) setLastIndex(selected);
  if (selected >= 0) return selected;
  // One that has just been mended hands on to the one that took its place.
  if (finding) return Math.min(lastIndex, listed.length - 1);
  return scene ? listed.findIndex(({ sceneId }) => sceneId === scene) : 0;
}

export function Problems() {
  const book = useBook();
  const selection = useSelection();
  const [tab, setTab] = useViewState<Tab>(TAB_KEY, 'open');
  const [order, setOrder] = useViewState<Order>('problems.order', 'chapter');
  const [filter, setFilter] = useViewState('problems.filter', NO_FILTER);
  const all = tab === 'dismissed' ? book.dismissed : book.findings;
  const rows = useMemo(
    () => rowsOf(book, filtered(book, all, filter), order),
    [book, all, filter, order],
  );
  const listed = useMemo(() => rows.flatMap((row) => (row.isHeading ? [] : row.finding)), [rows]);
  const index = useCurrent(listed);
  const current = listed[index];

  // A link to a problem brings it into sight. One that leaves the list hands on the selection.
  const revealed = useRef<string>(undefined);
  useEffect(() => {
    const id = selection.finding;
    if (book.isPartial && !book.finding(id)) return;
    const isNew = id !== revealed.current;
    revealed.current = id;
    if (!id || (id === current?.id && tab !== 'unchecked')) return;
    if (!isNew || !book.finding(id))
      return select({ finding: tab === 'unchecked' ? undefined : current?.id });
    setTab(book.findings.some((finding) => finding.id === id) ? 'open' : 'dismissed');
    setFilter(NO_FILTER);
  }, [book, selection.finding, current?.id, tab, setTab, setFilter]);

  const deselecting =
    <Value,>(set: (value: Value) => void) =>
    (value: Value) => {
      select({ finding: undefined, scene: undefined });
      set(value);
    };
  const tabs = [
    { id: 'open', label: `Open ${book.findings.length}` },
    { id: 'dismissed', label: `Intentional ${book.dismissed.length}` },
    { id: 'unchecked', label: `Not checked ${skippedOf(book.notices).length}` },
  ] as const;
  const controls = (
    <Segmented label="Show" options={tabs} value={tab} onChange={deselecting(setTab)} />
  );
  if (tab === 'unchecked') {
    return (
      <ViewLayout title="Problems" controls={controls} detail={<EventTies />}>
        <Notices />
      </ViewLayout>
    );
  }

  const scene = book.scene(selection.scene);
  const stepTo = (next: FindingSummary | undefined) => next && (() => select({ finding: next.id }));
  const detail = current ? (
    <FindingDetail
      finding={current}
      position={`${index + 1} of ${listed.length}`}
      onPrevious={stepTo(listed[index - 1])}
      onNext={stepTo(listed[index + 1])}
    />
  ) : (
    scene && <SceneDetail scene={scene} />
  );
  return (
    <ViewLayout
      bleed
      title="Problems"
      controls={controls}
      foot={<NotCheckedLine />}
      detail={
        (detail ?? all.length > 0) && (
          <DetailPane label="The selected problem" width="wide">
            {detail}
          </DetailPane>
        )
      }
    >
      <div className={styles.list}>
        {FEATURES.map(({ problemsBar: Bar }, index) => Bar && <Bar key={index} />)}
        {all.length > 0 && (
          <Filters
            filter={filter}
            onFilter={deselecting(setFilter)}
            order={order}
            onOrder={setOrder}
          />
        )}
        {rows.length > 0 ? (
          <ProblemList rows={rows} selectedId={current?.id} />
        ) : (
          <NothingToList
            tab={tab}
            onClearFilter={all.length > 0 ? () => setFilter(NO_FILTER) : undefined}
          />
        )}
      </div>
    </ViewLayout>
  );
}
