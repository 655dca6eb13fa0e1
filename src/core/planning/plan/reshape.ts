import type { Reshaping } from '../choices';
import { type Card, emptyCard } from './card';

/** What a change needs to know of the outline's language. */
export interface Wording {
  /** A scene's events, cut as finely as they can be. */
  piecesOf(card: Card): readonly string[];
  titleOf(events: readonly string[]): string;
}

/** Labels that speak of a scene's end, and so go with the second half of a split. */
const CLOSING_LABEL = /turn|outcome|hook|ending|advances/i;
const SHARED_LABEL = /characters|cast|pov|viewpoint|location|setting|date|conflict/i;

function placed(cards: readonly Card[], card: Card, before?: string): Card[] {
  const others = cards.filter(({ key }) => key !== card.key);
  const next = others.findIndex(({ key, chapter }) => key === before && chapter === card.chapter);
  const end = others.findLastIndex(({ chapter }) => chapter <= card.chapter) + 1;
  return others.toSpliced(next < 0 ? end : next, 0, card);
}

function halves(card: Card, at: number, key: string, wording: Wording): Card[] {
  const pieces = wording.piecesOf(card);
  const targetWords = card.targetWords && Math.round(card.targetWords / 2);
  const isClosing = ({ label }: { label: string }) => CLOSING_LABEL.test(label);
  const events = pieces.slice(at);
  if (events.length === 0) return [card, emptyCard(key, card.chapter, 'added')];
  return [
    {
      ...card,
      targetWords,
      events: pieces.slice(0, at),
      fields: card.fields.filter((field) => !isClosing(field)),
    },
    {
      ...emptyCard(key, card.chapter, 'added'),
      targetWords,
      events,
      span: card.span,
      title: wording.titleOf(events),
      fields: card.fields.filter((field) => isClosing(field) || SHARED_LABEL.test(field.label)),
    },
  ];
}

function joined(first: Card, second: Card): Card {
  return {
    ...first,
    events: [...first.events, ...second.events],
    fields: [...new Set([...first.fields, ...second.fields])],
    targetWords: (first.targetWords ?? 0) + (second.targetWords ?? 0) || undefined,
  };
}

/** A change that names a scene which is gone, or would move a drafted one, does nothing. */
export function reshaped(cards: readonly Card[], change: Reshaping, wording: Wording): Card[] {
  const withKey = (key: string) => cards.find((card) => card.key === key);
  const card = withKey(change.scene);
  const unchanged = [...cards];
  if (change.do === 'add') {
    return card ? unchanged : placed(cards, emptyCard(change.scene, change.chapter, 'added'));
  }
  if (!card || card.draft) return unchanged;
  switch (change.do) {
    case 'remove':
      return cards.filter((other) => other !== card);
    case 'move':
      return placed(cards, { ...card, chapter: change.chapter }, change.before);
    case 'split':
      if (withKey(change.into)) return unchanged;
      return cards.toSpliced(
        cards.indexOf(card),
        1,
        ...halves(card, change.at, change.into, wording),
      );
    case 'merge': {
      const absorbed = withKey(change.absorbs);
      if (!absorbed || absorbed.draft || absorbed === card) return unchanged;
      return cards
        .filter((other) => other !== absorbed)
        .map((other) => (other === card ? joined(card, absorbed) : other));
    }
  }
}
