import { type Feature, isGrey, type Look } from '../prose/claims/people/scales';

const YEARS_TO_CHANGE: Partial<Record<Feature, number>> = {
  length: 1,
  beard: 2,
  build: 2,
  texture: 2,
  fullness: 2,
  glasses: 1,
  complexion: 10,
  sight: 1,
};
const YEARS_TO_GREY = 5;
export const [NEARLY_GROWN, FULL_GROWN] = [15, 18];

/** Whether time alone may have made the difference between `known` and what is now said. */
export function mayHaveAged(
  feature: Feature,
  known: Look,
  said: Look,
  years: number,
  age?: number,
): boolean {
  if (feature === 'height')
    return Math.abs(years) >= 1 && (age ?? 0) - Math.max(years, 0) < FULL_GROWN;
  if (feature === 'hair' || feature === 'beardColour') {
    return years >= YEARS_TO_GREY ? isGrey(said) : years <= -1 && isGrey(known);
  }
  const staysBald = years > 0 && known.points.join() === 'bald';
  const needed = YEARS_TO_CHANGE[feature];
  return !staysBald && needed !== undefined && Math.abs(years) >= needed;
}
