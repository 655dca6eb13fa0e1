import { Check, CircleDashed, Feather, FileDown, FolderSearch, SearchX } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { counted } from '../../core/text/wording';
import { skippedOf } from '../../core/text/source';
import {
  attempt,
  type FindingSummary,
  go,
  select,
  useBook,
  useSelection,
  useViewState,
} from '../app';
import { call } from '../app/bridge';
import { FEATURES } from '../app/features';
import {
  Button,
  DetailPane,
  Empty,
  Loading,
  Picker,
  SearchInput,
  Segmented,
  TextLink,
  ViewLayout,
} from '../ui';
import { addScene } from '../editor/editor-actions';
import { EventTies } from './event-ties';
import { FindingDetail } from './finding-detail';
import { NoticeCure, Notices } from './notices';
import { ProblemList } from './problem-list';
import styles from './problems.module.css';
import { filtered, NO_FILTER, type Order, rowsOf } from './rows';
import { saveReport } from './save-report';
import { SceneDetail } from './scene-detail';
import { showTab, type Tab, TAB_KEY } from './tabs';

const ORDERS = [
  { id: 'chapter', label: 'By chapter' },
  { id: 'severity', label: 'By severity' },
  { id: 'kind', label: 'By kind' },
] as const;

const SHOWN = [
  { id: 'all', label: 'All problems' },
  { id: 'CRITICAL', label: 'Critical only' },
  { id: 'MAJOR', label: 'Major only' },
  { id: 'MINOR', label: 'Minor only' },
  { id: 'timeline', label: 'Time only' },
  { id: 'canon', label: 'Canon only' },
];

function NothingToList({ tab, onClearFilter }: { tab: Tab; onClearFilter?: () => void }) {
  const { scenes, noNovel, notices, isPartial } = useBook();
  const skipped = skippedOf(notices).length;
  const drafted = scenes.filter(({ planned }) => !planned).length;
  if (isPartial) return <Loading label="Reading the prose…" />;
  if (onClearFilter) {
    return (
      <Empty
        icon={SearchX}
        title="No problem matches"
        actions={<Button onPress={onClearFilter}>Show them all</Button>}
      />
    );
  }
  if (tab === 'dismissed') {
    return (
      <Empty title="Nothing is marked as intentional">
        When a problem is one that you meant, choose Intentional. It will wait here, and come back
        only if its passage changes.
      </Empty>
    );
  }
  if (noNovel) {
    const actions = (
      <>
        <Button look="primary" onPress={() => void attempt(call('startNovelHere'))}>
          Start a novel here
        </Button>
        <Button onPress={() => go('found')}>See what I found</Button>
        <Button onPress={() => void attempt(call('closeNovel'))}>Choose another folder</Button>
      </>
    );
    return (
      <Empty icon={FolderSearch} title="There is no novel in this folder" actions={actions}>
        {noNovel}
      </Empty>
    );
  }
  if (drafted === 0) {
    return (
      <Empty
        icon={Feather}
        title="Nothing to check yet"
        actions={
          <>
            <Button look="primary" onPress={() => void addScene('scene')}>
              Write the first scene
            </Button>
            <Button onPress={() => go('editor')}>Fill in your notes</Button>
          </>
        }
      >
        Write a scene here, or save one in the folder draft/scenes from any editor, and it will be
        checked at once.
      </Empty>
    );
  }
  return skipped > 0 ? (
    <Empty
      icon={CircleDashed}
      title="No problems in what was checked"
      actions={<Button onPress={() => showTab('unchecked')}>See what was not checked</Button>}
    >
      {counted(drafted, 'scene')} read; {counted(skipped, 'thing')} could not be checked.
    </Empty>
  ) : (
    <Empty icon={Check} title="No problems found">
      Nothing in {counted(drafted, 'scene')} was found at odds with your dates or your canon. Each
      save is checked again.
    </Empty>
  );
}

function NotCheckedLine() {
  const { notices, isPartial } = useBook();
  const [first, ...others] = skippedOf(notices);
  if (isPartial) return <p>The prose is still being read.</p>;
  if (!first) return <TextLink onPress={() => showTab('unchecked')}>Notes on this check</TextLink>;
  return (
    <>
      <CircleDashed />
      <p className={styles.footNote} title={first.message}>
        <strong>Not checked:</strong> {first.message}
      </p>
      {others.length > 0 ? (
        <TextLink onPress={() => showTab('unchecked')}>See all {others.length + 1}</TextLink>
      ) : (
        <NoticeCure notice={first} />
      )}
    </>
  );
}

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

  const afresh =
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
  const controls = <Segmented label="Show" options={tabs} value={tab} onChange={afresh(setTab)} />;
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
          <div className={styles.filters}>
            <SearchInput
              label="Filter"
              value={filter.text}
              onChange={afresh((text) => setFilter({ ...filter, text }))}
            />
            <Picker
              label="Which problems"
              options={SHOWN}
              value={filter.only}
              onChange={afresh((only) => setFilter({ ...filter, only }))}
            />
            <Picker label="Order" options={ORDERS} value={order} onChange={setOrder} />
            <Button look="quiet" aria-label="Save report" onPress={() => void saveReport()}>
              <FileDown />
              <span className={styles.roomy}>Save report</span>
            </Button>
          </div>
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
