import type { KeyboardEvent, ReactNode } from 'react';
import type { CardView, ChapterView } from '../../core/planning/views/cards';
import styles from './cards.module.css';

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
