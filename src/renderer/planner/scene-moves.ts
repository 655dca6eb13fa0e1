import type { Reshaping } from '../../core/planning/choices';
import type { ChapterView } from '../../core/planning/views/cards';
import type { WizardCard } from '../../core/planning/views/wizard';

export type Row = ChapterView<WizardCard>;

/** A drafted scene keeps its number, so nothing can be put before one. */
export function movingBefore(
  card: WizardCard,
  chapter: Row | undefined,
  before?: WizardCard,
): Reshaping | undefined {
  if (!chapter || card.draft || before === card) return undefined;
  const after = chapter.cards.slice(before ? chapter.cards.indexOf(before) : chapter.cards.length);
  if (after.some(({ draft }) => draft)) return undefined;
  return { do: 'move', scene: card.key, chapter: chapter.number, before: before?.key };
}

/** The moves that the keyboard and the menu offer; one that cannot be made is undefined. */
export function movesOf(chapters: readonly Row[], card: WizardCard) {
  const row = chapters.findIndex(({ number }) => number === card.chapter);
  const [above, own, below] = [chapters[row - 1], chapters[row], chapters[row + 1]];
  const cards = own?.cards ?? [];
  const at = cards.indexOf(card);
  const up = movingBefore(card, above);
  const down = movingBefore(
    card,
    below,
    below?.cards.find(({ draft }) => !draft),
  );
  const next = cards[at + 1];
  const merge: Reshaping | undefined =
    next && !next.draft && !card.draft
      ? { do: 'merge', scene: card.key, absorbs: next.key }
      : undefined;
  return {
    up,
    down,
    merge,
    earlier: at > 0 ? movingBefore(card, own, cards[at - 1]) : up,
    later: next ? movingBefore(card, own, cards[at + 2]) : down,
  };
}
