import { type ReactNode, useState } from 'react';
import { counted } from '../../core/text/wording';
import { TextLink } from '../ui';
import styles from './page.module.css';

interface ShortListProps<Item> {
  items: readonly Item[];
  /** How many are shown until more are asked for. */
  first: number;
  noun: string;
  className?: string;
  children: (item: Item) => ReactNode;
}

const MORE_AT_A_TIME = 100;

export function ShortList<Item>({ items, first, noun, className, children }: ShortListProps<Item>) {
  const [limit, setLimit] = useState(first);
  const more = Math.min(items.length - limit, MORE_AT_A_TIME);
  return (
    <>
      <ul className={className}>
        {items.slice(0, limit).map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </ul>
      {more > 0 && (
        <TextLink className={styles.more} onPress={() => setLimit(limit + more)}>
          Show {counted(more, `more ${noun}`)}
        </TextLink>
      )}
    </>
  );
}
