import { ListChecks } from 'lucide-react';
import { useDeferredValue } from 'react';
import type { CoveredLine } from '../../core/coverage/coverage';
import { counted, folded } from '../../core/text/wording';
import { type Answer, useQuery, useViewState } from '../app';
import { Answered, Empty, SearchInput, Segmented, ViewLayout } from '../ui';
import styles from './coverage.module.css';
import { FileLines } from './file-lines';

const FILTERS = [
  { id: 'all', label: 'All' },
  { id: 'checked', label: 'Checked' },
  { id: 'unchecked', label: 'Not checked' },
] as const;

type Filter = (typeof FILTERS)[number]['id'];

function isShown(line: CoveredLine, filter: Filter, search: string): boolean {
  const { heading, label, text, understood } = line;
  if (filter !== 'all' && understood.length > 0 !== (filter === 'checked')) return false;
  const words = [heading, label, text, ...understood.map(({ meaning }) => meaning)];
  return !search || folded(words.join(' ')).includes(search);
}

interface LinesProps {
  coverage: Answer<'coverage'>;
  filter: Filter;
  search: string;
}

function Lines({ coverage, filter, search }: LinesProps) {
  if (coverage.lines === 0) {
    return (
      <Empty icon={ListChecks} title="No canon yet">
        Write down your people, places and rules, and each line will appear here with what was
        understood from it. Until then, scenes are checked only against each other.
      </Empty>
    );
  }
  const files = coverage.files
    .map((file) => ({ ...file, shown: file.lines.filter((line) => isShown(line, filter, search)) }))
    .filter(({ shown }) => shown.length > 0);
  if (files.length === 0) {
    return <Empty title="No lines to show">Try other words, or choose All.</Empty>;
  }
  return (
    <div className={styles.page}>
      <p className={styles.lead}>
        The manuscript is held only to what stands on the right. Temperament and theme are checked
        only where canon states a plain rule, such as “never drinks”.
      </p>
      {files.map((file) => (
        <FileLines key={file.file} {...file} rules={coverage.rules} />
      ))}
    </div>
  );
}

export function CoverageView() {
  const query = useQuery('coverage', {});
  const [filter, setFilter] = useViewState<Filter>('coverage.filter', 'all');
  const [search, setSearch] = useViewState('coverage.search', '');
  const sought = folded(useDeferredValue(search));
  const { checked = 0, lines = 0 } = query.data ?? {};
  return (
    <ViewLayout
      title="Coverage"
      beside={
        lines > 0 && (
          <span className={styles.tally}>
            {checked.toLocaleString('en')} of {counted(lines, 'line')} checked
          </span>
        )
      }
      controls={
        lines > 0 && (
          <>
            <SearchInput label="Find in canon" value={search} onChange={setSearch} />
            <Segmented
              label="Lines to show"
              options={FILTERS}
              value={filter}
              onChange={setFilter}
            />
          </>
        )
      }
    >
      <Answered query={query}>
        {(coverage) => <Lines coverage={coverage} filter={filter} search={sought} />}
      </Answered>
    </ViewLayout>
  );
}
