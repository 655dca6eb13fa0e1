import type { Calendar } from './calendar';

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];
export type Hemisphere = 'north' | 'south';

const NAMES: Record<Season, RegExp> = {
  spring: /\bspring|봄|春/i,
  summer: /summer|여름|夏/i,
  autumn: /autumn|\bfall\b|가을|秋/i,
  winter: /winter|겨울|冬/i,
};

/** Every season that a phrase names: "late summer into fall" names two. */
export function seasonsNamedIn(text: string): Season[] {
  return SEASONS.filter((season) => NAMES[season].test(text));
}

/** The season if each starts on the given day of March, June, September and December. */
function seasonStartingOn(calendar: Calendar, day: number, start: number, hemisphere: Hemisphere) {
  const parts = calendar.partsOf(day);
  const month = parts.day >= start ? parts.month : parts.month - 1;
  const index = Math.floor((month + 9) / 3) + (hemisphere === 'south' ? 2 : 0);
  return SEASONS[index % 4] ?? 'spring';
}

/** By the solstices and equinoxes first; then by whole months, where that differs. */
export function ordinarySeasons(calendar: Calendar, day: number, hemisphere: Hemisphere): Season[] {
  return [...new Set([21, 1].map((start) => seasonStartingOn(calendar, day, start, hemisphere)))];
}
