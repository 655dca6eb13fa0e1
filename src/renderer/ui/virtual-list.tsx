import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useId,
  useMemo,
  useRef,
} from 'react';
import { clamped } from '../../core/text/numbers';
import styles from './virtual-list.module.css';

export interface Row {
  key: string;
  /** A heading cannot be chosen. */
  isHeading?: boolean;
}

interface VirtualListProps<Item extends Row> {
  label: string;
  rows: readonly Item[];
  /** A guess in pixels; rows are measured as they are drawn. */
  rowHeight: number;
  selectedKey: string | undefined;
  onSelect: (row: Item) => void;
  /** Enter, or a double click. */
  onOpen?: (row: Item) => void;
  children: (row: Item, isSelected: boolean) => ReactNode;
}

const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 8,
  PageUp: -8,
  End: Infinity,
  Home: -Infinity,
};

/** A list box that costs only what is in sight, and whose selection follows the arrow keys. */
export function VirtualList<Item extends Row>(props: VirtualListProps<Item>) {
  const { label, rows, rowHeight, selectedKey, onSelect, onOpen, children } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const choices = useMemo(() => rows.filter((row) => !row.isHeading), [rows]);
  const places = useMemo(() => new Map(choices.map((row, place) => [row.key, place])), [choices]);
  const selectedIndex = rows.findIndex((row) => row.key === selectedKey);
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing of it is memoised here
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    estimateSize: () => rowHeight,
    overscan: 6,
    paddingEnd: 20,
    scrollPaddingStart: rowHeight,
    scrollPaddingEnd: rowHeight,
  });

  useEffect(() => {
    if (selectedIndex >= 0) virtualizer.scrollToIndex(selectedIndex);
  }, [virtualizer, selectedIndex]);

  function onKeyDown(event: KeyboardEvent) {
    const [step, selected] = [STEPS[event.key], rows[selectedIndex]];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const place = (places.get(selectedKey ?? '') ?? -1) + step;
      const next = choices[clamped(place, 0, choices.length - 1)];
      if (next) onSelect(next);
    } else if (event.key === 'Enter' && selected) onOpen?.(selected);
    else return;
    event.preventDefault();
  }

  const drawn = virtualizer.getVirtualItems();
  const isSelectedDrawn = drawn.some(({ index }) => index === selectedIndex);
  return (
    <div
      ref={scroller}
      role="listbox"
      aria-label={label}
      aria-activedescendant={isSelectedDrawn ? `${id}-${selectedIndex}` : undefined}
      tabIndex={0}
      className={styles.list}
      style={isSelectedDrawn ? { outline: 'none' } : undefined}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: virtualizer.getTotalSize() }}>
        {drawn.map(({ index, key, start }) => {
          const row = rows[index];
          if (!row) return null;
          const asOption = !row.isHeading && {
            role: 'option',
            'aria-selected': index === selectedIndex,
            'aria-setsize': choices.length,
            'aria-posinset': (places.get(row.key) ?? 0) + 1,
            onClick: () => onSelect(row),
            onDoubleClick: () => onOpen?.(row),
          };
          return (
            <div
              key={key}
              id={`${id}-${index}`}
              ref={virtualizer.measureElement}
              data-index={index}
              className={styles.row}
              style={{ translate: `0 ${start}px` }}
              {...asOption}
            >
              {children(row, index === selectedIndex)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
