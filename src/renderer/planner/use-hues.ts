import type { CardView } from '../../core/planning/views/cards';
import { useBook } from '../app';
import { viewpointColour } from '../ui';

const HUES = [1, 2, 3, 4, 5];

export type HueOf = (name: string) => string;

/** Each viewpoint's colour in the other views or, for one that has no scene yet, a free one. */
export function useHues(cards: readonly CardView[]): HueOf {
  const book = useBook();
  const free = HUES.filter((hue) => !book.viewpoints.some((viewpoint) => viewpoint.hue === hue));
  const names = new Set(cards.map(({ pov }) => pov));
  const hues = new Map([...names].map((name) => [name, book.viewpoint(name)?.hue ?? free.shift()]));
  return (name) => viewpointColour(hues.get(name));
}
