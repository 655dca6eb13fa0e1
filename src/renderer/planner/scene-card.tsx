import { clsx } from 'clsx';
import { CircleHelp, GitCompareArrows, PenLine } from 'lucide-react';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import type { CardView, ChapterView } from '../../core/planning/views/cards';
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

const STEPS: Record<string, readonly [rows: number, columns: number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

export function focusCard(key: string | undefined): void {
  document.querySelector<HTMLElement>(`[data-card="${CSS.escape(key ?? '')}"]`)?.focus();
}

interface ChapterRowsProps<Card extends CardView> {
  chapters: readonly ChapterView<Card>[];
  /** Under a chapter's title. */
  aside?: (chapter: ChapterView<Card>) => ReactNode;
  children: (chapter: ChapterView<Card>) => ReactNode;
}

/** A row of cards for each chapter. The arrow keys go from card to card. */
export function ChapterRows<Card extends CardView>({
  chapters,
  aside,
  children,
}: ChapterRowsProps<Card>) {
  const travel = (event: KeyboardEvent) => {
    const [rows, columns] = STEPS[event.key] ?? [];
    const { card: key } = (event.target as HTMLElement).dataset;
    if (rows === undefined || columns === undefined || !key || event.altKey) return;
    const filled = chapters.filter(({ cards }) => cards.length > 0);
    const row = filled.findIndex(({ cards }) => cards.some((card) => card.key === key));
    const among = rows ? (filled[row]?.cards ?? []) : filled.flatMap(({ cards }) => cards);
    const at = among.findIndex((card) => card.key === key) + columns;
    const below = filled[row + rows]?.cards;
    event.preventDefault();
    focusCard((rows ? (below?.[at] ?? below?.at(-1)) : among[at])?.key);
  };
  return (
    <div className={styles.rows} onKeyDown={travel}>
      {chapters.map((chapter) => (
        <section
          key={chapter.number}
          className={styles.row}
          aria-label={`Chapter ${chapter.number}`}
        >
          <div>
            <h2 className={styles.chapter}>
              <span>{chapter.number}</span> {chapter.title}
            </h2>
            {chapter.goal && <p className={styles.goal}>{chapter.goal}</p>}
            {aside?.(chapter)}
          </div>
          <ul className={styles.cards}>{children(chapter)}</ul>
        </section>
      ))}
    </div>
  );
}
