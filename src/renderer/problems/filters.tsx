import { FileDown } from 'lucide-react';
import { Button, Picker, SearchInput } from '../ui';
import styles from './problems.module.css';
import type { Filter, Order } from './rows';
import { saveReport } from './save-report';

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

interface FiltersProps {
  filter: Filter;
  onFilter: (filter: Filter) => void;
  order: Order;
  onOrder: (order: Order) => void;
}

export function Filters({ filter, onFilter, order, onOrder }: FiltersProps) {
  return (
    <div className={styles.filters}>
      <SearchInput
        label="Filter"
        value={filter.text}
        onChange={(text) => onFilter({ ...filter, text })}
      />
      <Picker
        label="Which problems"
        options={SHOWN}
        value={filter.only}
        onChange={(only) => onFilter({ ...filter, only })}
      />
      <Picker label="Order" options={ORDERS} value={order} onChange={onOrder} />
      <Button look="quiet" aria-label="Save report" onPress={() => void saveReport()}>
        <FileDown />
        <span className={styles.roomy}>Save report</span>
      </Button>
    </div>
  );
}
