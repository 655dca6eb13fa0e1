import { clsx } from 'clsx';
import { CircleHelp, GitCompareArrows, PenLine } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import type { CardView } from '../../core/planning/views/cards';
import { counted } from '../../core/text/wording';
import { hueStyle } from '../ui';
import styles from './cards.module.css';

export const cardName = ({ chapter, number, title }: CardView) =>
  `${chapter}.${number} ${title || 'Untitled scene'}`;

interface SceneCardProps extends Omit<ComponentProps<'li'>, 'onSelect'> {
  card: CardView & { conflicts?: number };
  hue: string;
  isSelected: boolean;
  onSelect: () => void;
  /** In the card's corner. */
  menu?: ReactNode;
}

export function SceneCard({
  card,
  hue,
  isSelected,
  onSelect,
  menu,
  className,
  ...rest
}: SceneCardProps) {
  const { title, summary, chapter, number, povShort, questions, draft, conflicts } = card;
  const ref = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isSelected) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [isSelected]);
  return (
    <li
      {...rest}
      ref={ref}
      className={clsx(styles.card, isSelected && styles.selected, className)}
      style={hueStyle(hue)}
    >
      <button
        type="button"
        className={styles.face}
        data-card={card.key}
        aria-current={isSelected}
        tabIndex={isSelected ? 0 : -1}
        onClick={onSelect}
        onFocus={onSelect}
      >
        <span className={clsx(styles.cardTitle, !title && styles.unsaid)}>
          {title || 'Untitled scene'}
        </span>
        <span className={clsx(styles.summary, !summary && styles.unsaid)}>
          {summary ||
            (draft ? 'Drafted, and not in the outline.' : 'Nothing is planned for it yet.')}
        </span>
        <span className={styles.facts}>
          <span className={styles.number}>
            {chapter}.{number}
          </span>
          <span className={styles.dot} />
          <span className={styles.pov}>{povShort}</span>
          <span className={styles.flags}>
            {draft && <PenLine aria-label="Drafted" role="img" />}
            {Boolean(conflicts) && (
              <GitCompareArrows
                className={styles.conflict}
                aria-label="Has a conflict"
                role="img"
              />
            )}
            {questions > 0 && (
              <span
                className={styles.questions}
                role="img"
                aria-label={counted(questions, 'open question')}
              >
                <CircleHelp />
                {questions}
              </span>
            )}
          </span>
        </span>
      </button>
      {menu && <span className={styles.menu}>{menu}</span>}
    </li>
  );
}
